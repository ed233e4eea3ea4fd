import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { checkSize } from '../decode/limits.ts';
import type { CollectedSources } from '../import/collect-sources.ts';
import { createFailure, formatSkippedWarning, type NamedFile } from '../import/paths.ts';
import { attachAudio } from '../import/source.ts';
import type { DirectoryFile, DirectorySong } from './directory-listing.ts';
import { applyUserEdits, prepareSongs } from './prepare.ts';
import { fetchSongFile } from './relay-directory.ts';
import { collectSourcesInWorker, type TaskOptions } from './run-task.ts';
import { getWarnings, type SongEntry, type SongStore, toStoredWarnings } from './song-store.ts';

async function downloadFile({ path, bytes }: DirectoryFile, signal?: AbortSignal): Promise<NamedFile> {
  checkSize(Math.max(1, bytes));
  return { path, blob: await fetchSongFile(path, signal) };
}

async function readSources({ files, audioMatches }: DirectorySong, { signal }: TaskOptions): Promise<CollectedSources> {
  const downloads = await Promise.all(files.map((file) => downloadFile(file, signal)));
  const { sources, failures } = await collectSourcesInWorker(downloads, signal);
  const sourcesWithAudio = sources.map(async (source) => {
    const pair = audioMatches.get(source.path);
    return pair ? attachAudio(source, await downloadFile(pair.audioFile, signal), pair.isFallback) : source;
  });
  return { sources: await Promise.all(sourcesWithAudio), failures };
}

/** Stores only the charts. The audio stays in the songs directory, unless it was extracted from an archive. */
export async function importDirectorySong(
  store: SongStore,
  song: DirectorySong,
  taskOptions: TaskOptions = {},
): Promise<SongEntry> {
  const directoryRef = { id: song.id, stamp: song.revision };
  const existingEntries = (await store.readEntries()).filter((entry) => entry.folder?.id === song.id);
  const { sources, failures } = await readSources(song, taskOptions);
  const savedEntries: SongEntry[] = [];
  for (const [index, source] of sources.entries()) {
    const id = savedEntries.length === 0 ? song.id : `${song.id}-set${index + 1}`;
    try {
      const { songs, audio: file } = await prepareSongs(source, taskOptions, id);
      const isInDirectory = song.audioMatches.has(source.path) || song.files.some(({ path }) => path === file?.path);
      const audio = file ? (isInDirectory ? { path: file.path } : { key: id }) : null;
      const entryFields = { audio, folder: directoryRef, addedAtMs: song.addedAtMs };
      const songsToSave = songs.map((preparedSong) =>
        applyUserEdits({ ...preparedSong, entry: { ...preparedSong.entry, ...entryFields } }, existingEntries),
      );
      await store.save(songsToSave, file && !isInDirectory ? { key: id, blob: file.blob } : undefined);
      savedEntries.push(...songsToSave.map(({ entry }) => entry));
    } catch (error) {
      if (!taskOptions.signal?.aborted) failures.push(createFailure(source.path, error));
    }
  }
  const savedIds = savedEntries.map(({ id }) => id);
  if (taskOptions.signal?.aborted) {
    // If only some of a pack's songs were stored, the pack would never be reopened to chart the others.
    await store.remove(savedIds);
    throw new Error('cancelled');
  }
  const [mainEntry] = savedEntries;
  if (!mainEntry) throw new TextError(failures[0]?.cause ?? msg('the file holds no song'));
  await store.remove(existingEntries.map(({ id }) => id).filter((id) => !savedIds.includes(id)));
  if (failures.length === 0) return mainEntry;
  const warnings = [...getWarnings(mainEntry), ...failures.map(formatSkippedWarning)];
  const entry = { ...mainEntry, ...toStoredWarnings(warnings) };
  await store.save([{ entry, chart: await store.readChart(mainEntry.id) }]);
  return entry;
}
