import { BOT_SKILLS } from '@swingcast/sdk/engine';
import { describe, expect, it } from 'vitest';
import {
  createChart,
  createMatch,
  createPress,
  createRelease,
  createTap,
  createTapNotes,
  getBeatMs,
  getHitEvents,
  getScore,
  getStats,
  playMoves,
} from '../match.fixture.ts';
import {
  listBuiltInCharts,
  playAsBot,
  simulateAdLibSearch,
  simulateBlindTapping,
  TAP_STYLES,
} from '../simulated-players.fixture.ts';

const playNotes = (notes, moves) =>
  playMoves(
    createMatch(createChart(notes)),
    moves.flat().sort((a, b) => a.atMs - b.atMs),
  );
const createTapsOnBeats = (beats, widget) => beats.flatMap((beat) => createTap(getBeatMs(beat), widget));
const EIGHT_BEATS = [0, 1, 2, 3, 4, 5, 6, 7];

describe('stray presses', () => {
  it('have no penalty once per bar', () => {
    expect(getScore(playNotes(createTapNotes(8), createTapsOnBeats([...EIGHT_BEATS, 3.5, 4.5])))).toBe(1_000_000);
  });

  it('spoil the next note after the free one, and a tap on the spoiled note is not a stray', () => {
    const match = playNotes(createTapNotes(8), createTapsOnBeats([...EIGHT_BEATS, 0.5, 1.5]));
    expect(getHitEvents(match).map(({ index }) => index)).toEqual([0, 1, 3, 4, 5, 6, 7]);
    expect(match.events).toContainEqual({ type: 'note-missed', seat: 0, index: 2, isSpoiled: true });
  });

  it('spoil every note during sustained mashing, until a rest', () => {
    const mashingBeats = Array.from({ length: 48 }, (_, index) => index / 2);
    const notes = createTapNotes(28).flatMap((note) => [
      note,
      ...(note.beat >= 12 ? [{ ...note, beat: note.beat + 0.5 }] : []),
    ]);
    const hitBeats = getHitEvents(playNotes(notes, createTapsOnBeats([...mashingBeats, 25, 25.5]))).map(
      ({ index }) => notes[index].beat,
    );
    expect(hitBeats.filter((beat) => beat >= 12)).toEqual([25, 25.5]);
  });

  it('exclude a second thumb on the same note, and a resting thumb', () => {
    const restingMoves = [
      createPress(getBeatMs(-3), 'right'),
      createRelease(getBeatMs(-0.5), 'right'),
      createTap(getBeatMs(-1)),
    ];
    expect(
      getScore(
        playNotes(createTapNotes(8), [
          ...restingMoves,
          createTapsOnBeats(EIGHT_BEATS),
          createTapsOnBeats(EIGHT_BEATS, 'right'),
        ]),
      ),
    ).toBe(1_000_000);
  });

  it('exclude a press that precedes its flick', () => {
    const notes = EIGHT_BEATS.map((beat) => ({ type: 'slide', beat, direction: 'E' }));
    const createFlick = (beat) => ({ atMs: getBeatMs(beat), gesture: { type: 'vector', widget: 'left', x: 1, y: 0 } });
    const moves = EIGHT_BEATS.map((beat) => [
      createPress(getBeatMs(beat - 0.6)),
      createFlick(beat),
      createRelease(getBeatMs(beat + 0.1)),
    ]);
    expect(getScore(playNotes(notes, moves))).toBe(1_000_000);
  });

  it('exclude taps during a Beat whose start was missed', () => {
    const notes = [
      { type: 'beat', beat: 0, length: 3 },
      { type: 'tap', beat: 3.5 },
    ];
    const match = playNotes(notes, [createTapsOnBeats([0.5, 1.5, 2.5, 3.5]), createTapsOnBeats([1, 2, 3], 'right')]);
    expect(getStats(match)).toMatchObject({ great: 1, miss: 1 });
  });
});

const levels = await listBuiltInCharts();

// `npm run bench:rhythm` runs every tapping strategy on every chart.
it.each(levels)('scores blind tapping at most 500,000 on $chart.title, $difficulty', (level) => {
  const index = levels.indexOf(level);
  const style = Object.keys(TAP_STYLES)[(index + Math.floor(index / 4)) % 4];
  const strategy =
    index % 2 ? { perSecond: level.bpm / 30, onBeat: true } : { perSecond: 3 + index * 0.7, jitter: 0.2 };
  expect(getScore(simulateBlindTapping(level, { ...strategy, style }))).toBeLessThanOrEqual(500_000);
});

it('scores the Easy bot at least 680,000 on Easy, with no penalty for one extra tap per bar', () => {
  const [easyLevel] = levels;
  expect(getScore(playAsBot(easyLevel, BOT_SKILLS.easy, 1))).toBeGreaterThanOrEqual(680_000);
  const { score, extraCount } = simulateAdLibSearch(easyLevel, 1);
  expect(extraCount).toBeGreaterThan(40);
  expect(score).toBe(1_000_000);
});
