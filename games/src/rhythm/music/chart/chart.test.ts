import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createBeatClock, readChart } from './index.ts';

const createChartData = () => ({
  format: 'swingcast-chart',
  version: 1,
  title: 'Sample',
  durationMs: 10_000,
  timing: { beatZeroMs: 250, tempos: [{ beat: 0, bpm: 120 }] },
  levels: {
    hard: {
      notes: [
        { type: 'hold', beat: 0, length: 2 },
        { type: 'slide', beat: 1, direction: 'N' },
      ],
    },
  },
});

describe('createBeatClock', () => {
  const clock = createBeatClock({
    beatZeroMs: -100,
    tempos: [
      { beat: 0, bpm: 120 },
      { beat: 4, bpm: 60 },
    ],
    stops: [
      { beat: 0, ms: 200 },
      { beat: 4, ms: 300 },
    ],
  });

  it('applies tempo changes, and applies a stop just after its beat', () => {
    expect([-1, 0, 1, 4, 5].map(clock.beatToMs)).toEqual([-600, -100, 600, 2100, 3400]);
    expect([-600, 0, 600, 2250, 3400].map(clock.msToBeat)).toEqual([-1, 0, 1, 4, 5]);
  });

  it('keeps beat 0 at beatZeroMs when a tempo change precedes it', () => {
    const earlyChangeClock = createBeatClock({
      beatZeroMs: 5000,
      tempos: [
        { beat: -4, bpm: 60 },
        { beat: -2, bpm: 120 },
      ],
      stops: [],
    });
    expect([-5, -2, 0].map(earlyChangeClock.beatToMs)).toEqual([1000, 4000, 5000]);
    expect([1000, 4000, 5000].map(earlyChangeClock.msToBeat)).toEqual([-5, -2, 0]);
  });
});

describe('readChart', () => {
  it('fills in defaults and accepts its own JSON output', () => {
    const chart = readChart(createChartData());
    expect(chart).toMatchObject({
      artist: '',
      previewMs: 0,
      timing: { stops: [] },
      levels: { hard: { path: [], events: [] } },
    });
    expect(readChart(JSON.parse(JSON.stringify(chart)))).toEqual(chart);
  });

  it('accepts the example in docs/chart-format.md', () => {
    const manual = readFileSync(new URL('../../../../../docs/chart-format.md', import.meta.url), 'utf8');
    expect(readChart(JSON.parse(/```json(.*?)```/s.exec(manual)[1])).levels.normal.notes).toHaveLength(3);
  });

  const patchSecondNote = (overrides) => (chart) => Object.assign(chart.levels.hard.notes[1], overrides);
  const patchHardLevel = (overrides) => (chart) => Object.assign(chart.levels.hard, overrides);

  it.each([
    [(chart) => (chart.format = 'other'), 'this is not a chart: its format must be "swingcast-chart"'],
    [(chart) => (chart.version = 2), 'this chart is version 2, which needs a newer Swingcast'],
    [(chart) => delete chart.timing.beatZeroMs, 'timing.beatZeroMs is missing'],
    [(chart) => (chart.timing.tempos[0].bpm = 0), 'timing.tempos[0].bpm must be more than 0, not 0'],
    [(chart) => (chart.levels = {}), 'levels must hold one of easy, normal, hard, expert'],
    [(chart) => (chart.levels.insane = {}), 'levels.insane is not one of easy, normal, hard, expert'],
    [(chart) => (chart.previewMs = 10_000), 'previewMs must be before the end of the song'],
    [patchHardLevel({ notes: [] }), 'levels.hard.notes must hold a note'],
    [patchHardLevel({ notes: 'many' }), 'levels.hard.notes must be a list, not "many"'],
    [
      patchHardLevel({ notes: [{ type: 'tap', beat: -1 }] }),
      'levels.hard.notes[0] at beat -1 is before the song starts',
    ],
    [
      patchHardLevel({ path: [4, 4].map((endBeat) => ({ type: 'line', endBeat, to: [1, 1] })) }),
      'levels.hard.path[1].endBeat must be after beat 4',
    ],
    [
      patchHardLevel({ events: [{ type: 'colour', beat: 0, colour: 'red' }] }),
      'levels.hard.events[0].colour must be a colour such as #45c4ff, not "red"',
    ],
    [patchSecondNote({ type: 'mine' }), /^levels\.hard\.notes\[1\]\.type must be tap, .*, not "mine"$/],
    [
      patchSecondNote({ direction: 'up' }),
      'levels.hard.notes[1].direction must be one of E, NE, N, NW, W, SW, S, SE, not "up"',
    ],
    [patchSecondNote({ beat: '1' }), 'levels.hard.notes[1].beat must be a number from -100000 to 100000, not "1"'],
    [patchSecondNote({ type: 'hold' }), 'levels.hard.notes[1].length is missing'],
    [patchSecondNote({ beat: -0.25 }), 'levels.hard.notes[1] at beat -0.25 is out of order'],
    [patchSecondNote({ beat: 20 }), 'levels.hard.notes[1] at beat 20 ends after the song does'],
    [
      patchSecondNote({ type: 'critical', beat: 2 }),
      'levels.hard.notes[1] at beat 2: this critical would need a third thumb',
    ],
    [
      patchSecondNote({ type: 'scratch', length: 0.5 }),
      'levels.hard.notes[1] at beat 1: a scratch must last at least 500 ms',
    ],
  ])('reports the path and cause of invalid chart %#', (mutateChart, expectedMessage) => {
    const chart = createChartData();
    mutateChart(chart);
    expect(() => readChart(chart)).toThrow(expectedMessage);
  });

  it.each([[null], [[]], ['text'], [7]])('rejects %j as not a chart', (data) => {
    expect(() => readChart(data)).toThrow('this is not a chart');
  });
});
