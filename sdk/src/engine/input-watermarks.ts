import type { Notice, Player } from './game.ts';

/** The minimum time to wait for a gesture before treating it as absent. */
export const GRACE_MS = 500;

/**
 * Tracks, for each seat, the time up to which all gestures have arrived. Phones report watermarks far more often than
 * needed, so one is committed, and recorded in the replay, only when it changes the result of `isSettled`.
 */
export class InputWatermarks {
  private readonly reportedMs = new Map<number, number>();
  private readonly committedMs = new Map<number, number>();
  private readonly awaitedSeats = new Set<number>();
  /** Seats with no input in flight, which need no watermark: bots, local players and phones that are away. */
  private readonly exemptSeats = new Set<number>();
  private readonly onCommit: (seat: number, untilMs: number) => void;

  constructor(players: Player[], onCommit: (seat: number, untilMs: number) => void) {
    this.onCommit = onCommit;
    for (const { seat, control } of players) if (control === 'bot' || control === 'local') this.exemptSeats.add(seat);
  }

  advanceWatermark(seat: number, untilMs: number): void {
    this.reportedMs.set(seat, Math.max(untilMs, this.reportedMs.get(seat) ?? -Infinity));
  }

  handleNotice(notice: Notice): void {
    if (notice.type === 'seat-away' || notice.type === 'bot-took-over') this.exemptSeats.add(notice.seat);
    if (notice.type === 'seat-back') this.exemptSeats.delete(notice.seat);
  }

  isSettled(seat: number, timestampMs: number, nowMs: number): boolean {
    const isGraceOver = nowMs >= timestampMs + GRACE_MS;
    if (this.exemptSeats.has(seat) || (this.committedMs.get(seat) ?? -Infinity) > timestampMs) return isGraceOver;
    const reportedMs = this.reportedMs.get(seat) ?? -Infinity;
    if (reportedMs <= timestampMs) {
      if (nowMs >= timestampMs) this.awaitedSeats.add(seat);
      return false;
    }
    if (isGraceOver) {
      this.committedMs.set(seat, reportedMs);
      this.onCommit(seat, reportedMs);
    }
    return isGraceOver;
  }

  /** Returns and clears the seats whose watermarks the game has waited for since the last call. */
  drainAwaitedSeats(): number[] {
    const seats = [...this.awaitedSeats];
    this.awaitedSeats.clear();
    return seats;
  }
}
