import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot } from './support/browser-fixture.ts';
import { openDevPage } from './support/dev-page.ts';

let dev;
beforeAll(async () => {
  const dartsDirectory = join(import.meta.dirname, '../../examples/darts');
  dev = await openDevPage(dartsDirectory, { viewport: { width: 1100, height: 700 }, reducedMotion: 'reduce' });
});
afterAll(() => dev.close());

test('a simulated motion phone describes its mouse gesture, and that gesture throws', async () => {
  const { mouse } = dev.page;
  const pad = dev.getPhoneFrame('Ada').getByRole('button', { name: /^Drag up for “\s*Hold and flick\s*”/ });
  const { x, y, width, height } = await pad.boundingBox();
  await saveScreenshot(dev, 'dev-motion-throw');
  await mouse.move(x + width / 2, y + height - 10);
  await mouse.down();
  await mouse.move(x + width / 2, y);
  await mouse.up();
  await expect.poll(dev.getLog).toContainEqual(expect.stringMatching(/^Ada (hit|missed)/));
});

test('simulated phones cannot bypass the delayed sockets by WebRTC or polling', async () => {
  const transportUsage = await dev
    .getPhoneFrame('Ada')
    .locator('play-page')
    .evaluate(({ phone: { link } }) => ({
      hasDirectLink: link.direct.peer !== null,
      hasPolled: performance.getEntriesByType('resource').some(({ name }) => name.includes('transport=polling')),
    }));
  expect(transportUsage).toEqual({ hasDirectLink: false, hasPolled: false });
});

test('a drop-out pauses the match for the thrower, and it resumes afterwards', async () => {
  const slider = dev.page.getByRole('slider', { name: 'Drop-outs' });
  const waitingHeading = dev.tv.getByRole('heading', { name: /^Wake your phone/ });
  await slider.fill('5000');
  await waitingHeading.waitFor();
  await saveScreenshot(dev, 'dev-drop-out');
  const pausedTick = await dev.getTick();
  await slider.fill('0');
  await waitingHeading.waitFor({ state: 'detached' });
  await expect.poll(dev.getTick).toBeGreaterThan(pausedTick + 30);
  expect(dev.errors).toEqual([]);
});
