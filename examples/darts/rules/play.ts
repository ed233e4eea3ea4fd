// Match state machine: rounds of three-dart turns until a thrower's `remaining` is 0.
import type { Input, Notice, Step, Throw, Vec2 } from 'swingcast/sdk';
import { DARTS_PER_TURN, FINALE_MS, FLIGHT_MS, MIN_THROW_INTERVAL_MS, TURN_END_MS } from '../tuning.ts';
import { BULL, fromPointer, getBedAt, MISS } from './board.ts';
import { applySway, computeLanding } from './flight.ts';
import { computeRank } from './outcome.ts';
import { getRemainingAfter } from './scoring.ts';
import { createTurn, type DartsEvent, type Flight, getCurrentThrower, type State, type Thrower } from './state.ts';

type DartsStep = Step<DartsEvent>;

function openThrowWindow(state: State, opensAtMs: number, step: DartsStep): void {
  state.turn.opensAtMs = opensAtMs;
  state.turn.closesAtMs = step.nowMs + state.dartTimeoutMs;
}

function beginTurn(state: State, index: number, step: DartsStep): void {
  state.turn = createTurn(index, state.throwers[index]?.remaining ?? 0);
  state.phase = 'aiming';
  openThrowWindow(state, step.nowMs, step);
  step.emit({ type: 'turn-began', seat: getCurrentThrower(state).seat });
}

function endTurn(state: State, step: DartsStep): void {
  const thrower = getCurrentThrower(state);
  const { seat, remaining, dartCount } = thrower;
  const scored = state.turn.remainingBefore - remaining;
  thrower.bestTurnScore = Math.max(thrower.bestTurnScore, scored);
  state.turn.hold = null;
  state.phase = 'turn-end';
  state.phaseEndsAtMs = step.nowMs + TURN_END_MS;
  if (state.turn.bust) step.emit({ type: 'bust', seat });
  else step.emit(remaining === 0 ? { type: 'finished', seat, dartCount } : { type: 'turn-ended', seat, scored });
}

/** Every round is completed, so throwing first gives no advantage. */
function advanceTurn(state: State, step: DartsStep): void {
  const { throwers, turn } = state;
  if (turn.throwerIndex + 1 < throwers.length) return beginTurn(state, turn.throwerIndex + 1, step);
  if (state.round < state.maxRounds && throwers.every(({ remaining }) => remaining > 0)) {
    state.round += 1;
    return beginTurn(state, 0, step);
  }
  state.phase = 'finale';
  state.isFinished = true;
  state.phaseEndsAtMs = step.nowMs + FINALE_MS;
  for (const thrower of throwers) {
    const hasWon = throwers.length > 1 ? computeRank(thrower, throwers) === 1 : thrower.remaining === 0;
    if (hasWon) step.emit({ type: 'won', seat: thrower.seat });
  }
}

/** Scores a landed dart, or a timed-out dart if `flight` is null. */
function scoreDart(state: State, flight: Flight | null, step: DartsStep): void {
  const { turn } = state;
  const thrower = getCurrentThrower(state);
  const bed = flight ? getBedAt(flight.to) : MISS;
  const remainingAfter = getRemainingAfter(state.mode, thrower.remaining, bed);
  const counted = remainingAfter !== null && remainingAfter < thrower.remaining;
  turn.flight = null;
  turn.bust = remainingAfter === null;
  const throwError = flight?.throwError ?? null;
  turn.darts.push({ at: flight?.to ?? null, bed, counted, throwError, landedAtMs: step.nowMs });
  thrower.remaining = remainingAfter ?? turn.remainingBefore;
  // A bust also counts the turn's unthrown darts.
  thrower.dartCount += turn.bust ? DARTS_PER_TURN + 1 - turn.darts.length : 1;
  if (counted) thrower.hitCount += 1;
  if (bed.number === BULL && bed.multiplier === 2) thrower.bullseyeCount += 1;

  const { seat } = thrower;
  step.emit(flight ? { type: 'landed', seat, at: flight.to, bed, counted } : { type: 'timed-out', seat });
  if (turn.bust || thrower.remaining === 0 || turn.darts.length === DARTS_PER_TURN) endTurn(state, step);
  else openThrowWindow(state, flight ? flight.thrownAtMs + MIN_THROW_INTERVAL_MS : turn.closesAtMs, step);
}

/** Returns the crosshair position displayed to the player at `atMs`, allowing for `lagMs`. */
function getCrosshairAt({ hasSway, lagMs }: Thrower, aim: Vec2, atMs: number): Vec2 {
  return hasSway ? applySway(aim, atMs - lagMs) : aim;
}

function throwDart(state: State, gesture: Throw, atMs: number, step: DartsStep): void {
  const { turn } = state;
  const thrower = getCurrentThrower(state);
  if (turn.flight) {
    if (atMs < turn.flight.thrownAtMs + MIN_THROW_INTERVAL_MS) return;
    // After a network stall, two valid throws can arrive together.
    scoreDart(state, turn.flight, step);
  }
  if (state.phase !== 'aiming' || atMs < turn.opensAtMs || atMs - thrower.lagMs > turn.closesAtMs) return;
  const pointerAim = gesture.aim ? fromPointer(gesture.aim) : thrower.aim;
  const aim = getCrosshairAt(thrower, pointerAim, turn.hold?.atMs ?? atMs);
  turn.flight = { ...computeLanding(aim, gesture, state.random), thrownAtMs: atMs, shownAtMs: step.nowMs };
  turn.hold = null;
  step.emit({ type: 'thrown', seat: thrower.seat });
}

export function handleInput(state: State, { seat, gesture, atMs }: Input, step: DartsStep): void {
  const sender = state.throwers.find((thrower) => thrower.seat === seat);
  if (sender && gesture.type === 'point') sender.aim = fromPointer(gesture);
  if (state.phase !== 'aiming' || sender !== getCurrentThrower(state)) return;
  const { turn } = state;
  if (gesture.type === 'press') turn.hold = { aim: getCrosshairAt(sender, sender.aim, atMs), atMs, armSwing: 0 };
  if (gesture.type === 'value' && turn.hold) turn.hold = { ...turn.hold, armSwing: gesture.value };
  if (gesture.type === 'release') turn.hold = null;
  if (gesture.type === 'throw') throwDart(state, gesture, atMs, step);
}

function tickAiming(state: State, step: DartsStep): void {
  const { flight, closesAtMs } = state.turn;
  const { seat, lagMs } = getCurrentThrower(state);
  const isDue = flight ? step.nowMs >= flight.shownAtMs + FLIGHT_MS : step.settled(seat, closesAtMs + lagMs);
  if (isDue) scoreDart(state, flight, step);
}

export function advanceTick(state: State, step: DartsStep): void {
  state.nowMs = step.nowMs;
  if (state.phase === 'aiming') return tickAiming(state, step);
  if (step.nowMs < state.phaseEndsAtMs) return;
  if (state.phase === 'intro') beginTurn(state, 0, step);
  else if (state.phase === 'turn-end') advanceTurn(state, step);
  else state.phase = 'over';
}

export function handleNotice(state: State, notice: Notice, step: DartsStep): void {
  if (notice.type === 'ended') state.phase = 'over';
  if (state.phase !== 'aiming' || ('seat' in notice && notice.seat !== getCurrentThrower(state).seat)) return;
  // Restart the current dart: clear the hold and reset the full time limit.
  state.turn.hold = null;
  openThrowWindow(state, state.turn.opensAtMs, step);
}
