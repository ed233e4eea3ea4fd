// Estimates swing limits from a player's recent swings. Each estimate departs from the standard only on clear evidence.
import type { Swing } from '@swingcast/shared/pad';
import {
  computeMinStrength,
  computeQuantile,
  computeStrengthLimits,
  FACE_DOWN_KEY,
  FACE_UP_KEY,
  MIN_SPIN_RATE,
  STANDARD_LIMITS,
  type SwingLimits,
} from './limits.ts';

/** The stored summary of one swing. */
export type SwingSample = [strength: number, tilt: number, roll: number, twist: number];

/** A strength range counts as used if at least this fraction of swings fall in it. */
const MIN_USAGE_FRACTION = 0.08;
/** Strongest-to-weakest ratios. One repeated swing stays under the first, and the second unless its tilt varies. */
const WIDE_STRENGTH_RATIO = 2;
const MODERATE_STRENGTH_RATIO = 1.4;
const MIN_TILT_RANGE = 6;
const MIN_TILT = 2.5;

export function toSwingSample({ strength, tilt, rotation }: Swing): SwingSample {
  const roundToTenths = (value: number): number => Math.round(value * 10) / 10 || 0;
  const [roll, twist] = [Math.abs(rotation.y), Math.abs(rotation.z)];
  return [roundToTenths(strength), roundToTenths(tilt.z), Math.round(roll), Math.round(twist)];
}

const getLowPercentile = (values: number[]): number => computeQuantile(values, 0.1);
const getHighPercentile = (values: number[]): number => computeQuantile(values, 0.9);

function isRangeUsed(values: number[], min: number, max = Infinity): boolean {
  return values.filter((value) => value > min && value <= max).length >= MIN_USAGE_FRACTION * values.length;
}

function usesAllStandardRanges(strengths: number[]): boolean {
  const { medium, hard } = STANDARD_LIMITS;
  return isRangeUsed(strengths, 0, medium) && isRangeUsed(strengths, medium, hard) && isRangeUsed(strengths, hard);
}

function estimateStrengthLimits(strengths: number[]): Partial<SwingLimits> {
  const [weakest, strongest] = [getLowPercentile(strengths), getHighPercentile(strengths)];
  const { medium, hard } = computeStrengthLimits(weakest, Math.sqrt(weakest * strongest), strongest);
  if (usesAllStandardRanges(strengths)) return { medium: STANDARD_LIMITS.medium, hard: STANDARD_LIMITS.hard };
  // A player who deliberately uses only two strengths leaves the middle range nearly empty.
  const mediumCount = strengths.filter((strength) => strength > medium && strength <= hard).length;
  return mediumCount >= 2 * MIN_USAGE_FRACTION * strengths.length ? { medium, hard } : {};
}

/** `tilts` are positive in the direction being estimated. */
function estimateTiltLimit(tilts: number[]): number {
  const standardLimit = STANDARD_LIMITS[FACE_UP_KEY];
  const attempts = tilts.filter((tilt) => tilt > MIN_TILT);
  const medianTilt = computeQuantile(attempts, 0.5);
  const isBelowStandard = attempts.length >= 2 * MIN_USAGE_FRACTION * tilts.length && medianTilt < standardLimit + 0.5;
  return isBelowStandard ? Math.max(MIN_TILT, 0.6 * medianTilt) : standardLimit;
}

/** Returns `standardLimit` unless swings with and without spin differ clearly, but fall on the same side of it. */
function estimateSpinLimit(rates: number[], standardLimit: number): number {
  const [baselineRate, spinRate] = [computeQuantile(rates, 0.4), getHighPercentile(rates)];
  const straddlesStandard = getLowPercentile(rates) < standardLimit && spinRate > standardLimit;
  if (straddlesStandard || spinRate < 1.6 * baselineRate || spinRate < 1.25 * MIN_SPIN_RATE) return standardLimit;
  return Math.max(MIN_SPIN_RATE, (baselineRate + spinRate) / 2);
}

export function estimateLimits(recentSamples: SwingSample[]): Partial<SwingLimits> {
  const getColumn = (index: 0 | 1 | 2 | 3): number[] => recentSamples.map((sample) => sample[index]);
  const [strengths, tilts] = [getColumn(0), getColumn(1)];
  const [weakest, strongest] = [getLowPercentile(strengths), getHighPercentile(strengths)];
  // Swings below `softest` are never reported, so it must be lowered before a weak player's range can be measured.
  const softest = strongest < STANDARD_LIMITS.hard ? computeMinStrength(weakest) : STANDARD_LIMITS.softest;
  const strengthRatio = strongest / weakest;
  const isTiltVarying = getHighPercentile(tilts) - getLowPercentile(tilts) >= MIN_TILT_RANGE;
  const isVarying = strengthRatio >= (isTiltVarying ? MODERATE_STRENGTH_RATIO : WIDE_STRENGTH_RATIO);
  if (!isVarying) return { softest };
  return {
    softest,
    ...estimateStrengthLimits(strengths),
    [FACE_UP_KEY]: estimateTiltLimit(tilts),
    [FACE_DOWN_KEY]: -estimateTiltLimit(tilts.map((tilt) => -tilt)),
    roll: estimateSpinLimit(getColumn(2), STANDARD_LIMITS.roll),
    twist: estimateSpinLimit(getColumn(3), STANDARD_LIMITS.twist),
  };
}
