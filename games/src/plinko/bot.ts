import { type Bot, clamp, type Gesture, type Random } from 'swingcast/sdk';
import { type Plan, Planner } from './bots/planner.ts';
import { Steering } from './bots/steering.ts';
import { WIDGET_IDS } from './rules/inputs.ts';
import type { DropperSnapshot, Snapshot } from './rules/snapshot.ts';
import { findDropper } from './rules/state.ts';
import { BOT } from './tuning.ts';

/** A bot moves its slider in several steps, so that spectators can follow it. */
const TICKS_PER_MOVE = 8;
const MAX_MOVE_DISTANCE = 0.09;
const MIN_MOVE_COUNT = 9;
const PLANNING_CUTOFF_SECONDS = 3;
const MAX_PATH_DEVIATION = 0.01;
const RELEASE_GESTURE: Gesture = { type: 'release', widget: WIDGET_IDS.aim };

const getRangeFraction = (skill: number, from: number, to: number): number => clamp((skill - from) / (to - from));

/** A bot's state for one turn. At skill 0 it drops at random; higher skills add aiming, steering, then planning. */
class BotTurn {
  private readonly defaultAim: number;
  private readonly steering: Steering | null;
  private readonly planner: Planner | null = null;
  private plan: Plan | null = null;
  private tickCount = 0;
  readonly turnIndex: number;

  constructor(turnIndex: number, snapshot: Snapshot, dropper: DropperSnapshot, skill: number, random: Random) {
    this.turnIndex = turnIndex;
    const aimRange = 0.5 - 0.35 * getRangeFraction(skill, 0, BOT.minSteeringSkill);
    this.defaultAim = 0.5 + random.between(-aimRange, aimRange);
    const shouldSteer = random.chance(getRangeFraction(skill, BOT.minSteeringSkill, BOT.fullSteeringSkill));
    this.steering = shouldSteer ? new Steering(1.5 * (1 - skill), random) : null;
    if (skill >= BOT.minPlanningSkill && snapshot.phase === 'aiming') {
      const trialCount =
        BOT.minTrials + (BOT.maxTrials - BOT.minTrials) * getRangeFraction(skill, BOT.minPlanningSkill, 1);
      this.planner = new Planner(snapshot, dropper, Math.round(trialCount), random);
    }
  }

  getAimGesture({ secondsLeft }: Snapshot, { aim, isReady }: DropperSnapshot): Gesture | null {
    if (isReady) return null;
    const isPlanning = this.planner?.isDone === false && secondsLeft > PLANNING_CUTOFF_SECONDS;
    if (isPlanning) this.planner?.advance();
    this.tickCount += 1;
    if (this.tickCount % TICKS_PER_MOVE !== 0) return null;
    if (secondsLeft <= 1) return RELEASE_GESTURE;
    const bestPlan = this.planner?.bestPlan ?? null;
    const target = bestPlan?.aim ?? this.defaultAim;
    if (aim !== target) {
      const value = clamp(target, aim - MAX_MOVE_DISTANCE, aim + MAX_MOVE_DISTANCE);
      return { type: 'value', widget: WIDGET_IDS.aim, value };
    }
    if (isPlanning || this.tickCount < MIN_MOVE_COUNT * TICKS_PER_MOVE) return null;
    this.plan = bestPlan;
    return RELEASE_GESTURE;
  }

  getShoveGesture(snapshot: Snapshot, dropper: DropperSnapshot): Gesture | null {
    const { fall } = dropper;
    if (!fall || !dropper.canShove) return null;
    // The plan is invalid once another puck has pushed this one off the planned path.
    const plannedX = this.plan?.pathXs[fall.steps] ?? fall.puck.x;
    if (snapshot.isRush && Math.abs(fall.puck.x - plannedX) > MAX_PATH_DEVIATION) this.plan = null;
    return (this.plan ? this.plan.shoves.get(fall.steps) : this.steering?.chooseShove(fall)) ?? null;
  }
}

export function createBot(seat: number, skill: number, random: Random): Bot<Snapshot> {
  let turn: BotTurn | null = null;
  return {
    act(snapshot) {
      const dropper = findDropper(snapshot, seat);
      if (!dropper) return [];
      if (turn?.turnIndex !== snapshot.turnIndex)
        turn = new BotTurn(snapshot.turnIndex, snapshot, dropper, skill, random);
      const gesture =
        snapshot.phase === 'aiming' ? turn.getAimGesture(snapshot, dropper) : turn.getShoveGesture(snapshot, dropper);
      return gesture ? [{ gesture }] : [];
    },
  };
}
