import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { Chart } from '../chart/index.ts';
import { formatRevisions, inferRevisions, reviseRemoval, reviseSong } from './song-revisions.ts';
import type { ReplicaStore, SongEntry, SongRecord, SongRevisions, StoredSong } from './song-store.ts';

/** Version 2 added the covers, and version 3 the revisions. */
const DATABASE = { name: 'swingcast-music', version: 3 };
/** Separate object stores, so that listing songs reads no chart, cover or audio. */
const SONG_TABLES = ['entries', 'charts', 'covers'] as const;
const TABLES = [...SONG_TABLES, 'audio', 'revisions'] as const;

interface Schema extends DBSchema {
  entries: { key: string; value: SongEntry };
  charts: { key: string; value: Chart };
  covers: { key: string; value: string };
  audio: { key: string; value: Blob };
  /** Retained after a removal. A song that has not changed since version 2 has none. */
  revisions: { key: string; value: SongRevisions };
}

type TableName = (typeof TABLES)[number];
type Database = IDBPDatabase<Schema>;
type WriteTransaction = IDBPTransaction<Schema, typeof TABLES, 'readwrite'>;

function toStorageError({ name, message }: Error): Error {
  if (name === 'QuotaExceededError') return new TextError(msg('this browser has no room left; remove a song first'));
  if (name === 'VersionError') return new TextError(msg('your music was saved by a newer Swingcast'));
  return new TextError(msg('this browser cannot keep songs ({cause})', { cause: message }));
}

function upgradeDatabase(database: Database): void {
  for (const table of TABLES) if (!database.objectStoreNames.contains(table)) database.createObjectStore(table);
}

/** Closes the database after each operation, so that it never blocks an upgrade by a newer page. */
async function runWithDatabase<T>(operation: (database: Database) => Promise<T>): Promise<T> {
  try {
    const database = await openDB<Schema>(DATABASE.name, DATABASE.version, { upgrade: upgradeDatabase });
    return await operation(database).finally(() => database.close());
  } catch (error) {
    throw toStorageError(error as Error);
  }
}

async function readValue<Table extends TableName>(table: Table, key: string): Promise<Schema[Table]['value']> {
  const record = await runWithDatabase((database) => database.get(table, key));
  if (!record) throw new TextError(msg('the song has been removed'));
  return record;
}

async function deleteUnusedAudio(transaction: WriteTransaction): Promise<void> {
  const audio = transaction.objectStore('audio');
  const [entries, keys] = await Promise.all([transaction.objectStore('entries').getAll(), audio.getAllKeys()]);
  const usedKeys = new Set(entries.flatMap((entry) => (entry.audio && 'key' in entry.audio ? [entry.audio.key] : [])));
  await Promise.all(keys.filter((key) => !usedKeys.has(key)).map((key) => audio.delete(key)));
}

function runWriteTransaction<T>(operation: (transaction: WriteTransaction) => Promise<T>): Promise<T> {
  return runWithDatabase(async (database) => {
    const transaction = database.transaction(TABLES, 'readwrite');
    const runOperation = async (): Promise<T> => {
      const result = await operation(transaction);
      await deleteUnusedAudio(transaction);
      return result;
    };
    const [result] = await Promise.all([runOperation(), transaction.done]);
    return result;
  });
}

async function readSong(transaction: WriteTransaction, id: string): Promise<Partial<SongRecord>> {
  const entry = await transaction.objectStore('entries').get(id);
  const revisions = await transaction.objectStore('revisions').get(id);
  return { entry, revisions: revisions ?? (entry && inferRevisions(entry)) };
}

async function putSong(transaction: WriteTransaction, { entry, chart, cover }: StoredSong): Promise<void> {
  await transaction.objectStore('entries').put(entry, entry.id);
  await transaction.objectStore('charts').put(chart, entry.id);
  if (cover) await transaction.objectStore('covers').put(cover, entry.id);
}

async function deleteSong(transaction: WriteTransaction, id: string): Promise<void> {
  for (const table of SONG_TABLES) await transaction.objectStore(table).delete(id);
}

async function readRecords(database: Database): Promise<SongRecord[]> {
  const transaction = database.transaction(['entries', 'revisions']);
  const revisionTable = transaction.objectStore('revisions');
  const [entries, ids, revisionList] = await Promise.all([
    transaction.objectStore('entries').getAll(),
    revisionTable.getAllKeys(),
    revisionTable.getAll(),
  ]);
  const recordsById = new Map<string, SongRecord>();
  revisionList.forEach((revisions, index) => recordsById.set(ids[index] ?? '', { id: ids[index] ?? '', revisions }));
  for (const entry of entries.filter(({ folder }) => !folder)) {
    const { id } = entry;
    recordsById.set(id, { id, entry, revisions: recordsById.get(id)?.revisions ?? inferRevisions(entry) });
  }
  return [...recordsById.values()];
}

/** The song store of this browser, backed by IndexedDB. */
export const BROWSER_STORE: ReplicaStore = {
  readEntries: () => runWithDatabase((database) => database.getAll('entries')),
  readChart: (id) => readValue('charts', id),
  readCover: (id) => readValue('covers', id),
  readAudio: (key) => readValue('audio', key),
  readRecords: () => runWithDatabase(readRecords),
  save: (songs, audio) =>
    runWriteTransaction(async (transaction) => {
      if (audio) await transaction.objectStore('audio').put(audio.blob, audio.key);
      for (const song of songs) {
        const { id, folder } = song.entry;
        const { entry, revisions } = await readSong(transaction, id);
        await putSong(transaction, song);
        if (!folder) await transaction.objectStore('revisions').put(reviseSong(song.entry, entry, revisions), id);
      }
    }),
  remove: (ids) =>
    runWriteTransaction(async (transaction) => {
      for (const id of ids) {
        const { entry, revisions } = await readSong(transaction, id);
        await deleteSong(transaction, id);
        if (entry && !entry.folder) await transaction.objectStore('revisions').put(reviseRemoval(revisions), id);
      }
    }),
  replaceVersion: (id, expectedRevisions, { revisions, song }, audio) =>
    runWriteTransaction(async (transaction) => {
      const candidates = [(await readSong(transaction, id)).revisions, expectedRevisions];
      const [actualText, expectedText] = candidates.map((candidate) => candidate && formatRevisions(candidate));
      if (actualText !== expectedText) return false;
      if (audio) await transaction.objectStore('audio').put(audio.blob, audio.key);
      await (song ? putSong(transaction, song) : deleteSong(transaction, id));
      await transaction.objectStore('revisions').put(revisions, id);
      return true;
    }),
};
