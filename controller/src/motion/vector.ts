import {
  addVectors,
  getCrossProduct,
  getDotProduct,
  getMagnitude,
  scaleVector,
  subtractVectors,
} from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';

export const ZERO: Vec3 = { x: 0, y: 0, z: 0 };
export const AXES: readonly [Vec3, Vec3, Vec3] = [
  { x: 1, y: 0, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: 1 },
];
/** In the world frame. */
export const UP = AXES[2];
/** In the phone frame. */
export const TOP_EDGE = AXES[1];
export const BACK: Vec3 = { x: 0, y: 0, z: -1 };
export const RADIANS_PER_DEGREE = Math.PI / 180;

export const interpolateVectors = (from: Vec3, to: Vec3, fraction: number): Vec3 =>
  addVectors(from, scaleVector(subtractVectors(to, from), fraction));
export const normalizeVector = (a: Vec3): Vec3 => scaleVector(a, 1 / (getMagnitude(a) || 1));

/** Rotates `vector` about `rotationVector`, whose magnitude is the angle in radians. */
export function rotateVector(vector: Vec3, rotationVector: Vec3): Vec3 {
  const angle = getMagnitude(rotationVector);
  const axis = normalizeVector(rotationVector);
  const projection = scaleVector(axis, getDotProduct(axis, vector));
  const perpendicular = scaleVector(getCrossProduct(axis, vector), Math.sin(angle));
  return addVectors(interpolateVectors(projection, vector, Math.cos(angle)), perpendicular);
}
