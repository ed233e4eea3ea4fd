import type { LogEntry, SyncRequest, SyncResponse } from '@swingcast/shared/protocol';
import type { Store } from '../store/store.ts';

/** Sends a request to a home relay's copy of the log. Rejects if the relay is unreachable or cannot store it. */
export type SyncTransport = (request: SyncRequest) => Promise<SyncResponse>;

const BATCH_ENTRY_COUNT = 200;

/** Makes a store and a relay's copy equal to their union. */
export class LogSync {
  /** The number of `store.entries` that need not be sent. An entry that the relay lacks changes the digest anyway. */
  private sentCount: number;
  private readonly store: Store;
  private readonly transport: SyncTransport;

  constructor(store: Store, transport: SyncTransport) {
    this.store = store;
    this.transport = transport;
    this.sentCount = store.entries.length;
  }

  get hasUnsentEntries(): boolean {
    return this.sentCount < this.store.entries.length;
  }

  /** Compares the whole lists of IDs only if the digests differ, so that the usual cost is that of the new entries. */
  async sync(): Promise<void> {
    const { store } = this;
    let digest = await this.sendUnsentEntries();
    while (digest !== store.digest.toString()) {
      if (this.hasUnsentEntries) {
        digest = await this.sendUnsentEntries();
        continue;
      }
      const { entries, missingIds } = await this.transport({ entries: [], ids: store.entries.map(({ id }) => id) });
      const entryCount = store.entries.length;
      store.import(entries);
      if (store.entries.length === entryCount && missingIds.length === 0) return;
      this.sentCount = store.entries.length;
      const missingIdSet = new Set(missingIds);
      digest = await this.sendEntries(store.entries.filter(({ id }) => missingIdSet.has(id)));
    }
  }

  private sendUnsentEntries(): Promise<string> {
    const entries = this.store.entries.slice(this.sentCount);
    this.sentCount += entries.length;
    return this.sendEntries(entries);
  }

  /** Returns the relay's digest afterwards. */
  private async sendEntries(entries: LogEntry[]): Promise<string> {
    for (let index = 0; ; index += BATCH_ENTRY_COUNT) {
      const { digest } = await this.transport({ entries: entries.slice(index, index + BATCH_ENTRY_COUNT) });
      if (index + BATCH_ENTRY_COUNT >= entries.length) return digest;
    }
  }
}
