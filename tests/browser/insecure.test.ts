import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBrowserFixture } from './support/browser-fixture.ts';

let room;
beforeAll(async () => (room = await startBrowserFixture({ lan: true })));
afterAll(() => room.close());

test('a phone outside a secure context completes a match by touch', async () => {
  const ada = await room.join('Ada', 'touch');
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await room.tv.setGameOptions('rally', { knockUp: false });
  for (const label of ['Rally', 'Start']) await ada.tap(label);
  await room.tv.waitForFirstFrames();
  while (await room.tv.evaluateMatch((match) => match && !match.outcome)) {
    if (await room.tv.evaluateMatch((match) => match?.snapshot.phase === 'serve')) await ada.tap('Medium flat');
    await room.tv.page.waitForTimeout(500);
  }
  await ada.getButton('Rematch').waitFor();
  expect(await room.tv.page.locator('.results h1').innerText()).toMatch(/[1-9]\d* points?/);
  expect(room.errors).toEqual([]);
});
