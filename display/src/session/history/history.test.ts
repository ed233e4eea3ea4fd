import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getEveningDate } from '../../store/match-history.ts';
import { addPlayer, createCategory, loadStore } from '../../store/store.fixture.ts';
import { History } from './history.ts';

async function createHistory(...names) {
  const store = await loadStore();
  return { store, history: new History(store), ids: names.map((name) => addPlayer(store, name, name)) };
}

/** `ranks` is a list of [profileId, rank] pairs. */
function appendMatch(store, ranks, { versus = true, game = 'rally', time = '2027-01-08T20:00' } = {}) {
  const category = createCategory('singles', { game });
  const results = ranks.map(([profileId, rank]) => ({ profileId, category, rank, score: 0, stats: [], figures: [] }));
  const match = { endedAtMs: Date.parse(time), title: time, players: [], clips: [] };
  store.append({ type: 'result', versus, results, match });
}

const appendWin = (store, winnerId, loserId, options?) =>
  appendMatch(
    store,
    [
      [winnerId, 1],
      [loserId, 2],
    ],
    options,
  );

const describeHeadToHeads = ({ store, history }) =>
  history
    .listHeadToHeads(store.data.profiles)
    .map(({ profiles, winCounts }) => `${profiles.map(({ name }) => name).join(' v ')} ${winCounts.join('-')}`);

test.each([
  ['2027-01-08T05:00', '2027-01-08'],
  ['2027-01-09T04:59', '2027-01-08'],
  ['2027-01-01T00:30', '2026-12-31'],
])('%s belongs to the evening of %s', (time, expected) => {
  expect(getEveningDate(Date.parse(time))).toBe(expected);
});

test('lists evenings and their matches newest first', async () => {
  const { store, history, ids } = await createHistory('Ada', 'Bo');
  for (const time of ['2027-01-08T20:00', '2027-01-09T00:10', '2026-12-25T15:00']) appendWin(store, ...ids, { time });
  expect(history.listDates()).toEqual(['2027-01-08', '2026-12-25']);
  expect(history.listMatchesOn('2027-01-08').map(({ match }) => match.title)).toEqual([
    '2027-01-09T00:10',
    '2027-01-08T20:00',
  ]);
});

test('a head-to-head counts no tie, cooperative match or party standings', async () => {
  const fixture = await createHistory('Ada', 'Bo');
  const {
    store,
    ids: [ada, bo],
  } = fixture;
  appendMatch(store, [
    [ada, 1],
    [bo, 1],
  ]);
  appendWin(store, ada, bo, { versus: false });
  appendWin(store, ada, bo, { game: 'party' });
  expect(describeHeadToHeads(fixture)).toEqual([]);
  appendWin(store, bo, ada);
  expect(describeHeadToHeads(fixture)).toEqual(['Bo v Ada 1-0']);
});

test('follows a merge, a deletion and their undoing', async () => {
  const fixture = await createHistory('Ada', 'Adda', 'Bo');
  const {
    store,
    history,
    ids: [ada, adda, bo],
  } = fixture;
  for (const pair of [
    [ada, bo],
    [adda, bo],
    [bo, adda],
    [ada, adda],
  ])
    appendWin(store, ...pair);
  appendMatch(store, [[bo, 1]], { time: '2027-01-02T12:00' });
  store.append({ type: 'merge-profiles', targetId: ada, sourceId: adda });
  expect(describeHeadToHeads(fixture)).toEqual(['Ada v Bo 2-1']);
  expect(history.listMatchesBetween(store.data.profiles)).toHaveLength(3);
  store.append({ type: 'delete-profile', profileId: bo });
  expect([describeHeadToHeads(fixture), history.listDates()]).toEqual([[], ['2027-01-08']]);
  store.append({ type: 'undo', entryId: store.undoableChanges.at(-1).entryId });
  expect([describeHeadToHeads(fixture), history.listDates().length]).toEqual([['Ada v Bo 2-1'], 2]);
});

test('head-to-heads equal a direct count, in a copy that received the entries in any order', async () => {
  const ranksArbitrary = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 3 });
  const property = fc.asyncProperty(fc.array(ranksArbitrary), async (matches) => {
    const { store, ids } = await createHistory('Ada', 'Bo', 'Cy');
    for (const ranks of matches)
      appendMatch(
        store,
        ranks.map((rank, index) => [ids[index], rank]),
      );
    const copy = await loadStore();
    for (const entry of store.entries.toReversed()) copy.merge([entry]);
    const countWins = (a, b) => matches.filter((ranks) => ranks[ids.indexOf(a.id)] < ranks[ids.indexOf(b.id)]).length;
    const headToHeads = new History(copy).listHeadToHeads(copy.data.profiles);
    for (const {
      profiles: [leader, opponent],
      winCounts,
    } of headToHeads) {
      expect(winCounts).toEqual([countWins(leader, opponent), countWins(opponent, leader)]);
      expect(winCounts[0]).toBeGreaterThanOrEqual(winCounts[1]);
    }
    const decidedPairs = [
      [0, 1],
      [0, 2],
      [1, 2],
    ].filter(([a, b]) => matches.some((ranks) => ranks[a] !== ranks[b]));
    expect(headToHeads).toHaveLength(decidedPairs.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
