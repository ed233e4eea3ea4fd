import type { Setup } from 'swingcast/sdk';
import type { Content } from '../course.ts';
import type { NoteType } from '../music/chart/index.ts';
import type { Grade, Tier } from '../tuning.ts';
import type { Rider } from './rider.ts';

export interface State {
  setup: Setup<Content>;
  riders: Rider[];
  /** The time at which the song had ended and every note was final. */
  clearedMs: number | null;
  isOver: boolean;
}

/** `no-miss`: cleared with no miss. `full-chain`: every ad-lib hit too. `perfect`: the maximum score. */
export type ClearType = 'clear' | 'no-miss' | 'full-chain' | 'perfect';

/** `index` is the note's index in the seat's course. */
export type RhythmEvent = { seat: number } & (
  | { type: 'note-hit'; index: number; note: NoteType; grade: Grade; errorMs: number }
  | { type: 'note-missed'; index: number; isSpoiled: boolean }
  | { type: 'chain-broke'; chain: number }
  | { type: 'tier-reached'; tier: Tier }
  | { type: 'song-cleared'; score: number; rank: string; clearType: ClearType }
);
