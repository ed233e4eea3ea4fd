import type { Random, Swipe } from 'swingcast/sdk';
import { toDropX } from '../board.ts';
import { Drop } from '../rules/drop.ts';
import { createPuck, getPuckScore, type Layout } from '../rules/puck.ts';
import { computeImpulse } from '../rules/shove.ts';
import type { DropperSnapshot, Snapshot } from '../rules/snapshot.ts';
import { BOARD, BOT } from '../tuning.ts';
import { Steering } from './steering.ts';

const TRIAL_STEERING_ERROR = 1;
const TRIAL_AIM_RANGE = 0.22;

export interface Plan {
  aim: number;
  /** Keyed by the step of the fall after which each shove is made. */
  shoves: Map<number, Swipe>;
  /** The puck's x coordinate after each step above the shove line. */
  pathXs: number[];
}

interface Trial extends Plan {
  layout: Layout;
  drop: Drop;
  steering: Steering;
}

/**
 * Simulates trial drops on copies of the board, a few steps at a time, and retains the best. Rush mode uses an empty
 * board, because the other pucks' effect on the heap is unpredictable and four bots must be able to plan at once.
 */
export class Planner {
  bestPlan: (Plan & { score: number }) | null = null;
  private trial: Trial | null = null;
  private readonly snapshot: Snapshot;
  private readonly dropper: DropperSnapshot;
  private remainingTrials: number;
  private readonly random: Random;

  constructor(snapshot: Snapshot, dropper: DropperSnapshot, remainingTrials: number, random: Random) {
    this.snapshot = snapshot;
    this.dropper = dropper;
    this.remainingTrials = remainingTrials;
    this.random = random;
  }

  get isDone(): boolean {
    return this.remainingTrials === 0;
  }

  /** Does one tick's work: creates a trial's world, or steps it. */
  advance(): void {
    if (this.isDone) return;
    if (!this.trial) {
      this.trial = this.beginTrial();
      return;
    }
    const { trial } = this;
    const stepBudget = BOT.planningStepsPerTick[this.snapshot.isRush ? 'rush' : 'turns'];
    for (let remainingSteps = stepBudget; remainingSteps > 0 && !trial.drop.hasLanded; remainingSteps -= 1)
      this.stepTrial(trial);
    if (trial.drop.hasLanded) this.scoreTrial(trial);
  }

  private beginTrial(): Trial {
    const { snapshot, dropper, random } = this;
    const aim = 0.5 + random.between(-TRIAL_AIM_RANGE, TRIAL_AIM_RANGE);
    const pucks = snapshot.isRush ? [] : snapshot.pucks.map((puck) => ({ ...puck }));
    const layout = { pucks, touching: snapshot.touching };
    const drop = new Drop(layout, [createPuck(snapshot.nextPuckId, dropper.seat, { x: toDropX(aim), y: BOARD.dropY })]);
    return { aim, shoves: new Map(), pathXs: [], layout, drop, steering: new Steering(TRIAL_STEERING_ERROR, random) };
  }

  private stepTrial({ drop, steering, shoves, pathXs }: Trial): void {
    drop.step(() => {});
    const fall = drop.findFall(this.dropper.seat);
    if (!fall?.isZoneOpen) return;
    pathXs[drop.steps] = fall.puck.x;
    const swipe = steering.chooseShove({ puck: fall.puck, velocity: fall.velocity, steps: drop.steps });
    const impulse = swipe && computeImpulse(swipe, this.dropper.shovesLeft);
    if (!swipe || !impulse) return;
    fall.shove(impulse);
    shoves.set(drop.steps, swipe);
  }

  private scoreTrial({ aim, shoves, pathXs, layout }: Trial): void {
    const rivalWeight = -1 / Math.max(1, this.snapshot.standings.length - 1);
    const getWeight = (seat: number): number => (seat === this.dropper.seat ? 1 : rivalWeight);
    const score = layout.pucks.reduce((sum, puck) => sum + getPuckScore(puck) * getWeight(puck.seat), 0);
    if (!this.bestPlan || score > this.bestPlan.score) this.bestPlan = { aim, shoves, pathXs, score };
    this.trial = null;
    this.remainingTrials -= 1;
  }
}
