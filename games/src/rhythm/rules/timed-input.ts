import type { Gesture, Vec2 } from 'swingcast/sdk';
import { PAUSE, RECONNECT_GRACE_MS } from '../tuning.ts';
import { handleAim, handlePress, handleRelease, handleSwing } from './judge.ts';
import { suspendHolds } from './long-notes.ts';
import { type Hand, HANDS, RELEASED_BOOSTER, type Run } from './run.ts';

/** A gesture or a presence change, at its timestamp minus the player's input offset. */
export type TimedInput = { atMs: number } & (
  | { type: 'press' | 'release'; hand: Hand }
  | { type: 'aim'; hand: Hand; vector: Vec2 }
  | { type: 'swing' | 'paused' | 'seat-away' | 'seat-back' | 'bot-took-over' }
);

export function toTimedInput(gesture: Gesture, atMs: number): TimedInput | null {
  if (gesture.type === 'swing') return { type: 'swing', atMs };
  const hand = HANDS.find((candidate) => candidate === gesture.widget);
  if (!hand) return null;
  if (gesture.type === 'vector') return { type: 'aim', hand, vector: gesture, atMs };
  return gesture.type === 'press' || gesture.type === 'release' ? { type: gesture.type, hand, atMs } : null;
}

/** Releases both hands, so that the seat's next controller starts with no input held. */
function handleControlChange(run: Run, atMs: number, graceUntilMs: number): void {
  for (const hand of HANDS) handleRelease(run, hand, atMs);
  run.graceUntilMs = graceUntilMs;
}

function handlePause(run: Run, atMs: number): void {
  suspendHolds(run, atMs + PAUSE.regrabMs);
  run.boosters = { left: RELEASED_BOOSTER, right: RELEASED_BOOSTER };
  run.pausedMs = atMs;
}

function applyInput(run: Run, input: TimedInput): void {
  const { atMs } = input;
  switch (input.type) {
    case 'press':
      return handlePress(run, input.hand, atMs);
    case 'aim':
      return handleAim(run, input.hand, input.vector, atMs);
    case 'release':
      // Releases during a pause share a timestamp with presses after it, and the pause has already released both hands.
      return atMs - run.pausedMs > PAUSE.durationMs ? handleRelease(run, input.hand, atMs) : undefined;
    case 'swing':
      return handleSwing(run, atMs);
    case 'paused':
      return handlePause(run, atMs);
    case 'seat-away':
      return handleControlChange(run, atMs, Infinity);
    case 'seat-back':
      return handleControlChange(run, atMs, atMs + RECONNECT_GRACE_MS);
    case 'bot-took-over':
      return handleControlChange(run, atMs, Math.min(atMs, run.graceUntilMs));
  }
}

/** Whether a release ends an earlier touch, rather than one that began or moved at the same timestamp. */
function shouldReleaseFirst(run: Run, hand: Hand, simultaneousInputs: TimedInput[]): boolean {
  const { pressedMs, direction } = run.boosters[hand];
  if (pressedMs === null) return direction !== null;
  return simultaneousInputs.some((input) => input.type === 'press' && input.hand === hand);
}

/** Sorts inputs with equal timestamps into a physically possible order, independent of arrival order. */
function sortSimultaneousInputs(run: Run, simultaneousInputs: TimedInput[]): TimedInput[] {
  const getSortKey = (input: TimedInput): number => {
    if (!('hand' in input)) return input.type === 'swing' ? 5 : 0;
    const handOffset = HANDS.indexOf(input.hand) / 2;
    if (input.type === 'release') return (shouldReleaseFirst(run, input.hand, simultaneousInputs) ? 1 : 4) + handOffset;
    return (input.type === 'press' ? 2 : 3) + handOffset;
  };
  return simultaneousInputs.sort((a, b) => getSortKey(a) - getSortKey(b));
}

/** `inputs` must be sorted by time. */
export function applyInputs(run: Run, inputs: TimedInput[]): void {
  let groupStartIndex = 0;
  inputs.forEach(({ atMs }, index) => {
    if (inputs[index + 1]?.atMs === atMs) return;
    for (const input of sortSimultaneousInputs(run, inputs.slice(groupStartIndex, index + 1))) applyInput(run, input);
    groupStartIndex = index + 1;
  });
}
