// Only exactly rounded operations belong here, because game rules use them and must replay identically in every engine.
import type { Pose, Vec3 } from '../pad/gestures.ts';

/** Limits `value` to the range from `min` to `max`. */
export const clamp = (value: number, min = 0, max = 1): number => Math.min(max, Math.max(min, value));

// Adding 0 converts -0 to 0.
export const roundToTenths = (value: number): number => Math.round(value * 10) / 10 + 0;
export const roundToThousandths = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export const createVector = (x = 0, y = 0, z = 0): Vec3 => ({ x, y, z });
export const addVectors = (a: Vec3, b: Vec3): Vec3 => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });
export const subtractVectors = (a: Vec3, b: Vec3): Vec3 => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
export const scaleVector = (a: Vec3, factor: number): Vec3 => ({ x: a.x * factor, y: a.y * factor, z: a.z * factor });
export const getDotProduct = (a: Vec3, b: Vec3): number => a.x * b.x + a.y * b.y + a.z * b.z;
export const getMagnitude = (a: Vec3): number => Math.sqrt(getDotProduct(a, a));

export const getCrossProduct = (a: Vec3, b: Vec3): Vec3 => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

export function multiplyQuaternions([ax, ay, az, aw]: Pose, [bx, by, bz, bw]: Pose): Pose {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}
