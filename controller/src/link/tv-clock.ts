import { type ClockEstimate, ClockEstimator } from '@swingcast/shared/clock';
import type { Timestamp, TvMessage } from '@swingcast/shared/protocol';

/** Pings are sent back to back until this many pongs have arrived. */
const CONVERGENCE_PING_COUNT = 24;

/** Estimates the clock of one TV page load, from pings sent since `sinceMs`. */
export class TvClock {
  roundTripMs: number | null = null;
  private id: string | null = null;
  private estimator = new ClockEstimator();
  private readonly sinceMs: number;

  constructor(sinceMs: number) {
    this.sinceMs = sinceMs;
  }

  get estimate(): ClockEstimate | null {
    return this.estimator.estimate;
  }

  get hasConverged(): boolean {
    return this.estimator.pingCount >= CONVERGENCE_PING_COUNT;
  }

  /** Resets the estimate if `id` changed: each TV page load has an independent clock. */
  setClockId(id: string): void {
    if (id !== this.id) this.estimator = new ClockEstimator();
    this.id = id;
  }

  handlePong({ clock, sentMs, tvMs }: Extract<TvMessage, { type: 'pong' }>, receivedMs: number): void {
    if (sentMs < this.sinceMs) return;
    this.setClockId(clock);
    this.roundTripMs = receivedMs - sentMs;
    this.estimator.add({ sentMs, remoteMs: tvMs, receivedMs });
  }

  toTimestamp(pageMs: number): Timestamp | undefined {
    const { estimate, id } = this;
    if (!estimate || id === null) return undefined;
    return { clock: id, atMs: Math.round((pageMs + estimate.offsetMs) * 10) / 10 };
  }
}
