import type { TextStorage } from '../store/text-storage.ts';

/** Calls `getStorage` on every access, since reading the global throws in a browser that blocks storage. */
export function createBrowserStorage(getStorage: () => Storage): TextStorage {
  const readWithFallback = <T>(read: () => T, fallback: T): T => {
    try {
      return read();
    } catch {
      return fallback;
    }
  };
  return {
    listKeys: () => readWithFallback(() => Object.keys(getStorage()), []),
    read: (key) => readWithFallback(() => getStorage().getItem(key), null),
    write: (key, text) => (text === null ? getStorage().removeItem(key) : getStorage().setItem(key, text)),
  };
}
