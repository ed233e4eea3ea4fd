import { type BeatHypothesis, evaluatePulses, type SuggestedCorrection } from './beat-hypothesis.ts';
import type { AudioFeatures } from './features.ts';
import { computeGaps, interpolateGaps, subdivideGaps } from './intervals.ts';
import { fitPiecewiseLinear } from './piecewise-fit.ts';
import { computeAccents, trackPulses } from './pulse-tracking.ts';
import { computeMean, computeQuantile, computeSum, findMaxIndex, sampleAt } from './statistics.ts';
import { trackTempo } from './tempo.ts';
import { selectHypothesis } from './tempo-candidates.ts';
import { correctDoubledTempo } from './tempo-octave.ts';
import { fitGrid, searchGrid, type UniformGrid } from './uniform-grid.ts';

/** A uniform grid is used if its score is at least this fraction of the variable-tempo grid's score. */
const MIN_UNIFORM_SCORE_RATIO = 0.9;
/** Maximum drift over the whole song that rounding the tempo may cause. */
const MAX_ROUNDING_DRIFT_MS = 12;
const ALIGN_RADIUS_MS = 25;
/** The high-resolution onset curve peaks this long after a sound starts. */
const ATTACK_LAG_MS = 2;

export interface BeatDetectionResult {
  beatsMs: number[];
  otherReading?: SuggestedCorrection;
}

/** Most constant-tempo songs have an integer BPM, and at 120.01 the minimum gap on Easy would drop half the notes. */
function snapToIntegerBpm(accents: Float32Array, halfBeats: UniformGrid, frameMs: number): UniformGrid {
  const bpm = 30_000 / (halfBeats.period * frameMs);
  const roundedGrid = fitGrid(accents, 30_000 / Math.round(bpm) / frameMs);
  const driftMs = Math.abs(roundedGrid.period - halfBeats.period) * halfBeats.frames.length * frameMs;
  return driftMs <= MAX_ROUNDING_DRIFT_MS ? roundedGrid : halfBeats;
}

/** Tracks half-beats, because a path of whole beats drifts to the off-beat wherever that is louder. */
function findHalfBeats(features: AudioFeatures, getBeatPeriodMs: (atMs: number) => number): number[] {
  const { frameMs } = features.attacks;
  const accents = computeAccents(features);
  const pulseFrames = trackPulses(accents, (frame) => getBeatPeriodMs(frame * frameMs) / 2 / frameMs);
  const pulseAccents = pulseFrames.map((frame) => accents[frame] ?? 0);
  const average = computeMean(pulseAccents) || 1;
  const toMs = (frame: number): number => frame * frameMs;
  const weights = pulseAccents.map((accent) => 0.01 + accent / average);
  const variableTimesMs = fitPiecewiseLinear(pulseFrames.map(toMs), weights);
  const medianPeriod = computeQuantile(computeGaps(variableTimesMs), 0.5) / frameMs;
  const uniformGrid = snapToIntegerBpm(accents, searchGrid(accents, medianPeriod), frameMs);
  const variableScore = computeSum(variableTimesMs.map((atMs) => sampleAt(accents, atMs / frameMs)));
  return uniformGrid.score >= MIN_UNIFORM_SCORE_RATIO * variableScore ? uniformGrid.frames.map(toMs) : variableTimesMs;
}

/** Shifts all beats by the offset that maximises attack strength. */
function alignToAttacks(beatsMs: number[], { attacks }: AudioFeatures): number[] {
  const scores = Array.from({ length: 2 * ALIGN_RADIUS_MS + 1 }, (_, step) =>
    computeSum(beatsMs.map((atMs) => sampleAt(attacks.values, (atMs + step - ALIGN_RADIUS_MS) / attacks.frameMs))),
  );
  const shiftMs = findMaxIndex(scores) - ALIGN_RADIUS_MS - ATTACK_LAG_MS;
  return beatsMs.map((atMs) => atMs + shiftMs);
}

/** Swung pairs are long-short. If they measure short-long, the grid is on each pair's second note and is shifted. */
function correctSwingPhase(beatsMs: number[], { onsets }: AudioFeatures): number[] {
  const getStrengthAt = (fraction: number): number =>
    computeSum(interpolateGaps(beatsMs, fraction).map((atMs) => sampleAt(onsets.values, atMs / onsets.frameMs)));
  const profile = Array.from({ length: 100 }, (_, percent) => getStrengthAt(percent / 100));
  const earlyPeakPercent = findMaxIndex(profile, 29, 43);
  const [strength = 0, latePeakStrength = 0] = [profile[earlyPeakPercent], profile[findMaxIndex(profile, 47, 85)]];
  const isShortLong = strength > 2 * latePeakStrength && strength > getStrengthAt(0) / 2;
  return isShortLong ? interpolateGaps(beatsMs, earlyPeakPercent / 100) : beatsMs;
}

function evaluateHalfBeats(halfBeatsMs: number[], features: AudioFeatures): BeatHypothesis {
  return evaluatePulses(features, subdivideGaps(halfBeatsMs));
}

function refineBeats({ beatsMs }: BeatHypothesis, features: AudioFeatures): number[] {
  return alignToAttacks(correctSwingPhase(beatsMs, features), features);
}

/** Detects the beats with no prior tempo. */
export function trackBeats(features: AudioFeatures): BeatDetectionResult {
  const getBeatPeriodMs = trackTempo(features.onsets);
  const evaluateAtRatio = (ratio: number): BeatHypothesis => {
    const halfBeatsMs = findHalfBeats(features, (atMs) => getBeatPeriodMs(atMs) / ratio);
    return evaluateHalfBeats(halfBeatsMs, features);
  };
  const selected = selectHypothesis(evaluateAtRatio(1), features);
  // Half-beats tracked at a tempo that is not a power-of-two multiple of the song's fit it only roughly.
  const isOctave = Number.isInteger(Math.log2(selected.ratio));
  const refinedBeatsMs = refineBeats(isOctave ? selected : evaluateAtRatio(selected.ratio), features);
  const beatsMs = correctDoubledTempo(refinedBeatsMs, features);
  return { beatsMs, otherReading: beatsMs === refinedBeatsMs ? selected.otherReading : undefined };
}

/** Detects beats at a tempo close to the tapped `bpm`. */
export function trackBeatsNear(features: AudioFeatures, bpm: number): number[] {
  return refineBeats(evaluateHalfBeats(findHalfBeats(features, trackTempo(features.onsets, bpm)), features), features);
}

/** Returns a uniform grid at exactly `bpm`. */
export function fitBeatsAtTempo(features: AudioFeatures, bpm: number): number[] {
  const { frameMs } = features.attacks;
  const halfBeatsMs = fitGrid(computeAccents(features), 30_000 / bpm / frameMs).frames.map((frame) => frame * frameMs);
  return refineBeats(evaluateHalfBeats(halfBeatsMs, features), features);
}
