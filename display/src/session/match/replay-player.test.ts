import { fillWithBots, Match, prepareSetup, TICK_MS } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { ReplayPlayer } from './replay-player.ts';

/** Its bot presses on every tenth tick, and each press is an event. */
const game = {
  meta: { id: 'counter', title: 'Counter', version: 1, seats: [1, 4] },
  options: [],
  start: () => ({ tick: 0, pressCount: 0 }),
  input: (state, _input, step) => step.emit((state.pressCount += 1)),
  notice() {},
  tick: (state, step) => void (state.tick = step.tick),
  snapshot: (state) => ({ ...state }),
  outcome: () => null,
  bot: () => ({ act: ({ tick }) => (tick % 10 === 0 ? [{ gesture: { type: 'press', widget: 'tap' } }] : []) }),
  cues: () => [],
};

async function openPlayer(options, replayedGame = game) {
  const match = new Match(game, await prepareSetup(game, { players: fillWithBots([], 1, 1) }), 1).startBots();
  match.advanceTo(600.5 * TICK_MS);
  const events = [];
  let nowMs = 0;
  const presentation = {
    handleEvent: (event) => events.push(event),
    syncToMusic: (_pageMs, matchMs) => matchMs,
    stopMusic() {},
    close() {},
  };
  const context = {
    outputs: { loadPresentation: async () => () => presentation },
    now: () => nowMs,
    notifyChange() {},
  };
  const player = (await ReplayPlayer.load(context, replayedGame, match.toReplay(), options)).show();
  function advanceBy(durationMs) {
    nowMs += durationMs;
    player.advance();
  }
  return { player, events, advanceBy };
}

test('plays only the events of its range, and holds the last frame', async () => {
  const { player, events, advanceBy } = await openPlayer({ startMs: 1000, endMs: 1500 });
  expect(player.match.snapshot).toEqual({ tick: 60, pressCount: 6 });
  advanceBy(2000);
  expect(events).toEqual([7, 8, 9]);
  expect(player).toMatchObject({ isFinished: true, positionMs: 1500, match: { snapshot: { tick: 90 } } });
});

test('does not advance while paused, and advances at its speed', async () => {
  const { player, advanceBy } = await openPlayer({});
  player.pause();
  advanceBy(1000);
  expect(player.positionMs).toBe(0);
  player.speed = 0.5;
  player.play();
  advanceBy(1000);
  expect(player.match.snapshot).toEqual({ tick: 30, pressCount: 3 });
});

test('seeks in both directions without presenting events, and the last of overlapping seeks takes effect', async () => {
  const { player, events } = await openPlayer({});
  await player.seek(Infinity);
  expect(player).toMatchObject({ isFinished: true, match: { snapshot: { tick: 600, pressCount: 60 } } });
  await Promise.all([player.seek(5000), player.seek(8000), player.seek(2000)]);
  expect(player).toMatchObject({ isFinished: false, isSeeking: false, match: { snapshot: { tick: 120 } } });
  expect(events).toEqual([]);
});

test('advances even if the game returns a pace of 0', async () => {
  const { player, advanceBy } = await openPlayer({}, { ...game, pace: () => 0 });
  advanceBy(500);
  expect(player.positionMs).toBe(500);
});

test('an exception in the game finishes playback with its cause', async () => {
  const tick = () => {
    throw new Error('injected error');
  };
  const { player, advanceBy } = await openPlayer({}, { ...game, tick });
  advanceBy(100);
  expect(player).toMatchObject({ isFinished: true, failure: 'injected error' });
});
