import { matchMessage } from '@swingcast/shared/text/message.fixture';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBeatClock, findUnplayableNotes } from '../chart/index.ts';
import { createBeatmap, createSimfile, createSmChart } from './charts.fixture.ts';
import { groupIntoLevelSets } from './level-sets.ts';
import { parseOsu } from './osu.ts';
import { pairAudioWithCharts } from './pairing.ts';
import { parseNamesFromPath } from './paths.ts';
import { parseSm } from './sm.ts';
import { fitToTwoThumbs } from './two-thumbs.ts';

function getTimedNotes({ score: { timing, steps } }, index = 0) {
  const toRoundedMs = (beat) => Math.round(createBeatClock(timing).beatToMs(beat) * 100) / 100 + 0;
  return steps[index].notes.map(({ type, beat, length }) => [
    type,
    toRoundedMs(beat),
    ...(length ? [toRoundedMs(beat + length)] : []),
  ]);
}

const FOUR_TAPS = '1000 1000 1000 1000';
const getNoteStartsMs = (tags, rows = [FOUR_TAPS]) =>
  getTimedNotes(parseSm(createSimfile(tags, [createSmChart(rows)]))).map(([, atMs]) => atMs);

describe('parseSm with .sm', () => {
  test.each([
    ['an offset', { OFFSET: '-0.25' }, [250, 750, 1250, 1750]],
    ['a tempo change', { BPMS: '0=120,\n2.000=60' }, [0, 500, 1000, 2000]],
    ['a stop after its row', { STOPS: '1=2' }, [0, 500, 3000, 3500]],
    ['a delay before its row', { DELAYS: '0=0.5,1=2' }, [500, 3000, 3500, 4000]],
    ['a negative stop, which skips beats', { STOPS: '0.5=-0.5' }, [0, 500, 1000]],
    ['a negative tempo, which skips beats', { BPMS: '0=120,0.5=-120,1.5=120' }, [0, 500]],
    ['a warp', { WARPS: '1=2' }, [0, 500]],
    ['overlapping warps', { WARPS: '0.5=1,1=1' }, [0, 250, 750]],
    ['a warp that specifies its end beat (.ssc before 0.7)', { VERSION: '0.58', WARPS: '1=2' }, [0, 500, 1000]],
    ['a stop inside a warp, whose row is played', { WARPS: '1=2', STOPS: '2=1' }, [0, 500, 1500]],
    ['fake rows', { FAKES: '1=2' }, [0, 1500]],
  ])('computes row times with %s', (_, tags, expected) => {
    expect(getNoteStartsMs(tags)).toEqual(expected);
  });

  test('snaps a stop written to three decimals to its triplet row', () => {
    expect(getNoteStartsMs({ STOPS: '1.333=1' }, ['1000 1000 1000'])).toEqual([0, 666.67, 2333.33]);
  });

  test('converts each row with a step to one note, and ignores mines', () => {
    const rows = ['1001 M000 2000 3000', '2002 0000 3003 0000', '4000 0000 3000 1[2]11M'];
    expect(getTimedNotes(parseSm(createSimfile({}, [createSmChart(rows)])))).toEqual([
      ['critical', 0],
      ['hold', 1000, 1500],
      ['critical-hold', 2000, 3000],
      ['beat', 4000, 5000],
      ['critical', 5500],
    ]);
  });

  test('parses comments, escapes, lower-case tags and a missing semicolon as StepMania does', () => {
    const text = `// A; comment\n#title:One\\; Two #2\n#ARTIST:Ada;#BPMS:0=120;\n${createSmChart([FOUR_TAPS]).replace('1000', '1000 // a, b')}`;
    const { title, artist, steps } = parseSm(text).score;
    expect([title, artist, steps[0].notes.length]).toEqual(['One; Two #2', 'Ada', 4]);
  });

  test('groupIntoLevelSets splits five levels and a second style into three sets', () => {
    const levels = ['Challenge', 'Beginner', 'Hard', 'Easy', 'Medium'].map((level) =>
      createSmChart([FOUR_TAPS], { level }),
    );
    const { steps } = parseSm(
      createSimfile({}, [createSmChart([FOUR_TAPS], { style: 'dance-double' }), ...levels]),
    ).score;
    expect(
      groupIntoLevelSets(steps).map(({ label, levels }) => [
        label,
        [...levels].map(([{ name }, level]) => `${name} ${level}`),
      ]),
    ).toEqual([
      ['', ['Beginner easy', 'Easy normal', 'Medium hard', 'Hard expert']],
      ['Challenge', ['Challenge expert']],
      ['dance-double', ['Medium normal']],
    ]);
  });
});

describe('parseSm with .ssc', () => {
  const createSscChart = (tags) =>
    `#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;${tags}#NOTES:\n1000\n1000\n1000\n1000\n;`;

  test("preserves each chart's timing, even if a note falls inside another chart's stop", () => {
    const charts = ['', '#BPMS:0=60;', '#OFFSET:-0.1;', '#BPMS:0=120;#DELAYS:0=0.25;#WARPS:2=1;'].map(createSscChart);
    const result = parseSm(createSimfile({ VERSION: '0.83', STOPS: '1=2' }, charts));
    expect(charts.map((_, index) => getTimedNotes(result, index).map(([, atMs]) => atMs))).toEqual([
      [0, 500, 3000, 3500],
      [0, 1000, 2000, 3000],
      [100, 600, 3100, 3600],
      [250, 750, 1250],
    ]);
  });

  test('skips a chart with a different #MUSIC and reports an error', () => {
    const { score, errors } = parseSm(createSimfile({ MUSIC: 'a.ogg' }, ['', '#MUSIC:b.ogg;'].map(createSscChart)));
    expect([score.steps.length, errors]).toEqual([1, [matchMessage('chart 2: it is for other audio, b.ogg')]]);
  });
});

describe('parseOsu', () => {
  test.each([
    ['L|300:0', 1500],
    ['B|100:0|100:0|100:100', 1000],
    ['P|100:100|200:0', Math.PI * 500],
  ])('derives the duration of slider %s from its curve when the length is omitted', (curve, lengthMs) => {
    expect(getTimedNotes(parseOsu(createBeatmap({ objects: [`0,0,1000,2,0,${curve},1`] })))[0][2]).toBeCloseTo(
      1000 + lengthMs,
      1,
    );
  });

  test('reports an invalid line by number and retains the other notes', () => {
    const result = parseOsu(createBeatmap({ objects: ['0,0,soon,1,0', '0,0,1500,1,0'] }));
    expect([getTimedNotes(result), result.errors]).toEqual([
      [['tap', 1500]],
      [matchMessage('line 20: the time must be a number, not "soon"')],
    ]);
  });

  test('computes slider duration from tempo, speed and repeats, and spinner and hold duration from the end time', () => {
    const points = ['1000,500,4,1,1,100,1,0', '3000,-50,4,1,1,100,0,0', '5130,250,4,1,1,100,1,0'];
    const createSlider = (atMs, repeatCount) => `0,0,${atMs},2,0,L|1:1,${repeatCount},100`;
    const objects = [
      '0,0,400,5,0',
      createSlider(1000, 1),
      createSlider(3000, 3),
      createSlider(5130, 1),
      '0,0,6000,12,0,7000',
      '0,0,8001,128,0,8100:0:0',
    ];
    expect(getTimedNotes(parseOsu(createBeatmap({ points, objects })))).toEqual([
      ['tap', 400],
      ['hold', 1000, 1500],
      ['hold', 3000, 3750],
      ['hold', 5130, 5380],
      ['scratch', 6000, 7000],
      ['hold', 8001, 8100],
    ]);
  });

  test('starts a new tempo on a whole beat', () => {
    const { timing } = parseOsu(createBeatmap({ points: ['1000,500', '5130,250'] })).score;
    expect(createBeatClock(timing).msToBeat(5130)).toBeCloseTo(8);
  });

  test('adds 24 ms to times in files older than format version 5', () => {
    expect(getTimedNotes(parseOsu(createBeatmap({ format: 4 })))[0]).toEqual(['tap', 1024]);
  });
});

test('fitToTwoThumbs makes any chart playable and retains a note on every original beat', async () => {
  const timing = { beatZeroMs: 0, tempos: [{ beat: 0, bpm: 150 }], stops: [{ beat: 4, ms: 700 }] };
  const beat = fc.nat(48).map((step) => step / 4);
  const note = fc.oneof(
    fc.record({ type: fc.constantFrom('tap', 'critical'), beat }),
    fc.record({
      type: fc.constantFrom('hold', 'critical-hold', 'beat', 'scratch'),
      beat,
      length: fc.integer({ min: 2, max: 6 }),
    }),
  );
  const checkFittedNotes = (notes) => {
    const fittedNotes = fitToTwoThumbs(
      notes.toSorted((a, b) => a.beat - b.beat),
      timing,
    );
    expect(findUnplayableNotes(fittedNotes, timing)).toEqual([]);
    expect(new Set(fittedNotes.map((chartNote) => chartNote.beat))).toEqual(
      new Set(notes.map((chartNote) => chartNote.beat)),
    );
  };
  await fc.assert(fc.property(fc.array(note, { maxLength: 40, size: 'max' }), checkFittedNotes), { seed: 9 });
});

test('pairAudioWithCharts matches audio across case, Unicode normalization, code page and extension', () => {
  const findAudio = (path, audio, paths) =>
    pairAudioWithCharts(
      [{ path, audio }],
      paths.map((audioPath) => ({ path: audioPath, bytes: 1e6 })),
    ).pairs.get(path)?.audioFile.path;
  expect(findAudio('x.sm', '電車.mp3', ['“dŽÔ.mp3', 'other.mp3'])).toBe('“dŽÔ.mp3');
  expect(findAudio('a/x.osu', 'Snd\\a.mp3', ['a/b.mp3', 'a/snd/a.mp3'])).toBe('a/snd/a.mp3');
  expect(findAudio('a/x.sm', 'CAFÉ.ogg', ['b/café.ogg', 'a/cafe\u0301.OGG'])).toBe('a/cafe\u0301.OGG');
  expect(findAudio('x.sm', 'song.mp3', ['a.ogg', 'Song.ogg'])).toBe('Song.ogg');
  expect(findAudio('x.sm', '', ['a.wav', 'X.wav'])).toBe('X.wav');
  expect(findAudio('x.sm', 'gone.mp3', ['one.mp3', 'other.mp3'])).toBeUndefined();
});

test.each([
  ['03 - Ada - One - Two.mp3', 'Ada', 'One - Two'],
  ['50 Cats - Nap.mp3', '50 Cats', 'Nap'],
  ['01 - Intro.flac', '', 'Intro'],
  ['1999.ogg', '', '1999'],
])('parseNamesFromPath extracts the artist and title of %s', (path, artist, title) => {
  expect(parseNamesFromPath(path)).toEqual({ artist, title });
});
