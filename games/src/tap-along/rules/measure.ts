import { BAR_MS, BEAT_MS, CONSISTENCY, CUES_PER_BAR, TAP_COUNTS, TYPICAL_LAG_MS } from '../tuning.ts';

export function computeMedian(values: number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/** Returns the signed distance from `ms` to the nearest multiple of `periodMs`. */
const getPhaseErrorMs = (ms: number, periodMs: number): number => ms - Math.round(ms / periodMs) * periodMs;

function countConsistentTaps(taps: number[], lagMs: number): number {
  return taps.filter((atMs) => Math.abs(getPhaseErrorMs(atMs - lagMs, BEAT_MS)) <= CONSISTENCY.toleranceMs).length;
}

function countTapsOnRests(taps: number[], lagMs: number): number {
  return taps.filter((atMs) => Math.abs(getPhaseErrorMs(atMs - lagMs - CUES_PER_BAR * BEAT_MS, BAR_MS)) < BEAT_MS / 2)
    .length;
}

/**
 * Returns the lag of `tapsMs`, which are relative to the first cue, or null if they are too few or too inconsistent.
 * The median gives the lag within a beat, and the position of the rests gives the whole number of beats.
 */
export function measureLag(tapsMs: number[]): number | null {
  const taps = tapsMs.slice(-TAP_COUNTS.measured);
  const [estimateMs] = [...taps].sort((a, b) => countConsistentTaps(taps, b) - countConsistentTaps(taps, a));
  if (estimateMs === undefined || taps.length < TAP_COUNTS.min) return null;
  const phaseMs = estimateMs + (computeMedian(taps.map((atMs) => getPhaseErrorMs(atMs - estimateMs, BEAT_MS))) ?? 0);
  if (countConsistentTaps(taps, phaseMs) < CONSISTENCY.minFraction * taps.length) return null;

  const candidates = Array.from({ length: BAR_MS / BEAT_MS }, (_, beatCount) =>
    getPhaseErrorMs(phaseMs + beatCount * BEAT_MS, BAR_MS),
  );
  const minRestTapCount = Math.min(...candidates.map((lagMs) => countTapsOnRests(taps, lagMs)));
  const [lagMs = null] = candidates
    .filter((candidateMs) => countTapsOnRests(taps, candidateMs) <= minRestTapCount + 1)
    .sort((a, b) => Math.abs(a - TYPICAL_LAG_MS) - Math.abs(b - TYPICAL_LAG_MS));
  return lagMs;
}
