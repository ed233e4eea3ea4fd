import { afterEach, expect, test } from 'vitest';
import { connectClient } from '../integration/relay.fixture.ts';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room;
afterEach(() => room.close());

test('a second TV page shows no QR code, and takes over the room and match after the first confirms', async () => {
  room = await startBrowserFixture();
  const [ada, bo] = [await room.join('Ada'), await room.join('Bo')];
  await ada.tap('Plinko');
  await ada.tap('Start');
  await room.tv.waitForFirstFrames();
  await ada.tap('Drop');
  await expect.poll(() => room.tv.getLog()).not.toEqual([]);

  const secondTv = await room.openTv();
  await secondTv.getHeading('The game is open on another screen').waitFor();
  expect(await secondTv.page.getByRole('img', { name: 'QR code to join' }).count()).toBe(0);
  await expectAccessible(secondTv);
  await saveScreenshot(secondTv, 'second-screen');
  await secondTv.click('Move the game here');
  await ada.tap('Pause');
  await ada.getButton('Keep it here').waitFor();
  expect(await ada.getButton('Move it').count()).toBe(0);
  await saveScreenshot(room.tv, 'move-request');
  const log = await room.tv.getLog();
  await room.tv.click('Move it');

  await secondTv.getHeading('Paused').waitFor();
  await room.tv.getHeading('The game moved to another screen').waitFor();
  await saveScreenshot(room.tv, 'moved');
  expect(await secondTv.getPlayerNames()).toEqual(['Ada', 'Bo']);
  expect(await secondTv.getLog()).toEqual(log);
  await bo.tap('Resume');
  await bo.tap('Drop');
  await expect.poll(async () => (await secondTv.getLog()).join()).toContain('Bo');

  await room.tv.page.reload();
  await room.tv.getHeading('The game is open on another screen').waitFor();
  await room.tv.click('Move the game here');
  await secondTv.click('Keep it here');
  await room.tv.page.getByText('The other screen said no').waitFor();
  await room.tv.click('Open a separate room');
  expect(await room.tv.scanQrCode()).not.toBe(room.joinUrl);
  expect(room.errors).toEqual([]);
});

test('reclaiming a room from a closed screen prompts before restoring the old match', async () => {
  room = await startBrowserFixture();
  const { tv } = room;
  const ada = await room.join('Ada');
  for (const label of ['Plinko', 'Start']) await ada.tap(label);
  await tv.waitUntilPlaying();
  const secondTv = await room.openTv();
  await secondTv.click('Move the game here');
  await tv.page.getByText('Another screen is asking').waitFor();
  await saveScreenshot(tv, 'move-bar');
  await tv.click('Move it');
  await secondTv.getHeading('Paused').waitFor();
  for (const label of ['End the match', 'Yes, end it']) await secondTv.click(label);
  await secondTv.page.locator('.results').waitFor();
  await secondTv.page.close();
  await ada.page.locator('main[data-status=tv-away]').waitFor();

  await tv.click('Bring it back');
  await tv.page.getByText('may have finished there').waitFor();
  await saveScreenshot(tv, 'old-copy');
  await ada.tap('Pick a new game');
  await ada.getButton('Plinko').waitFor();
  await tv.page.reload();
  await expect.poll(() => tv.getPlayerNames()).toEqual(['Ada']);
  expect(await tv.evaluateMatch((match) => match)).toBeUndefined();
});

test('the first screen reclaims its room permanently, invalidating the secret that the second holds', async () => {
  room = await startBrowserFixture();
  const { tv } = room;
  const ada = await room.join('Ada');
  const secondTv = await room.openTv();
  await secondTv.click('Move the game here');
  await tv.click('Move it');
  await expect.poll(() => secondTv.getPlayerNames()).toEqual(['Ada']);
  const secret = await secondTv.page.evaluate(() => document.querySelector('tv-page').tv.session.link.claim.secret);

  await tv.click('Take it back for good');
  await secondTv.getHeading('The game moved to another screen').waitFor();
  expect(await secondTv.page.getByRole('button', { name: 'Take it back for good' }).count()).toBe(0);
  await tv.page.reload();
  await expect.poll(() => tv.getPlayerNames()).toEqual(['Ada']);
  expect(await connectClient(room.origin).sendRequest('host', { secret })).toMatchObject({
    ok: false,
    error: 'room-open',
  });
  await ada.tap('Plinko');
  await tv.getHeading('Plinko').waitFor();
});
