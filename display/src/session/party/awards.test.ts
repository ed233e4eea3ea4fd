import { english } from '@swingcast/shared/text';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignPodiumAwards } from './awards.ts';
import { computeStandings, scoreRound, skipRound } from './rules.ts';

const GUESTS = 'ABCDEFGH'.split('').map((name, seat) => ({ id: name, name, seat, avatar: 0 }));
const CONTEXT = { getGameTitle: (id) => id, getPredictionCount: () => 0 };

/** Each round's `guests` are in finishing order. */
function playParty(rounds) {
  return rounds.reduce(
    (party, { game, guests, isEnded }) => {
      if (isEnded) return skipRound(party, game, guests, 'ended');
      const results = guests.map(({ seat }, index) => ({ seat, rank: index + 1, awards: [] }));
      return scoreRound(party, game, new Map(guests.map((guest) => [guest.seat, guest])), { results });
    },
    { seed: 1, games: ['a'], roundCount: rounds.length, rounds: [] },
  );
}

/** Checks an award's detail against the rounds. */
function isTrue({ guest, award, points, rank }, rounds, party) {
  const getRank = (round, name) => (round.isEnded ? 0 : 1 + round.guests.findIndex(({ id }) => id === name));
  const ranks = rounds.map((round) => getRank(round, guest.id));
  const finishedRanks = ranks.filter(Boolean);
  const { n, round, name } = award.detail.values ?? {};
  const getRankAfter = (index) => computeStandings(party, index + 1).find((standing) => standing.guest === guest).rank;
  const checks = {
    'Won round': () => ranks[round - 1] === 1,
    Beat: () => ranks[round - 1] > 0 && ranks[round - 1] < getRank(rounds[round - 1], name),
    Climbed: () => n > 0 && rounds.some((_, index) => getRankAfter(index) === rank + n),
    'Came second': () => n === ranks.filter((roundRank) => roundRank === 2).length,
    'The same place': () => finishedRanks.length > 1 && new Set(finishedRanks).size === 1,
    'Did best': () =>
      ranks[round - 1] === Math.min(...finishedRanks) && english(award.title).startsWith(rounds[round - 1].game),
    'different games': () => n === new Set(rounds.filter((_, index) => ranks[index]).map(({ game }) => game)).size,
    Collected: () => n === points,
    '# round': () => n === rounds.filter(({ guests }) => guests.includes(guest)).length,
  };
  return Object.entries(checks).find(([text]) => award.detail.id.includes(text))[1]();
}

test('every player gets an award that is true of them', async () => {
  const roundArbitrary = fc.record({
    game: fc.constantFrom('a', 'b', 'c'),
    guests: fc.shuffledSubarray(GUESTS, { minLength: 2, maxLength: 4 }),
    isEnded: fc.constantFrom(false, false, false, true),
  });
  const property = fc.property(fc.array(roundArbitrary, { minLength: 1, maxLength: 7 }), (rounds) => {
    const party = playParty(rounds);
    const standings = assignPodiumAwards(party, CONTEXT);
    expect(standings).toMatchObject(computeStandings(party));
    for (const standing of standings)
      expect(isTrue(standing, rounds, party), english(standing.award.detail)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('eight players who each played twice get eight different awards', () => {
  const heats = ['ABCD', 'EFGH', 'HBEA', 'CGFD'];
  const rounds = heats.map((names, index) => ({
    game: `game ${index}`,
    guests: names.split('').map((name) => GUESTS.find(({ id }) => id === name)),
  }));
  const titles = assignPodiumAwards(playParty(rounds), CONTEXT).map(({ award }) => english(award.title));
  expect(new Set(titles).size).toBe(8);
});
