import {
  type BeatHypothesis,
  evaluatePulses,
  findSuggestedCorrection,
  type SuggestedCorrection,
} from './beat-hypothesis.ts';
import type { AudioFeatures } from './features.ts';
import { computeMedianBpm, subdivideGaps } from './intervals.ts';
import { DEFAULT_TEMPO_RANGE } from './tempo.ts';
import { isUndivided } from './tempo-octave.ts';

/**
 * Commonly confused tempos share their pulses, so each is evaluated by subdividing the initial hypothesis's beats.
 * `penalty` is subtracted from its likelihood. 3/4 of a tempo in bars of three has the same bar lines, so that ratio
 * and its double require bars of four.
 */
const ALTERNATIVE_TEMPOS = [
  { ratio: 1 / 2, penalty: 0.3, barLengths: [3, 4] },
  { ratio: 2, penalty: 0.3, barLengths: [3, 4] },
  { ratio: 3 / 4, penalty: 1.1, barLengths: [4] },
  { ratio: 3 / 2, penalty: 1.1, barLengths: [4] },
];

interface TempoCandidate extends BeatHypothesis {
  /** Ratio of this tempo to the initial hypothesis's tempo. */
  ratio: number;
}

type SelectedTempo = TempoCandidate & { otherReading?: SuggestedCorrection };
/** Every ratio but 1/2 puts beats between the existing ones, and so requires onsets there. */
function getAlternativeTempos({ beatsMs }: BeatHypothesis, features: AudioFeatures): typeof ALTERNATIVE_TEMPOS {
  const { minBpm, maxBpm } = DEFAULT_TEMPO_RANGE;
  const bpm = computeMedianBpm(beatsMs);
  const temposInRange = ALTERNATIVE_TEMPOS.filter(({ ratio }) => ratio * bpm >= minBpm && ratio * bpm <= maxBpm);
  return isUndivided(beatsMs, features) ? temposInRange.filter(({ ratio }) => ratio === 1 / 2) : temposInRange;
}

/** Returns the most likely of `initial` and its related tempos. */
export function selectHypothesis(initial: BeatHypothesis, features: AudioFeatures): SelectedTempo {
  const alternatives = getAlternativeTempos(initial, features).map(({ ratio, penalty, barLengths }): TempoCandidate => {
    const hypothesis = evaluatePulses(features, subdivideGaps(initial.beatsMs, 4 * ratio), barLengths);
    return { ...hypothesis, ratio, likelihood: hypothesis.likelihood - penalty };
  });
  const candidates = [{ ...initial, ratio: 1 }, ...alternatives];
  const selected = candidates.reduce((best, candidate) => (candidate.likelihood > best.likelihood ? candidate : best));
  const findScaledCandidate = (factor: number): BeatHypothesis | undefined =>
    candidates.find(({ ratio }) => ratio === factor * selected.ratio);
  const otherReading = findSuggestedCorrection(selected, findScaledCandidate(2), findScaledCandidate(1 / 2));
  return { ...selected, otherReading };
}
