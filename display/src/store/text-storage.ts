/** String key-value storage: browser storage or an in-memory substitute. `write` throws if the quota is exceeded. */
export interface TextStorage {
  listKeys(): string[];
  read(key: string): string | null;
  /** A null `text` removes the key. */
  write(key: string, text: string | null): void;
}

export function createMemoryStorage(onWrite: (key: string, text: string | null) => void = () => {}): TextStorage {
  const valuesByKey = new Map<string, string>();
  return {
    listKeys: () => [...valuesByKey.keys()],
    read: (key) => valuesByKey.get(key) ?? null,
    write(key, text) {
      if (text === null) valuesByKey.delete(key);
      else valuesByKey.set(key, text);
      onWrite(key, text);
    },
  };
}

/** Returns false if storage is full or disabled. */
export function tryWriteText(storage: TextStorage, key: string, text: string | null): boolean {
  try {
    storage.write(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A copy of `settings.origin`, which the QR code needs before the log has loaded. */
export const ORIGIN_KEY = 'swingcast.origin';
