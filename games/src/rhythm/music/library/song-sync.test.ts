import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { BROWSER_STORE as store } from './browser-store.ts';
import { syncSongs } from './song-sync.ts';

afterEach(() => vi.unstubAllGlobals());

/** Three browsers and a relay's files. `store` accesses the browser that was last selected. */
class Household {
  browsers = [0, 1, 2].map(() => new IDBFactory());
  files = new Map();
  /** If finite, the number of writes and removals that succeed before the rest fail. */
  remainingWriteCount = Infinity;
  copy = {
    signal: new AbortController().signal,
    listFiles: async () => [...this.files.keys()],
    readFile: async (name) => this.files.get(name),
    writeFile: async (name, content) => this.write(() => this.files.set(name, this.files.get(name) ?? content)),
    removeFile: async (name) => this.write(() => this.files.delete(name)),
  };

  write(operation) {
    if (this.remainingWriteCount-- <= 0) throw new Error('connection reset');
    operation();
  }

  select(index) {
    vi.stubGlobal('indexedDB', this.browsers[index]);
    return this;
  }

  add(id) {
    const entry = { id, title: id, artist: '', bpm: 120, audio: { key: id }, hasCover: true, corrections: {} };
    return store.save([{ entry, chart: { bpm: 120 }, cover: `cover ${id}` }], {
      key: id,
      blob: new Blob([`audio ${id}`]),
    });
  }

  async edit(id, changes) {
    const entry = (await store.readEntries()).find((candidate) => candidate.id === id);
    if (entry) await store.save([{ entry: { ...entry, ...changes }, chart: { bpm: changes.bpm ?? entry.bpm } }]);
  }

  async sync(...indexes) {
    for (const index of indexes) await syncSongs(this.select(index).copy);
  }

  async readSongs(index) {
    this.select(index);
    const readSong = async ({ id, title, bpm, nudgeMs = 0 }) => {
      const content = [
        (await store.readChart(id)).bpm,
        await store.readCover(id),
        await (await store.readAudio(id)).text(),
      ];
      expect(content).toEqual([bpm, `cover ${id}`, `audio ${id}`]);
      return `${title} ${bpm} ${nudgeMs}`;
    };
    return Promise.all((await store.readEntries()).map(readSong));
  }
}

async function createSyncedSong() {
  const household = new Household();
  await household.select(0).add('a');
  await household.sync(0, 1);
  return household;
}

const RENAME = { title: 'Renamed', isRenamed: true };
const FIX = { bpm: 60, corrections: { doublings: -1 } };

test('an edit on a stale browser undoes neither a rename nor a fix', async () => {
  const household = await createSyncedSong();
  await household.select(0).edit('a', { ...RENAME, ...FIX });
  await household.sync(0);
  await household.select(1).edit('a', { nudgeMs: 10 });
  await household.sync(1, 0, 2);
  for (const index of [0, 1, 2]) expect(await household.readSongs(index)).toEqual(['Renamed 60 10']);
  expect(household.files.size).toBe(2);
});

test('adding a song again on a wiped browser undoes neither a rename nor a fix', async () => {
  const household = await createSyncedSong();
  await household.select(0).edit('a', { ...RENAME, ...FIX });
  await household.sync(0);
  await household.select(2).add('a');
  await household.sync(2);
  expect(await household.readSongs(2)).toEqual(['Renamed 60 0']);
});

test('a removal deletes the copied audio and outlasts a later stale edit, until the song is added again', async () => {
  const household = await createSyncedSong();
  household.select(0);
  await store.remove(['a']);
  await household.sync(0);
  await household.select(1).edit('a', RENAME);
  await household.sync(1, 0);
  expect([await household.readSongs(0), await household.readSongs(1), household.files.size]).toEqual([[], [], 1]);
  await household.select(1).add('a');
  await household.sync(1, 0);
  expect(await household.readSongs(0)).toEqual(['a 120 0']);
});

test('a file from a newer version is reported and left unchanged, and other songs still sync', async () => {
  const household = await createSyncedSong();
  household.files.set('song-newer-1.json', new Blob(['{"version":2}']));
  await expect(household.sync(2)).rejects.toThrow('newer Swingcast');
  expect([await household.readSongs(2), household.files.has('song-newer-1.json')]).toEqual([['a 120 0'], true]);
});

test('browsers converge, with whole songs, after any edits, wipes and interrupted syncs', async () => {
  const commands = {
    add: (household, _index, id) => household.add(id),
    rename: (household, _index, id, count) => household.edit(id, { title: `title ${count}`, isRenamed: true }),
    fix: (household, _index, id, count) => household.edit(id, { bpm: count, corrections: { doublings: count } }),
    remove: (_household, _index, id) => store.remove([id]),
    wipe: (household, index) => (household.browsers[index] = new IDBFactory()),
    wipeRelay: (household) => household.files.clear(),
    async sync(household, index, _id, count) {
      household.remainingWriteCount = count;
      const error = await household.sync(index).catch((syncError) => syncError);
      expect([undefined, 'connection reset']).toContain(error?.message);
      household.remainingWriteCount = Infinity;
    },
  };
  const nameArbitrary = fc.constantFrom(...Object.keys(commands), 'add', 'sync', 'sync', 'sync');
  const commandArbitrary = fc.tuple(nameArbitrary, fc.nat(2), fc.constantFrom('a', 'b'), fc.nat(6));
  const property = fc.asyncProperty(fc.array(commandArbitrary, { minLength: 30, maxLength: 30 }), async (steps) => {
    // Each step has its own millisecond, as a person's edits do.
    let nowMs = 1e12;
    const nowSpy = vi.spyOn(Date, 'now').mockImplementation(() => (nowMs += 1));
    const household = new Household();
    for (const [name, index, ...values] of steps) await commands[name](household.select(index), index, ...values);
    await household.sync(0, 1, 2, 0, 1);
    const expectedSongs = await household.readSongs(0);
    household.browsers[2] = new IDBFactory();
    await household.sync(2);
    for (const index of [1, 2]) expect(await household.readSongs(index)).toEqual(expectedSongs);
    nowSpy.mockRestore();
  });
  await fc.assert(property, { seed: 27, numRuns: 25, endOnFailure: true });
});
