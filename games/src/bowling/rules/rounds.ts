import { type Step, TICK_MS } from 'swingcast/sdk';
import { TURN } from '../tuning.ts';
import { beginBall, tickLane, toTicks } from './lane.ts';
import { type Bowler, type BowlingEvent, getLeaders, type State } from './state.ts';

/** Returns the bowlers who have not finished this round, in seat order. */
function getPendingBowlers({ bowlers, round }: State): Bowler[] {
  return bowlers.filter(({ progress }) => !progress.isFinished && progress.roundsDone < round);
}

function startNextTurn(state: State, step: Step<BowlingEvent>): void {
  const { bowlers, format } = state;
  if (bowlers.every(({ progress }) => progress.isFinished)) {
    state.phase = 'finale';
    return step.emit({ type: 'game-won', seats: getLeaders(state).map(({ seat }) => seat) });
  }
  if (getPendingBowlers(state).length === 0) {
    state.round += 1;
    if (format.mode === 'frames') step.emit({ type: 'frame-began', frame: state.round, frames: format.frames });
  }
  for (const bowler of getPendingBowlers(state).slice(0, state.isSharedLane ? 1 : undefined))
    beginBall(state, bowler, step);
}

export function handleTick(state: State, step: Step<BowlingEvent>): void {
  state.nowMs = step.tick * TICK_MS;
  for (const bowler of state.bowlers) tickLane(state, bowler, step);
  if (state.phase === 'finale') {
    state.finaleTicks += 1;
    if (state.finaleTicks >= toTicks(TURN.finaleMs)) state.phase = 'over';
  } else if (state.bowlers.every(({ phase }) => phase === 'waiting')) {
    startNextTurn(state, step);
  }
}
