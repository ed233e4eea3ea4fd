// Compares the songs found in the same directories when dropped on the TV and when served by the relay.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { inspectAudio } from '@swingcast/games/rhythm/music/decode/inspect-audio';
import { createBeatmap, createSimfile } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { collectSources } from '@swingcast/games/rhythm/music/import/collect-sources';
import { groupFilesIntoSongs } from '@swingcast/games/rhythm/music/library/directory-listing';
import { RelayDirectory } from '@swingcast/games/rhythm/music/library/relay-directory';
import { SongIndex } from '@swingcast/relay/routes/song-index';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { openRelay } from './relay.fixture.ts';

const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-directory-'));
afterAll(() => rmSync(tempDirectory, { recursive: true, force: true }));

const createSilentWav = (seconds) => toWav([new Float32Array(seconds * 8000)], 8000);
const M4A = readFileSync(join(import.meta.dirname, '../../games/src/rhythm/music/decode/samples/click.m4a'));
const SONG = createSilentWav(6);
const OLD_MODIFIED_TIME = new Date('2020-01-01');

function createDirectoryWithFiles(files) {
  const root = mkdtempSync(join(tempDirectory, 'songs-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(root, path, '..'), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  for (const path of ['', ...readdirSync(root, { recursive: true })])
    utimesSync(join(root, path), OLD_MODIFIED_TIME, OLD_MODIFIED_TIME);
  return root;
}

async function waitForFullListing(songIndex) {
  await expect.poll(async () => (await songIndex.list()).isReading, { timeout: 30_000 }).toBeUndefined();
  return (await songIndex.list()).songs;
}

const keySoundFiles = Object.fromEntries(
  Array.from({ length: 10 }, (_, keyIndex) => [`a/key${keyIndex}.wav`, createSilentWav(1)]),
);

test.each([
  [
    'a sidecar JSON file and ignored files',
    { 'a/x.wav': SONG, 'a/x.json': '{"a":1}', 'a/x.sm.old': createSimfile(), 'a/x.dwi': '#TITLE:x;' },
    ['a/x.wav'],
    [],
  ],
  ['an invalid chart', { 'a/x.wav': SONG, 'a/stray.sm': 'junk' }, ['a/x.wav'], []],
  [
    'a chart with no matching audio',
    { 'a/x.wav': SONG, 'a/y.wav': SONG, 'a/stray.osu': createBeatmap() },
    ['a/x.wav', 'a/y.wav'],
    [],
  ],
  ['a chart whose audio was renamed', { 'a/x.wav': SONG, 'a/b.osu': createBeatmap() }, ['a/x.wav'], ['a/x.wav']],
  [
    'a chart among songs',
    { 'a/x.wav': SONG, 'a/y.wav': SONG, 'a/s.sm': createSimfile({ MUSIC: 'Y.WAV' }) },
    ['a/x.wav'],
    ['a/y.wav'],
  ],
  [
    'both of StepMania’s formats',
    { 'a/s.sm': createSimfile(), 'a/s.ssc': createSimfile(), 'a/x.wav': SONG },
    [],
    ['a/x.wav'],
  ],
  [
    'audio in a subdirectory',
    { 'a/b.osu': createBeatmap({ audio: 'snd/x.wav' }), 'a/snd/x.wav': SONG },
    [],
    ['a/snd/x.wav'],
  ],
  [
    'only hit sounds',
    { 'a/b.osu': createBeatmap(), 'a/soft-hitclap2.wav': SONG, 'a/sb/pop.wav': createSilentWav(3), 'a/mute.wav': '' },
    [],
    [],
  ],
  [
    'keysounds',
    { 'a/b.osu': createBeatmap(), 'a/audio.wav': SONG, 'a/long key.wav': SONG, ...keySoundFiles },
    [],
    ['a/audio.wav'],
  ],
])(
  'with %s, a drop and the songs directory yield the same songs',
  async (_, files, expectedUnchartedPaths, expectedChartedPaths) => {
    const { sources } = await collectSources(
      Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) })),
    );
    expect(sources.filter(({ score }) => !score).map(({ path }) => path)).toEqual(expectedUnchartedPaths);
    expect(sources.flatMap(({ score, audio }) => (score && audio ? [audio.path] : []))).toEqual(expectedChartedPaths);
    const listedSongs = groupFilesIntoSongs(await waitForFullListing(new SongIndex(createDirectoryWithFiles(files))));
    expect(listedSongs.map(({ files: [{ path }] }) => path).filter((path) => path.endsWith('.wav'))).toEqual(
      expectedUnchartedPaths,
    );
    expect(
      listedSongs.flatMap(({ audioMatches }) =>
        [...audioMatches.values()].slice(0, 1).map(({ audioFile }) => audioFile.path),
      ),
    ).toEqual(expectedChartedPaths);
  },
);

test('both the TV and the relay read an m4a’s tags and cover image', async () => {
  const tags = { title: 'Clic 猫', artist: 'Zoë' };
  expect(await inspectAudio(new Blob([M4A]))).toMatchObject({
    ...tags,
    format: 'AAC',
    coverImage: { type: 'image/png' },
  });
  const files = { 'a.m4a': M4A, 'b/b.wav': SONG, 'b/Folder.JPG': 'art', 'c/c.wav': SONG, 'c/holiday.jpg': 'private' };
  const { url } = await openRelay({ songs: createDirectoryWithFiles(files) });
  const listSongs = async () => groupFilesIntoSongs((await (await fetch(`${url}/songs`)).json()).songs);
  await expect
    .poll(listSongs)
    .toMatchObject([{ ...tags, coverPath: 'a.m4a' }, { coverPath: 'b/b.wav' }, { coverPath: undefined }]);
  const fetchCover = (path) => fetch(`${url}/songs/${path}?cover`);
  expect((await fetchCover('a.m4a')).headers.get('content-type')).toBe('image/png');
  expect(await (await fetchCover('b/b.wav')).text()).toBe('art');
  expect([(await fetchCover('c/c.wav')).status, (await fetchCover('c/holiday.jpg')).status]).toEqual([404, 404]);
});

test('SongIndex rescans only directories whose modification time changed', async () => {
  const root = createDirectoryWithFiles({ 'a/1.wav': SONG, 'b/2.wav': SONG });
  const songIndex = new SongIndex(root);
  await waitForFullListing(songIndex);
  // The directory's modification time is reset, so only a full rescan finds this file.
  writeFileSync(join(root, 'a/unseen.wav'), SONG);
  utimesSync(join(root, 'a'), OLD_MODIFIED_TIME, OLD_MODIFIED_TIME);
  writeFileSync(join(root, 'b/new.wav'), SONG);
  rmSync(join(root, 'b/2.wav'));
  expect((await waitForFullListing(songIndex)).map(({ path }) => path)).toEqual(['a/1.wav', 'b/new.wav']);
  const dateSpy = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 6 * 60_000);
  onTestFinished(() => dateSpy.mockRestore());
  expect((await songIndex.list()).songs).toHaveLength(3);
});

test('the TV does not abort a slow listing, and reports unreachable when the request fails', async () => {
  const pendingResponses = [];
  const fetchSpy = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(() => new Promise((resolve, reject) => pendingResponses.push({ resolve, reject })));
  vi.useFakeTimers();
  onTestFinished(() => [fetchSpy.mockRestore(), vi.useRealTimers()]);
  const relayDirectory = new RelayDirectory();
  const slowRefresh = relayDirectory.refresh();
  vi.advanceTimersByTime(60_000);
  expect([relayDirectory.state, fetchSpy.mock.calls[0][1].signal.aborted]).toEqual(['loading', false]);
  pendingResponses[0].resolve(Response.json({ songs: [{ path: 'a.mp3', bytes: 1, modifiedMs: 1 }] }));
  await slowRefresh;
  expect([relayDirectory.state, relayDirectory.songs.length]).toEqual(['ready', 1]);
  const failedRefresh = relayDirectory.refresh();
  pendingResponses[1].reject(new Error('offline'));
  await failedRefresh;
  expect([relayDirectory.state, relayDirectory.songs.length]).toEqual(['unreachable', 1]);
});
