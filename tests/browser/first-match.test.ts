import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room;
beforeAll(async () => (room = await startBrowserFixture({ lan: true })));
afterAll(() => room.close());

test('three taps on a phone start a match, and the TV logs its serve', async () => {
  const { tv } = room;
  await tv.scanQrCode();
  const ada = await room.join('Ada', 'touch');
  await room.join('Bo', 'motion');
  await expect.poll(() => tv.getPlayerTexts()).toEqual([expect.stringContaining('Ada'), expect.stringContaining('Bo')]);
  await saveScreenshot(ada, 'phone-lobby');
  await ada.tap('Rally');
  await ada.getButton('Start').waitFor();
  await saveScreenshot(ada, 'phone-setup');
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  await ada.tap('Soft lob');
  await expect.poll(() => tv.getLog()).toContain('Ada hit: SOFT LOB');
  await ada.tap('Pause');
  await tv.getHeading('Paused').waitFor();
  await ada.tap('End the match');
  await ada.tap('Yes, end it');
  await ada.getButton('Rematch').waitFor();
  expect(room.errors).toEqual([]);
});
