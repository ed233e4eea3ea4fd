import type { Vec2 } from 'swingcast/sdk';
import type { Direction } from '../music/chart/index.ts';
import { DEAD_ZONE, SCRATCH } from '../tuning.ts';

/** The tangent of 22.5°, the boundary between adjacent sectors. */
const SECTOR_BOUNDARY_SLOPE = Math.SQRT2 - 1;

export function getDirection({ x, y }: Vec2): Direction | null {
  if (Math.sqrt(x * x + y * y) <= DEAD_ZONE) return null;
  const horizontal = x > 0 ? 'E' : 'W';
  const vertical = y > 0 ? 'N' : 'S';
  if (Math.abs(y) <= Math.abs(x) * SECTOR_BOUNDARY_SLOPE) return horizontal;
  return Math.abs(x) <= Math.abs(y) * SECTOR_BOUNDARY_SLOPE ? vertical : `${vertical}${horizontal}`;
}

/** One stick axis during a Scratch: the sign of its last deflection, and the times at which the sign changed. */
export interface ScratchAxis {
  side: number;
  reversalsMs: number[];
}

export function trackReversals(axis: ScratchAxis, value: number, atMs: number): void {
  if (Math.abs(value) < SCRATCH.magnitude) return;
  if (axis.side === -Math.sign(value)) axis.reversalsMs.push(atMs);
  axis.side = Math.sign(value);
}
