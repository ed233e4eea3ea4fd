import { roundToThousandths } from '@swingcast/shared/math';
import type { Swipe, Vec2 } from '@swingcast/shared/pad';
import type { FingerPoint } from './finger.ts';

const SWIPE_THRESHOLD_PX = 30;
/** A finger within this distance of its start is treated as stationary. */
const TOUCH_SLOP_PX = 6;
/** The maximum interval between events for a moving finger. */
const MAX_EVENT_INTERVAL_MS = 34;
const MIN_SWIPE_MS = 16;
/** The drag distance for full stick deflection. */
export const STICK_RADIUS_PX = 48;

export const ARROW_KEYS: Record<string, Vec2> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const getDistance = (from: Vec2, to: Vec2): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Detects a swipe in a drag. Time spent stationary before the movement is excluded from its speed. */
export class SwipeReader {
  private moveStartMs: number;
  private isMoving = false;
  private readonly start: FingerPoint;

  constructor(start: FingerPoint) {
    this.start = start;
    this.moveStartMs = start.atMs;
  }

  addPoint(point: FingerPoint): void {
    if (this.isMoving) return;
    this.isMoving = getDistance(this.start, point) > TOUCH_SLOP_PX;
    // A stationary finger sends no events, so the movement may have started just before this one.
    this.moveStartMs = this.isMoving ? Math.max(this.moveStartMs, point.atMs - MAX_EVENT_INTERVAL_MS) : point.atMs;
  }

  /** Returns null for a tap. */
  getSwipe(end: FingerPoint): Pick<Swipe, 'direction' | 'speed'> | null {
    const lengthPx = getDistance(this.start, end);
    if (lengthPx <= SWIPE_THRESHOLD_PX) return null;
    const x = roundToThousandths((end.x - this.start.x) / lengthPx);
    const y = roundToThousandths((this.start.y - end.y) / lengthPx);
    const durationMs = Math.max(MIN_SWIPE_MS, end.atMs - this.moveStartMs);
    return { direction: { x, y }, speed: Math.round((1000 * lengthPx) / durationMs) };
  }
}

/** Returns the stick's deflection, within the unit circle and with y up. */
export function computeStickVector(start: Vec2, finger: Vec2): Vec2 {
  const radiusPx = Math.max(STICK_RADIUS_PX, getDistance(start, finger));
  return {
    x: roundToThousandths((finger.x - start.x) / radiusPx),
    y: roundToThousandths((start.y - finger.y) / radiusPx),
  };
}
