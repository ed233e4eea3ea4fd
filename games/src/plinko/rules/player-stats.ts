import { BUCKETS } from '../board.ts';
import type { PlinkoEvent } from './events.ts';

export interface PlayerStats {
  bestDrop: number;
  maxBounces: number;
  /** The number of their drops that ended in each bucket. */
  landings: number[];
  popCount: number;
  maxChainLength: number;
  /** The number of rivals' pucks that they knocked out, excluding those that fell back in. */
  knockOutCount: number;
}

export function createPlayerStats(): PlayerStats {
  const landings = BUCKETS.map(() => 0);
  return { bestDrop: 0, maxBounces: 0, landings, popCount: 0, maxChainLength: 0, knockOutCount: 0 };
}

/** Updates the `stats` of `seat` with `event`. `knockOutSeat` is the seat that knocked out the event's puck, if any. */
export function recordEvent(
  stats: PlayerStats,
  seat: number,
  knockOutSeat: number | undefined,
  event: PlinkoEvent,
): void {
  if (!('seat' in event)) return;
  if (event.seat !== seat) {
    if (seat === knockOutSeat && event.type === 'puck-landed' && event.cause === 'moved') stats.knockOutCount += 1;
  } else if (event.type === 'bounce-scored') {
    stats.maxBounces = Math.max(stats.maxBounces, event.bounces);
  } else if (event.type === 'pucks-grew') {
    stats.popCount += 1;
    stats.maxChainLength = Math.max(stats.maxChainLength, event.chainLength);
  } else if (event.type === 'puck-landed' && event.cause === 'dropped') {
    stats.bestDrop = Math.max(stats.bestDrop, event.points);
    stats.landings[event.bucket] = (stats.landings[event.bucket] ?? 0) + 1;
  }
}
