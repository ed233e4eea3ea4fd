import type { Hand, Player, Random, Setup, Vec2 } from 'swingcast/sdk';
import { TURN } from '../tuning.ts';
import type { Delivery } from './ball.ts';
import type { Stance } from './delivery.ts';
import { type Call, computeProgress, type Format, type Progress } from './progress.ts';
import type { Shot } from './shot.ts';

/** `waiting` lasts until the player's next turn or round, and is final after the last ball. */
export type LanePhase = 'waiting' | 'aiming' | 'rolling' | 'called' | 'replay';

interface ThrowRecord {
  call: Call;
  delivery: Delivery;
  wasBumped: boolean;
}

export interface Bowler {
  seat: number;
  name: string;
  hand: Hand;
  shouldShowLessons: boolean;
  hasBumpers: boolean;
  /** True if the player started with bumpers or has bowled a gutter ball. The pad then shows the bumpers button. */
  canToggleBumpers: boolean;
  /** True if any ball was bowled with bumpers up. */
  usedBumpers: boolean;
  random: Random;
  phase: LanePhase;
  /** Ticks since the phase began. */
  phaseTicks: number;
  stance: Stance;
  /** Swing position from -1 to 1 while the throw widget is held; otherwise null. */
  armPosition: number | null;
  /** True if the throw widget was released without a throw. */
  wasThrowCancelled: boolean;
  /** Gestures timestamped before this belong to an earlier ball and are ignored. */
  aimStartedAtMs: number;
  /** Ticks until the ball is thrown automatically. Null in a single-player match. */
  aimTicksLeft: number | null;
  timedOutAtMs: number | null;
  /** True if the last ball timed out and there has been no input since. */
  isIdle: boolean;
  shot: Shot | null;
  lastKnockTick: number;
  /** Sampled path of the last ball. */
  trail: readonly Vec2[];
  throwHistory: ThrowRecord[];
  progress: Progress;
}

export interface State {
  format: Format;
  isSharedLane: boolean;
  bowlers: Bowler[];
  /** 1-based; 0 before the first round. */
  round: number;
  phase: 'playing' | 'finale' | 'over';
  finaleTicks: number;
  isPaused: boolean;
  nowMs: number;
}

function createBowler(player: Player, format: Format, random: Random): Bowler {
  const { seat, name, control, options, swingStyle, history } = player;
  const hand = swingStyle?.hand ?? 'right';
  return {
    seat,
    name,
    hand,
    shouldShowLessons: control !== 'bot' && (history?.played ?? 0) < TURN.lessonMatchCount,
    hasBumpers: options.bumpers === true,
    canToggleBumpers: options.bumpers === true,
    usedBumpers: false,
    random: random.fork(`lane ${seat}`),
    phase: 'waiting',
    phaseTicks: 0,
    // Aligned with the pocket, so that a first straight ball scores well.
    stance: { steps: hand === 'right' ? 1 : -1, turn: 0 },
    armPosition: null,
    wasThrowCancelled: false,
    aimStartedAtMs: 0,
    aimTicksLeft: null,
    timedOutAtMs: null,
    isIdle: false,
    shot: null,
    lastKnockTick: 0,
    trail: [],
    throwHistory: [],
    progress: computeProgress(format, [], hand),
  };
}

export function createState({ options, players }: Setup, random: Random): State {
  const format: Format =
    options.mode === 'trainer' ? { mode: 'trainer' } : { mode: 'frames', frames: Number(options.frames) };
  return {
    format,
    isSharedLane: options.lanes === 'turns' && players.length > 1,
    bowlers: players.map((player) => createBowler(player, format, random)),
    round: 0,
    phase: 'playing',
    finaleTicks: 0,
    isPaused: false,
    nowMs: 0,
  };
}

export function getLeaders({ bowlers }: State): Bowler[] {
  const maxScore = Math.max(...bowlers.map(({ progress }) => progress.score));
  return bowlers.filter(({ progress }) => progress.score === maxScore);
}

type LaneEvent = { seat: number } & (
  | { type: 'turn-began' }
  | { type: 'stepped' }
  | { type: 'bumpers-moved'; areUp: boolean }
  | { type: 'timeout-warning'; seconds: number }
  | { type: 'ball-thrown'; delivery: Delivery; timedOut: boolean }
  | { type: 'ball-bumped' }
  | { type: 'ball-guttered' }
  /** The ball's first contact with a pin. `pins` is the number that were standing. */
  | { type: 'pins-struck'; pins: number; speedMps: number; isReplay: boolean }
  | { type: 'pins-knocked'; speedMps: number; isReplay: boolean }
  | { type: 'ball-called'; call: Call }
  | { type: 'replay-began' }
);

export type BowlingEvent =
  LaneEvent | { type: 'frame-began'; frame: number; frames: number } | { type: 'game-won'; seats: number[] };
