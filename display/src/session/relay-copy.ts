import { msg } from '../messages.ts';
import type { SessionContext } from './context.ts';
import { type LibraryCopyFactory, LibrarySync } from './library-sync.ts';
import { LogSync, type SyncTransport } from './log-sync.ts';

/** The interval at which an unchanged log is compared, to receive other pages' entries. Also the retry delay. */
const POLL_INTERVAL_MS = 5000;
/** Fewer consecutive failures may be a relay restart. */
const WARNING_FAILURE_COUNT = 3;

/** The browser's means of protecting saved data. A page that has no storage of its own omits them. */
export interface CopyServices {
  syncTransport?: SyncTransport;
  openLibraryCopy?: LibraryCopyFactory;
  requestPersistentStorage?(): void;
}

/** Schedules the sync with a home relay's copy. Where the relay keeps none, it requests persistent storage. */
export class RelayCopy {
  private nextPollMs = -Infinity;
  private isSyncing = false;
  private failureCount = 0;
  private hasRequestedPersistence = false;
  private readonly context: SessionContext;
  private readonly services: CopyServices;
  private readonly librarySync: LibrarySync;
  private readonly logSync: LogSync | undefined;

  constructor(context: SessionContext, services: CopyServices) {
    this.context = context;
    this.services = services;
    this.logSync = services.syncTransport && new LogSync(context.store, services.syncTransport);
    this.librarySync = new LibrarySync(context, services.openLibraryCopy);
  }

  /** Call several times per second. */
  update(isPlaying: boolean): void {
    const { logSync, context } = this;
    const { site, state } = context.room.link;
    this.librarySync.update(isPlaying);
    if (site && !site.keepsCopy && !isPlaying) this.requestPersistenceOnce();
    if (!logSync || !site?.keepsCopy || state.status !== 'hosting' || this.isSyncing) return;
    if (context.now() >= this.nextPollMs || (logSync.hasUnsentEntries && this.failureCount === 0))
      void this.runSync(logSync);
  }

  /** Waits for a result, because Firefox shows a prompt. */
  private requestPersistenceOnce(): void {
    if (this.hasRequestedPersistence) return;
    this.hasRequestedPersistence = this.context.store.data.profiles.some(({ records }) => records.length > 0);
    if (this.hasRequestedPersistence) this.services.requestPersistentStorage?.();
  }

  private async runSync(logSync: LogSync): Promise<void> {
    const { context } = this;
    const entryCount = context.store.entries.length;
    this.isSyncing = true;
    try {
      await logSync.sync();
      this.failureCount = 0;
    } catch {
      this.failureCount += 1;
    }
    this.isSyncing = false;
    this.nextPollMs = context.now() + POLL_INTERVAL_MS;
    if (context.store.entries.length !== entryCount) context.notifyChange();
    if (this.failureCount !== WARNING_FAILURE_COUNT) return;
    context.showNotice(
      msg('This computer could not keep its spare copy of the scores. Export them from Settings > Saved data.'),
    );
  }
}
