import { type Hand, scaleVector, TICK_MS, type Vec2, type Vec3 } from 'swingcast/sdk';
import { PHYSICS, TURN } from '../tuning.ts';
import type { Delivery } from './ball.ts';
import { computeAimLine, type Stance } from './delivery.ts';
import type { Call, Format, Progress } from './progress.ts';
import type { Shot } from './shot.ts';
import { type Bowler, getLeaders, type LanePhase, type State } from './state.ts';

/** Number of balls after which a new player is shown the hook lesson. */
const HOOK_LESSON_BALL_COUNT = 4;
const COUNTDOWN_THRESHOLD_SECONDS = 10;

export interface PinPose {
  /** Centre of mass. `axis` is the unit vector from foot to head. */
  position: Vec3;
  axis: Vec3;
}

interface ShotSnapshot {
  delivery: Delivery;
  /** `velocity` and `roll` are scaled by the playback rate, so they are lower in a replay. */
  ball: { position: Vec3; velocity: Vec3; roll: Vec3 };
  pins: PinPose[];
}

export interface LaneSnapshot extends Progress {
  seat: number;
  name: string;
  hand: Hand;
  hasBumpers: boolean;
  canToggleBumpers: boolean;
  phase: LanePhase;
  phaseMs: number;
  stance: Stance;
  line: Pick<Delivery, 'x' | 'slope'>;
  armPosition: number | null;
  /** The lesson being displayed, or null. */
  lesson: 'throw' | 'hook' | null;
  wasThrowCancelled: boolean;
  /** Null until the aim timer reaches `COUNTDOWN_THRESHOLD_SECONDS`. */
  secondsLeft: number | null;
  ballsThrown: number;
  shot: ShotSnapshot | null;
  trail: readonly Vec2[];
  /** The call of the last counted ball. */
  call: Call | null;
}

export interface Snapshot {
  nowMs: number;
  phase: State['phase'];
  format: Format;
  round: number;
  /** Seat using the shared lane. Null when players have separate lanes, and outside play. */
  turnSeat: number | null;
  lanes: LaneSnapshot[];
  leaders: number[];
}

function createShotSnapshot({ delivery, ball, pins }: Shot, phase: LanePhase): ShotSnapshot {
  const playbackRate = phase === 'replay' ? TURN.replayStepsPerTick / PHYSICS.stepsPerTick : 1;
  const velocity = scaleVector(ball.velocity, playbackRate);
  const roll = scaleVector(ball.roll, playbackRate);
  const copyPose = ({ position, axis }: PinPose): PinPose => ({ position: { ...position }, axis: { ...axis } });
  const pinPoses = pins.filter((pin) => !pin.isInPit).map(copyPose);
  return { delivery, ball: { position: { ...ball.position }, velocity, roll }, pins: pinPoses };
}

function getLesson({ phase, wasThrowCancelled, shouldShowLessons, throwHistory }: Bowler): LaneSnapshot['lesson'] {
  if (phase !== 'aiming') return null;
  if (wasThrowCancelled || (shouldShowLessons && throwHistory.length === 0)) return 'throw';
  return shouldShowLessons && throwHistory.length === HOOK_LESSON_BALL_COUNT ? 'hook' : null;
}

function createLaneSnapshot(bowler: Bowler): LaneSnapshot {
  const { seat, name, hand, hasBumpers, phase, stance, armPosition, wasThrowCancelled, shot, trail, throwHistory } =
    bowler;
  const { score, standing, roundsDone, isFinished, sheet, lives } = bowler.progress;
  const seconds = Math.ceil(((bowler.aimTicksLeft ?? Infinity) * TICK_MS) / 1000 - 1e-6);
  return {
    score,
    standing,
    roundsDone,
    isFinished,
    sheet,
    lives,
    seat,
    name,
    hand,
    hasBumpers,
    canToggleBumpers: bowler.canToggleBumpers,
    phase,
    phaseMs: bowler.phaseTicks * TICK_MS,
    stance,
    line: computeAimLine(stance),
    armPosition,
    lesson: getLesson(bowler),
    wasThrowCancelled,
    secondsLeft: phase === 'aiming' && seconds <= COUNTDOWN_THRESHOLD_SECONDS ? Math.max(0, seconds) : null,
    ballsThrown: throwHistory.length,
    shot: shot && createShotSnapshot(shot, phase),
    trail,
    call: throwHistory[throwHistory.length - 1]?.call ?? null,
  };
}

export function createSnapshot(state: State): Snapshot {
  const { nowMs, phase, format, round, bowlers } = state;
  const activeBowler = state.isSharedLane ? bowlers.find((bowler) => bowler.phase !== 'waiting') : undefined;
  const leaders = getLeaders(state).map(({ seat }) => seat);
  const lanes = bowlers.map(createLaneSnapshot);
  return { nowMs, phase, format, round, turnSeat: activeBowler?.seat ?? null, lanes, leaders };
}

/** On a shared lane, true for one seat at a time, for its whole turn. */
export function isSeatNeeded({ turnSeat, lanes }: Snapshot, seat: number): boolean {
  return turnSeat === seat || lanes.some((lane) => lane.seat === seat && lane.phase === 'aiming');
}
