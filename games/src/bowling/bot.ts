import { type Bot, type Gesture, lerp, type Random } from 'swingcast/sdk';
import { planBall, type ThrowPlan } from './bots/plan.ts';
import { WIDGETS } from './rules/inputs.ts';
import type { LaneSnapshot, Snapshot } from './rules/snapshot.ts';

/** Interval between a bot's gestures. Each action takes several gestures, so that viewers can follow it. */
const TICKS_PER_GESTURE = 6;
const TURN_GESTURE_COUNT = 4;
const ARM_SWING_VALUES = [-0.1, -0.25, -0.4, -0.45, -0.3, -0.05];

function buildGestures({ stance: currentStance }: LaneSnapshot, { stance, release }: ThrowPlan): Gesture[] {
  const stepOffset = stance.steps - currentStance.steps;
  const createStepGesture = (): Gesture => ({ type: 'value', widget: WIDGETS.step, value: Math.sign(stepOffset) });
  const turnGestures = Array.from({ length: TURN_GESTURE_COUNT }, (_, index): Gesture => {
    const x = lerp(currentStance.turn, stance.turn, (index + 1) / TURN_GESTURE_COUNT);
    return { type: 'point', widget: WIDGETS.aim, x, y: 0 };
  });
  return [
    ...Array.from({ length: Math.abs(stepOffset) }, createStepGesture),
    ...turnGestures,
    { type: 'press', widget: WIDGETS.throw },
    ...ARM_SWING_VALUES.map((value): Gesture => ({ type: 'value', widget: WIDGETS.throw, value })),
    { type: 'throw', widget: WIDGETS.throw, ...release, elevationDeg: 0 },
  ];
}

export function createBot(seat: number, skill: number, random: Random): Bot<Snapshot> {
  let plannedBallIndex = -1;
  let pendingGestures: Gesture[] = [];
  let ticksToWait = 0;
  return {
    act({ lanes }) {
      const lane = lanes.find((candidate) => candidate.seat === seat);
      if (lane?.phase !== 'aiming') return [];
      if (plannedBallIndex !== lane.ballsThrown) {
        plannedBallIndex = lane.ballsThrown;
        pendingGestures = buildGestures(lane, planBall(lane.standing, lane.hand, skill, random));
        ticksToWait = 30 + random.int(40);
      }
      ticksToWait -= 1;
      if (ticksToWait > 0) return [];
      ticksToWait = TICKS_PER_GESTURE;
      return pendingGestures.splice(0, 1).map((gesture) => ({ gesture }));
    },
  };
}
