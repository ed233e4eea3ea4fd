import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHumanPlayer, createMatch, getScore } from '../../match.fixture.ts';
import { analyseAudio, toTiming } from '../analysis/index.ts';
import { GROOVES, synthesiseRecording } from '../analysis/recording.fixture.ts';
import { createBeatClock, DIFFICULTIES, findUnplayableNotes } from '../chart/index.ts';
import { generateChartFromAnalysis } from '../import/chart-source.ts';

const EASY_TYPES = ['tap', 'hold', 'ad-lib'];
const NORMAL_TYPES = [...EASY_TYPES, 'slide', 'critical'];
const HARD_TYPES = [...NORMAL_TYPES, 'scratch', 'beat', 'slide-hold'];
const EXPECTED_RULES = {
  easy: { gapMs: 500, division: 1, types: EASY_TYPES },
  normal: { gapMs: 250, division: 2, types: NORMAL_TYPES },
  hard: { gapMs: 125, division: 4, types: HARD_TYPES },
  expert: { gapMs: 0, division: 16, types: [...HARD_TYPES, 'dual-slide', 'critical-hold'] },
};

const fractionArbitrary = fc.double({ min: 0, max: 1, noNaN: true });
const generateChart = (analysis) =>
  generateChartFromAnalysis(analysis, { title: 'Test', artist: '', audio: '' }).charts[0];

/** Generates arbitrary onsets over a drifting tempo, far less regular than real music. */
const analysisArbitrary = fc
  .record({
    bpm: fc.integer({ min: 40, max: 300 }),
    beats: fc.array(
      fc.record({
        drift: fractionArbitrary,
        levels: fc.record({ bass: fractionArbitrary, treble: fractionArbitrary, loudness: fractionArbitrary }),
        sounds: fc.array(
          fc.record({
            beatFraction: fc.oneof(fc.constantFrom(0, 0.25, 0.5, 0.75), fractionArbitrary),
            strength: fc.double({ min: 0.12, max: 2, noNaN: true }),
            sustainMs: fc.integer({ min: 0, max: 3000 }),
            isBass: fc.boolean(),
          }),
          { maxLength: 7 },
        ),
      }),
      { minLength: 8, maxLength: 80, size: 'max' },
    ),
  })
  .map(({ bpm, beats }) => {
    let atMs = 0;
    const beatsMs = beats.map(({ drift }) => (atMs += (60_000 / bpm) * (0.97 + 0.06 * drift)));
    const listEveryNthBeat = (interval) => beats.map((_, beat) => beat).filter((beat) => beat % interval === 0);
    const onsets = beats.flatMap(({ sounds }, beat) =>
      sounds.map(({ beatFraction, ...sound }) => ({ ...sound, atMs: beatsMs[beat] + (beatFraction * 60_000) / bpm })),
    );
    return {
      durationMs: atMs + 10,
      timing: toTiming(beatsMs, 0),
      audibleBeats: { firstBeat: 0, lastBeat: beats.length - 1 },
      onsets: [{ atMs: beatsMs[0], strength: 1, sustainMs: 0, isBass: true }, ...onsets],
      beatLevels: beats.map(({ levels }) => levels),
      downbeats: listEveryNthBeat(4),
      phrases: listEveryNthBeat(16),
      sections: listEveryNthBeat(32).map((startBeat) => ({
        startBeat,
        endBeat: Math.min(beats.length, startBeat + 32),
      })),
    };
  });

function expectLevelRules({ levels, timing }) {
  const clock = createBeatClock(timing);
  for (const [difficulty, { gapMs, division, types }] of Object.entries(EXPECTED_RULES)) {
    const { notes, path } = levels[difficulty];
    const gapsMs = notes.slice(1).map(({ beat }, index) => clock.beatToMs(beat) - clock.beatToMs(notes[index].beat));
    expect(Math.min(...gapsMs)).toBeGreaterThanOrEqual(gapMs - 1e-6);
    expect(notes.filter(({ beat, length = 0 }) => (beat * division) % 1 || (length * 2) % 1)).toEqual([]);
    expect(notes.filter(({ type }) => !types.includes(type))).toEqual([]);
    expect(notes.filter(({ type }) => type === 'ad-lib').length).toBeLessThanOrEqual(0.02 * notes.length);
    expect(findUnplayableNotes(notes, timing)).toEqual([]);
    expect(path.at(-1).endBeat).toBeGreaterThanOrEqual(notes.at(-1).beat);
  }
}

function expectPerfectScores(chart) {
  const players = DIFFICULTIES.map((difficulty, seat) =>
    createHumanPlayer(seat, { control: 'bot', skill: 1, options: { difficulty } }),
  );
  const match = createMatch(chart, { players }).startBots();
  match.advanceTo(1e7);
  expect(players.map((_, seat) => getScore(match, seat))).toEqual([1e6, 1e6, 1e6, 1e6]);
}

test('generated levels satisfy the gap, grid, note type and playability rules for any analysis', async () => {
  await fc.assert(
    fc.property(analysisArbitrary, (analysis) => expectLevelRules(generateChart(analysis))),
    { seed: 9, numRuns: 100 },
  );
});

test('a skill-1 bot scores 1,000,000 on every level for any analysis', async () => {
  await fc.assert(
    fc.property(analysisArbitrary, (analysis) => expectPerfectScores(generateChart(analysis))),
    { seed: 9, numRuns: 12 },
  );
});

test('charts generated from audio satisfy the rules and allow a perfect score at any tempo, groove and swing', async () => {
  const recordingOptionsArbitrary = fc.record({
    bpm: fc.integer({ min: 60, max: 210 }),
    groove: fc.constantFrom(...Object.keys(GROOVES)),
    swing: fc.constantFrom(0.5, 0.58, 0.67),
    jitterMs: fc.integer({ min: 0, max: 20 }),
    leadInMs: fc.integer({ min: 0, max: 1500 }),
    seconds: fc.integer({ min: 5, max: 12 }),
  });
  const checkRecording = (options) => {
    const chart = generateChart(analyseAudio(synthesiseRecording(options).samples));
    expectLevelRules(chart);
    expectPerfectScores(chart);
  };
  await fc.assert(fc.property(recordingOptionsArbitrary, checkRecording), { seed: 9, numRuns: 6 });
});

test('each level uses every note type that it allows', async () => {
  const charts = (await fc.sample(analysisArbitrary, { seed: 9, numRuns: 60 })).map(generateChart);
  for (const [difficulty, { types }] of Object.entries(EXPECTED_RULES)) {
    const usedTypes = new Set(charts.flatMap(({ levels }) => levels[difficulty].notes.map(({ type }) => type)));
    expect(usedTypes).toEqual(new Set(types));
  }
});

test("charting is deterministic, reaches each level's density and puts a note on every phrase start", () => {
  const options = { seconds: 32, groove: 'funk' };
  const analysis = analyseAudio(synthesiseRecording(options).samples);
  const chart = generateChart(analysis);
  expect(generateChart(analyseAudio(synthesiseRecording(options).samples))).toEqual(chart);
  const notesPerBeat = DIFFICULTIES.map(
    (difficulty) => chart.levels[difficulty].notes.length / analysis.beatLevels.length,
  );
  [1, 2, 4, 4].forEach((expectedDensity, levelIndex) =>
    expect(notesPerBeat[levelIndex] / expectedDensity).toBeGreaterThan(0.8),
  );
  for (const { notes } of Object.values(chart.levels)) {
    expect(notes.map(({ beat }) => beat)).toEqual(expect.arrayContaining(analysis.phrases));
  }
});
