import { join } from 'node:path';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { createCarelessGame, writeCarelessPack } from '../contract/careless-games.fixture.ts';
import { createEmptyDirectory, ROOT } from '../contract/game-directory.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { recordCanvasText } from './support/text-on-screen.ts';
import { Tv } from './support/tv.ts';

/** Packed by release 8e93f76. It has a green picture, a 0.25 s recording, 2 s of music, Japanese text and a lesson. */
const MEDIA_PACK = join(ROOT, 'tests/contract/samples/game-1-media.swingcast');

async function openRoom(gamePaths, options = {}) {
  const room = await startBrowserFixture({ ...options, relay: { games: openGameDirectories(gamePaths) } });
  onTestFinished(() => room.close());
  return room;
}

const getSandboxFrame = ({ page }) => page.frames().find((frame) => frame.url().includes('/sandbox'));

/** Runs in the page. */
function recordSoundDurations() {
  window.soundDurations = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.soundDurations.push(this.buffer?.duration.toFixed(2));
    return start.apply(this, args);
  };
}

async function getCentreColour({ page }) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 640, y: 360, width: 1, height: 1 } }));
  return [...data.subarray(0, 3)];
}

test('a game packed by 8e93f76 has its options, picture, sounds, music, translations and lesson', async () => {
  const prepare = (page) =>
    Promise.all([recordCanvasText, recordSoundDurations].map((hook) => page.addInitScript(hook)));
  const room = await openRoom([MEDIA_PACK], {
    tv: { locale: 'ja', prepare, query: '?renderer=webgl' },
    browserArgs: ['--autoplay-policy=no-user-gesture-required'],
  });
  const { tv } = room;
  const drainSoundDurations = () => tv.page.evaluate(() => soundDurations.splice(0));
  const ada = await room.join('Ada', 'touch');
  await ada.tap('Media Check');
  await expect.poll(drainSoundDurations).toContain('0.25');
  expect(await ada.getButton('Next Rival').count()).toBe(0);
  await ada.tap('Next Duel');
  await ada.getButton('Next Rival').waitFor();

  await ada.tap('Start');
  await expect.poll(() => getCentreColour(tv)).toEqual([0, 255, 0]);
  const setup = await tv.evaluateMatch((match) => match.setup);
  expect(setup).toMatchObject({ players: [{ name: 'Ada' }, { name: 'Max' }], content: { playerCount: 2 } });
  await expect.poll(drainSoundDurations).toContain('2.00');
  await ada.tap('Beep');
  await expect.poll(drainSoundDurations).toContain('0.25');
  const frame = getSandboxFrame(tv);
  expect(await frame.evaluate(() => [...drawnTexts])).toContain('メディア確認');
  const fontFamilies = await frame.evaluate(() => [...document.fonts].map(({ family }) => family).join());
  expect(fontFamilies).toMatch(/(?=.*Fredoka)(?=.*Rounded)/);
  await saveScreenshot(tv, 'sandbox-media');

  await frame.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await ada.tap('Resume');
  await expect.poll(() => getCentreColour(tv)).toEqual([0, 255, 0]);

  await tv.evaluateShell(({ session }) => session.matches.abandon());
  await ada.tap('Media Lesson');
  await ada.tap('Beep');
  await expect.poll(() => tv.getLog()).toEqual(['Beep 1']);
  expect(await tv.evaluateMatch((match) => match.game.meta.id)).toBe('media-lesson');
  expect(room.errors).toEqual([]);
});

test('a loop in the rules returns the TV and the phone to a menu, and a reload does not resume the match', async () => {
  const directory = createEmptyDirectory();
  writeCarelessPack(directory, createCarelessGame('rules', 'rules', 'game.input = () => { for (;;); };'));
  const room = await openRoom([directory]);
  const { tv } = room;
  const ada = await room.join('Ada', 'touch');
  for (const name of ['Careless rules', 'Start', 'Tap']) await ada.tap(name);
  await tv.getHeading('Careless rules went wrong').waitFor();
  await saveScreenshot(tv, 'sandbox-loop');
  const { entries } = JSON.parse((await tv.downloadFile('Save replay')).text);
  expect(entries).toContainEqual(expect.objectContaining({ input: expect.objectContaining({ seat: 0 }) }));
  await tv.page.reload();
  await ada.waitUntilSeated();
  await tv.getHeading('Careless rules went wrong').waitFor();
  await ada.tap('Carry on');
  await ada.getButton('Start').waitFor();
  expect(await tv.evaluateMatch((match) => match ?? null)).toBeNull();
  expect(room.errors).toEqual([]);
});

test('after a view freezes a page that shares its thread, the next page names the game and does not resume', async () => {
  const directory = createEmptyDirectory();
  const code = `game.input = (state) => { state.tick = -1; game.tick = () => {}; };
    view.draw = ({ tick }) => { if (tick < 0) { console.log('freezing'); for (;;); } };`;
  writeCarelessPack(directory, createCarelessGame('view', 'view', code));
  const room = await openRoom([directory], { browserArgs: ['--disable-site-isolation-trials'] });
  const { page } = room.tv;
  const ada = await room.join('Ada', 'touch');
  for (const name of ['Careless view', 'Start']) await ada.tap(name);
  await room.tv.waitUntilPlaying();
  await room.tv.evaluateShell(({ session }) => session.save());
  await Promise.all([page.waitForEvent('console', (message) => message.text() === 'freezing'), ada.tap('Tap')]);
  await page.close();

  const tv = new Tv(await page.context().newPage());
  await tv.page.goto(room.origin);
  await tv.page.getByText('The TV froze while Careless view was running').waitFor();
  await saveScreenshot(tv, 'sandbox-freeze');
  await ada.getButton('Rally').waitFor();
  expect(await tv.getPlayerNames()).toEqual(['Ada']);
  expect(getSandboxFrame(tv)).toBeUndefined();
});

test('the idle lobby runs no external game, and a stored replay of one plays, pauses and seeks', async () => {
  const requestedUrls = [];
  const prepare = (page) => page.on('request', (request) => requestedUrls.push(request.url()));
  // Tap Race is first in the menu, so it would be the first demo.
  const room = await openRoom([join(import.meta.dirname, 'tap-race'), join(ROOT, 'examples')], { tv: { prepare } });
  const { tv } = room;
  await tv.page.getByText('Tap Race').waitFor();
  await tv.evaluateShell((shell) => stubProperties(shell, '', { idleMs: Infinity }));
  await tv.page.locator('#stage.showing-demo').waitFor({ state: 'attached' });
  expect(requestedUrls.filter((url) => /\/games\/|\/sandbox$/.test(url))).toEqual([]);

  const result = await tv.page.evaluate(async () => {
    const { matches, gameRegistry } = document.querySelector('tv-page').tv.session;
    await matches.start({ listing: gameRegistry.find('darts'), botCount: 2, seed: 1 });
    const { port, match } = matches.current;
    const readMatch = ({ snapshot, log }) => JSON.stringify([snapshot, log]);
    const statesByTick = {};
    for (const tick of [600, 1200]) {
      while (port.nowMs < (tick - 0.5) * (1000 / 60)) port.send({ type: 'tick' });
      // A paused session sends no ticks of its own.
      matches.current.pause('Paused');
      await new Promise((resolve) => port.flush(resolve));
      statesByTick[tick] = readMatch(match);
    }
    const replay = match.toReplay();
    matches.abandon();
    const player = await matches.openReplay(replay);
    while (player.match.ticks < 5) await new Promise((resolve) => setTimeout(resolve, 10));
    player.pause();
    const replayedStatesByTick = {};
    for (const tick of [1200, 600]) {
      await player.seek(tick * (1000 / 60));
      replayedStatesByTick[tick] = readMatch(player.match);
    }
    return { statesByTick, replayedStatesByTick, failure: player.failure };
  });
  expect(result.failure).toBeNull();
  expect(result.statesByTick[600]).not.toBe(result.statesByTick[1200]);
  expect(result.replayedStatesByTick).toEqual(result.statesByTick);
  await expect.poll(() => tv.page.locator('#stage iframe').isVisible()).toBe(true);
  expect(room.errors).toEqual([]);
});
