import { rally } from '@swingcast/games/rally';
import { fillWithBots, Match, prepareSetup } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { createMemoryJournalStorage, MatchJournal, readJournal } from './match-journal.ts';

const cloneViaJson = (value) => JSON.parse(JSON.stringify(value));

async function playMatch(storage, seconds) {
  const game = await rally.load();
  const match = new Match(game, await prepareSetup(game, { players: fillWithBots([], 2, 1) }), 1).startBots();
  const journal = new MatchJournal('one', storage, match);
  const tails = [];
  for (let second = 1; second <= seconds; second += 1) {
    await journal.waitForWrites();
    match.advanceTo(second * 1000);
    tails.push(cloneViaJson(journal.save()));
  }
  return { tails, replay: cloneViaJson(match.toReplay()) };
}

const pickReplayFields = ({ ticks, entries, setup, seed }) => ({ ticks, entries, setup, seed });

test('each save() contains only new entries, and readJournal() rebuilds the full match', async () => {
  const storage = createMemoryJournalStorage();
  const { tails, replay } = await playMatch(storage, 30);
  expect(tails.flatMap(({ pendingParts }) => pendingParts.flat())).toEqual(replay.entries);
  expect(replay.entries.length).toBeGreaterThan(10);
  expect(pickReplayFields(await readJournal(storage, tails.at(-1)))).toEqual(pickReplayFields(replay));
});

test('after a storage write fails, save() carries all unstored parts as pendingParts', async () => {
  const storage = createMemoryJournalStorage();
  const failingStorage = {
    ...storage,
    write: (id, index, text) => (index < 3 ? storage.write(id, index, text) : Promise.reject(new Error('full'))),
  };
  const { tails, replay } = await playMatch(failingStorage, 30);
  expect(tails.at(-1).storedParts).toBe(3);
  expect(pickReplayFields(await readJournal(storage, tails.at(-1)))).toEqual(pickReplayFields(replay));
});

test('readJournal() rejects if stored parts are missing', async () => {
  const { tails } = await playMatch(createMemoryJournalStorage(), 3);
  await expect(readJournal(createMemoryJournalStorage(), tails.at(-1))).rejects.toThrow(
    'part of the saved match is missing',
  );
});
