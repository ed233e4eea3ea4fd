import type { Vec2 } from 'swingcast/sdk';
import { getBucketValue } from '../board.ts';
import { BOARD, LANDING, PUCK } from '../tuning.ts';

/** The state of a puck that persists between turns. */
export interface Puck extends Vec2 {
  id: number;
  seat: number;
  radius: number;
  angle: number;
  /** The position and angle at the previous step, for interpolation. */
  previous: Vec2 & { angle: number };
  multiplier: number;
  /** The index of the bucket that it currently scores in. */
  bucket: number | null;
  /** The puck is stuck above the heap, and scores by the bucket below it. */
  lodged: boolean;
}

/** The board state between drops. Each drop's physics world is built only from this. */
export interface Layout {
  pucks: Puck[];
  /** The keys of same-seat puck pairs that have touched and not yet separated. */
  touching: number[];
}

export function createPuck(id: number, seat: number, { x, y }: Vec2): Puck {
  const previous = { x, y, angle: 0 };
  return { id, seat, ...previous, previous, radius: PUCK.radius, multiplier: 1, bucket: null, lodged: false };
}

export function getPuckScore({ bucket, multiplier }: Puck): number {
  // In floating point, 100 × 1.15 is slightly less than 115.
  return bucket === null ? 0 : Math.floor(getBucketValue(bucket) * multiplier + 1e-6);
}

export function getSeatScore(pucks: Puck[], seat: number): number {
  return pucks.reduce((sum, puck) => (puck.seat === seat ? sum + getPuckScore(puck) : sum), 0);
}

export function getVectorLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Returns the edge-to-edge distance, which is negative if the pucks overlap. */
export function getGap(a: Puck, b: Puck): number {
  return getVectorLength(a.x - b.x, a.y - b.y) - a.radius - b.radius;
}

/** Returns the pucks that reach down to the dividers' height, or touch a chain of pucks that does. */
export function findHeap(pucks: Puck[]): Puck[] {
  const heap: Puck[] = [];
  const unsupportedPucks = new Set<Puck>();
  for (const puck of pucks) {
    if (puck.y - puck.radius <= BOARD.dividerHeight) heap.push(puck);
    else unsupportedPucks.add(puck);
  }
  for (const supportingPuck of heap) {
    for (const puck of unsupportedPucks) {
      if (getGap(supportingPuck, puck) > LANDING.heapGap) continue;
      unsupportedPucks.delete(puck);
      heap.push(puck);
    }
  }
  return heap;
}
