import { BOT_SKILLS, createBotPlayer } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { computeNextRating } from './rating.ts';

const createHumanPlayer = (seat, rating, played = 10) => ({ seat, history: { rating, played, earned: [] } });
function computeRating(players, results, versus = true) {
  const outcome = { versus, results: results.map((result, seat) => ({ seat, ...result })) };
  return computeNextRating(players[0], outcome.results[0], outcome, players);
}

test('a win changes the rating in proportion to the difference from the expected score', () => {
  const ranks = [{ rank: 1 }, { rank: 2 }];
  const computeRatingAgainst = (opponent) => computeRating([createHumanPlayer(0, 1000), opponent], ranks);
  expect(
    [createHumanPlayer(1, 1000), createBotPlayer(1, BOT_SKILLS.easy), createBotPlayer(1, BOT_SKILLS.hard)].map(
      computeRatingAgainst,
    ),
  ).toEqual([1020, 1014, 1037]);
  expect(computeRating([createHumanPlayer(0, 1000), createHumanPlayer(1, 1000)], ranks.toReversed())).toBe(980);
});

test('excludes players of equal rank from the opponents', () => {
  const players = [
    createHumanPlayer(0, 1000),
    createHumanPlayer(1, 2000),
    createHumanPlayer(2, 1000),
    createHumanPlayer(3, 1000),
  ];
  expect(computeRating(players, [{ rank: 1 }, { rank: 1 }, { rank: 2 }, { rank: 2 }])).toBe(1020);
});

test('without opponents, the rating moves towards skillShown, faster for a new player, or is undefined without it', () => {
  const results = [{ rank: 1, skillShown: 1 }];
  expect([0, 10].map((played) => computeRating([createHumanPlayer(0, 1000, played)], results, false))).toEqual([
    1150, 1060,
  ]);
  expect(computeRating([createHumanPlayer(0, 1000)], [{ rank: 1 }], false)).toBeUndefined();
});

test.each([
  [{ rank: 1 }, 1002],
  [{ rank: 1, skillShown: 1 }, 1006],
])('ratingWeight scales the rating change for result %j', (result, expected) => {
  const players = [createHumanPlayer(0, 1000), createHumanPlayer(1, 1000)];
  const results = [
    { seat: 0, ...result },
    { seat: 1, rank: 2 },
  ];
  expect(computeNextRating(players[0], results[0], { versus: true, ratingWeight: 0.1, results }, players)).toBe(
    expected,
  );
});
