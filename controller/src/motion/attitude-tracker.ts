import {
  addVectors,
  getDotProduct,
  getMagnitude,
  multiplyQuaternions,
  scaleVector,
  subtractVectors,
} from '@swingcast/shared/math';
import type { Pose, Vec3 } from '@swingcast/shared/pad';
import { MAX_SAMPLE_GAP_MS, type Reading } from './gravity-tracker.ts';
import { GyroBiasEstimator } from './gyro-bias.ts';
import { alignWithGravity, fromAxisAngle, invert, normalizeQuaternion, toWorldFrame } from './quaternion.ts';
import { interpolateVectors, RADIANS_PER_DEGREE, UP, ZERO } from './vector.ts';

/** Time constant for pitch and roll to converge on gravity at rest. Browsers quantize gravity to half a degree. */
const LEVELLING_TIME_CONSTANT_MS = 500;
/** Until the bias estimate has this much support, each update also corrects the drift of the last few seconds. */
const BIAS_WARMUP_S = 6;

/** The phone's state at one sample, in the world frame: z is up, and the heading is relative to sensor start. */
export interface Attitude {
  atMs: number;
  pose: Pose;
  /** In rad/s. */
  rotation: Vec3;
  /** Acceleration without gravity, in m/s². */
  linear: Vec3;
}

/** Tracks the true orientation. Unlike `PoseTracker`, it follows arbitrarily slow rotation and never recentres. */
export class AttitudeTracker {
  private readonly bias = new GyroBiasEstimator();
  private pose: Pose = [0, 0, 0, 1];
  private previous: Reading | null = null;
  /** For each of the phone's axes, the time in seconds that it has recently pointed up. */
  private upwardS = ZERO;

  update(reading: Reading): Attitude {
    const { atMs, gravity, rate, strength } = reading;
    const stepMs = atMs - (this.previous?.atMs ?? -Infinity);
    if (this.previous && stepMs >= 0 && stepMs <= MAX_SAMPLE_GAP_MS) {
      this.integrateRotation(interpolateVectors(this.previous.rotation, reading.rotation, 0.5), stepMs);
      const stillness = 1 / (1 + (rate / 60) ** 2 + (strength / 3) ** 2);
      const fraction = (stillness * stepMs) / LEVELLING_TIME_CONSTANT_MS;
      this.pose = normalizeQuaternion(alignWithGravity(this.pose, gravity, fraction));
    } else {
      this.pose = alignWithGravity(this.pose, gravity);
    }
    this.previous = reading;
    const { pose } = this;
    const rotation = scaleVector(subtractVectors(reading.rotation, this.bias.rate), RADIANS_PER_DEGREE);
    return { atMs, pose, rotation: toWorldFrame(pose, rotation), linear: toWorldFrame(pose, reading.linear) };
  }

  private integrateRotation(measuredRate: Vec3, stepMs: number): void {
    const stepS = stepMs / 1000;
    const previousBias = this.bias.rate;
    const isWarmingUp = this.bias.supportS < BIAS_WARMUP_S;
    this.bias.addSample(measuredRate, stepMs);
    const driftDegrees = isWarmingUp ? getDotProduct(subtractVectors(this.bias.rate, previousBias), this.upwardS) : 0;
    const rotation = scaleVector(subtractVectors(measuredRate, this.bias.rate), RADIANS_PER_DEGREE);
    const rotatedPose = multiplyQuaternions(this.pose, fromAxisAngle(rotation, getMagnitude(rotation) * stepS));
    this.pose = multiplyQuaternions(fromAxisAngle(UP, -driftDegrees * RADIANS_PER_DEGREE), rotatedPose);
    const upwardStepS = scaleVector(toWorldFrame(invert(this.pose), UP), stepS);
    this.upwardS = addVectors(scaleVector(this.upwardS, 1 - stepS / BIAS_WARMUP_S), upwardStepS);
  }
}
