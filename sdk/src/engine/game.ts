import type { Gesture, IconName, Pad } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import type { Cue, Music, Sound, Track } from './cues.ts';
import type { HowTo } from './how-to.ts';
import type { KeyMap } from './keys.ts';
import type { Choice, Options, OptionSpec } from './options.ts';
import type { Outcome } from './outcome.ts';
import type { Player, Setup } from './player.ts';
import type { Random } from './random.ts';
import type { Score } from './score.ts';
import type { ViewFactory } from './view.ts';

export type * from './how-to.ts';
export type * from './player.ts';

/** The match time between two ticks. */
export const TICK_MS = 1000 / 60;

/** A player's gesture. `atMs` and `arrivedMs` are both in match time, with no lag subtracted. */
export interface Input {
  seat: number;
  /** It may target a widget that the player's pad no longer shows. */
  gesture: Gesture;
  /** When the player made the gesture. Use this to judge timing. It may be well before `arrivedMs`. */
  atMs: number;
  /** When the TV received the gesture. */
  arrivedMs: number;
}

/** A lifecycle event. After `ended` (a time limit, or the captain quit), `outcome` must return non-null at once. */
export type Notice =
  { type: 'paused' | 'resumed' | 'ended' } | { type: 'seat-away' | 'seat-back' | 'bot-took-over'; seat: number };

/** The context passed to the rules with each tick, input and notice. */
export interface Step<Event> {
  /** Match time. It starts at 0, stops during a pause, and never decreases. */
  nowMs: number;
  /** The number of ticks that have run, including this one. */
  tick: number;
  /**
   * Returns whether every gesture from `seat` up to `timestampMs` has arrived: 500 ms have passed, and the phone has
   * sent a later timestamp or is away. Call it on every tick from `timestampMs` on, because the call makes the TV ping
   * the phone.
   */
  settled(seat: number, timestampMs: number): boolean;
  /** Emits an event to the game's `cues` and to its view's `react`. */
  emit(event: Event): void;
}

/** A bot's gesture. The rules receive it in the same way as a phone's. */
export interface Move {
  /** Any gesture that a phone could send. */
  gesture: Gesture;
  /** Defaults to the current match time. A later value is clamped to it. */
  atMs?: number;
}

/** A computer player, polled after every tick. It may be created mid-match, to replace a phone or after a reload. */
export interface Bot<Snapshot> {
  /** Returns the moves to make now, usually none. */
  act(snapshot: Snapshot, nowMs: number): Move[];
}

/** An achievement that a person earns once and retains. */
export interface Medal {
  /** The value that a result lists in `earned`. It must never change. */
  id: string;
  /** Its name on the results screen. */
  title: Text;
  /** A short description of how to earn it. */
  goal: Text;
}

/** The metadata that menus use before a game's code is loaded. */
export interface Meta {
  /** Identifies the game in commands, records and replays. It must never change. */
  id: string;
  /** Its name in the lobby. */
  title: Text;
  /** Increment it whenever the same inputs could produce a different match. */
  version: number;
  /** A short subtitle. */
  tagline: Text;
  /** Shown beside its title on phones. */
  icon: IconName;
  /** The colour of its tile, as `#rrggbb`. */
  colour: string;
  /** The image on its tile: SVG paths in a 200 by 200 box, back to front. Defaults to the icon. */
  poster?: { path: string; fill?: string; stroke?: string; width?: number }[];
  /** Games are listed in ascending order of this value. */
  menuOrder: number;
  /** The minimum and maximum player counts, from 1 to 4. Bots are added to reach the minimum. */
  seats: [min: number, max: number];
  /**
   * Allows seats 0 to 7, so that every member of a large room retains their colour and shape. Otherwise players use
   * seats 0 to 3. A match has at most four players in either case.
   */
  eightSeats?: boolean;
  /** The card shown before play, for a game that has no `howTo`: up to three short lines. */
  controls?: { icon: IconName; text: Text }[];
  /** The game uses arm swings, so the TV shows a clearance warning, offers the warm-up and adapts to each player. */
  swings?: boolean;
  /** The game uses throws, so the TV shows a clearance warning first. Throws need no warm-up. */
  throws?: boolean;
  /** Swings are delivered as the phone measured them, without normalization by the player's swing style. */
  rawSwings?: boolean;
  /** The game is unplayable with uncorrected lag, so the tap-along runs first until the TV is calibrated. */
  needsCalibration?: boolean;
  /** A keyboard or gamepad can take a seat. */
  localPlay?: boolean;
  /** The default keyboard and gamepad bindings. If omitted, those of the first game that defines them are used. */
  keys?: KeyMap;
  /** The length of the countdown on the TV before play resumes. */
  countInMs?: number;
  /** The game's achievements. A result awards one by listing its id in `earned`. */
  medals?: Medal[];
  /** Lessons offered beside Start. They run as matches and store no records. */
  extras?: Listing[];
}

/** A game definition. The same seed, setup and inputs must produce the same match on every platform. */
export interface Game<Content = unknown, State = unknown, Snapshot = unknown, Event = unknown> {
  /** Its name, its tile, and the TV features that it requires. */
  meta: Meta;
  /** The match settings. Each appears in the menus and is a `--set` key. */
  options: OptionSpec;
  /** The per-player settings. */
  seatOptions?: OptionSpec;
  /** The option values for a short party round. */
  partyOptions?: Options;
  /**
   * The option values that make the game turn-based, so that players can share one phone. `needs` then identifies whose
   * turn it is. Use an empty object for a game that is always turn-based.
   */
  turnOptions?: Options;
  /** Returns the player count, including bots, for `requestedCount`. Throws a user-facing error if unsupported. */
  playersFor?(options: Options, requestedCount: number): number;
  /** Customises the bots, for example as a named rival. It must preserve each player's `seat` and `control`. */
  castBots?(options: Options, players: Player[]): Player[];
  /** Returns the animated instructions that replace `meta.controls`. `players` may be empty, or omit the bots. */
  howTo?(options: Options, players: Player[]): HowTo;
  /** Returns additional choices that are only available at run time, by option key. */
  listChoices?(): Promise<Record<string, Choice[]>>;
  /** Loads the match's content, which must be plain JSON. It is stored in the replay. */
  load?(options: Options, seatOptions: Options[]): Promise<Content>;
  /** Throws a user-facing error if a replay's content is invalid, or no match with it could last `durationMs`. */
  checkReplay?(setup: Setup<Content>, durationMs: number): void;
  /** Creates the state that the other rules mutate. `random` is their only permitted source of randomness. */
  start(setup: Setup<Content>, random: Random): State;
  /** Handles a gesture. Any gesture may arrive from any seat at any time. */
  input(state: State, input: Input, step: Step<Event>): void;
  /** Handles a pause, a change in a player's presence, or an early end. */
  notice(state: State, notice: Notice, step: Step<Event>): void;
  /** Advances the match by `TICK_MS`. */
  tick(state: State, step: Step<Event>): void;
  /** Returns plain JSON that later steps do not mutate. It is called on every tick, so it must be cheap. */
  snapshot(state: State): Snapshot;
  /** Returns null until the match is over. It is called after every step. */
  outcome(state: State): Outcome | null;
  /**
   * Returns whether the results are final, as during a closing animation. Ending the match then preserves its winner.
   * The `ended` notice must not change the return value, because the TV reads it again after a reload.
   */
  isDecided?(snapshot: Snapshot): boolean;
  /** Returns whether play must pause if the phone in `seat` is away. */
  needs(snapshot: Snapshot, seat: number): boolean;
  /** Returns the ratio of match time to real time: below 1 is slow motion, and above 1 is fast-forward. */
  pace?(snapshot: Snapshot): number;
  /** Returns the phone's layout. It is sent on every change, so it should have no timer finer than seconds. */
  pad(snapshot: Snapshot, player: Player): Pad;
  /** Creates a bot for `seat`. `skill` ranges from 0 to 1. */
  bot(seat: number, skill: number, random: Random, setup: Setup<Content>): Bot<Snapshot>;
  /** Returns the sounds, vibrations and log lines for `event`. */
  cues(event: Event, setup: Setup<Content>): Cue[];
  /** The synthesised sounds, keyed by the `name` used in sound cues. */
  sounds: Record<string, Sound>;
  /** Recorded sounds, keyed like `sounds`. Each value is the URL obtained by importing the file. */
  soundFiles?: Record<string, string>;
  /** Music that loops during play, for at most 64 s. The TV synthesises it, and it has no effect on match time. */
  backgroundScore?: Score;
  /** Returns the tension of the match, from 0 to 1, which selects the parts of `backgroundScore`. Defaults to 1. */
  getTension?(snapshot: Snapshot): number;
  /** Loads the music that match time is synchronised with. */
  loadMusic?(setup: Setup<Content>): Promise<Music>;
  /** Loads the track that loops while `options` are selected in the menu. */
  loadPreview?(options: Options): Promise<Track>;
  /** Loads the view with `import()`, so that the rules can also run without a DOM. */
  loadView(): Promise<ViewFactory<Content, Snapshot, Event>>;
}

/** A registry entry. Its module exports nothing else, so that a game's code is loaded only when it is selected. */
export interface Listing {
  meta: Meta;
  /** False excludes the game from parties. */
  party?: boolean;
  load(): Promise<Game>;
}
