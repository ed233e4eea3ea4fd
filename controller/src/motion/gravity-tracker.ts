import { getMagnitude, scaleVector, subtractVectors } from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';
import type { MotionSample } from './sample.ts';
import { interpolateVectors, normalizeVector, RADIANS_PER_DEGREE, rotateVector } from './vector.ts';

export const GRAVITY = 9.81;
/** Samples further apart than this are treated as unrelated: the page was hidden or stalled. */
export const MAX_SAMPLE_GAP_MS = 250;
/** Time constant for the estimate to converge on the accelerometer at rest. */
const CONVERGENCE_TIME_CONSTANT_MS = 300;
/** In m/s². The device's two accelerations differ by gravity, unless one is clipped or lags by a sample. */
const GRAVITY_TOLERANCE = 0.4;

/** A sample with gravity separated from linear acceleration. */
export interface Reading {
  atMs: number;
  gravity: Vec3;
  linear: Vec3;
  rotation: Vec3;
  /** The magnitude of `linear`. */
  strength: number;
  /** The magnitude of `rotation`. */
  rate: number;
}

type RotationSample = Pick<Reading, 'atMs' | 'rotation'>;

/** Transforms a world-fixed `vector` from the phone frame at `from` to the phone frame at `to`. */
export function propagateVector(vector: Vec3, from: RotationSample, to: RotationSample): Vec3 {
  const seconds = (to.atMs - from.atMs) / 1000;
  const meanRate = interpolateVectors(from.rotation, to.rotation, 0.5);
  return rotateVector(vector, scaleVector(meanRate, -RADIANS_PER_DEGREE * seconds));
}

/** Tracks gravity: the device's own estimate if available, otherwise the gyro corrected by the accelerometer. */
export class GravityTracker {
  private previous: Reading | null = null;

  processSample(sample: MotionSample): Reading {
    const { atMs, acceleration, rotation } = sample;
    // A browser without a linear acceleration sensor may report zeros.
    const deviceLinear = sample.linear && getMagnitude(sample.linear) > 0 ? sample.linear : null;
    const deviceGravity = sample.linear && subtractVectors(acceleration, sample.linear);
    const isPlausible = deviceGravity && Math.abs(getMagnitude(deviceGravity) - GRAVITY) < GRAVITY_TOLERANCE;
    const gravity = isPlausible ? deviceGravity : this.estimateGravity(sample);
    const linear = deviceLinear ?? subtractVectors(acceleration, gravity);
    this.previous = { atMs, gravity, linear, rotation, strength: getMagnitude(linear), rate: getMagnitude(rotation) };
    return this.previous;
  }

  private estimateGravity(sample: MotionSample): Vec3 {
    const { atMs, acceleration, rotation } = sample;
    if (!this.previous || atMs - this.previous.atMs > MAX_SAMPLE_GAP_MS)
      return scaleVector(normalizeVector(acceleration), GRAVITY);
    const confidence = 1 / (1 + (getMagnitude(acceleration) - GRAVITY) ** 2 + (getMagnitude(rotation) / 100) ** 2);
    const blendFactor = (confidence * Math.max(0, atMs - this.previous.atMs)) / CONVERGENCE_TIME_CONSTANT_MS;
    const predictedGravity = propagateVector(this.previous.gravity, this.previous, sample);
    return scaleVector(normalizeVector(interpolateVectors(predictedGravity, acceleration, blendFactor)), GRAVITY);
  }
}
