import type { Vec2 } from 'swingcast/sdk';
import { STEPS_PER_SECOND } from '../tuning.ts';
import type { Drop } from './drop.ts';
import type { PuckLandedEvent, RefusalReason } from './events.ts';
import { getPuckScore, type Layout, type Puck } from './puck.ts';
import { computeRailPositions } from './rail.ts';
import { findDropper, getLastOrderIndex, getLeaders, getPace, getTotalScore, type Phase, type State } from './state.ts';

export interface Standing {
  seat: number;
  name: string;
  total: number;
  /** The number of turns until this player's: 0 if it is the current turn, or null if they have none left. */
  turnsAway: number | null;
  /** The pucks remaining in the rounds scheduled so far, including one being aimed. */
  pucksLeft: number;
}

export interface FallSnapshot {
  puck: Puck;
  velocity: Vec2;
  steps: number;
  scoredObstacles: string[];
  isZoneOpen: boolean;
  /** The puck's score at its current position. */
  points: number;
}

export interface DropperSnapshot {
  seat: number;
  aim: number;
  padAim: number;
  /** The puck's x coordinate on the rail, after separation from its neighbours. */
  railX: number;
  isReady: boolean;
  /** Null if shoves are unlimited. */
  shovesLeft: number | null;
  canShove: boolean;
  refusal: RefusalReason | null;
  /** This turn's puck, or null until it is dropped. */
  fall: FallSnapshot | null;
  landing: PuckLandedEvent | null;
}

export interface Snapshot extends Layout {
  nowMs: number;
  isRush: boolean;
  phase: Phase;
  /** True once the last round is complete. It remains false if the match is ended early. */
  isFinished: boolean;
  round: number;
  rounds: number;
  standings: Standing[];
  leaders: number[];
  turnIndex: number;
  nextPuckId: number;
  /** The active players: one in turn mode, or all in Rush mode. */
  droppers: DropperSnapshot[];
  secondsLeft: number;
  pace: number;
}

function getTurnCounts(state: State, seat: number): Pick<Standing, 'turnsAway' | 'pucksLeft'> {
  const { order, phase, isRush } = state;
  const orderIndex = order.indexOf(seat);
  if (orderIndex < 0 || phase === 'finale' || phase === 'over') return { turnsAway: null, pucksLeft: 0 };
  if (phase === 'tie-break') return { turnsAway: isRush ? 1 : orderIndex + 1, pucksLeft: 1 };
  const turnOffset = isRush ? 0 : orderIndex - getLastOrderIndex(state);
  const remainingRounds = Math.max(0, state.rounds - state.round);
  const pucksLeft = remainingRounds + (turnOffset > 0 || (turnOffset === 0 && phase === 'aiming') ? 1 : 0);
  if (turnOffset >= 0) return { turnsAway: turnOffset, pucksLeft };
  return { turnsAway: remainingRounds > 0 ? turnOffset + order.length : null, pucksLeft };
}

function createFallSnapshot(drop: Drop | null, seat: number): FallSnapshot | null {
  const fall = drop?.findFall(seat);
  if (!drop || !fall) return null;
  const { puck, velocity, scoredObstacles, isZoneOpen } = fall;
  return { puck: { ...puck }, velocity, steps: drop.steps, scoredObstacles, isZoneOpen, points: getPuckScore(puck) };
}

function createDropperSnapshots({ turn: { droppers, drop }, phase }: State): DropperSnapshot[] {
  const xs = computeRailPositions(droppers.map(({ aim }) => aim));
  return droppers.map(({ seat, aim, padAim, readyAtMs, shoves, refusal, landing }, railIndex) => ({
    seat,
    aim,
    padAim,
    railX: xs[railIndex] ?? 0,
    isReady: readyAtMs !== null,
    shovesLeft: shoves.remainingCount,
    canShove: phase === 'falling' && drop?.findFall(seat)?.isZoneOpen === true && shoves.remainingCount !== 0,
    refusal,
    fall: createFallSnapshot(drop, seat),
    landing,
  }));
}

export function createSnapshot(state: State): Snapshot {
  const { layout, phase } = state;
  return {
    pucks: layout.pucks.map((puck) => ({ ...puck })),
    touching: layout.touching,
    nowMs: state.nowMs,
    isRush: state.isRush,
    isFinished: state.isFinished,
    phase,
    round: state.round,
    rounds: state.rounds,
    standings: state.entrants.map((entrant) => ({
      seat: entrant.seat,
      name: entrant.name,
      total: getTotalScore(state, entrant),
      ...getTurnCounts(state, entrant.seat),
    })),
    leaders: getLeaders(state),
    turnIndex: state.turnIndex,
    nextPuckId: state.nextPuckId,
    droppers: createDropperSnapshots(state),
    secondsLeft: phase === 'aiming' ? Math.ceil(state.stepsLeft / STEPS_PER_SECOND) : 0,
    pace: getPace(state),
  };
}

export function isSeatRequired(snapshot: Snapshot, seat: number): boolean {
  const dropper = findDropper(snapshot, seat);
  return dropper !== undefined && (snapshot.phase === 'aiming' || dropper.canShove);
}
