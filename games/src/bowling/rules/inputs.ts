import { clamp, type Gesture, type Input, type Notice, type Step } from 'swingcast/sdk';
import { AIM, TURN } from '../tuning.ts';
import { extendAimTimer, throwBall, toTicks } from './lane.ts';
import type { Bowler, BowlingEvent, State } from './state.ts';

export const WIDGETS = { aim: 'aim', step: 'step', bumpers: 'bumpers', throw: 'throw', skip: 'skip' } as const;

function handleSideStep(bowler: Bowler, direction: number, step: Step<BowlingEvent>): void {
  const steps = clamp(bowler.stance.steps + Math.sign(direction), -AIM.maxSteps, AIM.maxSteps);
  if (steps === bowler.stance.steps) return;
  bowler.stance = { ...bowler.stance, steps };
  step.emit({ type: 'stepped', seat: bowler.seat });
}

function toggleBumpers(bowler: Bowler, step: Step<BowlingEvent>): void {
  bowler.hasBumpers = !bowler.hasBumpers;
  step.emit({ type: 'bumpers-moved', seat: bowler.seat, areUp: bowler.hasBumpers });
}

function setTurn(bowler: Bowler, x: number): void {
  bowler.stance = { ...bowler.stance, turn: clamp(x, -1, 1) };
}

function handleThrowGesture(bowler: Bowler, gesture: Gesture, step: Step<BowlingEvent>): void {
  if (gesture.type === 'press') {
    bowler.armPosition = 0;
    if (!bowler.wasThrowCancelled) extendAimTimer(bowler, TURN.minSwingMs);
  } else if (gesture.type === 'value' && bowler.armPosition !== null) {
    bowler.armPosition = clamp(gesture.value, -1, 1);
  } else if (gesture.type === 'release' && bowler.armPosition !== null) {
    bowler.armPosition = null;
    bowler.wasThrowCancelled = true;
  } else if (gesture.type === 'throw') {
    if (gesture.aim) setTurn(bowler, gesture.aim.x);
    throwBall(bowler, gesture, step);
  }
}

/** On a shared lane any seat may skip a replay, because it blocks all players. */
function skipReplay(state: State, seat: number): void {
  for (const bowler of state.bowlers) {
    if (bowler.phase === 'replay' && (state.isSharedLane || bowler.seat === seat))
      bowler.phaseTicks = toTicks(TURN.replayMs);
  }
}

export function handleInput(state: State, { seat, gesture, atMs }: Input, step: Step<BowlingEvent>): void {
  const bowler = state.bowlers.find((candidate) => candidate.seat === seat);
  if (!bowler || state.isPaused || !('widget' in gesture)) return;
  const isGesture = (type: Gesture['type'], widget: string): boolean =>
    gesture.type === type && gesture.widget === widget;
  if (isGesture('press', WIDGETS.skip)) return skipReplay(state, seat);
  if (bowler.phase !== 'aiming' || atMs < bowler.aimStartedAtMs) return;
  // An unattended phone also sends point gestures, so they do not clear `isIdle`.
  if (gesture.type === 'point') return setTurn(bowler, gesture.x);
  if (bowler.isIdle) extendAimTimer(bowler, TURN.aimTimeoutMs);
  bowler.isIdle = false;
  if (gesture.type === 'value' && gesture.widget === WIDGETS.step) handleSideStep(bowler, gesture.value, step);
  if (isGesture('press', WIDGETS.bumpers)) toggleBumpers(bowler, step);
  if (gesture.widget === WIDGETS.throw) handleThrowGesture(bowler, gesture, step);
}

export function handleNotice(state: State, notice: Notice): void {
  if (notice.type === 'ended') state.phase = 'over';
  if (notice.type === 'paused' || notice.type === 'resumed') state.isPaused = notice.type === 'paused';
  for (const bowler of state.bowlers) {
    if ('seat' in notice && notice.seat !== bowler.seat) continue;
    bowler.armPosition = null;
    extendAimTimer(bowler, 'seat' in notice ? TURN.aimTimeoutMs : TURN.minAimMsAfterPause);
  }
}
