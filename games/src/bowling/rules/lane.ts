// State machine for one player's ball, from aiming to the call.
import { type Step, TICK_MS } from 'swingcast/sdk';
import { LANE, PHYSICS, TURN } from '../tuning.ts';
import { computeDelivery, type Release } from './delivery.ts';
import { classifyBall, computeProgress, isCleared } from './progress.ts';
import { placePins, Shot } from './shot.ts';
import type { Bowler, BowlingEvent, LanePhase, State } from './state.ts';

const TICKS_PER_TRAIL_POINT = 5;
const MIN_KNOCK_INTERVAL_TICKS = 4;
const MIN_KNOCK_SPEED_MPS = 0.8;
const TIMEOUT_THROW = { speed: 1.5, maxDirectionDeg: 30 };

export const toTicks = (ms: number): number => Math.round(ms / TICK_MS);

function enterPhase(bowler: Bowler, phase: LanePhase): void {
  bowler.phase = phase;
  bowler.phaseTicks = 0;
}

export function beginBall(state: State, bowler: Bowler, step: Step<BowlingEvent>): void {
  enterPhase(bowler, 'aiming');
  bowler.shot = null;
  bowler.aimStartedAtMs = step.nowMs;
  bowler.timedOutAtMs = null;
  const laterTimeoutMs = bowler.isIdle ? TURN.idleAimTimeoutMs : TURN.aimTimeoutMs;
  const timeoutMs = bowler.throwHistory.length === 0 ? TURN.firstAimTimeoutMs : laterTimeoutMs;
  bowler.aimTicksLeft = state.bowlers.length > 1 ? toTicks(timeoutMs) : null;
  step.emit({ type: 'turn-began', seat: bowler.seat });
}

export function extendAimTimer(bowler: Bowler, minRemainingMs: number): void {
  if (bowler.aimTicksLeft !== null) bowler.aimTicksLeft = Math.max(bowler.aimTicksLeft, toTicks(minRemainingMs));
  bowler.timedOutAtMs = null;
}

export function throwBall(bowler: Bowler, release: Release, step: Step<BowlingEvent>, timedOut = false): void {
  const delivery = computeDelivery(bowler.stance, release);
  enterPhase(bowler, 'rolling');
  bowler.shot = new Shot(delivery, placePins(bowler.progress.standing, bowler.random), bowler.hasBumpers);
  bowler.trail = [{ x: delivery.x, y: 0 }];
  bowler.armPosition = null;
  bowler.wasThrowCancelled = false;
  bowler.isIdle = timedOut;
  bowler.usedBumpers ||= bowler.hasBumpers;
  step.emit({ type: 'ball-thrown', seat: bowler.seat, delivery, timedOut });
}

function tickAimTimer(bowler: Bowler, step: Step<BowlingEvent>): void {
  if (bowler.aimTicksLeft === null) return;
  bowler.aimTicksLeft = Math.max(0, bowler.aimTicksLeft - 1);
  const seconds = bowler.aimTicksLeft / toTicks(1000);
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= TURN.warningSeconds) {
    step.emit({ type: 'timeout-warning', seat: bowler.seat, seconds });
  }
  if (bowler.aimTicksLeft > 0) return;
  // Waits for the watermark: a throw made before the deadline may be in transit, and a silent phone may be locked.
  bowler.timedOutAtMs ??= step.nowMs;
  if (!step.settled(bowler.seat, bowler.timedOutAtMs)) return;
  const directionDeg = bowler.random.between(-TIMEOUT_THROW.maxDirectionDeg, TIMEOUT_THROW.maxDirectionDeg);
  throwBall(bowler, { speed: TIMEOUT_THROW.speed, directionDeg, twistDeg: 0 }, step, true);
}

function advanceShot(bowler: Bowler, shot: Shot, step: Step<BowlingEvent>): void {
  const { seat } = bowler;
  const isReplay = bowler.phase === 'replay';
  const hadStruck = shot.firstImpactStep !== null;
  const speedMps = shot.advance(isReplay ? TURN.replayStepsPerTick : PHYSICS.stepsPerTick);
  if (!hadStruck && shot.firstImpactStep !== null) {
    step.emit({ type: 'pins-struck', seat, pins: shot.pins.length, speedMps, isReplay });
  } else if (speedMps > MIN_KNOCK_SPEED_MPS && step.tick - bowler.lastKnockTick >= MIN_KNOCK_INTERVAL_TICKS) {
    bowler.lastKnockTick = step.tick;
    step.emit({ type: 'pins-knocked', seat, speedMps, isReplay });
  }
}

const isGutterBall = ({ ball, firstImpactStep }: Shot): boolean => ball.isInGutter && firstImpactStep === null;

function tickRolling(state: State, bowler: Bowler, shot: Shot, step: Step<BowlingEvent>): void {
  const { ball } = shot;
  const previousBumpCount = ball.bumpCount;
  const wasInGutter = ball.isInGutter;
  advanceShot(bowler, shot, step);
  const wasBumped = ball.bumpCount > previousBumpCount;
  if (wasBumped) step.emit({ type: 'ball-bumped', seat: bowler.seat });
  if (isGutterBall(shot) && !wasInGutter) step.emit({ type: 'ball-guttered', seat: bowler.seat });
  const { x, y } = ball.position;
  const isTrailPointDue = wasBumped || bowler.phaseTicks % TICKS_PER_TRAIL_POINT === 0;
  if (y < LANE.pitY && isTrailPointDue) bowler.trail = [...bowler.trail, { x, y }];
  if (shot.isOver) countPins(state, bowler, shot, step);
}

function countPins(state: State, bowler: Bowler, shot: Shot, step: Step<BowlingEvent>): void {
  const standingBefore = bowler.progress.standing;
  const pinsLeft = shot.standing;
  shot.freezeStandingPins();
  const ball = { pins: standingBefore.length - pinsLeft.length, pinsLeft };
  bowler.progress = computeProgress(state.format, [...bowler.throwHistory.map(({ call }) => call), ball], bowler.hand);
  const call = classifyBall(ball, standingBefore, isGutterBall(shot), bowler.progress);
  bowler.throwHistory.push({ call, delivery: shot.delivery, wasBumped: shot.ball.bumpCount > 0 });
  bowler.canToggleBumpers ||= call.kind === 'gutter';
  enterPhase(bowler, 'called');
  step.emit({ type: 'ball-called', seat: bowler.seat, call });
}

function beginReplay(bowler: Bowler, shot: Shot, step: Step<BowlingEvent>): void {
  enterPhase(bowler, 'replay');
  bowler.shot = new Shot(shot.delivery, shot.rack, shot.hasBumpers);
  bowler.shot.advance((shot.firstImpactStep ?? 0) - TURN.replayLeadSteps);
  step.emit({ type: 'replay-began', seat: bowler.seat });
}

function endBall(state: State, bowler: Bowler, step: Step<BowlingEvent>): void {
  const { roundsDone, isFinished } = bowler.progress;
  if (roundsDone < state.round && !isFinished) return beginBall(state, bowler, step);
  enterPhase(bowler, 'waiting');
  bowler.shot = null;
}

function tickCall(state: State, bowler: Bowler, shot: Shot, step: Step<BowlingEvent>): void {
  const call = bowler.throwHistory[bowler.throwHistory.length - 1]?.call;
  shot.advance(PHYSICS.stepsPerTick);
  if (bowler.phaseTicks < toTicks(call && isCleared(call) ? TURN.celebrationMs : TURN.callMs)) return;
  if (call?.kind === 'strike') beginReplay(bowler, shot, step);
  else endBall(state, bowler, step);
}

export function tickLane(state: State, bowler: Bowler, step: Step<BowlingEvent>): void {
  const { phase, shot } = bowler;
  bowler.phaseTicks += 1;
  if (phase === 'aiming') return tickAimTimer(bowler, step);
  if (!shot) return;
  if (phase === 'rolling') return tickRolling(state, bowler, shot, step);
  if (phase === 'called') return tickCall(state, bowler, shot, step);
  advanceShot(bowler, shot, step);
  if (bowler.phaseTicks >= toTicks(TURN.replayMs)) endBall(state, bowler, step);
}
