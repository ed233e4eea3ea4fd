import type { Text } from 'swingcast/sdk';
import type { Line } from '../tuning.ts';
import type { Shot, Spin } from './shots.ts';
import type { Fault, Square, Weakness } from './snapshot.ts';

export interface Miss {
  seat: number;
  reason: 'timing' | 'no-swing' | 'mine' | Fault;
  shot: Shot | null;
  /** Timing error: negative for an early swing, positive for a late one. */
  errorMs: number;
}

/** The time of a return after the bounce, and the length of its hit window. */
export interface ReturnTiming {
  afterBounceMs: number;
  windowMs: number;
}

export interface Hit {
  to: number;
  seat: number;
  shot: Shot;
  serve: boolean;
  rallyShots: number;
  /** False for a weak ball and a replayed serve, which score nothing and do not add to `rallyShots`. */
  isScored: boolean;
  weak: Weakness | null;
  /** Null for a serve. */
  timing: ReturnTiming | null;
  /** Running effort needed to reach the ball, from 0 to 1. */
  stretch: number;
}

type PlayEvent =
  | { type: 'serve-ready'; seat: number }
  | { type: 'serve-timed-out'; seat: number }
  | ({ type: 'ball-hit' } & Hit)
  | { type: 'wall-hit'; cell: number }
  | { type: 'ball-bounced'; seat: number; lane: number }
  /** `free` is true during the knock-up, when a miss has no penalty. */
  | ({ type: 'ball-missed'; free: boolean; rallyShots: number } & Miss)
  | { type: 'knock-up-ended'; seat: number; passed: boolean }
  | { type: 'swing-ignored'; seat: number; shot: Shot; errorMs: number }
  | { type: 'point-replayed' }
  | { type: 'point-won'; seats: number[]; points: number; opponentPoints: number }
  | { type: 'life-lost'; seat: number; lives: number }
  | { type: 'player-knocked-out'; seat: number }
  | { type: 'match-ended'; headline: Text; winners: number[] };

type GridEvent = { seat: number } & (
  | { type: 'points-scored'; cell: number; points: number }
  | { type: 'lines-cleared'; lines: Line[]; freeCells: number[] }
  | { type: 'tier-reached'; tier: number; xClear: boolean }
  | { type: 'life-gained'; reason: 'tier' | 'copy-cat' }
);

type BonusEvent = { seat: number } & (
  | { type: 'momentum-rose'; tenths: number }
  | { type: 'momentum-lost' }
  | { type: 'spin-type-added'; spin: Spin; types: number }
  | { type: 'spin-became-endless' }
  | { type: 'spin-lost'; reason: 'time' | 'miss' | 'mine' }
  | { type: 'sequence-began' }
  | { type: 'shot-copied'; cell: number; copies: number }
  | { type: 'copy-rank-reached'; rank: number }
  | { type: 'copy-run-completed' }
  | { type: 'copy-run-broke'; cells: number[]; leader: number | null }
  | { type: 'square-appeared'; cell: number; square: Square }
  | { type: 'golden-hit'; cell: number }
  | { type: 'golden-cleared'; cell: number; gainedTenths: number; tenths: number }
  | { type: 'banana-hit'; cell: number; penalty: number; lostTenths: number }
  | { type: 'mine-exploded'; cell: number }
  | { type: 'shield-earned' }
  | { type: 'shield-used'; errorMs: number }
  | { type: 'outage-warning'; cell: number; hitsLeft: number }
  | { type: 'power-cut'; cell: number }
  | { type: 'recovery-advanced'; cells: number }
  | { type: 'recovery-reset' }
  | { type: 'power-restored'; rewardMs: number }
  | { type: 'outage-abandoned' }
);

export type RallyEvent = PlayEvent | GridEvent | BonusEvent;

export type EmitEvent = (event: RallyEvent) => void;
