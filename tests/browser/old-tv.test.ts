import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { ANDROID_76, CHROME_76, removeUnsupportedApis } from './compat/support.ts';
import { captureStagePixels, countColours, getRendererType, leaveMatch, tapUntilAccepted } from './stage.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room;
afterEach(async ({ task }) => {
  // A missing API usually surfaces as a timeout, so print the page errors.
  if (task.result.state === 'fail') console.error(room.errors, await room.tv.page.innerText('body'));
  await room.close();
});

async function joinOnOldPhone(name, mode) {
  const phone = await room.createPhone({ sensors: mode === 'motion' });
  await removeUnsupportedApis(phone.page, ANDROID_76);
  await phone.join((room.joinUrl ??= await room.tv.scanQrCode()), name, mode);
  return phone;
}

test.each(['canvas', 'webgl'])('with only Chrome 76’s APIs, every game and drill plays on %s', async (renderer) => {
  room = await startBrowserFixture({
    tv: {
      query: `?renderer=${renderer}`,
      frameGapMs: 400,
      reducedMotion: 'no-preference',
      prepare: (page) => removeUnsupportedApis(page, CHROME_76),
    },
  });
  const { tv } = room;
  const apiTypes = await tv.page.evaluate(() => [typeof [].at, typeof structuredClone, typeof [].values().map]);
  expect(apiTypes).toEqual(['undefined', 'undefined', 'undefined']);
  const ada = await joinOnOldPhone('Ada', 'touch');

  async function expectDrawn(gameId) {
    await tv.waitUntil(`(match) => match.game.meta.id === '${gameId}' && match.nowMs > 400`);
    await expect.poll(async () => countColours(await captureStagePixels(tv)), { message: gameId }).toBeGreaterThan(300);
    await saveScreenshot(tv, `old-${renderer}-${gameId}`);
    expect(room.errors).toEqual([]);
  }
  async function playGame(gameId, buttonLabels, gesture = null) {
    for (const name of buttonLabels) await ada.tap(name);
    if (gesture) await tapUntilAccepted(tv, ada, gesture);
    await expectDrawn(gameId);
    await leaveMatch(tv);
  }

  await playGame('rally', ['Rally', 'Start'], 'Soft lob');
  await playGame('plinko', ['Plinko', 'Start'], 'Drop');
  for (const name of ['Rhythm Rail', 'Start']) await ada.tap(name);
  await expectDrawn('tap-along');
  // The short drill ends automatically, so on a slow machine it may already be over.
  await tv.evaluateMatch(
    (match) => match?.game.meta.id === 'tap-along' && document.querySelector('tv-page').tv.session.match.end(),
  );
  await playGame('rhythm', [], 'Left thumb');
  await playGame('rally-how-to-play', ['Rally', 'How to play']);
  await joinOnOldPhone('Bo', 'motion');
  await playGame('rally-practice', ['Rally', 'Practice']);
  await playGame('warm-up', ['Rally', 'Warm-up']);
  expect(await getRendererType(tv)).toBe(renderer);
});

test('with only Chrome 76’s APIs, the music worker reads the tags of each audio format', async () => {
  room = await startBrowserFixture({ tv: { prepare: (page) => removeUnsupportedApis(page, CHROME_76) } });
  const { tv } = room;
  await tv.scanQrCode();
  const paths = ['mp3', 'ogg', 'opus', 'flac'].map((extension) =>
    join(import.meta.dirname, `../../games/src/rhythm/music/decode/samples/band.${extension}`),
  );
  await tv.dropFiles(...paths);
  await tv.page.getByText('4 songs are ready to play.').waitFor();
  const tileTexts = await tv.page.locator('.music-tile').allInnerTexts();
  expect(tileTexts).toEqual(paths.map(() => expect.stringMatching(/Band 楽団\s+Zoë/)));
});

test('shows the outdated-browser notice only when the script cannot be parsed', async () => {
  room = await startBrowserFixture();
  await room.tv.scanQrCode();
  expect(await room.tv.page.getByText('too old').count()).toBe(0);

  const serveInvalidScripts = (page) =>
    page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '@' }));
  const outdatedTv = await room.openTv({ prepare: serveInvalidScripts });
  const notice = outdatedTv.page.getByText('Swingcast needs a TV from 2021 or later');
  await expect
    .poll(() =>
      notice.evaluate((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true })),
    )
    .toBe(true);
  await saveScreenshot(outdatedTv, 'too-old');
});
