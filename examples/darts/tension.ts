import { clamp } from 'swingcast/sdk';
import { getInitialRemaining, getRemainingAfter, suggestBed } from './rules/scoring.ts';
import { getCurrentThrower, type Snapshot } from './rules/state.ts';

/** Rises as the leader nears 0 or the rounds run out, and is 1 while the next dart could finish. */
export function getTension(snapshot: Snapshot): number {
  const { mode, throwers, round, maxRounds } = snapshot;
  const { remaining } = getCurrentThrower(snapshot);
  if (getRemainingAfter(mode, remaining, suggestBed(mode, remaining)) === 0) return 1;
  const scoreProgress = 1 - Math.min(...throwers.map((thrower) => thrower.remaining)) / getInitialRemaining(mode);
  return 0.75 * clamp(Math.max(scoreProgress, round / maxRounds));
}
