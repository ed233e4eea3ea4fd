// A recording in the wrong units parses without error, but yields no swings or false ones.
import { GRAVITY, MAX_SAMPLE_GAP_MS } from '@swingcast/controller/motion/gravity-tracker';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import { RADIANS_PER_DEGREE } from '@swingcast/controller/motion/vector';
import { getMagnitude } from '@swingcast/shared/math';

/** In m/s² above gravity. Hand movement at this acceleration always includes rotation. */
const HARD_PUSH_THRESHOLD = 8;
/** An impact is shorter than this. */
const MIN_PUSH_MS = 80;
/** The gyro's full scale, 2,000°/s, in rad/s. A hard push recorded in °/s exceeds this value. */
const MAX_RADIANS_PER_SECOND = 2000 * RADIANS_PER_DEGREE;

function computePercentile(values: number[], fraction: number): number | undefined {
  return [...values].sort((a, b) => a - b)[Math.floor(fraction * values.length)];
}

const roundForDisplay = (value: number): number => Number(value.toPrecision(3));

function checkSampleInterval(samples: MotionSample[]): void {
  const intervalsMs = samples.slice(1).map(({ atMs }, index) => atMs - (samples[index]?.atMs ?? 0));
  const intervalMs = computePercentile(intervalsMs, 0.75);
  if (intervalMs === undefined || (intervalMs >= 0.5 && intervalMs <= MAX_SAMPLE_GAP_MS)) return;
  const step = roundForDisplay(intervalMs);
  throw new Error(`t_ms increases by ${step} per row; it must be in milliseconds, about 17 per row`);
}

/** Returns the 20th percentile of the acceleration, which is near gravity even in a recording full of swings. */
function computeBaselineAcceleration(samples: MotionSample[]): number {
  const magnitudes = samples.map(({ acceleration }) => getMagnitude(acceleration));
  return computePercentile(magnitudes, 0.2) ?? GRAVITY;
}

function createAccelerationError(baseline: number, cause: string): Error {
  const symptom = `ax, ay and az have a magnitude of about ${roundForDisplay(baseline)}`;
  return new Error(`${symptom}, so ${cause}; they must be in m/s² with gravity, 9.8 at rest`);
}

function hasHardPush(samples: MotionSample[]): boolean {
  let lastBelowThresholdMs = samples[0]?.atMs ?? 0;
  return samples.some(({ atMs, acceleration }) => {
    if (getMagnitude(acceleration) < GRAVITY + HARD_PUSH_THRESHOLD) lastBelowThresholdMs = atMs;
    return atMs - lastBelowThresholdMs > MIN_PUSH_MS;
  });
}

function checkRotation(samples: MotionSample[]): void {
  const rates = samples.map(({ rotation }) => getMagnitude(rotation));
  const maxRate = rates.reduce((max, rate) => Math.max(max, rate), 0);
  if (maxRate > MAX_RADIANS_PER_SECOND || !hasHardPush(samples)) return;
  const isGyroInactive = maxRate <= 4 * (computePercentile(rates, 0.2) ?? 0);
  const cause = isGyroInactive
    ? 'hardly change, so the gyroscope seems to be inactive; swing detection requires it'
    : `reach only ${roundForDisplay(maxRate)}, so they seem to be in radians; they must be in degrees per second`;
  throw new Error(`the acceleration is high, but gx, gy and gz ${cause}`);
}

/** Throws if the units of `samples` would produce false swings. */
export function checkUnits(samples: MotionSample[]): void {
  checkSampleInterval(samples);
  const baseline = computeBaselineAcceleration(samples);
  if (baseline > 3 * GRAVITY && !samples.some(({ acceleration }) => getMagnitude(acceleration) < 2 * GRAVITY)) {
    throw createAccelerationError(baseline, 'they seem to be in a smaller unit');
  }
}

/** Call when nothing was detected. Throws with the cause if the values in `samples` could not have produced a swing. */
export function checkSwingsDetectable(samples: MotionSample[]): void {
  const baseline = computeBaselineAcceleration(samples);
  if (baseline < GRAVITY / 4) throw createAccelerationError(baseline, 'they seem to be in g, or to exclude gravity');
  checkRotation(samples);
}
