import { isBackKey } from './remote.ts';

const SENTINEL_STATE = 'swingcast';
/** Some remotes send a key event and also navigate back. Within this window, the two count as one press. */
const DUPLICATE_PRESS_WINDOW_MS = 500;

export interface BackListener {
  /** Whether leaving the page would interrupt a user. */
  isInUse(): boolean;
  onBack(): void;
}

/** Many TVs map Back to browser navigation, which leaves the page. A sentinel history entry intercepts it. */
export class HistoryBackInterceptor {
  private lastBackKeyMs = -Infinity;
  private isRestoringEntry = false;
  private readonly listener: BackListener;

  constructor(listener: BackListener) {
    this.listener = listener;
    window.addEventListener('keydown', (event) => isBackKey(event) && (this.lastBackKeyMs = performance.now()), true);
    window.addEventListener('popstate', () => this.handlePopState());
  }

  /** Pushes the sentinel entry if it is needed. Call after each state change. */
  ensureSentinelEntry(): void {
    if (history.state !== SENTINEL_STATE && !this.isRestoringEntry && this.listener.isInUse())
      history.pushState(SENTINEL_STATE, '');
  }

  private handlePopState(): void {
    this.isRestoringEntry = false;
    if (history.state === SENTINEL_STATE) return;
    const wasHandledAsKey = performance.now() - this.lastBackKeyMs < DUPLICATE_PRESS_WINDOW_MS;
    if (!wasHandledAsKey && !this.listener.isInUse()) return history.back();
    // Chromium skips an entry pushed without a user activation, so reuse the existing entry.
    this.isRestoringEntry = true;
    history.forward();
    if (!wasHandledAsKey) this.listener.onBack();
  }
}
