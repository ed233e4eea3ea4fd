import { clamp, type Input, type Notice, type Step, type Swing, type Swipe, TICK_MS } from 'swingcast/sdk';
import { TURN } from '../tuning.ts';
import { getPuckEventFields, type PlinkoEvent } from './events.ts';
import { computeImpulse, getRefusalReason } from './shove.ts';
import { type Dropper, findDropper, getAimSteps, type State } from './state.ts';
import { dropPucks } from './turns.ts';

export const WIDGET_IDS = { aim: 'aim', drop: 'drop', shove: 'shove' } as const;

export function handleInput(state: State, { seat, gesture, atMs }: Input, step: Step<PlinkoEvent>): void {
  const { turn, phase } = state;
  const dropper = findDropper(turn, seat);
  if (!dropper || state.isPaused) return;
  if (gesture.type === 'swipe' || gesture.type === 'swing') return handleShove(state, dropper, gesture, atMs, step);
  if (phase !== 'aiming' || atMs <= turn.openedAtMs) return;
  if (gesture.type === 'value' && gesture.widget === WIDGET_IDS.aim) updateAim(state, dropper, gesture.value, atMs);
  if (gesture.type === 'release' && gesture.widget === WIDGET_IDS.aim) releasePuck(state, dropper, atMs, step);
  if (gesture.type === 'press' && gesture.widget === WIDGET_IDS.drop) releasePuck(state, dropper, atMs, step);
}

/** Rush mode uses the aim with the latest timestamp. Turn mode uses the last to arrive, as saved replays require. */
function updateAim({ isRush }: State, dropper: Dropper, value: number, timestampMs: number): void {
  const isStale = isRush && timestampMs < dropper.aimedAtMs;
  if (!Number.isFinite(value) || isStale || timestampMs > (dropper.readyAtMs ?? Infinity)) return;
  dropper.aim = clamp(value);
  dropper.aimedAtMs = timestampMs;
}

function releasePuck(state: State, dropper: Dropper, timestampMs: number, step: Step<PlinkoEvent>): void {
  if (dropper.readyAtMs !== null) return;
  dropper.readyAtMs = timestampMs;
  if (state.turn.droppers.every(({ readyAtMs }) => readyAtMs !== null)) dropPucks(state, step);
  else step.emit({ type: 'aim-locked', seat: dropper.seat });
}

function handleShove(
  state: State,
  dropper: Dropper,
  gesture: Swipe | Swing,
  timestampMs: number,
  step: Step<PlinkoEvent>,
): void {
  const { seat, shoves } = dropper;
  const fall = state.turn.drop?.findFall(seat);
  const impulse = computeImpulse(gesture, state.shoveLimit);
  if (state.phase !== 'falling' || !fall || !impulse) return;
  dropper.refusal = getRefusalReason(shoves, impulse, timestampMs, state.setup.lags.screenLagMs);
  if (dropper.refusal) return step.emit({ type: 'shove-refused', seat, reason: dropper.refusal });
  if (shoves.remainingCount !== null) shoves.remainingCount -= 1;
  shoves.lastTimestampMs = timestampMs;
  fall.shove(impulse);
  step.emit({ type: 'puck-shoved', ...getPuckEventFields(fall.puck), impulse });
}

export function handleNotice(state: State, notice: Notice, step: Step<PlinkoEvent>): void {
  if (notice.type === 'ended') state.phase = 'over';
  if (notice.type === 'paused') state.isPaused = true;
  if (notice.type === 'resumed') {
    state.isPaused = false;
    // A release during the pause must not drop the puck. It has the stopped clock's time, within one tick of now.
    state.turn.openedAtMs = step.nowMs + TICK_MS;
    extendAimTime(state, TURN.minAimStepsAfterPause);
  }
  const isSeatRestored = notice.type === 'seat-back' || notice.type === 'bot-took-over';
  const dropper = isSeatRestored ? findDropper(state.turn, notice.seat) : undefined;
  if (dropper?.readyAtMs === null) extendAimTime(state, getAimSteps(state));
  if (notice.type === 'bot-took-over') {
    for (const entrant of state.entrants) entrant.hadBotTakeover ||= entrant.seat === notice.seat;
  }
}

function extendAimTime(state: State, minSteps: number): void {
  if (state.phase !== 'aiming') return;
  state.stepsLeft = Math.max(state.stepsLeft, minSteps);
  state.turn.requiredWatermarkMs = null;
  for (const dropper of state.turn.droppers) dropper.padAim = dropper.aim;
}
