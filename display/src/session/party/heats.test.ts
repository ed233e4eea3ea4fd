import { createRandom } from '@swingcast/sdk/engine';
import { describe, expect, test } from 'vitest';
import { sortByHeatPriority } from './heats.ts';
import { createParty } from './plan.ts';
import { computeCompensationPoints, computeStandings, isOver, scoreRound } from './rules.ts';

const PARTY_COUNT = 200;
/** Chi-square critical values at p = 0.001, by degrees of freedom. */
const CHI_SQUARE_CRITICAL_VALUES = { 4: 18.5, 5: 20.5, 6: 22.5, 7: 24.3 };

function playRound(party, ids, getFinishingOrder) {
  const heat = getFinishingOrder(sortByHeatPriority(party, ids).slice(0, 4));
  const guests = new Map(heat.map((id, seat) => [seat, { id, seat: Number(id), name: id, avatar: 0 }]));
  const results = heat.map((_, seat) => ({ seat, rank: seat + 1, awards: [] }));
  return scoreRound(
    party,
    'a',
    guests,
    { results },
    ids.filter((id) => !heat.includes(id)),
  );
}

const createIds = (playerCount) => Array.from({ length: playerCount }, (_, index) => String(index));
const formatParticipation = ({ rounds }, id) =>
  rounds.map(({ places }) => (places.some(({ guest }) => guest.id === id) ? 'x' : '-')).join('');

describe.each([5, 6, 7, 8])('heats with %i equally skilled players', (playerCount) => {
  const ids = createIds(playerCount);
  const parties = Array.from({ length: PARTY_COUNT }, (_, seed) => {
    const random = createRandom(seed).fork('results');
    let party = createParty(seed, ['a'], ['taster', '10', '20', '30'][seed % 4], playerCount);
    while (!isOver(party)) party = playRound(party, ids, (heat) => random.shuffle(heat));
    return party;
  });

  test('heat counts differ by at most one, and no player is benched for three consecutive rounds', () => {
    for (const party of parties) {
      const rows = ids.map((id) => formatParticipation(party, id));
      const heatCounts = rows.map((row) => row.slice(0, -1).replaceAll('-', '').length);
      expect(Math.max(...heatCounts) - Math.min(...heatCounts)).toBeLessThanOrEqual(1);
      expect(rows.filter((row) => row.includes('---'))).toEqual([]);
    }
  });

  test('the four finalists occupy the top four positions in the standings', () => {
    for (const party of parties) {
      const finalists = party.rounds.at(-1).places.map(({ guest }) => guest.id);
      expect(
        new Set(
          computeStandings(party)
            .slice(0, 4)
            .map(({ guest }) => guest.id),
        ),
      ).toEqual(new Set(finalists));
    }
  });

  test('wins are distributed uniformly over the join order', () => {
    const wins = ids.map(() => 0);
    for (const party of parties) {
      const winners = computeStandings(party).filter(({ rank }) => rank === 1);
      for (const { guest } of winners) wins[guest.seat] += 1 / winners.length;
    }
    const expectedWinCount = PARTY_COUNT / playerCount;
    expect(wins.reduce((sum, winCount) => sum + (winCount - expectedWinCount) ** 2 / expectedWinCount, 0)).toBeLessThan(
      CHI_SQUARE_CRITICAL_VALUES[playerCount - 1],
    );
  });
});

test('compensates a benched player with their average for a missed heat, but not a late joiner who was never benched', () => {
  const createRound = (points, bench) => ({
    bench,
    places: Object.entries(points).map(([id, playerPoints]) => ({ guest: { id }, points: playerPoints })),
  });
  const party = {
    roundCount: 4,
    rounds: [
      createRound({ a: 5, b: 3 }, ['c']),
      createRound({ a: 2, c: 5, late: 3 }, ['b']),
      createRound({ a: 1, b: 5, c: 1, late: 2 }, []),
    ],
  };
  expect(['a', 'b', 'c', 'late'].map((id) => computeCompensationPoints(party, id))).toEqual([0, 4, 3, 0]);
});

test('a late joiner plays the same number of subsequent heats as every other player', () => {
  let party = { ...createParty(1, ['a'], '30', 6), roundCount: 20 };
  for (let round = 0; round < 13; round += 1) party = playRound(party, createIds(round < 6 ? 6 : 7), (heat) => heat);
  expect(createIds(7).map((id) => formatParticipation(party, id).slice(6).replaceAll('-', '').length)).toEqual(
    Array(7).fill(4),
  );
});
