import { clamp } from 'swingcast/sdk';
import type { Snapshot } from './rules/snapshot.ts';

/** Rises with each round, and while a puck falls. A tie-break comes after the last round, so it is the highest. */
export function getTension({ phase, round, rounds }: Snapshot): number {
  if (phase === 'tie-break' || round > rounds) return 1;
  return clamp(0.6 * (round / rounds) ** 2 + (phase === 'falling' ? 0.4 : 0));
}
