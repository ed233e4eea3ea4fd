import { RESTLESS, TIMING } from '../tuning.ts';

/** Detects a player who swings continuously instead of waiting for the ball. All times are swing timestamps. */
export class SwingTracker {
  /** Number of swings that missed the ball, less the decay from idle time. */
  private emptySwingCount = 0;
  private lastSwingAtMs = -Infinity;
  private followThroughEndMs = -Infinity;

  /** A return before this time is weak. Null if `emptySwingCount` is within the threshold. */
  get restlessUntilMs(): number | null {
    const excessCount = this.emptySwingCount - RESTLESS.threshold;
    return excessCount > 0 ? this.lastSwingAtMs + RESTLESS.decayDelayMs + excessCount * RESTLESS.decayPerSwingMs : null;
  }

  isRestless(atMs: number): boolean {
    return atMs < (this.restlessUntilMs ?? -Infinity);
  }

  /** Records a swing that hit the ball. */
  recordHit(atMs: number): void {
    this.applyDecay(atMs);
    this.followThroughEndMs = atMs + TIMING.followThroughMs;
  }

  /** Records a miss, except the first in a follow-through: phones often detect a stroke's end as a second swing. */
  recordEmptySwing(atMs: number): void {
    this.applyDecay(atMs);
    if (atMs >= this.followThroughEndMs) this.emptySwingCount = Math.min(RESTLESS.maxCount, this.emptySwingCount + 1);
    this.followThroughEndMs = -Infinity;
  }

  private applyDecay(untilMs: number): void {
    const idleMs = Math.max(0, untilMs - this.lastSwingAtMs - RESTLESS.decayDelayMs);
    this.emptySwingCount = Math.max(0, this.emptySwingCount - idleMs / RESTLESS.decayPerSwingMs);
    this.lastSwingAtMs = Math.max(this.lastSwingAtMs, untilMs);
  }
}
