import { clamp } from '@swingcast/shared/math';
import type { Vec2, Vec3 } from '@swingcast/shared/pad';
import type { Attitude } from './attitude-tracker.ts';
import { toWorldFrame } from './quaternion.ts';
import { BACK, RADIANS_PER_DEGREE, TOP_EDGE } from './vector.ts';

/** Degrees from the centre of a 16:9 screen to its edges. */
export const HALF_SPAN_DEG: Vec2 = { x: 15, y: (15 * 9) / 16 };
/** Above this elevation an axis has no stable heading, so the phone's other axis is used. */
const MAX_ELEVATION_DEG = 65;
/** Smoothing time constant for small moves, to filter tremor. It is halved for a move of `FAST_MOVE_DEG`. */
const SMOOTHING_MS = 140;
const FAST_MOVE_DEG = 0.6;
/** If the phone does not point at the screen within this time after `resume`, the centre is reset. */
const RETURN_TIMEOUT_MS = 1500;

const wrapDegrees = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** Returns the angles to the right and up, in degrees. */
function toBearing({ x, y, z }: Vec3): Vec2 {
  return { x: Math.atan2(x, y) / RADIANS_PER_DEGREE, y: Math.atan2(z, Math.hypot(x, y)) / RADIANS_PER_DEGREE };
}

/** Maps the phone's bearing to a screen position. The TV's direction is unknown, so it maintains its own centre. */
export class Pointer {
  /** In the coordinates of the `point` gesture. */
  position: Vec2 = { x: 0, y: 0 };
  /** The pointing axis: the phone's top edge, or its back when upright. */
  private axis = TOP_EDGE;
  /** The bearing of the screen's centre. Null until the next sample. */
  private centre: Vec2 | null = null;
  private lastAtMs = 0;
  private awayMs: number | null = null;

  /** Maps the phone's current bearing to the given position. */
  moveTo({ x, y }: Vec2): void {
    this.position = { x: clamp(x, -1, 1), y: clamp(y, -1, 1) };
    this.centre = null;
  }

  /** Call after a period without updates, so that an arm returning from a throw does not shift the centre. */
  resume(): void {
    this.awayMs = 0;
  }

  update({ atMs, pose }: Attitude): void {
    const stepMs = clamp(atMs - this.lastAtMs, 0, SMOOTHING_MS);
    this.lastAtMs = atMs;
    const bearing = toBearing(toWorldFrame(pose, this.axis));
    if (this.isAway(bearing, stepMs)) return;
    if (Math.abs(bearing.y) > MAX_ELEVATION_DEG) {
      this.axis = this.axis === TOP_EDGE ? BACK : TOP_EDGE;
      this.centre = null;
      return;
    }
    const currentOffset = { x: this.position.x * HALF_SPAN_DEG.x, y: this.position.y * HALF_SPAN_DEG.y };
    const rawOffset = this.centre ? subtractBearings(bearing, this.centre) : currentOffset;
    const clampedOffset = {
      x: clamp(rawOffset.x, -HALF_SPAN_DEG.x, HALF_SPAN_DEG.x),
      y: clamp(rawOffset.y, -HALF_SPAN_DEG.y, HALF_SPAN_DEG.y),
    };
    // Moving past an edge shifts the centre, which lets a player recentre implicitly.
    this.centre = subtractBearings(bearing, clampedOffset);
    const delta = subtractBearings(clampedOffset, currentOffset);
    const blendFactor =
      1 - Math.exp((-stepMs / SMOOTHING_MS) * (1 + (Math.hypot(delta.x, delta.y) / FAST_MOVE_DEG) ** 2));
    this.position = {
      x: (currentOffset.x + blendFactor * delta.x) / HALF_SPAN_DEG.x,
      y: (currentOffset.y + blendFactor * delta.y) / HALF_SPAN_DEG.y,
    };
  }

  private isAway(bearing: Vec2, stepMs: number): boolean {
    if (this.awayMs === null) return false;
    this.awayMs += stepMs;
    if (this.awayMs > RETURN_TIMEOUT_MS) this.centre = null;
    const { x, y } = subtractBearings(bearing, this.centre ?? bearing);
    if (Math.abs(x) <= HALF_SPAN_DEG.x && Math.abs(y) <= HALF_SPAN_DEG.y) this.awayMs = null;
    return this.awayMs !== null;
  }
}

function subtractBearings(to: Vec2, from: Vec2): Vec2 {
  return { x: wrapDegrees(to.x - from.x), y: to.y - from.y };
}
