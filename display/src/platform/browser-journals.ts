import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { JournalStorage } from '../store/match-journal.ts';

const DATABASE = { name: 'swingcast-matches', version: 1 };

interface JournalSchema extends DBSchema {
  parts: { key: [id: string, index: number]; value: string };
}

const getJournalKeyRange = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Stores journals in IndexedDB, since a long match exceeds the `localStorage` quota. */
export function createBrowserJournalStorage(): JournalStorage {
  let databasePromise: Promise<IDBPDatabase<JournalSchema>> | undefined;
  const getDatabase = async (): Promise<IDBPDatabase<JournalSchema>> =>
    (databasePromise ??= openDB<JournalSchema>(DATABASE.name, DATABASE.version, {
      upgrade: (newDatabase) => void newDatabase.createObjectStore('parts'),
    }));
  return {
    async write(id, index, text) {
      await (await getDatabase()).put('parts', text, [id, index]);
    },
    read: async (id) => (await getDatabase()).getAll('parts', getJournalKeyRange(id)),
    listIds: async () => [...new Set((await (await getDatabase()).getAllKeys('parts')).map(([id]) => id))],
    remove: async (id) => (await getDatabase()).delete('parts', getJournalKeyRange(id)),
  };
}
