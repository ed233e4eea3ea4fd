import type { Player } from 'swingcast/sdk';
import { KNOCK_UP } from '../tuning.ts';

/** Achievement id for completing the knock-up. It disables the knock-up in later matches. */
export const KNOCK_UP_ACHIEVEMENT_ID = 'knocked-up';

/** A new player's first balls, which are slow and have no miss penalty. */
export class KnockUp {
  private returnCount = 0;
  private readonly isNewcomer: boolean;
  private failedBallsLeft: number;

  /** Ends incomplete after `failedBallsLeft` missed or weak balls, so that it cannot stall the match. */
  constructor({ history }: Player, failedBallsLeft: number) {
    this.failedBallsLeft = failedBallsLeft;
    this.isNewcomer =
      !!history && history.played < KNOCK_UP.maxMatchCount && !history.earned.includes(KNOCK_UP_ACHIEVEMENT_ID);
  }

  /** 0 once the knock-up has ended. */
  get returnsLeft(): number {
    return this.isNewcomer && this.failedBallsLeft > 0 ? KNOCK_UP.returns - this.returnCount : 0;
  }

  get isActive(): boolean {
    return this.returnsLeft > 0;
  }

  get isPassed(): boolean {
    return this.returnCount === KNOCK_UP.returns;
  }

  recordReturn(): void {
    this.returnCount += 1;
  }

  recordFailedBall(): void {
    this.failedBallsLeft -= 1;
  }
}
