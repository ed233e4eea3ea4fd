import { runReplay } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { game } from './game.ts';
import { createChart, createMatch, createTapNotes } from './match.fixture.ts';

const TICKS_PER_MINUTE = 3600;
const TICKS_PER_DAY = 24 * 60 * TICKS_PER_MINUTE;

/** Creates a replay of a three-minute song. Its phone never sends a watermark, so the match would never end. */
const createReplayWithoutInput = () => structuredClone(createMatch(createChart(createTapNotes(360))).toReplay());

test.each([
  [(replay) => (replay.ticks = TICKS_PER_DAY), 'it runs 1437 minutes past its song, and the limit is 5'],
  [(replay) => replay.entries.push({ tick: TICKS_PER_DAY, notice: { type: 'ended' } }), 'minutes past its song'],
  [(replay) => (replay.setup.content.toMs = 864e5), 'not within its song'],
  [(replay) => (replay.setup.content.fromMs = -864e5), 'not within its song'],
  [(replay) => (replay.setup.content.chart.durationMs = 72e5), 'the limit of 25 minutes'],
  [(replay) => (replay.setup.content.chart.levels.normal.notes[0] = { type: 'hold', beat: 0, length: 1e9 }), 'length'],
])('runReplay rejects an impossible replay and reports the cause (%#)', (mutateReplay, expectedMessage) => {
  const replay = createReplayWithoutInput();
  mutateReplay(replay);
  expect(() => runReplay(game, replay)).toThrow(expectedMessage);
});

test('runReplay accepts a replay that overruns its song by 4 minutes', () => {
  const ticks = 7 * TICKS_PER_MINUTE;
  expect(runReplay(game, { ...createReplayWithoutInput(), ticks }).ticks).toBe(ticks);
});
