// Plays each game with WebKit as the TV and Firefox as a touch phone, and vice versa.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import * as listings from '@swingcast/games';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { BROWSER_ENGINE_PACKAGES, findMissingPackages } from '@swingcast/scripts/find-programs';
import { TICK_MS } from '@swingcast/sdk/engine';
import { english } from '@swingcast/shared/text';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { expectReplayReproduces } from '../browser/support/replay.ts';
import { EnginePage } from './engine-page.ts';
import { launchFirefox } from './firefox.ts';
import { ProcessManager } from './process-manager.ts';
import { launchWebKit } from './webkit.ts';

const TV_SIZE = { width: 960, height: 540 };
const PHONE_SIZE = { width: 450, height: 760 };
/** Too slow to return a ball, so that Rally ends. */
const SLOW_TOUCH_INTERVAL_MS = 1500;
const SWIPE_UP = [60, 15, -30, -75].map((y) => ({ x: 0, y }));

/** Per game: options for the shortest match, the control to touch, and the log line that confirms a touch. */
const GAME_CASES = {
  rally: { options: { mode: 'solo', knockUp: false }, botCount: 0, control: 'Soft lob', logPattern: /^Ada hit/ },
  plinko: { options: { rounds: 1 }, botCount: 1, control: 'Drop', logPattern: /^Ada dropped/ },
  rhythm: { options: { excerpt: true }, botCount: 1, control: 'Left thumb', logPattern: /^Ada/ },
  bowling: {
    options: { frames: 1 },
    botCount: 1,
    control: 'Swipe up',
    path: SWIPE_UP,
    logPattern: /^Ada bowled(?!.*time up)/,
  },
};

/** This and the following functions, up to the tests, run in the TV page. */
function prepareTv() {
  window.shell = document.querySelector('tv-page').tv;
  window.session = shell.session;
  session.data.setLags({ screenLagMs: 0, audioLagMs: 0 });
  // Without a GPU, a slow frame can pause the match, so frames are drawn only by `drawFrame`.
  window.frameCallbacks = [];
  window.requestAnimationFrame = (callback) => frameCallbacks.push(callback);
}

function drawFrame() {
  for (const callback of frameCallbacks.splice(0)) callback(performance.now());
}

function configureMatch(id, options, botCount) {
  session.data.setGameOptions(id, options);
  session.updateBotSettings({ count: botCount });
}

function hasReceivedTouch() {
  return session.match?.match
    .getEntriesFrom(0)
    .some(({ input }) => input?.seat === 0 && input.gesture.type !== 'release');
}

/** The rules count ticks, so the pace does not change the result. */
function speedUpMatch() {
  if (session.match) session.match.match.game.pace = () => 6;
}

/** `evaluateFunction` does not await a promise. */
function startLoadingReplay() {
  const { replays, report } = session.matches;
  window.loadedReplay = null;
  void replays.load(report.replayId).then((replay) => (window.loadedReplay = replay));
}

/** Resets the TV, so that one failed game does not fail the next test. */
function returnToLobby() {
  session.endParty();
  shell.navigateHome();
}

const isSkipped = findMissingPackages(BROWSER_ENGINE_PACKAGES).length > 0 && !process.env.CI;

describe.skipIf(isSkipped)('WebKit and Firefox', () => {
  const pages = {};
  const processGroups = [];

  beforeAll(() =>
    Promise.all(
      Object.entries({ WebKit: launchWebKit, Firefox: launchFirefox }).map(async ([name, launch]) => {
        const processes = new ProcessManager();
        processGroups.push(processes);
        pages[name] = new EnginePage(await launch(processes));
        const hasWebRtc = await pages[name].evaluateFunction(() => 'RTCPeerConnection' in window);
        if (hasWebRtc)
          throw new Error(`${name} exposes RTCPeerConnection, which would advertise on every network interface`);
      }),
    ),
  );
  afterAll(() => Promise.all(processGroups.map((processes) => processes.stop())));

  describe.each([
    ['Firefox', 'WebKit'],
    ['WebKit', 'Firefox'],
  ])('TV in %s, phone in %s', (tvName, phoneName) => {
    let dataDir, relay, tv, phone;

    beforeAll(async () => {
      tv = pages[tvName];
      phone = pages[phoneName];
      dataDir = mkdtempSync(join(tmpdir(), 'swingcast-room-'));
      relay = await startRelay({ host: '127.0.0.1', dataDir, pages: PAGE_DIRECTORIES });
      const origin = `http://127.0.0.1:${relay.httpPort}`;
      await tv.open(`${origin}/?tv`, TV_SIZE);
      await tv.waitUntil(() => document.querySelector('tv-page')?.tv.session.isOpen);
      await tv.evaluateFunction(prepareTv);
      const code = await tv.evaluateFunction(() => session.link.claim.code);
      await phone.open(`${origin}/join?room=${code}`, PHONE_SIZE);
      await phone.waitUntil(() => document.querySelector('input') !== null);
      await phone.evaluateFunction(() => {
        document.querySelector('input').focus();
        document.querySelector('input').select();
      });
      await phone.typeText('Ada');
      await phone.touch('Play with touch');
      await tv.waitUntil(() => session.members.present.length === 1);
      await phone.watchForErrors();
    });

    afterAll(async () => {
      await relay?.close();
      rmSync(dataDir, { recursive: true, force: true });
    });

    beforeEach(() => tv.evaluateFunction(returnToLobby));

    test.each(Object.values(listings).map(({ meta }) => [english(meta.title), meta.id]))(
      '%s plays to its end, and its replay gives the same result in Node',
      async (title, id) => {
        const { options, botCount, control, path, logPattern } = GAME_CASES[id];
        const createTvPredicate = (predicate) => () => tv.evaluateFunction(predicate);

        await tv.evaluateFunction(configureMatch, id, options, botCount);
        await phone.touchUntil(
          title,
          createTvPredicate(() => !shell.isAtHome),
        );
        await phone.touchUntil(
          'Start',
          createTvPredicate(() => session.isPlaying),
        );
        await phone.touchUntil(control, createTvPredicate(hasReceivedTouch), { path });
        await tv.evaluateFunction(drawFrame);
        await tv.evaluateFunction(speedUpMatch);
        await phone.touchUntil(
          control,
          createTvPredicate(() => session.match?.isOver ?? true),
          { path, intervalMs: SLOW_TOUCH_INTERVAL_MS },
        );
        await tv.evaluateFunction(drawFrame);
        await tv.waitUntil(() => session.matches.report !== null);

        await tv.evaluateFunction(startLoadingReplay);
        const replay = await tv.waitUntil(() => window.loadedReplay);
        await phone.touchUntil(
          'All games',
          createTvPredicate(() => shell.isAtHome),
        );
        const file = join(dataDir, `${id}.json`);
        writeFileSync(file, JSON.stringify(replay));
        const replayOutput = await expectReplayReproduces(file, replay);
        expect(replay.log).toContainEqual(expect.stringMatching(logPattern));
        expect(replayOutput.durationMs).toBe(Math.round(replay.ticks * TICK_MS));
        for (const page of [tv, phone]) expect(await page.evaluateFunction(() => errors)).toEqual([]);
      },
    );
  });
});
