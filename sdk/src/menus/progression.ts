// What a built-in game offers for repeat play: a ladder of rivals, and daily challenges.
import type { Character } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { Meta } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';

export interface LadderRival {
  /** The value of the ladder's `rivalOption` that selects this rival. */
  id: string;
  name: string;
  character: Character;
  /** How the rival plays, and how to beat them. */
  habit: Text;
  advice: Text;
  /** The ID that a result lists in `earned` for beating them. */
  earnedId: string;
}

/** Opponents for one player, each unlocked by beating the one before. It has its own tile in the lobby. */
export interface Ladder {
  tile: Pick<Meta, 'title' | 'tagline' | 'icon' | 'colour' | 'poster'>;
  /** The option values that make a match a ladder match. */
  options: Options;
  /** The key of the option that selects the rival. */
  rivalOption: string;
  rivals: readonly LadderRival[];
}

/** A candidate for the daily challenge. */
export interface Challenge {
  title: Text;
  options: Options;
  /** The score that completes it. */
  minScore: number;
}
