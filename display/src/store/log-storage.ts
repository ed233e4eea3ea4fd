import type { LogEntry } from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { logEntrySchema } from './log-entries.ts';
import { type TextStorage, tryWriteText } from './text-storage.ts';

export const OUTBOX_KEY_PREFIX = 'swingcast.entry.';

/** Asynchronous storage with room for a long log: IndexedDB, or an in-memory substitute. */
export interface EntryDatabase {
  readAll(): Promise<unknown[]>;
  write(entries: readonly LogEntry[]): Promise<void>;
}

export function createMemoryEntryDatabase(): EntryDatabase {
  const textsById = new Map<string, string>();
  return {
    readAll: async () => [...textsById.values()].map((text): unknown => JSON.parse(text)),
    write: async (entries) => entries.forEach((entry) => textsById.set(entry.id, JSON.stringify(entry))),
  };
}

/** Returns the entry in an outbox value, or nothing if it is invalid. */
export function parseOutboxValue(text: string | null): LogEntry[] {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), logEntrySchema), text);
  return success ? [output] : [];
}

/**
 * Persists log entries. A new entry is first written to an outbox in synchronous storage, so that it survives a page
 * that closes before the database commits. Without a database, it stays there.
 */
export class LogStorage {
  /** True if some entries are in neither storage. They are retried with the next write. */
  hasUnsavedEntries = false;
  private readonly uncommittedEntries = new Map<LogEntry, { isInOutbox: boolean }>();
  private readonly storage: TextStorage;
  private readonly database: EntryDatabase | undefined;

  constructor(storage: TextStorage, database: EntryDatabase | undefined) {
    this.storage = storage;
    this.database = database;
  }

  async readAll(): Promise<LogEntry[]> {
    // Read first: another tab removes an entry from the outbox only after the database has it.
    const outboxKeys = this.storage.listKeys().filter((key) => key.startsWith(OUTBOX_KEY_PREFIX));
    const outboxEntries = outboxKeys.flatMap((key) => parseOutboxValue(this.storage.read(key)));
    for (const entry of outboxEntries) this.uncommittedEntries.set(entry, { isInOutbox: true });
    const values = (await this.database?.readAll().catch(() => [])) ?? [];
    return [...values.filter((value): value is LogEntry => v.is(logEntrySchema, value)), ...outboxEntries];
  }

  /** `usesOutbox` is false for entries that another copy has. */
  async write(entries: readonly LogEntry[], usesOutbox: boolean): Promise<void> {
    const writeToOutbox = (entry: LogEntry): boolean => this.tryWriteOutbox(entry.id, JSON.stringify(entry));
    for (const entry of entries) {
      const isInOutbox = usesOutbox && writeToOutbox(entry);
      if (this.database) this.uncommittedEntries.set(entry, { isInOutbox });
    }
    const batch = [...this.uncommittedEntries];
    try {
      await this.database?.write(batch.map(([entry]) => entry));
    } catch {
      for (const [entry, state] of batch) state.isInOutbox ||= writeToOutbox(entry);
      this.hasUnsavedEntries = batch.some(([, { isInOutbox }]) => !isInOutbox);
      return;
    }
    this.hasUnsavedEntries = false;
    for (const [entry, { isInOutbox }] of this.database ? batch : []) {
      if (this.uncommittedEntries.delete(entry) && isInOutbox) this.tryWriteOutbox(entry.id, null);
    }
  }

  private tryWriteOutbox(id: string, text: string | null): boolean {
    return tryWriteText(this.storage, OUTBOX_KEY_PREFIX + id, text);
  }
}
