import type { LibraryCopy } from '@swingcast/sdk/menus';
import { textOf } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { SessionContext } from './context.ts';

const POLL_INTERVAL_MS = 5000;
/** Fewer consecutive failures may be a relay restart. From this many on, it polls less often. */
const WARNING_FAILURE_COUNT = 3;
const RETRY_DELAY_MS = 60_000;

/** Returns a client for a home relay's copy of a library, whose requests `signal` aborts. */
export type LibraryCopyFactory = (signal: AbortSignal) => LibraryCopy;

/** Schedules the sync of the added songs with a home relay's copy. */
export class LibrarySync {
  private nextPollMs = -Infinity;
  private failureCount = 0;
  private abortController: AbortController | null = null;
  private readonly context: SessionContext;
  private readonly openCopy: LibraryCopyFactory | undefined;

  constructor(context: SessionContext, openCopy: LibraryCopyFactory | undefined) {
    this.context = context;
    this.openCopy = openCopy;
  }

  /** Call several times per second. Play aborts a sync, to leave it the bandwidth and the processor. */
  update(isPlaying: boolean): void {
    const { context, openCopy } = this;
    const { site, state } = context.room.link;
    if (isPlaying) return this.abortController?.abort();
    if (!openCopy || !site?.keepsCopy || state.status !== 'hosting') return;
    if (!this.abortController && context.now() >= this.nextPollMs) void this.runSync(openCopy);
  }

  private async runSync(openCopy: LibraryCopyFactory): Promise<void> {
    const { context } = this;
    this.abortController = new AbortController();
    const { signal } = this.abortController;
    try {
      await context.gameRegistry.libraryGame?.library?.syncCopy?.(openCopy(signal));
      this.failureCount = 0;
    } catch (error) {
      if (!signal.aborted && ++this.failureCount === WARNING_FAILURE_COUNT)
        context.showNotice(msg('The spare copy of your songs is not up to date: {cause}.', { cause: textOf(error) }));
    }
    this.abortController = null;
    this.nextPollMs = context.now() + (this.failureCount < WARNING_FAILURE_COUNT ? POLL_INTERVAL_MS : RETRY_DELAY_MS);
  }
}
