// Saved data is an append-only log. Two copies of it merge by set union, so no write can replace another.

export const LOG_ENTRY_ID_PATTERN = /^[0-9a-f]{32}$/;

/** The fields that every entry has. A copy retains an entry whose other fields it cannot read. */
export interface LogEntry {
  id: string;
  /** Wall-clock time, raised above that of every entry that the writer had seen. Entries apply in this order. */
  atMs: number;
}

/** The `atMs` of a baseline: the totals of a version 1 or 2 store. Between equal totals, the higher value wins. */
export const BASELINE_PRECEDENCE = { import: 0, relay: 1, browser: 2 };

export interface SyncRequest {
  entries: readonly LogEntry[];
  /** The IDs of all of the sender's entries. Sent only after the digests differed. */
  ids?: string[];
}

export interface SyncResponse {
  digest: string;
  /** Some of the entries that are absent from the request's `ids`. */
  entries: LogEntry[];
  /** Those of the request's `ids` that the relay lacks. */
  missingIds: string[];
}

/** A checksum of a set of entry IDs that is independent of their order. */
export class LogDigest {
  private count = 0;
  private sum = 0;

  add(id: string): void {
    this.count += 1;
    this.sum = (this.sum + parseInt(id.slice(0, 12), 16)) % 2 ** 48;
  }

  toString(): string {
    return `${this.count}:${this.sum}`;
  }
}
