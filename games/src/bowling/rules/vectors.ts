import { createVector, type Vec3 } from 'swingcast/sdk';

/** Returns `origin + direction * distance`. */
export const addScaled = (origin: Vec3, direction: Vec3, distance: number): Vec3 =>
  createVector(origin.x + direction.x * distance, origin.y + direction.y * distance, origin.z + direction.z * distance);

/** Like `addScaled`, but writes the result into `target`. */
export function addScaledInto(target: Vec3, origin: Vec3, direction: Vec3, distance: number): void {
  target.x = origin.x + direction.x * distance;
  target.y = origin.y + direction.y * distance;
  target.z = origin.z + direction.z * distance;
}

export function translateInPlace(target: Vec3, direction: Vec3, distance: number): void {
  target.x += direction.x * distance;
  target.y += direction.y * distance;
  target.z += direction.z * distance;
}

export function getSquaredDistance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const z = a.z - b.z;
  return x * x + y * y + z * z;
}
