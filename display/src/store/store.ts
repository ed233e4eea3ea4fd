import type { Lags } from '@swingcast/sdk/engine';
import { parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { BASELINE_PRECEDENCE, generateSecret, LogDigest, type LogEntry } from '@swingcast/shared/protocol';
import { type Text, TextError, textOf } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import { createBaselineEntry } from './backup.ts';
import { type Change, compareEntries, isReadable } from './log-entries.ts';
import { type EntryDatabase, LogStorage } from './log-storage.ts';
import type { MatchHistory } from './match-history.ts';
import type { ProfileIndex } from './profile-table.ts';
import { CAST_SCREEN_ID, Projection, type ReadableEntry, readBaseline, type UndoableChange } from './projection.ts';
import { type Profile, STORE, type StoreData } from './store-format.ts';
import { ORIGIN_KEY, type TextStorage, tryWriteText } from './text-storage.ts';

/** Holds a version 1 or 2 store, which is migrated and left unchanged. */
export const VERSION_2_STORE_KEY = 'swingcast.store';
const SCREEN_ID_KEY = 'swingcast.screen-id';
const ARCHIVE_KEY_PREFIX = 'swingcast.set-aside';

const STORAGE_FULL_MESSAGE = msg(
  'This browser’s storage is full or switched off, so new scores are not being saved. Export them from Settings.',
);

function getScreenId(storage: TextStorage): string {
  const screenId = storage.read(SCREEN_ID_KEY) ?? generateSecret(crypto);
  tryWriteText(storage, SCREEN_ID_KEY, screenId);
  return screenId;
}

function getScreenLags(entry: ReadableEntry): Lags[] {
  if (entry.type === 'lags') return entry.screenId === CAST_SCREEN_ID ? [] : [entry.lags];
  return readBaseline(entry).flatMap(({ settings }) => (settings.calibrated ? settings.lags : []));
}

/** This page's copy of the saved-data log, and the profiles, records and settings that derive from it. */
export class Store {
  /** In order of arrival. */
  readonly entries: LogEntry[] = [];
  readonly digest = new LogDigest();
  /** The text of a version 1 or 2 store that cannot be parsed, with the user-facing cause. */
  unreadableStore: { text: string; error: Text } | null = null;
  /** Called after entries are added or `storageError` changes. */
  onChange = (): void => {};
  private readonly readableEntries: ReadableEntry[] = [];
  private readonly entryIds = new Set<string>();
  private latestAtMs = 0;
  private projection: Projection;
  private readonly screenId: string;
  private readonly storage: TextStorage;
  private readonly logStorage: LogStorage;

  /** The store is empty until `load` resolves. */
  constructor(storage: TextStorage, database?: EntryDatabase, screenId = getScreenId(storage)) {
    this.storage = storage;
    this.logStorage = new LogStorage(storage, database);
    this.screenId = screenId;
    this.projection = new Projection([], screenId);
  }

  get data(): Readonly<StoreData> {
    return this.projection.data;
  }

  get history(): MatchHistory {
    return this.projection.history;
  }

  get profileIndex(): ProfileIndex {
    return this.projection.profiles;
  }

  get undoableChanges(): readonly UndoableChange[] {
    return this.projection.undoableChanges;
  }

  /** A user-facing problem with this browser's storage, or null. */
  get storageError(): Text | null {
    return this.logStorage.hasUnsavedEntries ? STORAGE_FULL_MESSAGE : (this.unreadableStore?.error ?? null);
  }

  /** Also finds the profile that `id` was merged into. */
  findProfile(id: string): Profile | undefined {
    return this.projection.profiles.find(id);
  }

  async load(): Promise<void> {
    this.addEntries(await this.logStorage.readAll());
    const text = this.storage.read(VERSION_2_STORE_KEY);
    if (text === null) return;
    try {
      const store = parseJson(text, STORE.noun);
      parseStoredFormat(STORE, store);
      const baseline = createBaselineEntry(store, BASELINE_PRECEDENCE.browser);
      if (!this.hasEqualBaseline(baseline)) this.import([baseline]);
    } catch (error) {
      const cause = textOf(error);
      const message = msg('Older scores cannot be shown: {cause}. It has been left as it is.', { cause });
      this.unreadableStore = { text, error: message };
    }
  }

  /** Takes constant time in the length of the log, except for an undo. */
  append(change: Change): void {
    // The round trip drops undefined fields, so that every copy derives the same data from the entry.
    const header = { id: generateSecret(crypto), atMs: Math.max(Date.now(), this.latestAtMs + 1) };
    const entry = JSON.parse(JSON.stringify({ ...header, ...change })) as LogEntry;
    this.persist(this.addEntries([entry]), true);
  }

  /** Adds those of another copy's entries that are new, and returns them. */
  merge(entries: readonly LogEntry[]): LogEntry[] {
    const newEntries = this.addEntries(entries);
    this.persist(newEntries, false);
    return newEntries;
  }

  /** Like `merge`, but an uncalibrated screen also adopts the latest lags among the new entries. */
  import(entries: readonly LogEntry[]): void {
    const newEntries = this.merge(entries);
    if (this.data.settings.calibrated) return;
    const lags = newEntries.sort(compareEntries).filter(isReadable).flatMap(getScreenLags).pop();
    if (lags) this.setLags(lags);
  }

  setLags(lags: Lags): void {
    this.append({ type: 'lags', screenId: this.screenId, lags });
  }

  /** Whether the log has a baseline with the same content as `entry`, which would add nothing. */
  hasEqualBaseline(entry: LogEntry): boolean {
    const serializeStore = (other: LogEntry): string =>
      isReadable(other) && other.type === 'baseline' ? JSON.stringify(other.store) : '';
    const text = entry.atMs <= BASELINE_PRECEDENCE.browser ? serializeStore(entry) : '';
    if (text === '') return false;
    const baselines = this.readableEntries.filter(({ type }) => type === 'baseline');
    return baselines.some((baseline) => baseline.atMs >= entry.atMs && serializeStore(baseline) === text);
  }

  /** Moves an unreadable store to an archive key, so that it is no longer reported. */
  archiveUnreadableStore(): void {
    const archiveCount = this.storage.listKeys().filter((key) => key.startsWith(ARCHIVE_KEY_PREFIX)).length;
    if (!this.unreadableStore) return;
    if (!tryWriteText(this.storage, `${ARCHIVE_KEY_PREFIX}.${archiveCount + 1}`, this.unreadableStore.text))
      throw new TextError(STORAGE_FULL_MESSAGE);
    this.storage.write(VERSION_2_STORE_KEY, null);
    this.unreadableStore = null;
  }

  private addEntries(entries: readonly LogEntry[]): LogEntry[] {
    const { origin } = this.data.settings;
    const newEntries: LogEntry[] = [];
    let isProjectionCurrent = true;
    for (const entry of [...entries].sort(compareEntries)) {
      if (this.entryIds.has(entry.id)) continue;
      this.entryIds.add(entry.id);
      this.digest.add(entry.id);
      this.entries.push(entry);
      newEntries.push(entry);
      if (!isReadable(entry)) continue;
      this.readableEntries.push(entry);
      isProjectionCurrent &&= entry.atMs > this.latestAtMs && entry.type !== 'undo' && entry.type !== 'baseline';
      this.latestAtMs = Math.max(this.latestAtMs, entry.atMs);
      if (isProjectionCurrent) this.projection.apply(entry);
    }
    if (!isProjectionCurrent) this.projection = new Projection(this.readableEntries, this.screenId);
    if (this.data.settings.origin !== origin) tryWriteText(this.storage, ORIGIN_KEY, this.data.settings.origin);
    return newEntries;
  }

  private persist(entries: LogEntry[], usesOutbox: boolean): void {
    const { storageError } = this;
    if (entries.length === 0) return;
    this.onChange();
    void this.logStorage.write(entries, usesOutbox).then(() => {
      if (this.storageError !== storageError) this.onChange();
    });
  }
}
