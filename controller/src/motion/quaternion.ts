import { getCrossProduct, getMagnitude, multiplyQuaternions, scaleVector } from '@swingcast/shared/math';
import type { Pose, Vec3 } from '@swingcast/shared/pad';
import { normalizeVector, UP } from './vector.ts';

export const invert = ([x, y, z, w]: Pose): Pose => [-x, -y, -z, w];

export function normalizeQuaternion([x, y, z, w]: Pose): Pose {
  const magnitude = Math.hypot(x, y, z, w);
  return [x / magnitude, y / magnitude, z / magnitude, w / magnitude];
}

export function fromAxisAngle(axis: Vec3, radians: number): Pose {
  const { x, y, z } = scaleVector(normalizeVector(axis), Math.sin(radians / 2));
  return [x, y, z, Math.cos(radians / 2)];
}

/** Transforms a vector from the phone frame to the world frame. */
export function toWorldFrame(pose: Pose, { x, y, z }: Vec3): Vec3 {
  const rotated = multiplyQuaternions(multiplyQuaternions(pose, [x, y, z, 0]), invert(pose));
  return { x: rotated[0], y: rotated[1], z: rotated[2] };
}

/** Rotates `pose` `fraction` of the way to the pose in which `gravity`, in the phone frame, points up. */
export function alignWithGravity(pose: Pose, gravity: Vec3, fraction = 1): Pose {
  const up = toWorldFrame(pose, gravity);
  const axis = getCrossProduct(up, UP);
  const sine = getMagnitude(axis);
  // When exactly upside down, any horizontal axis is valid. This one leaves the top edge pointing at the TV.
  const correction = fromAxisAngle(sine > 1e-6 ? axis : { x: 0, y: 1, z: 0 }, fraction * Math.atan2(sine, up.z));
  return multiplyQuaternions(correction, pose);
}
