import { type AudioFeatures, type Curve, findPeakNear } from './features.ts';
import { computeMedianBpm, interpolateGaps } from './intervals.ts';
import { computeMean } from './statistics.ts';

const PEAK_RADIUS_MS = 30;
/** Relative to the stronger beats: below the first a pulse counts as silent, below the second as an off-beat. */
const SILENT_PULSE_RATIO = 0.15;
const OFF_BEAT_RATIO = 0.6;
const FAST_BPM = 150;

function computeMeanStrength(curve: Curve, timesMs: number[]): number {
  return computeMean(timesMs.map((atMs) => findPeakNear(curve, atMs, PEAK_RADIUS_MS)));
}

/** Splits the beats into even and odd ones, the stronger group first. */
function splitAlternateBeats(beatsMs: number[], curve: Curve): number[][] {
  const halves = [0, 1].map((parity) => beatsMs.filter((_, index) => index % 2 === parity));
  return halves.sort((a, b) => computeMeanStrength(curve, b) - computeMeanStrength(curve, a));
}

/** Returns the alternate beats that have more bass. */
export function halveBeats(beatsMs: number[], { bassOnsets }: AudioFeatures): number[] {
  return splitAlternateBeats(beatsMs, bassOnsets)[0] ?? [];
}

/** Returns true if there are no onsets between the beats, at either the straight or the swung position. */
export function isUndivided(beatsMs: number[], { onsets }: AudioFeatures): boolean {
  const [strongBeatsMs = []] = splitAlternateBeats(beatsMs, onsets);
  const threshold = SILENT_PULSE_RATIO * computeMeanStrength(onsets, strongBeatsMs);
  const isSilentAt = (fraction: number): boolean =>
    computeMeanStrength(onsets, interpolateGaps(beatsMs, fraction)) < threshold;
  return isSilentAt(1 / 2) && isSilentAt(2 / 3);
}

/** Halves the tempo of a slow song tracked in half-beats: no onsets between beats, and every second beat is weak. */
export function correctDoubledTempo(beatsMs: number[], features: AudioFeatures): number[] {
  const { onsets } = features;
  const [strongBeatsMs = [], weakBeatsMs = []] = splitAlternateBeats(beatsMs, onsets);
  const ratio = computeMedianBpm(beatsMs) >= FAST_BPM ? OFF_BEAT_RATIO : SILENT_PULSE_RATIO;
  const threshold = ratio * computeMeanStrength(onsets, strongBeatsMs);
  const isDoubled = isUndivided(beatsMs, features) && computeMeanStrength(onsets, weakBeatsMs) < threshold;
  return isDoubled ? strongBeatsMs : beatsMs;
}
