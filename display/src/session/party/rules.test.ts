import { matchMessage } from '@swingcast/shared/text/message.fixture';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createParty } from './plan.ts';
import {
  assignPartyAwards,
  computeStandings,
  getCandidateGames,
  getRoundOptions,
  hasChampion,
  isOver,
  scoreRound,
  selectVotedGame,
  skipRound,
} from './rules.ts';

const GAMES = ['a', 'b', 'c'];
const createGuest = (seat, id = `guest ${seat}`) => ({ id, seat, name: id, avatar: 0 });
const indexBySeat = (guests) => new Map(guests.map((partyGuest) => [partyGuest.seat, partyGuest]));
const GUESTS = indexBySeat([0, 1, 2, 3].map((seat) => createGuest(seat)));
const createOutcome = (ranks, awards = []) => ({
  results: ranks.map((rank, seat) => ({ seat, rank, awards: awards[seat] ?? [] })),
});
const getStandingRows = (party, countedRoundCount) =>
  computeStandings(party, countedRoundCount).map((row) => [row.guest.id, row.rank, row.points]);

test('for any votes, every game is played and none is played twice in a row', async () => {
  const ballots = fc.array(fc.array(fc.constantFrom(...GAMES), { maxLength: 4 }), { minLength: 12, maxLength: 12 });
  const property = fc.property(
    fc.nat(),
    fc.constantFrom('taster', '10', '20', '30'),
    ballots,
    (seed, minutes, votes) => {
      let party = createParty(seed, GAMES, minutes);
      while (!isOver(party))
        party = scoreRound(
          party,
          selectVotedGame(party, votes[party.rounds.length]),
          GUESTS,
          createOutcome([1, 2, 3, 4]),
        );
      const playedGames = party.rounds.map(({ game }) => game);
      expect(new Set(playedGames).size).toBe(GAMES.length);
      expect(playedGames.filter((game, index) => game === playedGames[index - 1])).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 3 });
});

test('uses every choice of an open option before repeating one', () => {
  const choices = ['x', 'y', 'z'].map((value) => ({ value }));
  const game = { meta: { id: 'a' }, options: [{ key: 'song', kind: 'choice', open: true, choices }] };
  let party = createParty(1, GAMES, '30');
  const songs = choices.map(() => {
    const { song } = getRoundOptions(party, game);
    party = scoreRound(party, 'a', GUESTS, createOutcome([1]));
    return song;
  });
  expect(new Set(songs)).toEqual(new Set(['x', 'y', 'z']));
});

test('elects the game with the most votes and breaks ties randomly among the leaders', () => {
  const collectWinners = (votes) =>
    new Set(Array.from({ length: 40 }, (_, seed) => selectVotedGame(createParty(seed, GAMES, '10'), votes)));
  expect(collectWinners(['b', 'c', 'b'])).toEqual(new Set(['b']));
  expect(collectWinners(['a', 'c'])).toEqual(new Set(['a', 'c']));
  expect(getCandidateGames(createParty(1, GAMES, '10'))).toEqual(GAMES);
});

test('awards points by rank, gives tied players equal points and doubles the last round', () => {
  let party = createParty(1, GAMES, 'taster');
  party = scoreRound(party, 'a', GUESTS, createOutcome([1, 2, 3, 4]));
  party = scoreRound(party, 'b', GUESTS, createOutcome([1, 1, 3, 3]));
  party = scoreRound(party, 'c', GUESTS, createOutcome([4, 3, 2, 1]));
  expect(getStandingRows(party)).toEqual([
    ['guest 3', 1, 13],
    ['guest 0', 2, 12],
    ['guest 1', 2, 12],
    ['guest 2', 4, 10],
  ]);
  expect(getStandingRows(party, 2)[0]).toEqual(['guest 0', 1, 10]);
});

test('a late joiner starts at zero points, even in a previously occupied seat', () => {
  let party = scoreRound(
    createParty(1, GAMES, '10'),
    'a',
    indexBySeat([createGuest(0), createGuest(1)]),
    createOutcome([2, 1]),
  );
  party = scoreRound(party, 'b', indexBySeat([createGuest(0), createGuest(1, 'late')]), createOutcome([1, 2]));
  expect(getStandingRows(party)).toEqual([
    ['guest 0', 1, 8],
    ['guest 1', 2, 5],
    ['late', 3, 3],
  ]);
});

test('assigns each guest their highest-merit award that no other guest earned with higher merit', () => {
  const createAward = (title, merit) => ({ title, detail: '', merit });
  const awards = [
    [createAward('Wall', 0.9), createAward('Lucky', 0.8)],
    [createAward('Wall', 0.7), createAward('Lucky', 0.2)],
  ];
  const party = scoreRound(createParty(1, GAMES, '10'), 'a', GUESTS, createOutcome([1, 2, 3, 4], awards));
  expect(assignPartyAwards(party).map((assignment) => [assignment.guest.seat, assignment.award.title])).toEqual([
    [0, 'Wall'],
    [1, 'Lucky'],
  ]);
});

test('gives a round award only to a sole winner', () => {
  const tiedParty = scoreRound(createParty(1, GAMES, '10'), 'a', GUESTS, createOutcome([1, 1, 3, 4]));
  const party = scoreRound(tiedParty, 'b', GUESTS, createOutcome([2, 3, 1, 4]));
  expect(assignPartyAwards(party).map(({ guest, award }) => [guest.seat, award.detail])).toEqual([
    [2, matchMessage('Won round 2')],
  ]);
});

test('deduplicates awards by id, regardless of title', () => {
  const awards = [[{ id: 'wall', title: 'Wall', merit: 1 }], [{ id: 'wall', title: 'Mauer', merit: 0.5 }]];
  const party = scoreRound(createParty(1, GAMES, '10'), 'a', GUESTS, createOutcome([1, 1, 3, 4], awards));
  expect(assignPartyAwards(party).map(({ award }) => award.title)).toEqual(['Wall']);
});

test('there is no champion if the last round is ended early, but there is one if its game fails', () => {
  const partyWithLeader = scoreRound(
    { ...createParty(1, GAMES, '10'), roundCount: 2 },
    'a',
    GUESTS,
    createOutcome([1, 2, 3, 4]),
  );
  const skipLastRound = (reason) => skipRound(partyWithLeader, 'b', [...GUESTS.values()], reason);
  expect([hasChampion(skipLastRound('ended')), hasChampion(skipLastRound('failed'))]).toEqual([false, true]);
  expect(getStandingRows(skipLastRound('ended'))).toEqual(getStandingRows(partyWithLeader));
});

test('roundCount depends on the game count only for the taster length', () => {
  const gameIds = Array.from({ length: 9 }, (_, index) => `game ${index}`);
  expect(['10', 'taster'].map((minutes) => createParty(1, gameIds, minutes).roundCount)).toEqual([4, 9]);
});
