import type { Random, Vec2 } from 'swingcast/sdk';
import { getPinSpot } from '../rack.ts';
import { BALL, LANE, PHYSICS, PIN, SURFACES } from '../tuning.ts';
import { Ball, type Delivery } from './ball.ts';
import { findDeepestContact, resolveCollision } from './contact.ts';
import { Pin, PIN_BOUNDING_RADIUS } from './pin.ts';
import { getSquaredDistance } from './vectors.ts';

const MAX_CONTACT_DISTANCE = BALL.radius + PIN_BOUNDING_RADIUS;
const DECK_Y = LANE.headPinY - MAX_CONTACT_DISTANCE;

interface PinPlacement extends Vec2 {
  number: number;
}

/** Offsets each pin randomly from its spot, like a pinsetter, so that identical deliveries give different results. */
export function placePins(pinNumbers: readonly number[], random: Random): PinPlacement[] {
  const samplePlacementError = (): number => random.between(-PIN.maxPlacementError, PIN.maxPlacementError);
  return pinNumbers.map((number) => {
    const { x, y } = getPinSpot(number);
    return { number, x: x + samplePlacementError(), y: y + samplePlacementError() };
  });
}

/** Simulates one ball from release until the pins can be counted. Deterministic for the same constructor arguments. */
export class Shot {
  readonly ball: Ball;
  readonly pins: Pin[];
  private activePins: Pin[];
  stepCount = 0;
  /** Step indices at which the ball reached the pin deck and first hit a pin. */
  deckArrivalStep: number | null = null;
  firstImpactStep: number | null = null;
  readonly delivery: Delivery;
  readonly rack: readonly PinPlacement[];
  readonly hasBumpers: boolean;

  constructor(delivery: Delivery, rack: readonly PinPlacement[], hasBumpers: boolean) {
    this.delivery = delivery;
    this.rack = rack;
    this.hasBumpers = hasBumpers;
    this.ball = new Ball(delivery, hasBumpers);
    this.pins = rack.map((pin) => new Pin(pin.number, pin));
    this.activePins = this.pins;
  }

  get standing(): number[] {
    return this.pins.filter((pin) => pin.isStanding).map((pin) => pin.number);
  }

  get isOver(): boolean {
    if (this.deckArrivalStep === null) return false;
    const seconds = (this.stepCount - this.deckArrivalStep) * PHYSICS.stepSeconds;
    if (seconds < (this.firstImpactStep === null ? PHYSICS.minSettleSeconds / 2 : PHYSICS.minSettleSeconds))
      return false;
    if (seconds >= PHYSICS.maxSettleSeconds) return true;
    const standing = this.pins.filter((pin) => pin.isStanding);
    if (standing.some((pin) => pin.isMoving)) return false;
    const mayBeStruck = standing.length > 0 && this.pins.some((pin) => pin.isMoving && pin.position.z > 0);
    return !mayBeStruck || seconds >= PHYSICS.rollingPinTimeoutSeconds;
  }

  /** Excludes standing pins from the simulation after the count. Fallen pins continue to move. */
  freezeStandingPins(): void {
    this.activePins = this.pins.filter((pin) => !pin.isStanding);
  }

  /** Simulates `stepCount` steps. Returns the maximum closing speed of their collisions in m/s, or 0 without any. */
  advance(stepCount: number): number {
    let maxImpactMps = 0;
    for (let remainingSteps = stepCount; remainingSteps > 0; remainingSteps -= 1) {
      this.stepCount += 1;
      this.ball.step(PHYSICS.stepSeconds);
      if (this.deckArrivalStep === null && this.ball.position.y < DECK_Y) continue;
      this.deckArrivalStep ??= this.stepCount;
      for (const pin of this.activePins) if (pin.isMoving) pin.step(PHYSICS.stepSeconds);
      maxImpactMps = Math.max(maxImpactMps, this.collideBallWithPins(), this.collidePinPairs());
    }
    return maxImpactMps;
  }

  private collideBallWithPins(): number {
    const { ball } = this;
    // A ball that has entered the gutter cannot hit pins.
    if (ball.isInGutter || ball.position.y > LANE.pitY + BALL.radius) return 0;
    let maxImpactMps = 0;
    for (const pin of this.activePins) {
      if (getSquaredDistance(pin.position, ball.position) > MAX_CONTACT_DISTANCE * MAX_CONTACT_DISTANCE) continue;
      const contact = findDeepestContact(pin.spheres, [ball]);
      if (!contact) continue;
      this.firstImpactStep ??= this.stepCount;
      maxImpactMps = Math.max(maxImpactMps, resolveCollision(pin, ball, contact, SURFACES.ballOnPin));
    }
    return maxImpactMps;
  }

  private collidePinPairs(): number {
    let maxImpactMps = 0;
    for (const first of this.activePins) {
      if (!first.isMoving) continue;
      for (const second of this.activePins) {
        // A pair of moving pins is processed once, from the lower-numbered pin.
        if (second.isInPit || (second.isMoving && second.number <= first.number)) continue;
        if (!first.isNear(second)) continue;
        const contact = findDeepestContact(first.spheres, second.spheres);
        if (contact) maxImpactMps = Math.max(maxImpactMps, resolveCollision(first, second, contact, SURFACES.pinOnPin));
      }
    }
    return maxImpactMps;
  }
}
