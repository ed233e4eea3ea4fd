import { createVector, getDotProduct, getMagnitude, GRAVITY, subtractVectors, type Vec3 } from 'swingcast/sdk';
import { BALL, LANE } from '../tuning.ts';
import type { Body, Sphere } from './contact.ts';
import { translateInPlace } from './vectors.ts';

const GUTTER_X = LANE.halfWidth + LANE.gutterWidth / 2;
/** Maximum ball offset with bumpers up. A bumper lies along the lane's edge and ends at the side walls. */
const BUMPER_X = LANE.halfWidth - BALL.radius;
const GUTTER_PULL_MPS = 1.2;

/** The ball's parameters at release. */
export interface Delivery {
  x: number;
  /** Lateral metres to the right per metre down the lane. */
  slope: number;
  speedMps: number;
  /** From -1 (maximum left) to 1 (maximum right). */
  hook: number;
}

/** Skids on the oil, hooks on the dry lane, and rolls straight once `roll` equals `velocity`. */
export class Ball implements Body, Sphere {
  readonly inverseMass = 1 / BALL.massKg;
  readonly radius = BALL.radius;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** Surface velocity of the rotation: the linear velocity at which the ball would roll without slipping. */
  readonly roll: Vec3;
  isInGutter = false;
  bumpCount = 0;
  private readonly hasBumpers: boolean;

  constructor({ x, slope, speedMps, hook }: Delivery, hasBumpers: boolean) {
    this.hasBumpers = hasBumpers;
    this.position = createVector(x, 0, BALL.radius);
    this.velocity = createVector(slope * speedMps, speedMps, 0);
    const forwardRollMps = BALL.forwardRoll * speedMps;
    // A slow ball has more time to hook, so its side roll is reduced to keep a weak throw on the lane.
    const speedRatio = speedMps / BALL.maxSpeedMps;
    const sideRollMps = hook * BALL.sideRoll * speedMps * speedRatio * Math.sqrt(speedRatio);
    this.roll = createVector(slope * forwardRollMps + sideRollMps, forwardRollMps, 0);
  }

  getVelocityAt(): Vec3 {
    return this.velocity;
  }

  getImpulseResponse(_point: Vec3, direction: Vec3): number {
    return this.inverseMass * (getDotProduct(direction, direction) - direction.z * direction.z);
  }

  /** Ignores the vertical component, because the lane constrains the ball's height. */
  applyImpulse(_point: Vec3, direction: Vec3, impulse: number): void {
    translateInPlace(this.velocity, createVector(direction.x, direction.y), impulse * this.inverseMass);
  }

  move(direction: Vec3, distance: number): void {
    translateInPlace(this.position, createVector(direction.x, direction.y), distance);
  }

  step(seconds: number): void {
    if (this.position.y > LANE.pitY) return this.stepInPit(seconds);
    if (this.isInGutter) return this.stepInGutter(seconds);
    this.integrateMotion(seconds);
    if (this.hasBumpers && this.position.y < LANE.kickbackY) this.collideWithBumpers();
    this.isInGutter = Math.abs(this.position.x) > LANE.halfWidth;
  }

  /** Integrates position and friction over `seconds`, ignoring the lane's edges. */
  integrateMotion(seconds: number): void {
    translateInPlace(this.position, this.velocity, seconds);
    const slip = subtractVectors(this.velocity, this.roll);
    const slipMps = getMagnitude(slip);
    if (slipMps < 1e-9) return;
    const friction = this.position.y < LANE.oilEndsY ? LANE.oilFriction : LANE.dryFriction;
    const slipFraction = Math.min((friction * GRAVITY * seconds) / slipMps, 1 / (1 + BALL.rollResponse));
    translateInPlace(this.velocity, slip, -slipFraction);
    translateInPlace(this.roll, slip, slipFraction * BALL.rollResponse);
  }

  private collideWithBumpers(): void {
    const side = Math.sign(this.position.x);
    if (side * this.position.x <= BUMPER_X || side * this.velocity.x <= 0) return;
    this.velocity.x *= -LANE.bumperRestitution;
    // Cancels the side spin, which would otherwise hook the ball back into the bumper.
    this.roll.x = this.velocity.x;
    this.bumpCount += 1;
  }

  private stepInGutter(seconds: number): void {
    const absoluteX = Math.min(GUTTER_X, Math.abs(this.position.x) + GUTTER_PULL_MPS * seconds);
    this.velocity.x = 0;
    this.position.y += this.velocity.y * seconds;
    this.position.x = Math.sign(this.position.x) * absoluteX;
    this.position.z = BALL.radius - (LANE.gutterDepth * (absoluteX - LANE.halfWidth)) / (GUTTER_X - LANE.halfWidth);
  }

  private stepInPit(seconds: number): void {
    translateInPlace(this.position, this.velocity, seconds);
    this.velocity.z = this.position.z > BALL.radius - LANE.pitDepth ? this.velocity.z - GRAVITY * seconds : 0;
    if (this.position.y < LANE.cushionY - BALL.radius) return;
    this.velocity.x = 0;
    this.velocity.y = 0;
  }
}
