import { getCrossProduct, getDotProduct, getMagnitude } from '@swingcast/shared/math';
import type { Reading } from './gravity-tracker.ts';
import { computeMean, computeMeanRotation, type ReadingHistory, type TimeWindow } from './reading-history.ts';
import { normalizeVector } from './vector.ts';

/** The classifier's fitted parameters. `npm run bench:swings` refits them with leave-one-day-out cross-validation. */
export interface StrokeParameters {
  /** A stroke's intensity must be at least this multiple of the square root of the preceding movement. */
  prominence: number;
  /** How much that threshold falls for a rotation that reverses that movement, and rises for one that continues it. */
  reversal: number;
}

/** The minimum peak acceleration of a swing, in m/s², unless the pad overrides it. */
export const DEFAULT_SWING_THRESHOLD = 14;
export const DEFAULT_STROKE_PARAMETERS: StrokeParameters = { prominence: 7.2, reversal: 0.55 };

const STROKE_WINDOW: TimeWindow = [-90, 90];
const LEAD_UP_WINDOW: TimeWindow = [-550, -210];
const BASELINE_WINDOW: TimeWindow = [-1000, -550];
const BACKSWING_WINDOW: TimeWindow = [-550, -250];
/** The tremor of a hand held still, in m/s². */
const TREMOR_ACCELERATION = 0.75;
/** In °/s per m/s² of the swing threshold: 90°/s by default. An impact causes less rotation. */
const MIN_ROTATION_RATIO = 6.5;
/** In °/s. Slower rotation has no reliable direction. */
const MIN_DIRECTIONAL_RATE = 55;

/** Weights sustained horizontal acceleration most, because footsteps are brief and vertical. */
function computeIntensity(peak: Reading, readings: Reading[]): number {
  const getHorizontalStrength = ({ linear, gravity }: Reading): number =>
    getMagnitude(getCrossProduct(linear, normalizeVector(gravity)));
  return 0.2 * peak.strength + 0.8 * computeMean(readings.map(getHorizontalStrength));
}

/** From -1, for a stroke that reverses its backswing, to 1, for an arm still returning from the previous stroke. */
function computeRotationSimilarity(peak: Reading, history: ReadingHistory): number {
  const strokeRotation = computeMeanRotation(history.getWindow(peak, STROKE_WINDOW));
  const backswingRotation = computeMeanRotation(history.getWindow(peak, BACKSWING_WINDOW));
  const magnitudeProduct = getMagnitude(strokeRotation) * getMagnitude(backswingRotation);
  return getDotProduct(strokeRotation, backswingRotation) / (magnitudeProduct + MIN_DIRECTIONAL_RATE ** 2);
}

export function isBackswingReversal(peak: Reading, history: ReadingHistory): boolean {
  return computeRotationSimilarity(peak, history) < -0.2;
}

/** Returns the mean acceleration before `peak`. Just after the sensors start, the first reading is used instead. */
function computeLeadUpStrength(peak: Reading, history: ReadingHistory): number {
  const fallbackReadings = history.getWindow(peak, [-Infinity, 0]).slice(0, 1);
  const computeMeanStrength = (timeWindow: TimeWindow): number => {
    const readings = history.getWindow(peak, timeWindow);
    return computeMean((readings.length > 0 ? readings : fallbackReadings).map(({ strength }) => strength));
  };
  // A slow stroke fills its own lead-up window, so it is compared with the earlier baseline window.
  return Math.min(computeMeanStrength(LEAD_UP_WINDOW), 2 * computeMeanStrength(BASELINE_WINDOW));
}

/** Uses only magnitudes and relative angles, so the result is independent of grip and sign convention. */
export function isStroke(peak: Reading, history: ReadingHistory, threshold: number, model: StrokeParameters): boolean {
  const strokeReadings = history.getWindow(peak, STROKE_WINDOW);
  if (strokeReadings.every(({ rate }) => rate < MIN_ROTATION_RATIO * threshold)) return false;
  const directionFactor = 1 + model.reversal * computeRotationSimilarity(peak, history);
  const priorMovement =
    Math.max(0, computeLeadUpStrength(peak, history) - TREMOR_ACCELERATION) * (threshold / DEFAULT_SWING_THRESHOLD);
  return computeIntensity(peak, strokeReadings) >= model.prominence * Math.sqrt(priorMovement) * directionFactor;
}
