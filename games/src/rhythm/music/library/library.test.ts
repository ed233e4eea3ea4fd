import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { expect, test } from 'vitest';
import { CONSTANT_TIMING } from '../../match.fixture.ts';
import { BROWSER_STORE as store } from './browser-store.ts';
import { createClickTrack } from './click-track.ts';
import { groupFilesIntoSongs } from './directory-listing.ts';
import { sliceTrack } from './playback.ts';
import { addTap, computeTappedBpm } from './tap-tempo.ts';

const listDirectorySongs = (paths, modifiedMs = 1) =>
  groupFilesIntoSongs(
    paths.map((path) => ({ path, bytes: 1e6, modifiedMs, audio: path.endsWith('.osu') ? 'audio.mp3' : '' })),
  );

test('groupFilesIntoSongs excludes hit sounds and audio that belongs to a chart', () => {
  const songs = listDirectorySongs([
    'Ada - Loose.mp3',
    'steps.sm',
    'STEPS.ogg',
    'set.osz',
    'osu/Bo - Map (Cy) [Easy].osu',
    'osu/Bo - Map (Cy) [Hard].osu',
    'osu/audio.mp3',
    'osu/soft-hitclap.wav',
    'album/01 - Intro.flac',
  ]);
  expect(songs.map(({ title, files }) => `${title} ${files.length}`)).toEqual([
    'Loose 1',
    'steps 1',
    'set 1',
    'Map 2',
    'Intro 1',
  ]);
});

test('a modified file retains its id and gets a new revision', () => {
  const [[before], [after]] = [listDirectorySongs(['a.mp3'], 1), listDirectorySongs(['a.mp3'], 2)];
  expect(after.id).toBe(before.id);
  expect(after.revision).not.toBe(before.revision);
});

test('BROWSER_STORE reads and upgrades a version 1 database', async () => {
  const { name, tables } = JSON.parse(readFileSync('tests/contract/samples/music-1.json', 'utf8'));
  const createStores = (database) => Object.keys(tables).forEach((table) => database.createObjectStore(table));
  const oldDatabase = await openDB(name, 1, { upgrade: createStores });
  await oldDatabase.put('entries', tables.entries.ride, 'ride');
  await oldDatabase.put('charts', tables.charts.ride, 'ride');
  oldDatabase.close();
  expect(await store.readEntries()).toEqual([tables.entries.ride]);
  expect(await store.readChart('ride')).toEqual(tables.charts.ride);
  await store.save([{ entry: tables.entries.ride, chart: tables.charts.ride, cover: 'data:,' }]);
  expect(await store.readCover('ride')).toBe('data:,');
});

test('BROWSER_STORE upgrades a version 2 database whole, and lists its song for the first sync', async () => {
  const { name, version, tables } = JSON.parse(readFileSync('tests/contract/samples/music-2.json', 'utf8'));
  await deleteDB(name);
  const createStores = (database) => Object.keys(tables).forEach((table) => database.createObjectStore(table));
  const oldDatabase = await openDB(name, version, { upgrade: createStores });
  for (const table of ['entries', 'charts', 'covers']) await oldDatabase.put(table, tables[table].ride, 'ride');
  await oldDatabase.put('audio', new Blob([tables.audio.ride]), 'ride');
  oldDatabase.close();
  expect(await store.readRecords()).toMatchObject([{ entry: tables.entries.ride, revisions: { names: 1, nudge: 1 } }]);
  const [chart, cover, audio] = await Promise.all([
    store.readChart('ride'),
    store.readCover('ride'),
    store.readAudio('ride'),
  ]);
  expect([chart, cover, await audio.text()]).toEqual([tables.charts.ride, tables.covers.ride, tables.audio.ride]);
});

test('sliceTrack trims the start for a positive fromMs and pads it for a negative one', () => {
  const track = { sampleRate: 1000, channels: [Float32Array.of(1, 2, 3)] };
  expect([...sliceTrack(track, 1).channels[0]]).toEqual([2, 3]);
  expect([...sliceTrack(track, -2).channels[0]]).toEqual([0, 0, 1, 2, 3]);
  expect([...sliceTrack(track, -1, 2).channels[0]]).toEqual([0, 1]);
});

test('BROWSER_STORE retains shared audio until the last song that uses it is removed', async () => {
  const songs = ['a', 'b'].map((id) => ({ entry: { id, audio: { key: 'a' } }, chart: {} }));
  await store.save(songs, { key: 'a', blob: new Blob(['sound']) });
  await store.remove(['a']);
  expect(await (await store.readAudio('a')).text()).toBe('sound');
  await store.remove(['b']);
  await expect(store.readAudio('a')).rejects.toThrow('removed');
});

test('BROWSER_STORE rejects a database with a newer version', async () => {
  await new Promise((resolve) => (indexedDB.open('swingcast-music', 4).onsuccess = resolve));
  await expect(store.readEntries()).rejects.toThrow('newer Swingcast');
});

test('computeTappedBpm requires four taps, tolerates one late tap and resets after a long gap', () => {
  const getBpmFromTaps = (timesMs) => computeTappedBpm(timesMs.reduce(addTap, []));
  expect(getBpmFromTaps([0, 500, 1000])).toBeNull();
  expect(getBpmFromTaps([0, 500, 1180, 1500, 2000, 2500])).toBe(120);
  expect(getBpmFromTaps([0, 500, 1000, 9000, 9400, 9800, 10_200])).toBe(150);
});

test('createClickTrack is non-zero only at the beats', () => {
  const [samples] = createClickTrack(CONSTANT_TIMING, 250, 1400).channels;
  const clickTimesMs = [...samples.keys()].filter((n) => samples[n] !== 0).map((n) => Math.floor(n / 22.05 / 50) * 50);
  expect([...new Set(clickTimesMs)]).toEqual([250, 750]);
});
