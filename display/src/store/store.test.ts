import { english } from '@swingcast/shared/text';
import { describe, expect, test, vi } from 'vitest';
import { parseBackup, serializeBackup } from './backup.ts';
import { createMemoryEntryDatabase } from './log-storage.ts';
import { createEmptyStore } from './store-format.ts';
import { addPlayer, appendResult, getMatchCounts, loadStore, toBaseline } from './store.fixture.ts';
import { VERSION_2_STORE_KEY } from './store.ts';
import { createMemoryStorage } from './text-storage.ts';

const LAGS = { screenLagMs: 100, audioLagMs: 80 };

describe('persistence', () => {
  test('entries move from the outbox to the database, and load again', async () => {
    const [storage, database] = [createMemoryStorage(), createMemoryEntryDatabase()];
    addPlayer(await loadStore(storage, database), 'Ada', 'one', 5);
    await vi.waitFor(() => expect(storage.listKeys()).toEqual(['swingcast.screen-id']));
    expect(getMatchCounts(await loadStore(storage, database))).toEqual({ Ada: 1 });
  });

  test('an entry survives a page that closes before the database commits', async () => {
    const storage = createMemoryStorage();
    addPlayer(
      await loadStore(storage, { readAll: async () => [], write: () => new Promise(() => {}) }),
      'Ada',
      'one',
      5,
    );
    expect(getMatchCounts(await loadStore(storage))).toEqual({ Ada: 1 });
  });

  test('reports full storage, and saves the missed entries once there is space', async () => {
    const [storage, database] = [createMemoryStorage(), createMemoryEntryDatabase()];
    const store = await loadStore(storage, database);
    vi.spyOn(storage, 'write').mockImplementation(() => {
      throw new Error('quota exceeded');
    });
    const writeSpy = vi.spyOn(database, 'write').mockRejectedValue(new Error('quota exceeded'));
    addPlayer(store, 'Ada', 'one', 5);
    await vi.waitFor(() => expect(english(store.storageError)).toMatch(/storage is full/));
    writeSpy.mockRestore();
    addPlayer(store, 'Bo', 'two');
    await vi.waitFor(() => expect(store.storageError).toBeNull());
    expect(getMatchCounts(await loadStore(storage, database))).toEqual({ Ada: 1, Bo: 0 });
  });

  test.each([
    ['truncated', '{"format":', /not whole JSON/],
    ['invalid', JSON.stringify({ ...createEmptyStore(), profiles: [{ id: 1 }] }), /damaged at profiles\.0\.id/],
    ['from a newer version', JSON.stringify({ ...createEmptyStore(), version: 99 }), /newer Swingcast/],
  ])('a store that is %s is reported and retained, while new results are saved', async (_, text, expectedError) => {
    const [storage, database] = [createMemoryStorage(), createMemoryEntryDatabase()];
    storage.write(VERSION_2_STORE_KEY, text);
    const store = await loadStore(storage, database);
    addPlayer(store, 'Ada', 'one', 5);
    expect(english(store.storageError)).toMatch(expectedError);
    expect(storage.read(VERSION_2_STORE_KEY)).toBe(text);
    store.archiveUnreadableStore();
    expect(storage.read('swingcast.set-aside.1')).toBe(text);
    const reloadedStore = await loadStore(storage, database);
    expect([reloadedStore.storageError, getMatchCounts(reloadedStore)]).toEqual([null, { Ada: 1 }]);
  });

  test('retains and exports an entry of an unknown type without applying it', async () => {
    const store = await loadStore();
    const entry = { id: 'a'.repeat(32), atMs: 5, type: 'future', value: 1 };
    store.merge([entry]);
    expect([store.data, parseBackup(serializeBackup(store.entries)).entries]).toEqual([createEmptyStore(), [entry]]);
  });
});

describe('merging copies', () => {
  test('an older export undoes neither a result nor a rename', async () => {
    const store = await loadStore();
    const profileId = addPlayer(store, 'Adda', 'one', 1);
    const olderBackup = serializeBackup(store.entries);
    appendResult(store, profileId, 10);
    store.append({ type: 'update-profile', profileId, changes: { name: 'Ada' } });
    store.import(parseBackup(olderBackup).entries);
    expect(store.data.profiles).toMatchObject([{ name: 'Ada', records: [{ played: 2, bestScore: 10 }] }]);
  });

  test('an older version 1 backup undoes no rename from before the migration, and doubles nothing', async () => {
    const [oldStore, storage] = [await loadStore(), createMemoryStorage()];
    const profileId = addPlayer(oldStore, 'Adda', 'one', 1, 2);
    const olderBaseline = toBaseline(oldStore);
    oldStore.append({ type: 'update-profile', profileId, changes: { name: 'Ada' } });
    storage.write(VERSION_2_STORE_KEY, JSON.stringify(oldStore.data));
    const store = await loadStore(storage);
    appendResult(store, profileId, 3);
    store.import([olderBaseline]);
    expect(getMatchCounts(store)).toEqual({ Ada: 3 });
  });

  test('diverged baselines retain every category, every medal and the higher best score', async () => {
    const [first, second, store] = [await loadStore(), await loadStore(), await loadStore()];
    const profileId = addPlayer(first, 'Ada', 'one');
    second.merge(first.entries);
    appendResult(first, profileId, 99, { progress: { ratingChange: -100, earned: ['first'] } });
    for (const game of ['rally', 'rally', 'plinko']) {
      const category = { game, categoryId: 'solo', category: 'solo', lowerIsBetter: false };
      appendResult(second, profileId, 5, { category, progress: { ratingChange: 50, earned: ['second'] } });
    }
    store.import([toBaseline(second), toBaseline(first)]);
    const [{ records, progress }] = store.data.profiles;
    expect(records).toMatchObject([{ game: 'rally', played: 2, bestScore: 99 }, { game: 'plinko' }]);
    expect(progress.rally).toEqual({ rating: 1100, earned: ['second', 'first'] });
  });

  test.each([
    ['one', { Ada: 3 }],
    ['two', { Ada: 2, 'ada 2': 1 }],
  ])('a profile with the same name on device %s gives %j, however often it is imported', async (device, counts) => {
    const [store, otherStore] = [await loadStore(), await loadStore()];
    addPlayer(otherStore, 'Ada', 'one', 10, 20);
    addPlayer(store, 'ada', device, 30);
    store.import([toBaseline(otherStore), toBaseline(otherStore)]);
    expect(getMatchCounts(store)).toEqual(counts);
  });

  test('composed and decomposed forms of a name count as the same name', async () => {
    const store = await loadStore();
    addPlayer(store, 'Zoe\u0301', 'one');
    addPlayer(store, 'Zo\u00e9', 'two');
    expect(store.data.profiles[1].name).toBe('Zo\u00e9 2');
  });

  test('an uncalibrated screen adopts lags on import, but not on merge, and a calibrated one retains its own', async () => {
    const [source, merging, importing, calibrated] = await Promise.all(Array.from({ length: 4 }, () => loadStore()));
    source.setLags(LAGS);
    calibrated.setLags({ screenLagMs: 1, audioLagMs: 1 });
    merging.merge(source.entries);
    for (const store of [importing, calibrated]) store.import(source.entries);
    expect([merging, importing, calibrated].map(({ data }) => data.settings.lags.screenLagMs)).toEqual([0, 100, 1]);
  });
});

describe('merges and deletions', () => {
  test('undo restores each profile with its own results and device', async () => {
    const store = await loadStore();
    const [adaId, boId] = [addPlayer(store, 'Ada', 'one', 1), addPlayer(store, 'Bo', 'two', 2, 3)];
    store.append({ type: 'merge-profiles', targetId: adaId, sourceId: boId });
    appendResult(store, adaId, 4);
    expect([getMatchCounts(store), store.profileIndex.listDeviceUsers('two')[0].id]).toEqual([{ Ada: 4 }, adaId]);
    store.append({ type: 'delete-profile', profileId: adaId });
    expect(getMatchCounts(store)).toEqual({});
    for (const { entryId } of store.undoableChanges) store.append({ type: 'undo', entryId });
    expect([getMatchCounts(store), store.profileIndex.listDeviceUsers('two')[0].id]).toEqual([{ Ada: 2, Bo: 2 }, boId]);
  });

  test('a later result from another copy restores a deleted profile', async () => {
    const [store, otherStore] = [await loadStore(), await loadStore()];
    const profileId = addPlayer(store, 'Ada', 'one', 1);
    otherStore.merge(store.entries);
    store.append({ type: 'delete-profile', profileId });
    for (const score of [2, 3]) appendResult(otherStore, profileId, score);
    store.merge(otherStore.entries);
    expect([getMatchCounts(store), store.undoableChanges]).toEqual([{ Ada: 3 }, []]);
  });
});
