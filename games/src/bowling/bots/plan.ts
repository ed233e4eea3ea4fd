import { clamp, type Hand, type Random, type Vec2 } from 'swingcast/sdk';
import { interpolate } from '../interpolate.ts';
import { FULL_RACK, getPinSpot } from '../rack.ts';
import { Ball, type Delivery } from '../rules/ball.ts';
import { computeAimLine, computeDelivery, type Release, type Stance } from '../rules/delivery.ts';
import { AIM, BALL, BOT, LANE, PHYSICS, PIN, THROW } from '../tuning.ts';

/** Distance along the lane from the ball's centre to a pin's spot at contact. */
export const CONTACT_DISTANCE = 0.14;
/** Maximum lateral offset from a pin's centre at which the ball still sends the pin across the deck. */
const MAX_HIT_OFFSET = 0.125;
const HOOK_STEPS = 2;

export interface ThrowPlan {
  stance: Stance;
  release: Release;
}

/** Returns the contact point on the nearest pin: between it and its neighbour, or its far side to slide it across. */
function computeSpareTarget(standing: readonly number[]): Vec2 {
  const [keyPinSpot = getPinSpot(1), ...otherPinSpots] = standing.map(getPinSpot);
  const gaps = otherPinSpots.map(({ x }) => x - keyPinSpot.x).sort((a, b) => Math.abs(a) - Math.abs(b));
  const nearestGap = gaps.find((gap) => gap !== 0) ?? 0;
  const canCarry = otherPinSpots.every(({ y }) => y === keyPinSpot.y) || Math.abs(nearestGap) < PIN.spacing * 0.75;
  const isBabySplit = otherPinSpots.length === 1 && Math.abs(nearestGap) < PIN.spacing * 1.25 && nearestGap !== 0;
  const offset = canCarry || isBabySplit ? nearestGap / 2 : -Math.sign(nearestGap) * MAX_HIT_OFFSET;
  const x = keyPinSpot.x + (Math.abs(offset) > PIN.spacing * 0.6 ? 0 : offset);
  const maxX = LANE.halfWidth - BALL.radius;
  return { x: clamp(x, -maxX, maxX), y: keyPinSpot.y - CONTACT_DISTANCE };
}

/** Finds the pointer value that gives `slope` by binary search. The slope is monotonic in the pointer value. */
function findTurnForSlope(slope: number): number {
  let turn = 0;
  for (let stepSize = 0.5; stepSize > 1e-4; stepSize /= 2)
    turn += computeAimLine({ steps: 0, turn }).slope < slope ? stepSize : -stepSize;
  return turn;
}

/** Hooks into the pocket from `BOT.minHookSkill` up. Spares are thrown straight, from the lane's opposite side. */
export function planBall(standing: readonly number[], hand: Hand, skill: number, random: Random): ThrowPlan {
  const side = hand === 'right' ? 1 : -1;
  const isFullRack = standing.length === FULL_RACK.length;
  const shouldHook = isFullRack && skill >= BOT.minHookSkill;
  const pocket = { x: side * BOT.pocketX, y: LANE.headPinY - CONTACT_DISTANCE };
  const target = isFullRack ? pocket : computeSpareTarget(standing);
  const steps = shouldHook ? side * HOOK_STEPS : 0 - Math.round(target.x / AIM.stepWidth / 2);
  const speed = 2.5 + 2 * skill + random.between(-0.4, 0.4);
  const release = { speed, directionDeg: 0, twistDeg: shouldHook ? -side * THROW.fullTwistDeg : 0 };
  const { slope } = computeDeliveryToTarget(target, computeDelivery({ steps, turn: 0 }, release));
  const errorDeg = (random.normal() * interpolate(BOT.errors, skill)) / THROW.metresPerDegree;
  const stance = { steps, turn: findTurnForSlope(slope) };
  return { stance, release: { ...release, directionDeg: clamp(errorDeg, -90, 90) } };
}

/** Simulates `delivery` until the ball reaches `y`, and returns its `x`, slope and speed there. */
export function simulateArrival(delivery: Delivery, y: number): { x: number; slope: number; speedMps: number } {
  const ball = new Ball(delivery, false);
  while (ball.position.y < y) ball.integrateMotion(PHYSICS.stepSeconds);
  return { x: ball.position.x, slope: ball.velocity.x / ball.velocity.y, speedMps: ball.velocity.y };
}

/** Returns the delivery that reaches `target`. A change of slope shears the whole path, so one simulation suffices. */
export function computeDeliveryToTarget(target: Vec2, baseDelivery: Omit<Delivery, 'slope'>): Delivery {
  const zeroSlopeArrival = simulateArrival({ ...baseDelivery, slope: 0 }, target.y);
  return { ...baseDelivery, slope: (target.x - zeroSlopeArrival.x) / target.y };
}
