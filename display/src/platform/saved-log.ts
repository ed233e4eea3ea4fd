// The browser's ends of the saved-data log: IndexedDB, and HTTP to a home relay's copy.
import { BACKUP_PATH, type SyncResponse } from '@swingcast/shared/protocol';
import { type IDBPDatabase, openDB } from 'idb';
import type { SyncTransport } from '../session/log-sync.ts';
import type { EntryDatabase } from '../store/log-storage.ts';

const DATABASE = { name: 'swingcast-log', version: 1 };
const SYNC_TIMEOUT_MS = 60_000;

export function createBrowserEntryDatabase(): EntryDatabase {
  let databasePromise: Promise<IDBPDatabase> | undefined;
  const getDatabase = async (): Promise<IDBPDatabase> =>
    (databasePromise ??= openDB(DATABASE.name, DATABASE.version, {
      upgrade: (newDatabase) => void newDatabase.createObjectStore('entries', { keyPath: 'id' }),
      // Clearing the site's data closes the connection.
      terminated: () => (databasePromise = undefined),
      blocking: (_currentVersion, _newVersion, { target }) => {
        (target as IDBDatabase).close();
        databasePromise = undefined;
      },
    }));
  return {
    readAll: async () => (await getDatabase()).getAll('entries'),
    async write(entries) {
      const transaction = (await getDatabase()).transaction('entries', 'readwrite');
      await Promise.all([...entries.map((entry) => transaction.store.put(entry)), transaction.done]);
    },
  };
}

export const syncWithRelay: SyncTransport = async (request) => {
  const abortController = new AbortController();
  const timer = setTimeout(() => abortController.abort(), SYNC_TIMEOUT_MS);
  try {
    const body = JSON.stringify(request);
    const response = await fetch(BACKUP_PATH, { method: 'POST', body, signal: abortController.signal });
    if (!response.ok) throw new Error(`POST ${BACKUP_PATH} responded with status ${response.status}`);
    return (await response.json()) as SyncResponse;
  } finally {
    clearTimeout(timer);
  }
};

/** Asks the browser not to evict this origin's data. The API is absent on plain HTTP, and before Safari 15.2. */
export function requestPersistentStorage(): void {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  storage?.persist?.().catch(() => {});
}
