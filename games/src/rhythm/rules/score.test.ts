import { describe, expect, it } from 'vitest';
import {
  createChart,
  createMatch,
  createTap,
  createTapNotes,
  getBeatMs,
  getScore,
  getStats,
  playMoves,
} from '../match.fixture.ts';
import { computeMaxChain, getRank } from './score.ts';

/** Plays each of `notes` `getErrorMs(index)` ms late, or skips it if that is null. */
function playNotes(getErrorMs, notes = createTapNotes(300)) {
  const moves = notes.flatMap(({ beat }, index) =>
    getErrorMs(index) === null ? [] : createTap(getBeatMs(beat) + getErrorMs(index)),
  );
  return playMoves(createMatch(createChart(notes)), moves);
}

describe('a song of 300 notes', () => {
  it.each([
    ['all GREAT', () => 0, 1_000_000, 'S++'],
    ['all COOL', () => 35, 830_000, 'B'],
    ['all GOOD', () => -80, 575_000, 'D'],
    ['only note 151 missed', (index) => (index === 150 ? null : 0), 941_610, 'A'],
    ['nothing played', () => null, 50_000, 'D'],
  ])('scores %s', (_, getErrorMs, score, grade) => {
    expect(playNotes(getErrorMs).outcome.results[0]).toMatchObject({ score, grade });
  });

  it('scores all GREAT with 6 ad-libs skipped, with no MISS and an unbroken chain', () => {
    const isAdLib = (index) => index % 50 === 25;
    const notes = createTapNotes(300).map((note, index) => (isAdLib(index) ? { ...note, type: 'ad-lib' } : note));
    const match = playNotes((index) => (isAdLib(index) ? null : 0), notes);
    expect(getScore(match)).toBe(980_777);
    expect(getStats(match)).toMatchObject({ great: 294, miss: 0, bestChain: 1056 });
    expect(match.outcome.results[0].awards[0].title).toBe('No miss');
  });
});

it('reaches FEVER after 10 hits and TRANCE after 55', () => {
  const { events, log } = playNotes(() => 0, createTapNotes(60));
  const tiers = events.flatMap((event, eventIndex) =>
    event.type === 'tier-reached' ? [[event.tier, events[eventIndex - 1].index + 1]] : [],
  );
  expect(tiers).toEqual([
    ['fever', 10],
    ['trance', 55],
  ]);
  expect(log.map(({ line }) => line)).toContain('Ada reached TRANCE');
  expect([1, 10, 11, 55, 56, 300].map(computeMaxChain)).toEqual([1, 10, 12, 100, 104, 1080]);
});

it('getRank changes at each score threshold', () => {
  const thresholds = [1_000_000, 980_000, 950_000, 900_000, 800_000, 700_000];
  expect(thresholds.map(getRank)).toEqual(['S++', 'S+', 'S', 'A', 'B', 'C']);
  expect(thresholds.map((score) => getRank(score - 1))).toEqual(['S+', 'S', 'A', 'B', 'C', 'D']);
});

it('puts early hits on the left of the histogram and late hits on the right', () => {
  const [figure] = playNotes((index) => [-100, -40, -40, 3, 60][index], createTapNotes(5)).outcome.results[0].figures;
  expect(figure).toMatchObject({ labels: ['Early', 'Late'], values: [0, 0, 1, 0, 0, 2, 0, 1, 0, 0, 1, 0, 0, 0, 0] });
});
