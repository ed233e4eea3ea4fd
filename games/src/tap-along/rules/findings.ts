import { clamp, type Findings, LAG_LIMITS, type Lags } from 'swingcast/sdk';
import type { Part } from '../tuning.ts';
import { computeMedian } from './measure.ts';

/** One player's tap delay in each part, after subtracting their existing `inputOffsetMs`. */
interface LagReading {
  seat: number;
  inputOffsetMs: number;
  delayMs: Record<Part, number | null>;
}

/** Clamps `ms` to the limits and rounds it to an integer. Never returns negative zero. */
const clampAndRound = (ms: number, [min, max]: readonly [number, number]): number =>
  Math.round(clamp(ms, min, max)) || 0;

const computeNonNullMedian = (values: (number | null)[]): number | null =>
  computeMedian(values.filter((value) => value !== null));

const subtractMs = (delayMs: number | null, ms: number): number | null => (delayMs === null ? null : delayMs - ms);

/** Attributes the median delay to the TV's lags, and each player's deviation from it to their input offset. */
export function computeFindings(readings: LagReading[], previousLags: Lags): Findings | undefined {
  const flashMs = computeNonNullMedian(readings.map(({ delayMs }) => delayMs.flash));
  const screenLagMs = flashMs === null ? previousLags.screenLagMs : clampAndRound(flashMs, LAG_LIMITS.screenLagMs);
  const getPlayerOffsetMs = ({ delayMs }: LagReading): number | null => subtractMs(delayMs.flash, screenLagMs);
  const clickLags = readings.map((reading) => subtractMs(reading.delayMs.click, getPlayerOffsetMs(reading) ?? 0));
  const clickMs = computeNonNullMedian(clickLags);
  if (flashMs === null && clickMs === null) return undefined;

  // Without a click measurement, audio lag is assumed to have changed by as much as screen lag.
  const soundMs = clickMs ?? previousLags.audioLagMs + screenLagMs - previousLags.screenLagMs;
  const audioLagMs = clampAndRound(soundMs, LAG_LIMITS.audioLagMs);
  const seats = readings.flatMap((reading) => {
    const { seat, delayMs, inputOffsetMs: previousOffsetMs } = reading;
    const clickOffsetMs = subtractMs(delayMs.click, audioLagMs);
    const deviationMs = computeNonNullMedian([getPlayerOffsetMs(reading), clickOffsetMs]) ?? 0;
    const inputOffsetMs = clampAndRound(previousOffsetMs + deviationMs, LAG_LIMITS.inputOffsetMs);
    return Math.abs(inputOffsetMs - previousOffsetMs) > 1 ? [{ seat, inputOffsetMs }] : [];
  });
  return { lags: { screenLagMs, audioLagMs }, seats };
}
