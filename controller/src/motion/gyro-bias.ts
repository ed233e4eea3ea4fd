import { addVectors, getMagnitude, scaleVector, subtractVectors } from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';
import { interpolateVectors, ZERO } from './vector.ts';

/** The integrated angle is averaged over blocks of this length, which filters out hand tremor. */
const BLOCK_MS = 250;
const BLOCK_S = BLOCK_MS / 1000;
/** Bounds on a steady run. A longer run is split. */
const MIN_RUN_BLOCKS = 3;
const MAX_RUN_BLOCKS = 40;
/** A hand held still sways by less than this. */
const MAX_SWAY_DEG = 0.55;
/** In °/s. Only magnitude distinguishes a steady turn from a bias, so a larger rate is always treated as a turn. */
const MAX_BIAS = 1.5;
/** In °/s: the allowance for the bias to drift as the gyro warms up. */
const MAX_BIAS_DRIFT = 0.15;
/** Caps the weight of old data, so that the estimate can follow a changing bias. */
const MAX_WEIGHT = 2 * computeRunWeight(MAX_RUN_BLOCKS);
const MAX_SUPPORT_S = 20;

interface BiasEstimate {
  rate: Vec3;
  weight: number;
  /** Seconds of steady runs consistent with this estimate, minus seconds of inconsistent ones. */
  supportS: number;
}

/** The variance of a fitted slope is inversely proportional to the cube of the run's length. */
function computeRunWeight(blockCount: number): number {
  return (BLOCK_S ** 2 * (blockCount ** 3 - blockCount)) / 12;
}

/** Fits a line to evenly spaced `angles`. Returns its slope per second and the predicted next angle. */
function fitLine(angles: Vec3[]): { rate: Vec3; nextAngle: Vec3 } {
  const middleIndex = (angles.length - 1) / 2;
  const mean = scaleVector(angles.reduce(addVectors), 1 / angles.length);
  const weightedAngles = angles.map((angle, index) => scaleVector(angle, (index - middleIndex) * BLOCK_S));
  const rate = scaleVector(weightedAngles.reduce(addVectors), 1 / computeRunWeight(angles.length));
  return { rate, nextAngle: addVectors(mean, scaleVector(rate, (middleIndex + 1) * BLOCK_S)) };
}

/** Adds a steady run to `prior`. An inconsistent run is treated as a slow turn until such runs outweigh its support. */
function updateEstimate(prior: BiasEstimate | null, angles: Vec3[], minBlocks = MIN_RUN_BLOCKS): BiasEstimate | null {
  const blockCount = angles.length;
  if (blockCount < minBlocks) return prior;
  const run = { rate: fitLine(angles).rate, weight: computeRunWeight(blockCount), supportS: blockCount * BLOCK_S };
  const isPlausibleBias = Math.max(...Object.values(run.rate).map(Math.abs)) < MAX_BIAS;
  if (!prior) return isPlausibleBias ? run : null;
  const difference = getMagnitude(subtractVectors(run.rate, prior.rate));
  if (difference > MAX_BIAS) return prior;
  const weight = prior.weight + run.weight;
  if (difference < MAX_BIAS_DRIFT + MAX_SWAY_DEG * Math.sqrt(1 / prior.weight + 1 / run.weight)) {
    const supportS = Math.min(MAX_SUPPORT_S, prior.supportS + run.supportS);
    const rate = interpolateVectors(prior.rate, run.rate, run.weight / weight);
    return { rate, weight: Math.min(MAX_WEIGHT, weight), supportS };
  }
  const supportS = prior.supportS - run.supportS;
  return supportS < 0 && isPlausibleBias ? run : { ...prior, supportS: Math.max(0, supportS) };
}

/** Estimates the gyro's reading at rest, from every period in which the phone is held still. */
export class GyroBiasEstimator {
  private completedRunsEstimate: BiasEstimate | null = null;
  private estimate: BiasEstimate | null = null;
  private run: Vec3[] = [];
  private angle = ZERO;
  private block = { total: ZERO, durationMs: 0 };

  /** In °/s, in the phone frame. */
  get rate(): Vec3 {
    return this.estimate?.rate ?? ZERO;
  }

  /** Seconds of stillness that support the estimate. */
  get supportS(): number {
    return this.estimate?.supportS ?? 0;
  }

  addSample(rotation: Vec3, stepMs: number): void {
    // A step is split at a block boundary, so that blocks are evenly spaced at any sample rate.
    const inBlockMs = Math.min(stepMs, BLOCK_MS - this.block.durationMs);
    const midpointAngle = addVectors(this.angle, scaleVector(rotation, inBlockMs / 2000));
    this.angle = addVectors(this.angle, scaleVector(rotation, inBlockMs / 1000));
    const total = addVectors(this.block.total, scaleVector(midpointAngle, inBlockMs));
    this.block = { total, durationMs: this.block.durationMs + inBlockMs };
    if (inBlockMs === stepMs) return;
    this.addBlock(scaleVector(this.block.total, 1 / BLOCK_MS));
    this.block = { total: ZERO, durationMs: 0 };
    this.addSample(rotation, stepMs - inBlockMs);
  }

  private addBlock(angle: Vec3): void {
    const { run } = this;
    const isSteady = run.length < 2 || getMagnitude(subtractVectors(angle, fitLine(run).nextAngle)) < MAX_SWAY_DEG;
    if (isSteady && run.length < MAX_RUN_BLOCKS) {
      this.run = [...run, angle];
    } else {
      // The first and last blocks may contain part of a movement.
      this.completedRunsEstimate = updateEstimate(this.completedRunsEstimate, run.slice(1, -1));
      this.run = [...run.slice(-1), angle];
    }
    // With no prior estimate, a run of two blocks is better than uncorrected drift.
    this.estimate = this.completedRunsEstimate
      ? updateEstimate(this.completedRunsEstimate, this.run.slice(1, -1))
      : updateEstimate(null, this.run, 2);
  }
}
