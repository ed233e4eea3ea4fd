import { type AudioFeatures, type Curve, findPeakNear } from './features.ts';
import { computeMeanSpectrum } from './flux.ts';
import { toSpans } from './intervals.ts';
import type { Pitches } from './pitches.ts';
import { computeMean, computeSum, findMaxIndex } from './statistics.ts';

const PEAK_RADIUS_MS = 30;
/** Cap that stops a single event from outweighing whole bars. */
const MAX_SALIENCE = 10;
/** Drum-only audio has no sustained notes, and its measurement noise must not be amplified by normalization. */
const MIN_SUSTAIN_MEAN = 0.02;
const PULSES_PER_BEAT = 4;
/** Drums are compared over `radiusBeats` on either side; a difference below `floor` is treated as noise. */
const ALTERNATION = { radiusBeats: 16, floor: 0.3 };

/** One array of per-pulse values for each feature. Most are normalized to a mean of 1. */
type SalienceFeatures<Kind extends string> = Record<Kind, number[]>;

type PulseFeatureKind = 'kick' | 'snare' | 'alternation' | 'harmony' | 'harmonicChange' | 'sustain';
export type PulseFeatures = SalienceFeatures<PulseFeatureKind>;
type BeatFeatures = SalienceFeatures<'bass' | 'levelIncrease' | 'harmony'>;

function normalizeByMean(values: number[], minMean = 0): number[] {
  const average = Math.max(minMean, computeMean(values)) || 1;
  return values.map((value) => Math.min(MAX_SALIENCE, value / average));
}

/** For each index, the squared distance between the means of the `radius` vectors before it and from it onwards. */
export function computeNovelty(vectors: Float32Array[], radius: number): number[] {
  const delta = new Float32Array(vectors[0]?.length ?? 0);
  return vectors.map((vector, index) => {
    delta.fill(0);
    for (let n = 0; n < Math.min(radius, index, vectors.length - index); n += 1) {
      const after = vectors[index + n] ?? vector;
      const before = vectors[index - 1 - n] ?? vector;
      for (let dimension = 0; dimension < delta.length; dimension += 1) {
        delta[dimension] = (delta[dimension] ?? 0) + (after[dimension] ?? 0) - (before[dimension] ?? 0);
      }
    }
    let distance = 0;
    for (let dimension = 0; dimension < delta.length; dimension += 1)
      distance += (delta[dimension] ?? 0) * (delta[dimension] ?? 0);
    return distance / (radius * radius);
  });
}

/** Measures the level increase from each span to the next, so sustained notes count more than short transients. */
function measureLevelIncreases({ bands }: AudioFeatures, timesMs: number[]): number[] {
  const levels = toSpans(timesMs).map(({ fromMs, toMs }) => computeMeanSpectrum(bands, fromMs, toMs));
  return levels.map((after, index) => {
    const before = levels[index - 1] ?? after;
    return Math.hypot(...after.map((level, band) => Math.max(0, level - (before[band] ?? 0))));
  });
}

function computePitchNovelty(pitches: Pitches[], featureName: keyof Pitches, radius: number): number[] {
  const vectors = pitches.map((frame) => frame[featureName]);
  return normalizeByMean(computeNovelty(vectors, radius));
}

/** Finds where the next two beats differ most from the previous two. Retains only peaks: slopes blur the position. */
function findHarmonicChanges(pitches: Pitches[]): number[] {
  const noteNovelty = computePitchNovelty(pitches, 'notes', 2 * PULSES_PER_BEAT);
  const chromaNovelty = computePitchNovelty(pitches, 'chroma', 2 * PULSES_PER_BEAT);
  const totalNovelty = chromaNovelty.map((change, pulse) => change + (noteNovelty[pulse] ?? 0));
  return totalNovelty.map((change, pulse) =>
    findMaxIndex(totalNovelty, pulse - PULSES_PER_BEAT, pulse + PULSES_PER_BEAT + 1) === pulse ? change : 0,
  );
}

/** Measures notes that were absent for two pulses and then last for three. Excludes passing notes and drums. */
function measureSustainedNotes(pitches: Pitches[]): number[] {
  return pitches.map(({ notes }, pulse) => {
    const neighbours = [-2, -1, 1, 2].map((offset) => pitches[pulse + offset]?.notes);
    const [secondPrevious = notes, previous = notes, next = notes, secondNext = notes] = neighbours;
    let total = 0;
    for (let note = 0; note < notes.length; note += 1) {
      const sustainedLevel = Math.min(notes[note] ?? 0, next[note] ?? 0, secondNext[note] ?? 0);
      const rise = Math.max(0, sustainedLevel - Math.max(secondPrevious[note] ?? 0, previous[note] ?? 0));
      total += rise * rise;
    }
    return total;
  });
}

/** For each pulse, measures how clearly kick and snare alternate on the pulses a whole number of beats away. */
function measureDrumAlternation(kick: number[], snare: number[]): number[] {
  const { radiusBeats, floor } = ALTERNATION;
  return kick.map((_, pulse) => {
    let difference = 0;
    for (let beat = -radiusBeats; beat < radiusBeats; beat += 1) {
      const neighbourPulse = pulse + beat * PULSES_PER_BEAT;
      if (neighbourPulse < 0 || neighbourPulse >= kick.length) continue;
      difference += (beat % 2 === 0 ? 1 : -1) * ((snare[neighbourPulse] ?? 0) - (kick[neighbourPulse] ?? 0));
    }
    return Math.log(1 + Math.abs(difference) / radiusBeats / floor);
  });
}

function sampleOnsetStrengths(curve: Curve, timesMs: number[]): number[] {
  return normalizeByMean(timesMs.map((atMs) => findPeakNear(curve, atMs, PEAK_RADIUS_MS)));
}

function getSpanPitches({ getPitchesAt }: AudioFeatures, timesMs: number[]): Pitches[] {
  return toSpans(timesMs).map(({ fromMs, toMs }) => getPitchesAt((fromMs + toMs) / 2));
}

/** Computes the features that distinguish beats from the other quarter-beat pulses. */
export function measurePulses(features: AudioFeatures, pulsesMs: number[]): PulseFeatures {
  const pitches = getSpanPitches(features, pulsesMs);
  const kick = sampleOnsetStrengths(features.kickOnsets, pulsesMs);
  const snare = sampleOnsetStrengths(features.snareOnsets, pulsesMs);
  return {
    kick,
    snare,
    alternation: measureDrumAlternation(kick, snare),
    harmony: computePitchNovelty(pitches, 'chroma', PULSES_PER_BEAT),
    harmonicChange: normalizeByMean(findHarmonicChanges(pitches)),
    sustain: normalizeByMean(measureSustainedNotes(pitches), MIN_SUSTAIN_MEAN),
  };
}

/** Computes the features that distinguish downbeats from other beats. */
export function measureBeats(features: AudioFeatures, beatsMs: number[]): BeatFeatures {
  return {
    bass: sampleOnsetStrengths(features.bassOnsets, beatsMs),
    levelIncrease: normalizeByMean(measureLevelIncreases(features, beatsMs)),
    harmony: computePitchNovelty(getSpanPitches(features, beatsMs), 'chroma', 2),
  };
}

export function computeWeightedSum<Kind extends string>(
  features: SalienceFeatures<Kind>,
  weights: Record<Kind, number>,
): number[] {
  const kinds = Object.keys(weights) as Kind[];
  const weighted = kinds.map((kind) => features[kind].map((value) => weights[kind] * value));
  return (weighted[0] ?? []).map((_, index) => computeSum(weighted.map((values) => values[index] ?? 0)));
}

/**
 * Selects every `period`th index so as to maximise total `salience`. The phase may change at `phaseChangeCost`, because
 * a song can have an irregular bar and pulse tracking can miscount a pause.
 */
export function selectPeriodicIndexes(period: number, salience: number[], phaseChangeCost: number): number[] {
  let totals = Array.from({ length: period }, () => 0);
  const backPointers = salience.map((value, index) => {
    const bestPhase = findMaxIndex(totals);
    const scoreAfterChange = (totals[bestPhase] ?? 0) - phaseChangeCost;
    const previousPhases = totals.map((total, phase) => (total >= scoreAfterChange ? phase : bestPhase));
    totals = totals.map((total, phase) => Math.max(total, scoreAfterChange) + (index % period === phase ? value : 0));
    return previousPhases;
  });
  const selectedIndexes: number[] = [];
  let phase = findMaxIndex(totals);
  for (let index = salience.length - 1; index >= 0; index -= 1) {
    const isTooClose = (selectedIndexes[selectedIndexes.length - 1] ?? Infinity) - index < 2;
    if (index % period === phase && !isTooClose) selectedIndexes.push(index);
    phase = backPointers[index]?.[phase] ?? phase;
  }
  return selectedIndexes.reverse();
}
