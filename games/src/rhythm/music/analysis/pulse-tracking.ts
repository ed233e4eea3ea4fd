import type { AudioFeatures } from './features.ts';
import { computeMovingMean, computeRms, findMaxIndex, sampleAt } from './statistics.ts';

/** Penalty weight for a gap that deviates from the period, relative to accents with an RMS of 1. */
const TIGHTNESS = 400;
const MAX_PERIOD_DEVIATION = 0.3;

/** Sums both onset curves at the high frame rate, each normalized to equal weight. */
export function computeAccents({ onsets, attacks }: AudioFeatures): Float32Array {
  const smoothedAttacks = computeMovingMean(attacks.values, 1);
  const [attackScale, onsetScale] = [2 * computeRms(smoothedAttacks) || 1, 2 * computeRms(onsets.values) || 1];
  const frameRatio = attacks.frameMs / onsets.frameMs;
  const getOnsetAt = (frame: number): number => sampleAt(onsets.values, frame * frameRatio);
  return smoothedAttacks.map((value, frame) => value / attackScale + getOnsetAt(frame) / onsetScale);
}

/** Returns the frames of the pulse sequence that maximises total accent while staying near the period (Ellis, 2007). */
export function trackPulses(accents: Float32Array, getPeriod: (frame: number) => number): number[] {
  const scores = new Float64Array(accents.length);
  const backPointers = new Int32Array(accents.length).fill(-1);
  for (let frame = 0; frame < accents.length; frame += 1) {
    const period = getPeriod(frame);
    let bestScore = frame < period ? 0 : -Infinity;
    const maxGap = Math.min(frame, period * (1 + MAX_PERIOD_DEVIATION));
    for (let gap = Math.floor(period * (1 - MAX_PERIOD_DEVIATION)); gap <= maxGap; gap += 1) {
      const deviation = gap / period - 1;
      const score = (scores[frame - gap] ?? 0) - TIGHTNESS * deviation * deviation;
      if (score <= bestScore) continue;
      bestScore = score;
      backPointers[frame] = frame - gap;
    }
    scores[frame] = bestScore + (accents[frame] ?? 0);
  }
  const frames: number[] = [];
  const lastFrame = findMaxIndex(scores, Math.floor(accents.length - getPeriod(accents.length - 1)));
  for (let frame = lastFrame; frame >= 0; frame = backPointers[frame] ?? -1) frames.push(frame);
  return frames.reverse();
}
