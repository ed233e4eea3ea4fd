import type { Gesture, Swing, Vec2 } from 'swingcast/sdk';
import { type ShotParameters, SHOTS, SWING, SWIPE_COMPONENT_THRESHOLD } from '../tuning.ts';

type VerticalSpin = 'top' | 'back';
export type SideSpin = 'left' | 'right';
export type Spin = VerticalSpin | SideSpin | `${VerticalSpin}-${SideSpin}`;

const DIAGONAL_SPINS: Spin[] = ['top-left', 'top-right', 'back-left', 'back-right'];
export const SPINS: readonly Spin[] = ['top', 'back', 'left', 'right', ...DIAGONAL_SPINS];

export interface Shot {
  /** 3 × row + column. Rows are lob, flat and smash; columns are soft, medium and hard. */
  cell: number;
  spin: Spin | null;
}

export const SHOT_GRID_WIDGET_ID = 'shots';

export function getShotParameters({ cell }: Shot): ShotParameters {
  return SHOTS[cell] ?? SHOTS[0];
}

export const isLob = ({ cell }: Shot): boolean => cell < 3;
export const isSmash = ({ cell }: Shot): boolean => cell >= 6;

/** Returns the shot with `side` spin added, preserving pure top or back spin. */
export function addSideSpin({ cell, spin }: Shot, side: SideSpin): Shot {
  return { cell, spin: spin === 'top' || spin === 'back' ? `${spin}-${side}` : side };
}

/** Classifies spin from the rightward (`x`) and upward (`y`) components that exceed `thresholds`. */
function classifySpin({ x, y }: Vec2, thresholds: Vec2): Spin | null {
  const verticalSpin = y > thresholds.y ? 'top' : y < -thresholds.y ? 'back' : null;
  const side = x > thresholds.x ? 'right' : x < -thresholds.x ? 'left' : null;
  return verticalSpin && side ? `${verticalSpin}-${side}` : (verticalSpin ?? side);
}

export function readSwing({ strength, tilt, rotation }: Swing): Shot {
  const column = strength > SWING.hardThreshold ? 2 : strength > SWING.mediumThreshold ? 1 : 0;
  const row = tilt.z > SWING.tiltThreshold ? 0 : tilt.z < -SWING.tiltThreshold ? 2 : 1;
  const spin = classifySpin({ x: rotation.z, y: -rotation.y }, { x: SWING.twistThreshold, y: SWING.rollThreshold });
  return { cell: 3 * row + column, spin };
}

/** Converts a swing, or a tap or swipe on the grid, to a shot. Returns null for any other gesture. */
export function readShot(gesture: Gesture): Shot | null {
  if (gesture.type === 'swing') return readSwing(gesture);
  if (gesture.type !== 'press' && gesture.type !== 'swipe') return null;
  const { widget, cell } = gesture;
  if (widget !== SHOT_GRID_WIDGET_ID || cell === undefined || !SHOTS[cell]) return null;
  if (gesture.type === 'press') return { cell, spin: null };
  const thresholds = { x: SWIPE_COMPONENT_THRESHOLD, y: SWIPE_COMPONENT_THRESHOLD };
  return { cell, spin: classifySpin(gesture.direction, thresholds) };
}

/** Returns a swing gesture that `readSwing` classifies as this shot. */
export function createSwingGesture({ cell, spin }: Shot): Swing {
  const getRate = (spinComponent: string): number => (spin?.includes(spinComponent) ? 700 : 0);
  const z = 9 * (1 - Math.floor(cell / 3));
  const tilt = { x: z === 0 ? 9.8 : 3.9, y: 0, z };
  const rotation = { x: 0, y: getRate('back') - getRate('top'), z: getRate('right') - getRate('left') };
  return { type: 'swing', strength: 18 + 16 * (cell % 3), tilt, rotation, direction: { x: 0, y: 1 } };
}
