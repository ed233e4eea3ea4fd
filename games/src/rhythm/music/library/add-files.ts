import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { createFailure, getBaseName, type ImportFailure, type NamedFile } from '../import/paths.ts';
import { isAudioOnly, type SongSource } from '../import/source.ts';
import { applyUserEdits, prepareSongs } from './prepare.ts';
import { collectSourcesInWorker, type TaskOptions } from './run-task.ts';
import { type SongEntry, type SongStore, toStoredWarnings } from './song-store.ts';

export interface AddFilesResult {
  /** The main song of each source, whether new or already stored. */
  entries: SongEntry[];
  failures: ImportFailure[];
}

export interface AddFilesProgress {
  name: string;
  /** 1-based position of this song among `count` songs. */
  number: number;
  count: number;
  /** Null while the file is being read, when progress cannot be measured. */
  fraction: number | null;
}

/** Re-adding a song must preserve its corrections and its audio. */
async function addSource(store: SongStore, source: SongSource, taskOptions: TaskOptions): Promise<SongEntry> {
  const prepared = await prepareSongs(source, taskOptions);
  const entries = await store.readEntries();
  const existingEntry = entries.find(({ id }) => id === prepared.id);
  if (existingEntry && isAudioOnly(source)) return existingEntry;
  const newAudio = prepared.audio && { key: prepared.id, blob: prepared.audio.blob };
  if (existingEntry?.audio && !newAudio && source.score) return existingEntry;
  const audio = newAudio ? { key: newAudio.key } : (existingEntry?.audio ?? null);
  const warnings = audio && !newAudio ? toStoredWarnings(source.warnings) : {};
  const entryFields = { audio, ...warnings };
  const songs = prepared.songs.map((song) =>
    applyUserEdits({ ...song, entry: { ...song.entry, ...entryFields } }, entries),
  );
  await store.save(songs, newAudio);
  if (!songs[0]) throw new TextError(msg('the file holds no song'));
  return songs[0].entry;
}

/** A failed file does not stop the others. On cancellation, completed songs remain stored. */
export async function addFiles(
  store: SongStore,
  files: NamedFile[],
  signal?: AbortSignal,
  onProgress: (progress: AddFilesProgress) => void = () => {},
): Promise<AddFilesResult> {
  const result: AddFilesResult = { entries: [], failures: [] };
  const recordFailure = (path: string, error: unknown): void => {
    if (!signal?.aborted) result.failures.push(createFailure(path, error));
  };
  const firstPath = files[0]?.path ?? '';
  onProgress({ name: getBaseName(firstPath), number: 1, count: 1, fraction: null });
  const collected = await collectSourcesInWorker(files, signal).catch((error: unknown) =>
    recordFailure(firstPath, error),
  );
  if (!collected) return result;
  const { sources, failures } = collected;
  result.failures.push(...failures);
  if (sources.length + failures.length === 0)
    recordFailure(firstPath, new TextError(msg('no song or chart was found')));
  for (const [index, source] of sources.entries()) {
    if (signal?.aborted) break;
    const reportProgress = (fraction: number | null): void =>
      onProgress({ name: getBaseName(source.path), number: index + 1, count: sources.length, fraction });
    reportProgress(null);
    await addSource(store, source, { signal, onProgress: reportProgress }).then(
      (entry) => result.entries.push(entry),
      (error: unknown) => recordFailure(source.path, error),
    );
  }
  return result;
}

/** Adds the songs in a backup `zip`. It may be old, so it replaces no song whose beat or offset was changed here. */
export async function restoreSongs(store: SongStore, zip: Blob): Promise<AddFilesResult> {
  const isFixed = ({ nudgeMs, corrections = {} }: SongEntry): boolean =>
    !!nudgeMs || Object.keys(corrections).length > 0;
  const fixedIds = new Set((await store.readEntries()).filter(isFixed).map(({ id }) => id));
  const save: SongStore['save'] = (songs, audio) =>
    store.save(
      songs.filter(({ entry }) => !fixedIds.has(entry.id)),
      audio,
    );
  return addFiles({ ...store, save }, [{ path: 'backup.zip', blob: zip }]);
}
