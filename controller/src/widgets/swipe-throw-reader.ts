import { clamp, roundToTenths } from '@swingcast/shared/math';
import type { Vec2 } from '@swingcast/shared/pad';
import type { ThrowMeasures } from '../motion/index.ts';
import { RADIANS_PER_DEGREE } from '../motion/vector.ts';
import type { FingerPoint } from './finger.ts';
import { SwipeReader } from './touch-gestures.ts';

/** Maps gentle, ordinary and hard swipes to about 1.5, 4 and 7 m/s, matching motion throws. */
const PX_PER_METRE = 330;
const MAX_SPEED = 10;
/** A straight swipe still curves slightly. Each degree beyond the dead zone gives `TWIST_PER_BEND` degrees of twist. */
const BEND_DEAD_ZONE_DEG = 4;
const TWIST_PER_BEND = 3;
const MAX_TWIST_DEG = 120;
/** The drag distance equivalent to 180° of arm rotation. */
const HALF_TURN_PX = 400;

/** Returns the angle clockwise from straight up, in degrees. */
const getAngleDeg = (from: Vec2, to: Vec2): number => Math.atan2(to.x - from.x, from.y - to.y) / RADIANS_PER_DEGREE;

/** Measures a throw from an upward swipe. The finger may first move down; the swipe starts at its lowest point. */
export class SwipeThrowReader {
  /** See `ThrowReader.swingFraction`. */
  swingFraction = 0;
  private lowestPoint: FingerPoint;
  private path: FingerPoint[] = [];
  private readonly start: FingerPoint;

  constructor(start: FingerPoint) {
    this.start = start;
    this.lowestPoint = start;
  }

  addPoint(point: FingerPoint): void {
    this.swingFraction = clamp((this.start.y - point.y) / HALF_TURN_PX, -1, 1);
    if (point.y < this.lowestPoint.y) return void this.path.push(point);
    this.lowestPoint = point;
    this.path = [];
  }

  /** Returns null for a tap or a mostly horizontal swipe. */
  getThrow(end: FingerPoint): ThrowMeasures | null {
    const reader = new SwipeReader(this.lowestPoint);
    for (const point of this.path) reader.addPoint(point);
    const swipe = reader.getSwipe(end);
    if (!swipe || swipe.direction.y < 0.5) return null;
    const midpoint = findVerticalMidpoint(this.lowestPoint, this.path, end);
    const bendDeg = getAngleDeg(midpoint, end) - getAngleDeg(this.lowestPoint, midpoint);
    const excessBendDeg = bendDeg - clamp(bendDeg, -BEND_DEAD_ZONE_DEG, BEND_DEAD_ZONE_DEG);
    return {
      speed: roundToTenths(Math.min(MAX_SPEED, swipe.speed / PX_PER_METRE)),
      directionDeg: roundToTenths(getAngleDeg(this.lowestPoint, midpoint)),
      elevationDeg: 0,
      twistDeg: roundToTenths(clamp(excessBendDeg * TWIST_PER_BEND, -MAX_TWIST_DEG, MAX_TWIST_DEG)),
    };
  }
}

function findVerticalMidpoint(start: Vec2, path: Vec2[], end: Vec2): Vec2 {
  const y = (start.y + end.y) / 2;
  const points = [start, ...path, end];
  const index = points.findIndex((point) => point.y <= y);
  const pointBelow = points[index - 1] ?? start;
  const pointAbove = points[index] ?? end;
  return { x: pointBelow.x + ((pointAbove.x - pointBelow.x) * (pointBelow.y - y)) / (pointBelow.y - pointAbove.y), y };
}
