import type { Text } from 'swingcast/sdk';
import type { Shot } from './shots.ts';

export type ModeName = 'solo' | 'coop' | 'classic' | 'knockout';
export type Square = 'golden' | 'banana' | 'mine';
export type Fault = 'net' | 'out';

/** The cause of a weak return: an early swing at the same ball, or repeated swings that missed the ball. */
export type Weakness = 'early' | 'restless';

export interface Target {
  to: number;
  /** Position across the receiver's part of the table, from -1 (near) to 1 (far). */
  lane: number;
}

/** One sweep of the aim across an opponent's part of the table, from `fromLane` to `-fromLane`. */
export interface SweepSegment {
  to: number;
  fromLane: number;
}

/** The lane and time of a player's last hit. */
export interface Stance {
  lane: number;
  atMs: number;
}

export interface EntrantSnapshot {
  seat: number;
  /** Current level step, from 0 (Gentle) to 3 (Hard). */
  levelStep: number;
  stance: Stance;
  restlessUntilMs: number | null;
  /** Returns remaining in the knock-up. */
  knockUpReturnsLeft: number;
}

/** One flight. Times are in display time, with no lag added. */
export interface Ball extends Target {
  id: number;
  from: number;
  shot: Shot;
  serve: boolean;
  launchedAtMs: number;
  /** Null outside solo mode. */
  wallAtMs: number | null;
  /** Time of the bounce, which opens the hit window. A ball with a `fault` hits the net or lands out at this time. */
  opensAtMs: number;
  closesAtMs: number;
  fault: Fault | null;
  /** Running effort needed by the receiver, from 0 to 1. */
  stretch: number;
  weak: Weakness | null;
  /** True if the ball bounces high, which makes a smash off it safe and fast. */
  isHighBounce: boolean;
  /** The segments that the receiver's aim sweeps during the hit window. Empty in modes where timing does not steer. */
  sweep: SweepSegment[];
}

export interface CellSnapshot {
  value: number;
  marked: boolean;
  upgraded: boolean;
  square: Square | null;
  /** Null until the warning threshold is reached. */
  hitsUntilOutage: number | null;
}

export interface Board {
  seat: number;
  tier: number;
  cells: CellSnapshot[];
  /** The player's total multiplier, in tenths. */
  tenths: number;
  /** `leftMs` is measured from the launch of the current ball, and is null for endless spin. */
  spin: { types: number; leftMs: number | null } | null;
  shield: boolean;
  /** Cells hit so far during recovery from a power outage, or null if there is no outage. */
  outage: number[] | null;
  recoveryCount: number;
}

export interface CopyCatSnapshot {
  /** Null in solo mode, where the targets are generated. */
  leader: number | null;
  follower: number | null;
  copied: number[];
  target: number | null;
  rank: number;
}

export interface TeamSnapshot {
  score: number;
  lives: number;
  momentumTenths: number;
  goldenTenths: number;
  boards: Board[];
  copyCat: CopyCatSnapshot | null;
}

interface ClassicSnapshot {
  sides: { seats: number[]; points: number }[];
}

interface KnockoutSnapshot {
  players: { seat: number; lives: number; returns: number }[];
}

/** Exactly one field is present. */
export interface Standing {
  team?: TeamSnapshot;
  classic?: ClassicSnapshot;
  knockout?: KnockoutSnapshot;
}

export interface Streak {
  kind: 'spin' | 'copy-cat' | 'golden';
  atMs: number;
}

export interface Snapshot extends Standing {
  mode: ModeName;
  /** A `break` follows each point except the last. */
  phase: 'serve' | 'rally' | 'break' | 'over';
  /** The seat that must swing next. */
  turn: number;
  serveFromMs: number;
  /** During a break, the ball that was missed. */
  ball: Ball | null;
  /** The flight before `ball` in this rally. */
  previousBall: Ball | null;
  rallyShots: number;
  entrants: EntrantSnapshot[];
  streak: Streak | null;
  /** Null until the match is over. */
  headline: Text | null;
  /** True if the `ended` notice arrived before `phase` was `over`. */
  endedEarly?: boolean;
}
