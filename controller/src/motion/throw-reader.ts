import { clamp, getCrossProduct, getDotProduct, roundToTenths, scaleVector } from '@swingcast/shared/math';
import type { Pose, Throw, ThrowStyle, Vec3 } from '@swingcast/shared/pad';
import { MAX_THROW_SPEED } from '@swingcast/shared/protocol';
import { type Arm, buildForearmEquations, computeRoll, type Equation, estimateArm, refineArm } from './arm-geometry.ts';
import type { Attitude } from './attitude-tracker.ts';
import { MAX_SAMPLE_GAP_MS } from './gravity-tracker.ts';
import { toWorldFrame } from './quaternion.ts';
import { REPORT_DELAY_MS } from './sample.ts';
import { AXES, BACK, normalizeVector, RADIANS_PER_DEGREE, TOP_EDGE, UP } from './vector.ts';

/** `reachM` is the standard arm length. Arm angles start at `zeroDirection`, where the hand moves horizontally. */
export const THROW_STYLES: Record<ThrowStyle, { reachM: number; zeroDirection: Vec3 }> = {
  underarm: { reachM: 0.65, zeroDirection: scaleVector(UP, -1) },
  overarm: { reachM: 0.35, zeroDirection: UP },
};

const RETENTION_MS = 3000;
/** A smaller angle is treated as a change of grip. */
const MIN_STROKE_DEG = 15;
const MIN_BACKSWING_DEG = 10;
/** In °/s. Slower movement is treated as aiming. */
const MIN_THROW_RATE = 60;
/** Rates are averaged over this angle: one tremor period in a soft toss, and one sample in a hard throw. */
const RATE_WINDOW_DEG = 8;
/** The peak has passed once the rate falls to this fraction of it. */
const PAST_PEAK_RATIO = 0.93;
/** A thumb lift within this angle before the lowest point counts as a release. */
const EARLY_LIFT_TOLERANCE_DEG = 15;

export type ThrowMeasures = Pick<Throw, 'speed' | 'directionDeg' | 'elevationDeg' | 'twistDeg'>;

export interface DetectedThrow {
  measures: ThrowMeasures;
  atMs: number;
}

/** A sample with the arm's angle in degrees and its rate in °/s, both positive forwards. */
interface ArmSample extends Attitude {
  angle: number;
  rate: number;
}

const toDegrees = (radians: number): number => radians / RADIANS_PER_DEGREE;

/** Detects one throw in the samples that follow a thumb press. */
export class ThrowReader {
  /** The arm's rotation since the press, from -1 (180° back) to 1 (180° forward). */
  swingFraction = 0;
  private history: { sample: Attitude; equations: Equation[] }[] = [];
  private pressPose: Pose | null = null;
  private stroke: { armSamples: ArmSample[]; arm: Arm } | null = null;
  private hasThrown = false;
  private readonly style: ThrowStyle;

  constructor(style: ThrowStyle) {
    this.style = style;
  }

  push(sample: Attitude): DetectedThrow | null {
    const pressPose = (this.pressPose ??= sample.pose);
    const samples = this.addSample(sample);
    const arm = this.stroke && this.hasThrown ? this.stroke.arm : this.estimateOrientedArm(samples, pressPose);
    this.swingFraction = clamp((this.getArmAngle(sample.pose, arm) - this.getArmAngle(pressPose, arm)) / 180, -1, 1);
    if (this.hasThrown) return null;

    const armSamples = getForwardStroke(samples.map((attitude) => this.toArmSample(attitude, arm)));
    this.stroke = { armSamples, arm };
    const rates = smoothRates(armSamples);
    const isSlowing = (rates[rates.length - 1] ?? 0) < PAST_PEAK_RATIO * Math.max(...rates);
    const hasStopped = toDegrees(getDotProduct(sample.rotation, arm.axis)) < MIN_THROW_RATE / 2;
    return isSlowing ? this.tryRelease(hasStopped ? -Infinity : 0) : null;
  }

  /** Call when the thumb lifts. Cancels the throw unless the arm was about to release. */
  handleLift(): DetectedThrow | null {
    return this.hasThrown ? null : this.tryRelease(-EARLY_LIFT_TOLERANCE_DEG);
  }

  private addSample(sample: Attitude): Attitude[] {
    const isAfterGap = sample.atMs - (this.history[this.history.length - 1]?.sample.atMs ?? 0) > MAX_SAMPLE_GAP_MS;
    this.history = isAfterGap ? [] : this.history.filter((entry) => sample.atMs - entry.sample.atMs < RETENTION_MS);
    const samples = [...this.history.map((entry) => entry.sample), sample];
    this.history.push({ sample, equations: buildForearmEquations(samples) });
    return samples;
  }

  /**
   * Forward is where the raised forearm (underarm) or the top edge (overarm) pointed at the press. If that is
   * ambiguous, the first movement is assumed to be the backswing.
   */
  private estimateOrientedArm(samples: Attitude[], pressPose: Pose): Arm {
    const allEquations = this.history.flatMap(({ equations }) => equations);
    const arm = estimateArm(samples, allEquations);
    const pressDirection = toWorldFrame(pressPose, this.style === 'underarm' ? arm.forearm : TOP_EDGE);
    const forwardAlignment = getDotProduct(pressDirection, this.getForwardDirection(arm));
    const startAngle = this.getArmAngle(pressPose, arm);
    const angleChanges = samples.map(({ pose }) => this.getArmAngle(pose, arm) - startAngle);
    const lastAngleChange = angleChanges[angleChanges.length - 1] ?? 0;
    const firstAngleChange = angleChanges.find((change) => Math.abs(change) > MIN_BACKSWING_DEG) ?? lastAngleChange;
    const isReversed = Math.abs(forwardAlignment) > 0.45 ? forwardAlignment < 0 : firstAngleChange > 0;
    return isReversed ? { ...arm, axis: scaleVector(arm.axis, -1) } : arm;
  }

  private getForwardDirection({ axis }: Arm): Vec3 {
    return normalizeVector(getCrossProduct(axis, THROW_STYLES[this.style].zeroDirection));
  }

  private getArmAngle(pose: Pose, arm: Arm): number {
    const direction = toWorldFrame(pose, arm.forearm);
    const forwardComponent = getDotProduct(direction, this.getForwardDirection(arm));
    return toDegrees(Math.atan2(forwardComponent, getDotProduct(direction, THROW_STYLES[this.style].zeroDirection)));
  }

  private toArmSample(sample: Attitude, arm: Arm): ArmSample {
    const rate = toDegrees(getDotProduct(sample.rotation, arm.axis));
    return { ...sample, angle: this.getArmAngle(sample.pose, arm), rate };
  }

  /** Returns the throw if the stroke so far qualifies. An underarm stroke must have reached `minAngle`. */
  private tryRelease(minAngle: number): DetectedThrow | null {
    const armSamples = this.stroke?.armSamples ?? [];
    const [firstSample] = armSamples;
    const lastSample = armSamples[armSamples.length - 1];
    if (!this.stroke || !this.pressPose || !firstSample || !lastSample) return null;
    if (lastSample.angle - firstSample.angle < MIN_STROKE_DEG || Math.max(...smoothRates(armSamples)) < MIN_THROW_RATE)
      return null;
    if (this.style === 'underarm' && lastSample.angle < minAngle) return null;
    this.hasThrown = true;
    return this.measureThrow(armSamples, refineArm(armSamples, this.stroke.arm), this.pressPose, lastSample);
  }

  private measureThrow(stroke: Attitude[], arm: Arm, pressPose: Pose, lastSample: ArmSample): DetectedThrow {
    const armSamples = stroke.map((attitude) => this.toArmSample(attitude, arm));
    const rates = smoothRates(armSamples);
    const peakRate = Math.max(...rates);
    const samplesFromPeak = armSamples.slice(rates.indexOf(peakRate));
    const releaseSample = samplesFromPeak.find(({ angle }) => this.style === 'overarm' || angle >= 0) ?? lastSample;
    const speed = Math.round(100 * peakRate * RADIANS_PER_DEGREE * THROW_STYLES[this.style].reachM) / 100;
    const elevationDeg = this.style === 'underarm' ? releaseSample.angle : -releaseSample.angle;
    return {
      // The watermark already sent to the TV excludes older gestures.
      atMs: Math.max(releaseSample.atMs, lastSample.atMs - REPORT_DELAY_MS),
      measures: {
        speed: Math.min(MAX_THROW_SPEED, speed),
        directionDeg: roundToTenths(computeDirectionDeg(pressPose, this.getForwardDirection(arm))),
        elevationDeg: roundToTenths(clamp(elevationDeg, -90, 90)),
        twistDeg: roundToTenths(toDegrees(computeRoll(pressPose, lastSample.pose, arm.forearm))),
      },
    };
  }
}

/** Returns the samples since the arm last began to move forward. */
function getForwardStroke(armSamples: ArmSample[]): ArmSample[] {
  const isMovingForward = armSamples.slice(0, -1).map(({ rate }) => rate > 0);
  return armSamples.slice(Math.max(0, isMovingForward.lastIndexOf(false)));
}

function smoothRates(armSamples: ArmSample[]): number[] {
  return armSamples.map(({ angle }, index) => {
    const samplesSoFar = armSamples.slice(0, index + 1);
    const windowSamples = samplesSoFar.filter((sample) => Math.abs(angle - sample.angle) < RATE_WINDOW_DEG);
    return windowSamples.reduce((sum, { rate }) => sum + rate, 0) / windowSamples.length;
  });
}

/**
 * Returns the angle of `forward` to the right of the phone's heading in `pressPose`. The heading is the top edge if
 * that was near the throw's line, otherwise another axis that was. Returns 0 if none was.
 */
function computeDirectionDeg(pressPose: Pose, forward: Vec3): number {
  const offsets = [TOP_EDGE, BACK, AXES[0]].flatMap((axis) => {
    const direction = toWorldFrame(pressPose, axis);
    const tangent = getCrossProduct(forward, direction).z / (getDotProduct(forward, direction) || 1e-9);
    const offset = toDegrees(Math.atan(tangent));
    const isHorizontal = Math.hypot(direction.x, direction.y) > 0.45;
    return isHorizontal && Math.abs(offset) < (axis === TOP_EDGE ? 45 : 20) ? [offset] : [];
  });
  return offsets[0] ?? 0;
}
