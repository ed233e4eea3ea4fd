import type { Difficulty, NoteType } from '../../chart/index.ts';

export interface LevelStyle {
  difficulty: Difficulty;
  /** Notes start on multiples of this many beats. */
  grid: number;
  /** Maximum notes per bar at section energies 0 and 1. */
  maxNotesPerBar: [quiet: number, loud: number];
  /** Maximum duration of an unbroken burst of fast notes. */
  maxBurstMs: number;
  /** Minimum number of beats between slides. */
  minSlideGapBeats: number;
  /** Long note types during which the free thumb may tap. */
  tapOverlapTypes: readonly NoteType[];
  /** Rail distance per beat, which separates dense notes visually. */
  beatLength: number;
}

export const LEVEL_STYLES: LevelStyle[] = [
  {
    difficulty: 'easy',
    grid: 1,
    maxNotesPerBar: [3, 4],
    maxBurstMs: 0,
    minSlideGapBeats: Infinity,
    tapOverlapTypes: [],
    beatLength: 1,
  },
  {
    difficulty: 'normal',
    grid: 1 / 2,
    maxNotesPerBar: [6, 8],
    maxBurstMs: 0,
    minSlideGapBeats: 7,
    tapOverlapTypes: [],
    beatLength: 1.1,
  },
  {
    difficulty: 'hard',
    grid: 1 / 4,
    maxNotesPerBar: [10, 13],
    maxBurstMs: 1000,
    minSlideGapBeats: 6,
    tapOverlapTypes: ['hold'],
    beatLength: 1.4,
  },
  {
    difficulty: 'expert',
    grid: 1 / 4,
    maxNotesPerBar: [16, 16],
    maxBurstMs: 4000,
    minSlideGapBeats: 6,
    tapOverlapTypes: ['hold', 'slide-hold'],
    beatLength: 1.5,
  },
];
