import type { Character } from '@swingcast/shared/pad';
import type { SwingStyle } from '../swing-style/swing-style.ts';
import type { Options } from './options.ts';

/** `local` is a keyboard or gamepad at the TV. */
export type Control = 'motion' | 'touch' | 'local' | 'bot';

/** A person or a bot in one match. */
export interface Player {
  /** 0 to 3, or 0 to 7 if the game sets `eightSeats`. A match's seats are in ascending order, and may have gaps. */
  seat: number;
  /** The name as the player entered it. It is not necessarily unique. */
  name: string;
  /** The avatar index, for `avatarTexture`. */
  avatar: number;
  /** Their appearance, which must not affect play. If undefined, it derives from `seat` and `avatar`. */
  character?: Character;
  /** The input method. A phone may switch it mid-match, and `pad` receives the new value. */
  control: Control;
  /** This player's values of the game's `seatOptions`. */
  options: Options;
  /** This person's typical input delay. Subtract it from their timestamps when judging timing. */
  inputOffsetMs: number;
  /** For lessons that teach or measure the swing. Games can ignore it: their swings are already normalized. */
  swingStyle?: SwingStyle;
  /** For a bot, from 0 to 1. At 1 its timing has no error. */
  skill?: number;
  /** Set for a person on a TV. Undefined for bots, and therefore for all players on the command line. */
  history?: PlayerHistory;
}

/** A person's data from their earlier matches of the same game. */
export interface PlayerHistory {
  /** The number of matches that they have finished. */
  played: number;
  /** Their skill rating, which starts at 1000. */
  rating: number;
  /** Every id that their results have listed in `earned`. */
  earned: string[];
}

/** The latency of the TV's video and audio relative to its page. */
export interface Lags {
  /** Subtract it from the timestamp of a gesture made in response to video. */
  screenLagMs: number;
  /** Subtract it from the timestamp of a gesture made in response to audio. */
  audioLagMs: number;
}

/** All of a match's initial data except the seed. It is stored in the replay. */
export interface Setup<Content = unknown> {
  /** A value for each of the game's `options`. */
  options: Options;
  /** In ascending seat order. */
  players: Player[];
  /** The lags of the TV that runs the match. */
  lags: Lags;
  /** The result of the game's `load`, or null if it has no `load`. */
  content: Content;
  /** The characters of the TV's profiles that are not playing, for `listSpectators`. */
  crowd?: Character[];
}
