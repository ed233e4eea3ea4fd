import { clamp } from 'swingcast/sdk';
import { computeMean } from '../analysis/statistics.ts';

/** The levels of one beat, on any scale: each value is compared only with the rest of the song. */
export interface BeatEnergy {
  bass: number;
  treble: number;
  loudness: number;
}

/** A section of the song, with its energies in standard deviations from the song's mean. */
export interface RailSection {
  startBeat: number;
  beats: BeatEnergy[];
  /** From 0 in the song's quiet sections to 1 in its loudest. */
  intensity: number;
  /** True if the section is loud enough for corners instead of curves. */
  isAngular: boolean;
}

/** A shorter section would consist mostly of its sweep. */
const MIN_SECTION_BEATS = 8;
const MIN_ANGULAR_INTENSITY = 0.68;
/** This fraction of the song has intensity 0, so that a very quiet intro does not make every verse count as loud. */
const QUIET_FRACTION = 0.2;
const MIN_LEVEL_SPREAD = 0.05;
const MAX_Z_SCORE = 2.5;

function computeZScores(rawValues: number[]): number[] {
  const values = rawValues.map((value) => (Number.isFinite(value) ? value : 0));
  const average = computeMean(values);
  const deviation = Math.sqrt(computeMean(values.map((value) => (value - average) * (value - average))));
  return values.map((value) =>
    deviation > 1e-9 ? clamp((value - average) / deviation, -MAX_Z_SCORE, MAX_Z_SCORE) : 0,
  );
}

function selectStartBeats(boundaries: readonly number[], beatCount: number): number[] {
  const starts = [0];
  for (const beat of boundaries.map(Math.round).sort((a, b) => a - b)) {
    const clearanceBeats = Math.min(beat - (starts[starts.length - 1] ?? 0), beatCount - beat);
    if (clearanceBeats >= MIN_SECTION_BEATS) starts.push(beat);
  }
  return starts;
}

export function findRailSections(energies: readonly BeatEnergy[], boundaries: readonly number[]): RailSection[] {
  const bass = computeZScores(energies.map((beat) => beat.bass));
  const treble = computeZScores(energies.map((beat) => beat.treble));
  const loudnesses = computeZScores(energies.map((beat) => beat.loudness));
  const zScores = loudnesses.map((loudness, beat) => ({ loudness, bass: bass[beat] ?? 0, treble: treble[beat] ?? 0 }));
  const sections = selectStartBeats(boundaries, energies.length).map((startBeat, index, starts) => {
    const beats = zScores.slice(startBeat, starts[index + 1]);
    return { startBeat, beats, level: computeMean(beats.map(({ loudness }) => loudness)) };
  });
  const levels = sections.flatMap(({ beats, level }) => beats.map(() => level)).sort((a, b) => a - b);
  const quietLevel = levels[Math.floor(QUIET_FRACTION * levels.length)] ?? 0;
  const spread = (levels[levels.length - 1] ?? 0) - quietLevel;
  return sections.map(({ startBeat, beats, level }) => {
    const intensity = spread > MIN_LEVEL_SPREAD ? clamp((level - quietLevel) / spread, 0, 1) : 0.5;
    return { startBeat, beats, intensity, isAngular: intensity >= MIN_ANGULAR_INTENSITY };
  });
}
