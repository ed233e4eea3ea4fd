/// <reference lib="dom" />

/** Holds a screen wake lock for as long as the page is visible. */
export class ScreenWakeLock {
  isHeld = false;
  /** The API is missing, as on plain HTTP, or the last request was rejected. */
  isRefused = !('wakeLock' in navigator);
  private isRequesting = false;
  private readonly onChange: (() => void) | undefined;

  constructor(onChange?: () => void) {
    this.onChange = onChange;
    // The browser releases the lock when the page hides, and Safari grants it only after a user gesture.
    for (const type of ['visibilitychange', 'click', 'pointerup']) {
      document.addEventListener(type, () => void this.acquire(), true);
    }
    void this.acquire();
  }

  private async acquire(): Promise<void> {
    if (this.isHeld || this.isRequesting || document.hidden || !('wakeLock' in navigator)) return;
    this.isRequesting = true;
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    lock?.addEventListener('release', () => this.setHeld(false));
    this.isRequesting = false;
    this.isRefused = lock === null;
    this.setHeld(lock !== null);
  }

  private setHeld(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.onChange?.();
  }
}
