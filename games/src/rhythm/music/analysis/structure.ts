import { type AudioFeatures, BASS_RANGE, FULL_RANGE, TREBLE_RANGE } from './features.ts';
import { computeMeanSpectrum, type FrequencyRange, getBandRange } from './flux.ts';
import { toSpans } from './intervals.ts';
import { computeNovelty, computeWeightedSum, measureBeats, selectPeriodicIndexes } from './salience.ts';
import { computeMean, computeQuantile } from './statistics.ts';

/** Feature weights that distinguish a downbeat from other beats. */
const DOWNBEAT_WEIGHTS = { bass: 0.5, levelIncrease: 0.5, harmony: 1 };
const IRREGULAR_BAR_COST = 12;
/** Factor by which three beats per bar must outscore four. */
const TRIPLE_METRE_MARGIN = 1.1;
const PHRASE_BARS = 4;
const MIN_SECTION_BARS = 4;

/** Each value is from 0 to 1, relative to the song's loudest passages. */
export interface BeatLevels {
  bass: number;
  treble: number;
  loudness: number;
}

export interface Section {
  startBeat: number;
  endBeat: number;
}

interface Metre {
  downbeats: number[];
  beatsPerBar: number;
}

export function findDownbeats(features: AudioFeatures, beatsMs: number[]): Metre {
  const salience = computeWeightedSum(measureBeats(features, beatsMs), DOWNBEAT_WEIGHTS);
  const average = computeMean(salience);
  const centred = salience.map((value) => value - average);
  const triple = { downbeats: selectPeriodicIndexes(3, centred, IRREGULAR_BAR_COST), beatsPerBar: 3 };
  const quadruple = { downbeats: selectPeriodicIndexes(4, centred, IRREGULAR_BAR_COST), beatsPerBar: 4 };
  const scoreMetre = ({ downbeats, beatsPerBar }: Metre): number => {
    const isRegular = (beat: number, bar: number): boolean => bar === 0 || downbeats[bar - 1] === beat - beatsPerBar;
    return computeMean(downbeats.map((beat, bar) => (isRegular(beat, bar) ? (salience[beat] ?? 0) : 0)));
  };
  return scoreMetre(triple) > TRIPLE_METRE_MARGIN * scoreMetre(quadruple) ? triple : quadruple;
}

export function measureBeatLevels({ bands }: AudioFeatures, beatsMs: number[]): BeatLevels[] {
  const spectra = toSpans(beatsMs).map(({ fromMs, toMs }) => computeMeanSpectrum(bands, fromMs, toMs));
  const computeRangeLevels = (range: FrequencyRange): number[] => {
    const [first, end] = getBandRange(bands, range);
    const levels = spectra.map((spectrum) => computeMean(spectrum, first, end));
    const referenceLevel = computeQuantile(levels, 0.95) || 1;
    return levels.map((level) => Math.min(1, level / referenceLevel));
  };
  const [bass, treble] = [computeRangeLevels(BASS_RANGE), computeRangeLevels(TREBLE_RANGE)];
  const fullRangeLevels = computeRangeLevels(FULL_RANGE);
  return fullRangeLevels.map((loudness, beat) => ({ bass: bass[beat] ?? 0, treble: treble[beat] ?? 0, loudness }));
}

/** A section starts at a bar where the next four bars differ most from the previous four. */
export function findSections(beatLevels: BeatLevels[], downbeats: number[]): Section[] {
  const bars = downbeats.map((start, bar) => {
    const beats = beatLevels.slice(start, downbeats[bar + 1]);
    const keys = ['bass', 'treble', 'loudness'] as const;
    return Float32Array.from(keys, (key) => computeMean(beats.map((levels) => levels[key])));
  });
  const novelty = computeNovelty(bars, MIN_SECTION_BARS);
  const threshold = Math.max(0.005, computeMean(novelty));
  const isPeak = (value: number, bar: number): boolean =>
    value > threshold && value >= (novelty[bar - 1] ?? 0) && value >= (novelty[bar + 1] ?? 0);
  const peaks = novelty.flatMap((value, bar) => (isPeak(value, bar) ? [{ value, bar }] : []));
  const boundaryBars = [0, bars.length];
  for (const { bar } of peaks.sort((a, b) => b.value - a.value)) {
    if (boundaryBars.every((boundaryBar) => Math.abs(boundaryBar - bar) >= MIN_SECTION_BARS)) boundaryBars.push(bar);
  }
  const starts = [0, ...boundaryBars.slice(2).map((bar) => downbeats[bar] ?? 0)].sort((a, b) => a - b);
  return starts.map((startBeat, index) => ({ startBeat, endBeat: starts[index + 1] ?? beatLevels.length }));
}

/** Returns the first beat of each four-bar phrase. The count restarts in each section. */
export function findPhrases(sections: Section[], downbeats: number[]): number[] {
  return sections.flatMap(({ startBeat, endBeat }) =>
    downbeats.filter((beat) => beat >= startBeat && beat < endBeat).filter((_, bar) => bar % PHRASE_BARS === 0),
  );
}
