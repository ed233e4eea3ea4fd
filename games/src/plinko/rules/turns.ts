import { GRACE_MS, type Step, TICK_MS, type Vec2 } from 'swingcast/sdk';
import { JACKPOT_BUCKET, PINS } from '../board.ts';
import { BOARD, RUSH, STEPS_PER_SECOND, TURN } from '../tuning.ts';
import { Drop } from './drop.ts';
import { getPuckEventFields, type PlinkoEvent } from './events.ts';
import type { Fall } from './fall.ts';
import { recordEvent } from './player-stats.ts';
import { createPuck, getVectorLength } from './puck.ts';
import { computeRailPositions } from './rail.ts';
import {
  createTurn,
  findDropper,
  getAimSteps,
  getLastOrderIndex,
  getLeaders,
  getTotalScore,
  isSlowMotion,
  type Phase,
  type State,
} from './state.ts';

const WARNING_SECONDS = 3;
const NOTABLE_EVENT_TYPES = ['puck-landed', 'pucks-grew', 'puck-knocked-out', 'puck-stalled', 'puck-nudged'];

export function handleTick(state: State, step: Step<PlinkoEvent>): void {
  if (step.tick === 1 && state.phase === 'aiming') emitTurnStart(state, step);
  state.nowMs = step.tick * TICK_MS;
  state.stepsLeft = Math.max(0, state.stepsLeft - 1);
  if (state.phase === 'aiming') return updateAimingPhase(state, step);
  if (state.phase === 'falling' && state.turn.drop) return updateFallingPhase(state, state.turn.drop, step);
  if (state.stepsLeft > 0) return;
  if (state.phase === 'summary') advanceTurn(state, step);
  else if (state.phase === 'tie-break') beginExtraRound(state, step);
  else state.phase = 'over';
}

/** Releases every puck of this turn. */
export function dropPucks(state: State, step: Step<PlinkoEvent>): void {
  const { turn } = state;
  const xs = computeRailPositions(turn.droppers.map((dropper) => dropper.aim));
  const pucks = turn.droppers.map(({ seat, readyAtMs }, railIndex) => {
    let x = xs[railIndex] ?? 0;
    if (PINS.some((pin) => Math.abs(pin.x - x) < 1e-6)) x += state.random.pick([-1, 1]) * BOARD.pinAvoidanceOffset;
    const puck = createPuck(state.nextPuckId + railIndex, seat, { x, y: BOARD.dropY });
    step.emit({ type: 'puck-dropped', ...getPuckEventFields(puck), timedOut: readyAtMs === null });
    return puck;
  });
  state.nextPuckId += pucks.length;
  turn.drop = new Drop(state.layout, pucks);
  enterPhase(state, 'falling');
}

function enterPhase(state: State, phase: Phase, durationSteps = 0): void {
  state.phase = phase;
  state.stepsLeft = durationSteps;
}

function updateAimingPhase(state: State, step: Step<PlinkoEvent>): void {
  const { turn, stepsLeft } = state;
  const aimingDroppers = turn.droppers.filter(({ readyAtMs }) => readyAtMs === null);
  const seconds = stepsLeft / STEPS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= WARNING_SECONDS) {
    for (const { seat } of aimingDroppers) step.emit({ type: 'timeout-warning', seat, seconds });
  }
  if (stepsLeft * TICK_MS > GRACE_MS) return;
  // A phone whose watermark has stalled may be locked, so its turn must wait.
  const requiredWatermarkMs = (turn.requiredWatermarkMs ??= step.nowMs - TICK_MS);
  const unsettledDroppers = aimingDroppers.filter(({ seat }) => !step.settled(seat, requiredWatermarkMs));
  if (unsettledDroppers.length === 0 && stepsLeft === 0) dropPucks(state, step);
}

function findNearestSeat({ falls }: Drop, position: Vec2): number {
  const getDistance = ({ puck }: Fall): number => getVectorLength(puck.x - position.x, puck.y - position.y);
  return falls.reduce((nearest, fall) => (getDistance(fall) < getDistance(nearest) ? fall : nearest)).puck.seat;
}

function applyEvent({ turn, entrants }: State, drop: Drop, event: PlinkoEvent, nowMs: number): void {
  if (!('seat' in event)) return;
  const dropper = findDropper(turn, event.seat);
  if (dropper && event.type === 'zone-closed') dropper.shoves.zoneClosedAtMs = nowMs;
  if (dropper && event.type === 'puck-landed' && event.puck === drop.findFall(event.seat)?.puck.id)
    dropper.landing = event;
  if (event.type === 'puck-knocked-out') turn.knockOutSeats.set(event.puck, findNearestSeat(drop, event.at));
  if (NOTABLE_EVENT_TYPES.includes(event.type)) turn.idleSteps = 0;
  const knockOutSeat = 'puck' in event ? turn.knockOutSeats.get(event.puck) : undefined;
  for (const { stats, seat } of entrants) recordEvent(stats, seat, knockOutSeat, event);
}

function getSummarySteps({ turn, isRush }: State): number {
  if (turn.droppers.some(({ landing }) => landing?.bucket === JACKPOT_BUCKET)) return TURN.jackpotSummarySteps;
  return isRush ? RUSH.summarySteps : TURN.summarySteps;
}

function updateFallingPhase(state: State, drop: Drop, step: Step<PlinkoEvent>): void {
  const { turn } = state;
  if (isSlowMotion(turn)) turn.slowSteps += 1;
  turn.idleSteps += 1;
  drop.step((event) => {
    applyEvent(state, drop, event, step.nowMs);
    step.emit(event);
  });
  if (drop.isOver) enterPhase(state, 'summary', getSummarySteps(state));
}

function beginTurn(state: State, orderIndex: number, step: Step<PlinkoEvent>): void {
  state.turnIndex += 1;
  state.turn = createTurn(state, state.order.slice(orderIndex), step.nowMs);
  enterPhase(state, 'aiming', getAimSteps(state));
  emitTurnStart(state, step);
}

function emitTurnStart({ turn, order, round, rounds }: State, step: Step<PlinkoEvent>): void {
  if (turn.droppers.some(({ seat }) => seat === order[0])) step.emit({ type: 'round-began', round, rounds });
  for (const { seat } of turn.droppers) step.emit({ type: 'turn-began', seat });
}

function advanceTurn(state: State, step: Step<PlinkoEvent>): void {
  const nextIndex = getLastOrderIndex(state) + 1;
  if (nextIndex < state.order.length) return beginTurn(state, nextIndex, step);
  if (state.round < state.rounds) {
    state.round += 1;
    return beginTurn(state, 0, step);
  }
  const seats = getLeaders(state);
  if (seats.length === 1 || state.round === state.rounds + TURN.maxExtraRounds) {
    state.isFinished = true;
    enterPhase(state, 'finale', TURN.finaleSteps);
    return step.emit({ type: 'game-won', seats });
  }
  state.round += 1;
  state.order = state.order.filter((seat) => seats.includes(seat));
  enterPhase(state, 'tie-break', TURN.tieBreakSteps);
  step.emit({ type: 'tie-break-began', seats });
}

function beginExtraRound(state: State, step: Step<PlinkoEvent>): void {
  for (const entrant of state.entrants) entrant.carriedScore = getTotalScore(state, entrant);
  state.layout = { pucks: [], touching: [] };
  beginTurn(state, 0, step);
}
