import { multiplyQuaternions } from '@swingcast/shared/math';
import type { Pose } from '@swingcast/shared/pad';
import type { Reading } from './gravity-tracker.ts';
import { alignWithGravity, fromAxisAngle, normalizeQuaternion, toWorldFrame } from './quaternion.ts';
import { RADIANS_PER_DEGREE, UP } from './vector.ts';

/** In °/s. Slower rotation is indistinguishable from gyro bias. */
const MIN_ROTATION_RATE = 8;
const RECENTRE_TIME_CONSTANT_MS = 1500;
const MAX_STEP_MS = 100;

/** Rotates the heading `fraction` of the way to forward. The phone points by its top edge, or its back when upright. */
function recentreHeading(pose: Pose, fraction: number): Pose {
  const topEdge = toWorldFrame(pose, { x: 0, y: 1, z: 0 });
  const { x, y } = toWorldFrame(pose, { x: 0, y: 1, z: -(topEdge.z ** 3) });
  const confidence = Math.min(1, Math.hypot(x, y));
  return multiplyQuaternions(fromAxisAngle(UP, Math.atan2(x, y) * confidence * fraction), pose);
}

/** Tracks the phone's orientation. The TV's direction is unknown, so the heading decays to forward. */
export class PoseTracker {
  pose: Pose = [0, 0, 0, 1];
  private lastAtMs: number | null = null;

  update({ atMs, rotation, rate, gravity }: Reading): void {
    const stepMs = Math.min(MAX_STEP_MS, atMs - (this.lastAtMs ?? atMs));
    const fraction = this.lastAtMs === null ? 1 : stepMs / RECENTRE_TIME_CONSTANT_MS;
    this.lastAtMs = atMs;
    const radians = rate < MIN_ROTATION_RATE ? 0 : (rate * RADIANS_PER_DEGREE * stepMs) / 1000;
    const rotatedPose = multiplyQuaternions(this.pose, fromAxisAngle(rotation, radians));
    this.pose = normalizeQuaternion(recentreHeading(alignWithGravity(rotatedPose, gravity), fraction));
  }
}
