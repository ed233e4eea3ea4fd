/** A longer gap between calls is not counted: the countdown was suspended, or the page was frozen. */
const MAX_STEP_MS = 1100;

/** A countdown in whole seconds that runs only while `advance` is being called. */
export class Countdown {
  private remainingMs: number;
  private lastAdvanceMs: number | null = null;

  constructor(seconds: number) {
    this.remainingMs = seconds * 1000;
  }

  get seconds(): number {
    return Math.max(0, Math.ceil(this.remainingMs / 1000));
  }

  limitRemaining(maxRemainingMs: number): void {
    this.remainingMs = Math.min(this.remainingMs, maxRemainingMs);
  }

  advance(nowMs: number): void {
    const gapMs = nowMs - (this.lastAdvanceMs ?? nowMs);
    this.lastAdvanceMs = nowMs;
    if (gapMs <= MAX_STEP_MS) this.remainingMs -= gapMs;
  }
}
