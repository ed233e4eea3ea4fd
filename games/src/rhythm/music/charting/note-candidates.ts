import type { Analysis } from '../analysis/index.ts';
import type { Onset } from '../analysis/onsets.ts';
import { type BeatClock, findLastSorted } from '../chart/index.ts';
import { getMetricalWeight } from './grid.ts';

/** An onset snaps to the coarsest grid within tolerance. Swung notes fall through to `FINEST_DIVISION`. */
const GRIDS = [
  { division: 1, toleranceMs: 45, toleranceBeats: 1 / 8 },
  { division: 2, toleranceMs: 40, toleranceBeats: 1 / 10 },
  { division: 4, toleranceMs: 30, toleranceBeats: 1 / 18 },
  { division: 8, toleranceMs: 12, toleranceBeats: 1 / 32 },
];
const FINEST_DIVISION = 16;
const PHRASE_WEIGHTS = { edge: 1, inside: 0.7 };
/** A bar with no detected onset, such as one of soft chords, still gets a note at this loudness or above. */
const MIN_AUDIBLE_LOUDNESS = 0.15;
const SOFT_STRENGTH = 0.1;

/** An onset quantized to the grid, which may become a note. */
export interface NoteCandidate extends Onset {
  beat: number;
  isDownbeat: boolean;
  /** First beat of the phrase that contains it. */
  phrase: number;
}

export interface RankedCandidate extends NoteCandidate {
  isPhraseStart: boolean;
  importance: number;
}

function snapToGrid(atMs: number, clock: BeatClock): number {
  const exactBeat = clock.msToBeat(atMs);
  const roundToDivision = (division: number): number => Math.round(exactBeat * division) / division + 0;
  const grid = GRIDS.find(({ division, toleranceMs, toleranceBeats }) => {
    const beat = roundToDivision(division);
    return Math.abs(beat - exactBeat) <= toleranceBeats && Math.abs(clock.beatToMs(beat) - atMs) <= toleranceMs;
  });
  return roundToDivision(grid?.division ?? FINEST_DIVISION);
}

export function findNoteCandidates(analysis: Analysis, clock: BeatClock): NoteCandidate[] {
  const { onsets, downbeats, phrases, beatLevels, audibleBeats } = analysis;
  const onsetsByBeat = new Map<number, Onset>();
  for (const onset of onsets) {
    const beat = snapToGrid(onset.atMs, clock);
    if (onset.strength > (onsetsByBeat.get(beat)?.strength ?? 0)) onsetsByBeat.set(beat, onset);
  }
  const wholeBeats = [...onsetsByBeat.keys()].filter(Number.isInteger);
  const barsWithOnsets = new Set(wholeBeats.map((beat) => findLastSorted(downbeats, (start) => start <= beat)));
  for (const beat of downbeats) {
    if (barsWithOnsets.has(beat) || (beatLevels[beat]?.loudness ?? 0) < MIN_AUDIBLE_LOUDNESS) continue;
    const sustainMs = clock.beatToMs(beat + 2) - clock.beatToMs(beat);
    onsetsByBeat.set(beat, { atMs: clock.beatToMs(beat), strength: SOFT_STRENGTH, sustainMs, isBass: false });
  }
  const downbeatSet = new Set(downbeats);
  return [...onsetsByBeat]
    .filter(([beat]) => beat >= audibleBeats.firstBeat && beat <= audibleBeats.lastBeat)
    .sort(([a], [b]) => a - b)
    .map(([beat, onset]) => ({
      ...onset,
      beat,
      atMs: clock.beatToMs(beat),
      isDownbeat: downbeatSet.has(beat),
      phrase: findLastSorted(phrases, (start) => start <= beat) ?? 0,
    }));
}

/** Returns the candidates that lie on the grid of `division`, each with its importance. */
export function rankOnGrid(candidates: NoteCandidate[], division: number): RankedCandidate[] {
  const gridCandidates = candidates.filter(({ beat }) => Number.isInteger(beat * division));
  return gridCandidates.map((candidate, index) => {
    const isPhraseStart = gridCandidates[index - 1]?.phrase !== candidate.phrase;
    const isEdge = isPhraseStart || gridCandidates[index + 1]?.phrase !== candidate.phrase;
    const phraseWeight = isEdge ? PHRASE_WEIGHTS.edge : PHRASE_WEIGHTS.inside;
    const beatWeight = getMetricalWeight(candidate.beat, candidate.isDownbeat);
    return { ...candidate, isPhraseStart, importance: candidate.strength * beatWeight * phraseWeight };
  });
}

/** Tolerance that stops rounding errors from dropping every second note at 120 BPM. */
const EPSILON_MS = 1e-7;

function comparePrecedence(a: RankedCandidate, b: RankedCandidate): number {
  const byPosition = Number(b.isPhraseStart) - Number(a.isPhraseStart) || Number(b.isDownbeat) - Number(a.isDownbeat);
  return byPosition || b.importance - a.importance || a.beat - b.beat;
}

/** Retains phrase starts, then downbeats, then the rest by importance, if at least `gapMs` from all retained ones. */
export function filterByMinGap(candidates: RankedCandidate[], gapMs: number): RankedCandidate[] {
  const indexByCandidate = new Map(candidates.map((candidate, index) => [candidate, index]));
  const rejectedCandidates = new Set<RankedCandidate>();
  for (const candidate of [...candidates].sort(comparePrecedence)) {
    if (rejectedCandidates.has(candidate)) continue;
    for (const step of [-1, 1]) {
      for (let index = (indexByCandidate.get(candidate) ?? 0) + step; ; index += step) {
        const neighbour = candidates[index];
        if (!neighbour || Math.abs(neighbour.atMs - candidate.atMs) >= gapMs - EPSILON_MS) break;
        rejectedCandidates.add(neighbour);
      }
    }
  }
  return candidates.filter((candidate) => !rejectedCandidates.has(candidate));
}
