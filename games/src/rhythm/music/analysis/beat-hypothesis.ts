import type { AudioFeatures } from './features.ts';
import { computeGaps, computeMedianBpm } from './intervals.ts';
import { computeWeightedSum, measurePulses, type PulseFeatures, selectPeriodicIndexes } from './salience.ts';
import { computeMean, computeSum } from './statistics.ts';

/** Feature weights that distinguish a beat from the pulses between beats, in natural log odds. */
const BEAT_WEIGHTS = { kick: 0.8, snare: 0.7, alternation: 1, harmony: 1.4, harmonicChange: 1.3, sustain: 0.9 };
const PHASE_CHANGE_COST = 100;
/** Feature weights that distinguish the true tempo from related tempos, in natural log odds. */
const LIKELIHOOD_WEIGHTS = { tempo: 3.3, sustainOnDownbeat: 1.9, changeOnDownbeat: 1.3, kickOnBeat: 1.3, backbeat: 1 };
const TYPICAL_BPM = 132;
/** The bar phase is re-estimated at about this interval, to limit the effect of an irregular bar. */
const SEGMENT_MS = 30_000;
/** Noise floors that stop negligible values from registering as a pattern. */
const NOISE_FLOOR = { salience: 0.2, drumVariance: 0.3 };

/** One candidate set of beats for a song. */
export interface BeatHypothesis {
  beatsMs: number[];
  /** Log likelihood of the tempo. Only differences between hypotheses are meaningful. */
  likelihood: number;
  /** Log odds of the beats over the off-beats. */
  offBeatMargin: number;
}

/** Measures how concentrated `salience` is on one beat of the bar. It is highest at the true bar length. */
function measureDownbeatConcentration(salience: number[], segmentCount: number, barLengths: number[]): number {
  const segmentLength = salience.length / segmentCount;
  const peaks = Array.from({ length: segmentCount }, (_, segmentIndex) => {
    const segment = salience.slice(segmentIndex * segmentLength, (segmentIndex + 1) * segmentLength);
    const means = barLengths.flatMap((length) =>
      Array.from({ length }, (_, beatInBar) => computeMean(segment.filter((_, beat) => beat % length === beatInBar))),
    );
    return Math.max(...means);
  });
  return Math.log(computeMean(peaks) + NOISE_FLOOR.salience);
}

/** Positive if kick and snare alternate every beat, and negative if they alternate every two beats. */
function measureBackbeat({ kick, snare }: PulseFeatures, beats: number[]): number {
  const snareKickDifferences = beats.map((pulse) => (snare[pulse] ?? 0) - (kick[pulse] ?? 0));
  const average = computeMean(snareKickDifferences);
  const centred = snareKickDifferences.map((difference) => difference - average);
  const autocorrelate = (lag: number): number =>
    computeMean(centred.slice(lag).map((value, beat) => value * (centred[beat] ?? 0)));
  return (autocorrelate(2) - autocorrelate(1)) / (autocorrelate(0) + NOISE_FLOOR.drumVariance);
}

/** Evaluates `pulsesMs` as four pulses per beat, in bars of any of `barLengths`. */
export function evaluatePulses(features: AudioFeatures, pulsesMs: number[], barLengths = [3, 4]): BeatHypothesis {
  const pulseFeatures = measurePulses(features, pulsesMs);
  const salience = computeWeightedSum(pulseFeatures, BEAT_WEIGHTS);
  const beats = selectPeriodicIndexes(4, salience, PHASE_CHANGE_COST);
  const sampleOnBeats = (values: number[], offset = 0): number[] => beats.map((pulse) => values[pulse + offset] ?? 0);
  const beatsMs = sampleOnBeats(pulsesMs);
  // In a fast song a pulse is shorter than the pitch window, so a harmonic change may register a pulse early or late.
  const harmonicChanges = beats.map((pulse) => computeSum(pulseFeatures.harmonicChange, pulse - 1, pulse + 2));
  const segmentCount = Math.max(1, Math.round(computeSum(computeGaps(beatsMs)) / SEGMENT_MS));
  const octaveDistance = Math.log2(computeMedianBpm(beatsMs) / TYPICAL_BPM);
  const measureOnDownbeat = (values: number[]): number =>
    measureDownbeatConcentration(values, segmentCount, barLengths);
  const likelihood =
    LIKELIHOOD_WEIGHTS.sustainOnDownbeat * measureOnDownbeat(sampleOnBeats(pulseFeatures.sustain)) +
    LIKELIHOOD_WEIGHTS.changeOnDownbeat * measureOnDownbeat(harmonicChanges) +
    LIKELIHOOD_WEIGHTS.kickOnBeat * Math.log(computeMean(sampleOnBeats(pulseFeatures.kick)) + NOISE_FLOOR.salience) +
    LIKELIHOOD_WEIGHTS.backbeat * measureBackbeat(pulseFeatures, beats) -
    LIKELIHOOD_WEIGHTS.tempo * octaveDistance * octaveDistance;
  const offBeatMargin = computeMean(sampleOnBeats(salience)) - computeMean(sampleOnBeats(salience, 2));
  return { beatsMs, likelihood, offBeatMargin };
}

/** The correction that yields the next most likely beat hypothesis. Each value is the name of its CLI flag. */
export type SuggestedCorrection = 'double' | 'halve' | 'shift-half';

/** A margin below this, in natural log odds, is ambiguous. */
const MIN_CONFIDENT_MARGIN = 1.2;

/** Returns undefined if every alternative trails `selected` by at least `MIN_CONFIDENT_MARGIN`. */
export function findSuggestedCorrection(
  selected: BeatHypothesis,
  faster?: BeatHypothesis,
  slower?: BeatHypothesis,
): SuggestedCorrection | undefined {
  const getMarginOver = (alternative?: BeatHypothesis): number =>
    alternative ? selected.likelihood - alternative.likelihood : Infinity;
  const margins: [SuggestedCorrection, number][] = [
    ['double', getMarginOver(faster)],
    ['halve', getMarginOver(slower)],
    ['shift-half', selected.offBeatMargin],
  ];
  return margins.filter(([, margin]) => margin < MIN_CONFIDENT_MARGIN).sort(([, a], [, b]) => a - b)[0]?.[0];
}
