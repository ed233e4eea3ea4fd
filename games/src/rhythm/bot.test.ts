import { runToCompletion, TICK_MS } from '@swingcast/sdk/engine';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createChart, createHumanPlayer, createMatch, createNotesOfAllTypes, getScore } from './match.fixture.ts';
import { DIFFICULTIES, DIRECTIONS, findUnplayableNotes, REQUIRED_HANDS } from './music/chart/index.ts';

const direction = fc.constantFrom(...DIRECTIONS.slice(0, 5));
const createBeatsArbitrary = (maxBeats) =>
  fc.oneof(
    fc.integer({ min: 1, max: maxBeats * 8 }).map((eighths) => eighths / 8),
    fc.double({ min: 0.001, max: maxBeats, noNaN: true }),
  );
const noteSpecArbitrary = fc.record({
  type: fc.constantFrom(...Object.keys(REQUIRED_HANDS)),
  gap: fc.oneof(fc.constant(0), createBeatsArbitrary(0.25), createBeatsArbitrary(2)),
  length: createBeatsArbitrary(4),
  direction,
  directions: fc.tuple(direction, direction),
});

/** Generates charts as dense and irregular as the format allows, with one tempo change and one stop. */
const chartArbitrary = fc
  .record({
    noteSpecs: fc.array(noteSpecArbitrary, { minLength: 20, maxLength: 60 }),
    bpms: fc.tuple(fc.integer({ min: 60, max: 400 }), fc.integer({ min: 60, max: 900 })),
    beatZeroMs: fc.double({ min: 0, max: 900, noNaN: true }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
  })
  .map(({ noteSpecs, bpms, beatZeroMs, difficulty }) => {
    const timing = {
      beatZeroMs,
      tempos: bpms.map((bpm, index) => ({ beat: 9 * index, bpm })),
      stops: [{ beat: 5, ms: 700 }],
    };
    let beat = 1;
    const notes = [{ type: 'tap', beat: 0 }].concat(
      noteSpecs.map(({ gap, length, ...note }) => ({
        ...note,
        beat: (beat += gap),
        ...(/hold|scratch|beat/.test(note.type) && { length }),
      })),
    );
    const unplayableIndexes = new Set(findUnplayableNotes(notes, timing).map(({ index }) => index));
    return createChart(
      notes.filter((_, index) => !unplayableIndexes.has(index)),
      { timing, difficulty },
    );
  });

const lagsArbitrary = fc.record({
  screenLagMs: fc.integer({ min: 0, max: 500 }),
  audioLagMs: fc.integer({ min: -1000, max: 1000 }),
});
const createPerfectBots = (overrides) => [createHumanPlayer(0, { control: 'bot', skill: 1, ...overrides })];

it('scores 1,000,000 at skill 1 for any playable chart, lags and inputOffsetMs', async () => {
  await fc.assert(
    fc.property(chartArbitrary, lagsArbitrary, fc.integer({ min: -500, max: 500 }), (chart, lags, inputOffsetMs) => {
      const match = createMatch(chart, {
        players: createPerfectBots({ inputOffsetMs }),
        lags,
        options: { strict: true },
      });
      expect(getScore(runToCompletion(match.startBots()))).toBe(1_000_000);
    }),
    { seed: 6, numRuns: 150 },
  );
});

it('scores 1,000,000 when the bot is recreated mid-song, as after a reload', async () => {
  await fc.assert(
    fc.property(chartArbitrary, (chart) => {
      const match = createMatch(chart, { players: createPerfectBots() });
      while (!match.outcome) {
        match.addBot(0, 1);
        match.advanceTo(match.nowMs + 7.5 * TICK_MS);
      }
      expect(getScore(match)).toBe(1_000_000);
    }),
    { seed: 6, numRuns: 25 },
  );
});

it('score increases with skill', () => {
  const chart = createChart(createNotesOfAllTypes(10));
  const scores = [0, 0.25, 0.6, 0.9].map((skill) =>
    getScore(runToCompletion(createMatch(chart, { players: createPerfectBots({ skill }) }).startBots())),
  );
  expect(scores).toEqual([...scores].sort((a, b) => a - b));
  expect(scores[0]).toBeLessThan(700_000);
  expect(scores[3]).toBeGreaterThan(900_000);
});
