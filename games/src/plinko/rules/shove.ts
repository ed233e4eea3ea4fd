import type { Swing, Swipe, Vec2 } from 'swingcast/sdk';
import { SHOVE } from '../tuning.ts';
import type { RefusalReason } from './events.ts';
import { getVectorLength } from './puck.ts';
import { interpolateScale } from './scale.ts';

/** An almost vertical shove falls below this once its upward component is removed. */
const MIN_IMPULSE = 0.3;

/** Returns null for a gesture with no direction. A null (unlimited) `shoveLimit` removes the upward component. */
export function computeImpulse(gesture: Swipe | Swing, shoveLimit: number | null): Vec2 | null {
  const { x, y } = gesture.direction;
  const length = getVectorLength(x, y);
  if (length === 0 || !Number.isFinite(length)) return null;
  const magnitude =
    gesture.type === 'swipe'
      ? interpolateScale(SHOVE.swipeScale, gesture.speed)
      : interpolateScale(SHOVE.flickScale, gesture.strength);
  return { x: (x / length) * magnitude, y: ((shoveLimit === null ? Math.min(0, y) : y) / length) * magnitude };
}

/** The per-turn state used to validate shoves. */
export interface ShoveState {
  /** Null if shoves are unlimited. */
  remainingCount: number | null;
  lastTimestampMs: number | null;
  zoneClosedAtMs: number | null;
}

export function getRefusalReason(
  { remainingCount, lastTimestampMs, zoneClosedAtMs }: ShoveState,
  impulse: Vec2,
  timestampMs: number,
  screenLagMs: number,
): RefusalReason | null {
  if (zoneClosedAtMs !== null && timestampMs - screenLagMs >= zoneClosedAtMs) return 'zone-closed';
  if (remainingCount === 0) return 'limit-reached';
  if (lastTimestampMs !== null && Math.abs(timestampMs - lastTimestampMs) < SHOVE.minIntervalMs) return 'too-soon';
  return getVectorLength(impulse.x, impulse.y) < MIN_IMPULSE ? 'upward' : null;
}
