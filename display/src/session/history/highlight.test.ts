import { expect, test } from 'vitest';
import { selectHighlight, selectReel } from './highlight.ts';

const setup = { players: ['touch', 'touch', 'bot'].map((control, seat) => ({ seat, control })) };
const outcome = { results: [2, 1, 3].map((rank, seat) => ({ seat, rank })) };
const TICKS_PER_MINUTE = 3600;

const select = (...highlights) =>
  selectHighlight(
    {
      setup,
      ticks: TICKS_PER_MINUTE,
      highlights: highlights.map((highlight) => ({ title: '', atMs: 30_000, ...highlight })),
    },
    outcome,
    'id',
  );

test('a match with no highlights ends on its last seconds', () => {
  expect(select()).toMatchObject({ title: { id: 'The finish' }, startMs: 55_000, endMs: 60_000 });
});

test.each([
  [
    'the highest merit',
    [
      { seat: 0, merit: 0.9 },
      { seat: 1, merit: 0.1 },
    ],
    0,
  ],
  [
    'the winner, if the merits are close',
    [
      { seat: 1, merit: 0.5 },
      { seat: 0, merit: 0.6 },
    ],
    1,
  ],
  [
    'a person over a bot',
    [
      { seat: 0, merit: 0.5 },
      { seat: 2, merit: 0.7 },
    ],
    0,
  ],
  ['a bot over nothing', [{ seat: 2, merit: 0 }], 2],
])('prefers %s', (_name, highlights, expectedSeat) => {
  expect(select(...highlights).seat).toBe(expectedSeat);
});

test('limits a clip to the match and to ten seconds, and ignores a seat that has no player', () => {
  expect(select({ merit: 1, atMs: 1000 })).toMatchObject({ startMs: 0, endMs: 2500 });
  expect(select({ merit: 1, atMs: 59_500 })).toMatchObject({ startMs: 55_500, endMs: 60_000 });
  expect(select({ merit: 1, seat: 99, beforeMs: 1e9, afterMs: 1e9 })).toMatchObject({
    seat: undefined,
    startMs: 23_000,
    endMs: 33_000,
  });
});

test('a reel has the last four seconds of the three best clips, in order of play', () => {
  const clips = [0.5, 0.1, 0.9, 0.7].map((merit) => ({ merit, startMs: 0, endMs: 6000 }));
  expect(selectReel(clips)).toEqual([0.5, 0.9, 0.7].map((merit) => ({ merit, startMs: 2000, endMs: 6000 })));
});
