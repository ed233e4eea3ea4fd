import type { Text } from '@swingcast/shared/text';
import type { SwingStyle } from '../swing-style/swing-style.ts';
import type { Options } from './options.ts';
import type { Lags } from './player.ts';

/** A statistic on the results screen. */
export interface Stat {
  /** The storage key in a profile. It must never change. */
  key: string;
  /** Its name on the results screen. */
  label: Text;
  /** Must be finite. */
  value: number;
  /** A profile stores the maximum (`best`), minimum (`lowest`) or sum (`total`). If omitted, it stores nothing. */
  keep?: 'best' | 'lowest' | 'total';
}

/** A small chart: a heat map in rows of `columns`, or bars. `labels` name its left and right ends. */
export interface Figure {
  /** The storage key in a profile. It must never change. */
  key: string;
  /** Its name on the results screen. */
  label: Text;
  kind: 'map' | 'bars';
  /** One for each cell or bar. */
  values: number[];
  /** The number of cells per row of a heat map. */
  columns?: number;
  labels?: [Text, Text];
  /** If set, a profile stores the sum of the values over all matches. */
  keep?: 'total';
}

/** A notable accomplishment in one match. A party's podium shows the award with the highest `merit` in that party. */
export interface Award {
  /** A stable id that must not change with the title. Defaults to the title. */
  id?: string;
  /** Its name, in two or three words. */
  title: Text;
  /** A description of what earned it. */
  detail: Text;
  /** Its significance, from 0 to 1. */
  merit: number;
}

export interface Result {
  seat: number;
  /** 1 is best, and ties share a rank. */
  rank: number;
  /** The main score, which leaderboards compare. */
  score: number;
  /** A short grade in large text, such as a song's S+. */
  grade?: string;
  /** The unit of the score, such as "lives left", if it is not points. */
  scoreLabel?: Text;
  /** Excludes the score from records, as for an unfinished race. Medals and ratings still apply. */
  noRecord?: boolean;
  /** Short text under the player's name, such as their difficulty. */
  note?: Text;
  /** The name of the leaderboard for this player's records, if it differs from the outcome's `category`. */
  category?: Text;
  /** The stable id of `category`. */
  categoryId?: string;
  /** Permanently stored ids of medals and other progress. Later matches receive them in `Player.history`. */
  earned?: string[];
  /**
   * The skill of a bot that would perform equally well; it may exceed 1. The person's rating moves towards it. If
   * omitted, the rating is based on wins and losses.
   */
  skillShown?: number;
  /** Seat options to store for the person's next match, such as an adaptive level. Other options are unchanged. */
  seatOptions?: Options;
  /** Additional statistics for the player's result card. */
  stats: Stat[];
  figures?: Figure[];
  awards: Award[];
}

/** A drill's measurements, to be saved in the store. */
export interface Findings {
  lags?: Lags;
  seats?: { seat: number; swingStyle?: SwingStyle; inputOffsetMs?: number }[];
}

/** The final result of a match. */
export interface Outcome {
  /** The heading of the results screen. */
  headline: Text;
  /** The name of the leaderboard that this match belongs on, such as a mode or a song. */
  category: Text;
  /** The storage key for that leaderboard's records. It must never change. Defaults to `category`. */
  categoryId?: string;
  /** The lowest score is the best, as with a time or a count of darts. */
  lowerIsBetter?: boolean;
  /** Ids of the game's `extras`, or `warm-up`, that the results screen offers to players who performed poorly. */
  suggests?: string[];
  /** Whether ranks represent wins and losses, as opposed to a cooperative or solo score. */
  versus: boolean;
  /** Scales every rating change, from 0 to 1, so that a shortened match counts for less. Defaults to 1. */
  ratingWeight?: number;
  /** One for each player. */
  results: Result[];
  /** Set only by drills and lessons. */
  findings?: Findings;
}

/** Returns the 1-based rank of `score` in `scores`, highest first. Ties share a rank. */
export function rankOf(score: number, scores: number[]): number {
  return 1 + scores.filter((otherScore) => otherScore > score).length;
}
