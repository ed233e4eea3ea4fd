import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { LogDigest, type LogEntry } from '@swingcast/shared/protocol';

/** SQLITE_CORRUPT and SQLITE_NOTADB. */
const CORRUPTION_CODES = [11, 26];
/** Another relay may use the same data directory. */
const LOCK_TIMEOUT_MS = 2000;
const PAGE_ROW_COUNT = 500;

type Row = { rowid: number; id: string; json: string };

function openDatabase(path: string): DatabaseSync {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  const database = new DatabaseSync(path, { timeout: LOCK_TIMEOUT_MS });
  try {
    database.exec('CREATE TABLE IF NOT EXISTS entries (id TEXT NOT NULL UNIQUE, json TEXT NOT NULL)');
    // Reads every page of the table, so that corruption is detected now.
    database.prepare('SELECT sum(length(json)) FROM entries').get();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** The log in SQLite. Entries are opaque, and are never updated or deleted. */
export class LogDatabase {
  private readonly database: DatabaseSync;
  private readonly digest = new LogDigest();
  private lastDigestedRowid = 0;

  /** A corrupt file is renamed, and a new one is created. */
  constructor(path: string) {
    try {
      this.database = openDatabase(path);
    } catch (error) {
      if (!CORRUPTION_CODES.includes((error as { errcode?: number }).errcode ?? 0)) throw error;
      renameSync(path, `${path}.corrupt-${Date.now()}`);
      this.database = openDatabase(path);
    }
  }

  get isEmpty(): boolean {
    return this.database.prepare('SELECT 1 FROM entries').get() === undefined;
  }

  /** Adds all of `entries` or none, and returns the number that were new. */
  add(entries: readonly LogEntry[]): number {
    if (entries.length === 0) return 0;
    const sql = "INSERT OR IGNORE INTO entries SELECT value ->> 'id', value FROM json_each(?)";
    return Number(this.database.prepare(sql).run(JSON.stringify(entries)).changes);
  }

  getDigest(): string {
    const statement = this.database.prepare('SELECT rowid, id FROM entries WHERE rowid > ? ORDER BY rowid');
    for (const { rowid, id } of statement.all(this.lastDigestedRowid) as Row[]) {
      this.digest.add(id);
      this.lastDigestedRowid = rowid;
    }
    return this.digest.toString();
  }

  listIds(): string[] {
    return (this.database.prepare('SELECT id FROM entries ORDER BY rowid').all() as Row[]).map(({ id }) => id);
  }

  /** Returns the first entries of `ids`, stopping once they exceed `maxChars` of JSON. */
  readEntries(ids: string[], maxChars: number): LogEntry[] {
    const statement = this.database.prepare('SELECT json FROM entries WHERE id = ?');
    const entries: LogEntry[] = [];
    let charCount = 0;
    for (const id of ids) {
      const { json } = statement.get(id) as Row;
      entries.push(JSON.parse(json) as LogEntry);
      charCount += json.length;
      if (charCount > maxChars) break;
    }
    return entries;
  }

  /** Yields a backup file in chunks, so that writing a long log does not block the relay. */
  *serializeBackup(): Generator<string> {
    const statement = this.database.prepare('SELECT rowid, json FROM entries WHERE rowid > ? ORDER BY rowid LIMIT ?');
    yield '{"format":"swingcast-backup","version":2,"entries":[';
    let rows = statement.all(0, PAGE_ROW_COUNT) as Row[];
    for (let separator = ''; rows.length > 0; separator = ',') {
      yield separator + rows.map(({ json }) => json).join();
      rows = statement.all(rows.at(-1)?.rowid ?? 0, PAGE_ROW_COUNT) as Row[];
    }
    yield ']}';
  }

  close(): void {
    this.database.close();
  }
}
