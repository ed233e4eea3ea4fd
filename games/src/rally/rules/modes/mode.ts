import type { Text } from 'swingcast/sdk';
import type { Miss } from '../events.ts';
import type { ReturnAttempt } from '../risk.ts';
import type { Shot } from '../shots.ts';
import type { Fault, Standing, SweepSegment } from '../snapshot.ts';

/** A swing that hit the ball. */
export interface Stroke {
  seat: number;
  shot: Shot;
  serve: boolean;
  /** Non-zero only when a shield absorbs a timing error. */
  errorMs: number;
  /** Total flight time, from each launch to the timestamp of its return. Excludes network delay. */
  playMs: number;
}

export interface Ranking {
  rank: number;
  score: number;
  scoreLabel?: Text;
}

/** The rules that differ between modes. `Referee` implements the shared rules. */
export interface Mode {
  /** Seats in hitting order. */
  readonly rotation: number[];
  readonly server: number;
  readonly isOver: boolean;
  /** Match time limit. */
  readonly durationMs?: number;
  /** The serve is made automatically after this timeout. */
  readonly serveTimeoutMs?: number;
  /** Returns the receiver of an unaimed ball from `seat`. */
  getDefaultReceiver(seat: number): number;
  /** Returns the aim sweep for `seat` returning a ball in `lane`. If undefined, timing does not steer. */
  getSweep?(seat: number, lane: number): SweepSegment[];
  getShrinkMs(receiver: number, rallyShots: number): number;
  isShielded?(seat: number): boolean;
  isMined?(seat: number, cell: number): boolean;
  /** True if a late swing would have a different result from no swing. */
  shouldWaitForLateSwing?(seat: number): boolean;
  /** Returns probabilities in percent. If undefined, only a weak ball can go out. */
  getFaultOdds?(attempt: ReturnAttempt): Record<Fault, number>;
  handleHit?(stroke: Stroke): void;
  handleMiss(miss: Miss): void;
  getStanding(): Standing;
  getRanking(seat: number): Ranking;
  getHeadline(getName: (seat: number) => string): Text;
}
