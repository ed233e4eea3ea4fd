import { clamp } from 'swingcast/sdk';
import type { Snapshot } from './rules/snapshot.ts';
import { TRAINER } from './tuning.ts';

const TENSION_PER_STRIKE = 0.25;

/** Rises towards the last frame or the last life, and with a run of strikes. */
export function getTension({ format, lanes }: Snapshot): number {
  const laneTensions = lanes.map(({ roundsDone, lives, call }) => {
    const progress =
      format.mode === 'frames' ? (roundsDone + 1) / format.frames : (TRAINER.lives + 1 - (lives ?? 0)) / TRAINER.lives;
    return 0.9 * progress ** 2 + TENSION_PER_STRIKE * (call?.streak ?? 0);
  });
  return clamp(Math.max(...laneTensions));
}
