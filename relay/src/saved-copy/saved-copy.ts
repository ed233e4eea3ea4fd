import { hash } from 'node:crypto';
import { globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  BASELINE_PRECEDENCE,
  LOG_ENTRY_ID_PATTERN,
  type LogEntry,
  type SyncRequest,
  type SyncResponse,
} from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { writeFileAtomic } from '../data-directory.ts';
import { describeError } from '../server/errors.ts';
import type { Log } from '../server/log.ts';
import { LogDatabase } from './log-database.ts';

const VERSION_1_BACKUP_FILE = 'swingcast-backup.json';
const DATED_BACKUP_GLOB = 'backups/swingcast-backup-????-??-??.json';
const DATED_BACKUP_COUNT = 30;
const DATED_BACKUP_DELAY_MS = 60_000;
const MAX_RESPONSE_CHARS = 8_000_000;

const idSchema = v.pipe(v.string(), v.regex(LOG_ENTRY_ID_PATTERN));
const entriesSchema = v.array(v.looseObject({ id: idSchema, atMs: v.pipe(v.number(), v.safeInteger()) }));
const jsonSchema = v.pipe(v.string(), v.parseJson());
const formatSchema = v.literal('swingcast-backup');
const storeSchema = v.looseObject({ format: v.literal('swingcast-store') });
const backupSchema = v.variant('version', [
  v.object({ format: formatSchema, version: v.literal(1), store: storeSchema }),
  v.object({ format: formatSchema, version: v.literal(2), entries: entriesSchema }),
]);
const syncRequestSchema = v.object({ entries: entriesSchema, ids: v.optional(v.array(idSchema)) });

export function parseSyncRequest(text: string): SyncRequest | null {
  const { success, output } = v.safeParse(v.pipe(jsonSchema, syncRequestSchema), text);
  return success ? output : null;
}

/** Returns the entries of a backup file, or null. A version 1 backup is one entry, whose ID is its content's hash. */
export function parseBackupEntries(text: string): LogEntry[] | null {
  const { success, output } = v.safeParse(v.pipe(jsonSchema, backupSchema), text);
  if (!success) return null;
  if (output.version === 2) return output.entries;
  const id = hash('sha256', JSON.stringify(output.store)).slice(0, 32);
  const baseline = { id, atMs: BASELINE_PRECEDENCE.relay, type: 'baseline', store: output.store };
  return [baseline];
}

/** A home relay's copy of the saved data, and its dated backups. The data directory is untouched until first use. */
export class SavedCopy {
  private openedDatabase: LogDatabase | null = null;
  private backupTimer: NodeJS.Timeout | null = null;
  private pendingBackup = Promise.resolve();
  private readonly dataDirectory: string;
  private readonly log: Log;

  constructor(dataDirectory: string, log: Log) {
    this.dataDirectory = dataDirectory;
    this.log = log;
  }

  get libraryDirectory(): string {
    return join(this.dataDirectory, 'added-songs');
  }

  /** A new database is filled from the dated backups, in case it replaces a corrupt or deleted one. */
  get database(): LogDatabase {
    if (this.openedDatabase) return this.openedDatabase;
    const database = new LogDatabase(join(this.dataDirectory, 'swingcast.db'));
    const backupPaths = database.isEmpty ? this.listFiles(DATED_BACKUP_GLOB) : [];
    this.openedDatabase = database;
    for (const path of [...this.listFiles(VERSION_1_BACKUP_FILE), ...backupPaths])
      this.add(parseBackupEntries(readFileSync(path, 'utf8')) ?? []);
    return database;
  }

  add(entries: readonly LogEntry[]): void {
    if (this.database.add(entries) === 0) return;
    this.backupTimer ??= setTimeout(() => this.queueDatedBackup(), DATED_BACKUP_DELAY_MS).unref();
  }

  sync({ entries, ids }: SyncRequest): SyncResponse {
    this.add(entries);
    const { database } = this;
    const digest = database.getDigest();
    if (!ids) return { digest, entries: [], missingIds: [] };
    const [senderIds, storedIds] = [new Set(ids), new Set(database.listIds())];
    const absentEntries = database.readEntries([...storedIds.difference(senderIds)], MAX_RESPONSE_CHARS);
    return { digest, entries: absentEntries, missingIds: [...senderIds.difference(storedIds)] };
  }

  async close(): Promise<void> {
    if (this.backupTimer) this.queueDatedBackup();
    await this.pendingBackup;
    this.openedDatabase?.close();
    this.openedDatabase = null;
  }

  private listFiles(pattern: string): string[] {
    const paths = globSync(pattern, { cwd: this.dataDirectory });
    return paths.sort().map((path) => join(this.dataDirectory, path));
  }

  private queueDatedBackup(): void {
    clearTimeout(this.backupTimer ?? undefined);
    this.backupTimer = null;
    this.pendingBackup = this.pendingBackup
      .then(() => this.writeDatedBackup())
      .catch((error: unknown) => this.log('warn', 'copy-failed', { cause: describeError(error) }));
  }

  private async writeDatedBackup(): Promise<void> {
    const fileName = `swingcast-backup-${new Date().toISOString().slice(0, 10)}.json`;
    await writeFileAtomic(join(this.dataDirectory, 'backups', fileName), this.database.serializeBackup());
    for (const path of this.listFiles(DATED_BACKUP_GLOB).slice(0, -DATED_BACKUP_COUNT)) rmSync(path);
  }
}
