import type { Random, Setup, Vec2 } from 'swingcast/sdk';
import { type Mode, parseMode } from '../options.ts';
import { INTRO_MS } from '../tuning.ts';
import type { Bed } from './board.ts';
import type { ThrowError } from './flight.ts';
import { getInitialRemaining } from './scoring.ts';

export interface Thrower {
  seat: number;
  name: string;
  lagMs: number;
  hasSway: boolean;
  /** Pointer position in board coordinates. */
  aim: Vec2;
  remaining: number;
  dartCount: number;
  /** Number of darts that reduced `remaining`. */
  hitCount: number;
  bestTurnScore: number;
  bullseyeCount: number;
}

interface Dart {
  /** Landing position, or null if the throw timed out. */
  at: Vec2 | null;
  bed: Bed;
  counted: boolean;
  throwError: ThrowError | null;
  landedAtMs: number;
}

export interface Flight {
  to: Vec2;
  throwError: ThrowError | null;
  /** Match times of the release on the phone and of the gesture's arrival at the TV. */
  thrownAtMs: number;
  shownAtMs: number;
}

interface Turn {
  throwerIndex: number;
  remainingBefore: number;
  darts: Dart[];
  bust: boolean;
  flight: Flight | null;
  /** The crosshair position locked by the press, and the arm's swing since then. */
  hold: { aim: Vec2; atMs: number; armSwing: number } | null;
  /** The time window for the next throw. */
  opensAtMs: number;
  closesAtMs: number;
}

export interface Snapshot {
  mode: Mode;
  maxRounds: number;
  dartTimeoutMs: number;
  nowMs: number;
  phase: 'intro' | 'aiming' | 'turn-end' | 'finale' | 'over';
  /** True once the last round is complete. It remains false if the match is ended early. */
  isFinished: boolean;
  /** End time of any phase other than `aiming`. */
  phaseEndsAtMs: number;
  round: number;
  throwers: Thrower[];
  turn: Turn;
}

export interface State extends Snapshot {
  random: Random;
}

export type DartsEvent = { seat: number } & (
  | { type: 'turn-began' | 'thrown' | 'timed-out' | 'bust' }
  | { type: 'landed'; at: Vec2; bed: Bed; counted: boolean }
  | { type: 'turn-ended'; scored: number }
  | { type: 'finished'; dartCount: number }
  | { type: 'won' }
);

export function getCurrentThrower({ throwers, turn }: Snapshot): Thrower {
  const thrower = throwers[turn.throwerIndex];
  if (!thrower)
    throw new RangeError(`turn.throwerIndex ${turn.throwerIndex} is out of range for ${throwers.length} throwers`);
  return thrower;
}

export function createTurn(throwerIndex: number, remainingBefore: number): Turn {
  const throwWindow = { opensAtMs: 0, closesAtMs: 0 };
  return { throwerIndex, remainingBefore, darts: [], bust: false, flight: null, hold: null, ...throwWindow };
}

export function createState({ options, players, lags }: Setup<null>, random: Random): State {
  const mode = parseMode(options);
  const remaining = getInitialRemaining(mode);
  const throwers = players.map(({ seat, name, control, inputOffsetMs }) => ({
    seat,
    name,
    lagMs: lags.screenLagMs + inputOffsetMs,
    hasSway: control === 'touch',
    aim: { x: 0, y: 0 },
    remaining,
    dartCount: 0,
    hitCount: 0,
    bestTurnScore: 0,
    bullseyeCount: 0,
  }));
  return {
    mode,
    maxRounds: Number(options.rounds),
    dartTimeoutMs: Number(options.seconds) * 1000,
    nowMs: 0,
    phase: 'intro',
    isFinished: false,
    phaseEndsAtMs: INTRO_MS,
    round: 1,
    throwers,
    turn: createTurn(0, remaining),
    random,
  };
}

/** Aims, darts, flights and holds are immutable, so the snapshot can share them with the state. */
export function createSnapshot({ random: _random, throwers, turn, ...otherFields }: State): Snapshot {
  const throwerCopies = throwers.map((thrower) => ({ ...thrower }));
  return { ...otherFields, throwers: throwerCopies, turn: { ...turn, darts: [...turn.darts] } };
}
