import type { Random, Setup } from 'swingcast/sdk';
import { LAST_ROW_Y } from '../board.ts';
import { isRushMode } from '../options.ts';
import { PACE, RUSH, TURN } from '../tuning.ts';
import type { Drop } from './drop.ts';
import type { PuckLandedEvent, RefusalReason } from './events.ts';
import { createPlayerStats, type PlayerStats } from './player-stats.ts';
import { getSeatScore, type Layout } from './puck.ts';
import type { ShoveState } from './shove.ts';

/** `summary` is the pause between turns. */
export type Phase = 'aiming' | 'falling' | 'summary' | 'tie-break' | 'finale' | 'over';

/** A player who has a puck in this turn. */
export interface Dropper {
  seat: number;
  /** `aim` is the slider's current value, from 0 to 1, and `padAim` is the value last sent to the phone. */
  aim: number;
  padAim: number;
  /** The timestamps of the slider's last move and of the release. The pucks drop once every player has released. */
  aimedAtMs: number;
  readyAtMs: number | null;
  shoves: ShoveState;
  refusal: RefusalReason | null;
  landing: PuckLandedEvent | null;
}

/** One player's turn, or in Rush mode all players' simultaneous turn. */
interface Turn {
  droppers: Dropper[];
  /** A gesture with a timestamp up to this belongs to an earlier turn, or to a pause. */
  openedAtMs: number;
  /** Set when the aim time is almost over. Each phone's watermark must pass it before the pucks drop automatically. */
  requiredWatermarkMs: number | null;
  drop: Drop | null;
  /** Maps the id of each knocked-out puck to the seat whose new puck was nearest to it. */
  knockOutSeats: Map<number, number>;
  slowSteps: number;
  idleSteps: number;
}

export interface Entrant {
  seat: number;
  name: string;
  /** The score of the pucks that were cleared for a tie-break. */
  carriedScore: number;
  /** True if a bot has taken over this seat at any time. */
  hadBotTakeover: boolean;
  stats: PlayerStats;
}

export interface State {
  setup: Setup<null>;
  random: Random;
  isRush: boolean;
  rounds: number;
  /** Null if shoves are unlimited. */
  shoveLimit: number | null;
  entrants: Entrant[];
  layout: Layout;
  /** 1-based. A value above `rounds` is a tie-break. */
  round: number;
  /** The seats in this round, in playing order. */
  order: number[];
  /** The number of turns that began before this one. */
  turnIndex: number;
  nextPuckId: number;
  turn: Turn;
  phase: Phase;
  /** The steps remaining in a timed phase. */
  stepsLeft: number;
  isPaused: boolean;
  /** The game was played to completion, not ended early. */
  isFinished: boolean;
  nowMs: number;
}

type TurnRules = Pick<State, 'isRush' | 'shoveLimit' | 'random'>;

function createDropper(seat: number, aim: number, shoveLimit: number | null): Dropper {
  const shoves = { remainingCount: shoveLimit, lastTimestampMs: null, zoneClosedAtMs: null };
  return { seat, aim, padAim: aim, aimedAtMs: -Infinity, readyAtMs: null, shoves, refusal: null, landing: null };
}

/** Creates the turn for the first of `waitingSeats`, or in Rush mode for all of them, in random rail order. */
export function createTurn({ isRush, shoveLimit, random }: TurnRules, waitingSeats: number[], nowMs: number): Turn {
  const seats = isRush ? random.shuffle(waitingSeats) : waitingSeats.slice(0, 1);
  const getInitialAim = (lane: number): number => 0.5 + (lane - (seats.length - 1) / 2) * RUSH.laneWidth;
  return {
    droppers: seats.map((seat, lane) => createDropper(seat, getInitialAim(lane), shoveLimit)),
    openedAtMs: nowMs,
    requiredWatermarkMs: null,
    drop: null,
    knockOutSeats: new Map(),
    slowSteps: 0,
    idleSteps: 0,
  };
}

export const getAimSteps = ({ isRush }: TurnRules): number => (isRush ? RUSH.aimSteps : TURN.aimSteps);

export function findDropper<T extends { seat: number }>({ droppers }: { droppers: T[] }, seat: number): T | undefined {
  return droppers.find((dropper) => dropper.seat === seat);
}

export function createState(setup: Setup<null>, random: Random): State {
  const seats = setup.players.map(({ seat }) => seat);
  const firstIndex = setup.options.first === 'drawn' ? random.fork('first').int(seats.length) : 0;
  const order = [...seats.slice(firstIndex), ...seats.slice(0, firstIndex)];
  const shoveLimit = setup.options.shoves === 'unlimited' ? null : Number(setup.options.shoves);
  const rules = { isRush: isRushMode(setup.options), shoveLimit, random };
  return {
    ...rules,
    setup,
    rounds: Number(setup.options.rounds),
    entrants: setup.players.map(({ seat, name }) => ({
      seat,
      name,
      carriedScore: 0,
      hadBotTakeover: false,
      stats: createPlayerStats(),
    })),
    layout: { pucks: [], touching: [] },
    round: 1,
    order,
    turnIndex: 0,
    nextPuckId: 0,
    turn: createTurn(rules, order, -1),
    phase: 'aiming',
    stepsLeft: getAimSteps(rules),
    isPaused: false,
    isFinished: false,
    nowMs: 0,
  };
}

/** Returns the highest index in `order` of this turn's droppers. */
export function getLastOrderIndex({ turn, order }: State): number {
  return Math.max(...turn.droppers.map(({ seat }) => order.indexOf(seat)));
}

export function getTotalScore({ layout }: State, { seat, carriedScore }: Entrant): number {
  return carriedScore + getSeatScore(layout.pucks, seat);
}

/** Returns the seats with the highest total. */
export function getLeaders(state: State): number[] {
  const maxTotal = Math.max(...state.entrants.map((entrant) => getTotalScore(state, entrant)));
  return state.entrants.filter((entrant) => getTotalScore(state, entrant) === maxTotal).map(({ seat }) => seat);
}

export function isSlowMotion({ drop, slowSteps }: Turn): boolean {
  if (!drop || slowSteps >= PACE.maxSlowSteps) return false;
  return drop.falls.some(({ puck, hasLanded }) => !hasLanded && Math.abs(puck.y - LAST_ROW_Y) < PACE.lastRowRange);
}

/** Returns the rate of steps relative to real time. The step size is constant. */
export function getPace({ phase, turn }: State): number {
  if (phase !== 'falling') return 1;
  if (isSlowMotion(turn)) return PACE.slow;
  return turn.drop?.hasLanded && turn.idleSteps > PACE.idleSteps ? PACE.fast : 1;
}
