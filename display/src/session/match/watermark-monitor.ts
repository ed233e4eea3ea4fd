import { AWAY_TIMEOUT_MS, MAX_GESTURE_AGE_MS } from '@swingcast/shared/protocol';
import type { Member } from '../../room/members.ts';

/** How long the game waits for a connected phone's watermark before its seat is away, and before a bot takes over. */
const TIMEOUT_MS = { away: 3000, bot: 6000 };

/** A clock correction or a busy page can timestamp a gesture slightly before the last watermark. */
const WATERMARK_TOLERANCE_MS = 300;
/** Maximum gesture age before the first watermark, which a well-behaved phone sends once its clock is synchronised. */
const MAX_AGE_WITHOUT_WATERMARK_MS = 600;

/** Gestures from a stalled phone are accepted late, but not if they are timestamped before its watermark. */
export function getMinGestureTimestamp({ watermarkMs, control }: Member, nowMs: number): number {
  if (control === 'local') return nowMs - MAX_GESTURE_AGE_MS;
  if (watermarkMs === undefined) return nowMs - MAX_AGE_WITHOUT_WATERMARK_MS;
  return Math.max(nowMs - MAX_GESTURE_AGE_MS, watermarkMs - WATERMARK_TOLERANCE_MS);
}

/** Detects phones that keep sending messages but never advance their watermark. */
export class WatermarkMonitor {
  /** By seat: when the game started waiting for a phone whose watermark is stale. */
  private readonly waitStartMsBySeat = new Map<number, number>();
  private readonly timedOutSeats = new Set<number>();
  private readonly now: () => number;

  constructor(now: () => number) {
    this.now = now;
  }

  /** Records that the game is waiting for this seat's watermark. */
  markAwaited(seat: number): void {
    if (!this.waitStartMsBySeat.has(seat)) this.waitStartMsBySeat.set(seat, this.now());
  }

  /** Returns the seat's presence according to its watermark. A second timeout skips `away` and returns `bot`. */
  evaluatePresence(seat: number, member: Member | undefined): 'present' | 'away' | 'bot' {
    const isWatermarkRecent = this.now() - (member?.watermarkMs ?? -Infinity) < AWAY_TIMEOUT_MS;
    const waitedMs = this.now() - (this.waitStartMsBySeat.get(seat) ?? Infinity);
    if (!member?.present || isWatermarkRecent) {
      if (waitedMs > TIMEOUT_MS.away) this.timedOutSeats.add(seat);
      this.waitStartMsBySeat.delete(seat);
      return 'present';
    }
    if (waitedMs <= TIMEOUT_MS.away) return 'present';
    return waitedMs > TIMEOUT_MS.bot || this.timedOutSeats.has(seat) ? 'bot' : 'away';
  }
}
