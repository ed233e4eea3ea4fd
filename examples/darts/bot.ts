import { type Bot, clamp, easeOut, type Gesture, lerp, type Random, type Vec2 } from 'swingcast/sdk';
import { AIM, THROW } from './pad.ts';
import { getBedCentre, toPointer } from './rules/board.ts';
import { suggestBed } from './rules/scoring.ts';
import { getCurrentThrower, type Snapshot } from './rules/state.ts';
import { BOT } from './tuning.ts';

interface PlannedGesture {
  atMs: number;
  gesture: Gesture;
}

/** Plans one dart's gestures in order: `point` towards the suggested bed, then `press`, `throw` and `release`. */
function planDart(snapshot: Snapshot, nowMs: number, skill: number, random: Random): PlannedGesture[] {
  const thrower = getCurrentThrower(snapshot);
  const target = getBedCentre(suggestBed(snapshot.mode, thrower.remaining));
  const aimDeviation = lerp(BOT.maxAimError, BOT.minAimError, skill);
  const addAimError = (coordinate: number): number => coordinate + aimDeviation * random.normal();
  const noisyAim = toPointer({ x: addAimError(target.x), y: addAimError(target.y) });
  const aim: Vec2 = { x: clamp(noisyAim.x, -1, 1), y: clamp(noisyAim.y, -1, 1) };
  const startAim = toPointer(thrower.aim);
  const stepCount = Math.round(random.between(...BOT.aimDurationRangeMs) / BOT.pointIntervalMs);
  const pointGestures = Array.from({ length: stepCount }, (_, index): PlannedGesture => {
    const progress = easeOut((index + 1) / stepCount);
    const interpolateAxis = (axis: 'x' | 'y'): number => clamp(lerp(startAim[axis], aim[axis], progress), -1, 1);
    const gesture: Gesture = { type: 'point', widget: AIM, x: interpolateAxis('x'), y: interpolateAxis('y') };
    return { atMs: nowMs + index * BOT.pointIntervalMs, gesture };
  });
  const pressAtMs = nowMs + stepCount * BOT.pointIntervalMs;
  const throwAtMs = pressAtMs + BOT.holdDurationMs;
  const straightThrow = { speed: BOT.speed, directionDeg: 0, elevationDeg: 0, twistDeg: 0 };
  return [
    ...pointGestures,
    { atMs: pressAtMs, gesture: { type: 'press', widget: THROW } },
    { atMs: throwAtMs, gesture: { type: 'throw', widget: THROW, ...straightThrow, aim } },
    { atMs: throwAtMs, gesture: { type: 'release', widget: THROW } },
  ];
}

export function createBot(seat: number, skill: number, random: Random): Bot<Snapshot> {
  let plan: PlannedGesture[] = [];
  return {
    act(snapshot, nowMs) {
      const canThrow =
        snapshot.phase === 'aiming' && getCurrentThrower(snapshot).seat === seat && !snapshot.turn.flight;
      if (!canThrow) plan = [];
      else if (plan.length === 0) plan = planDart(snapshot, nowMs, skill, random);
      const dueGestures = plan.filter(({ atMs }) => atMs <= nowMs);
      plan = plan.slice(dueGestures.length);
      return dueGestures.map(({ gesture }) => ({ gesture }));
    },
  };
}
