// A pin is a 3D rigid body. It is rotationally symmetric, so one unit vector gives its orientation, and rotating it
// needs no sine or cosine, which JavaScript engines round differently.
import {
  createVector,
  getCrossProduct,
  getDotProduct,
  getMagnitude,
  GRAVITY,
  scaleVector,
  subtractVectors,
  type Vec2,
  type Vec3,
} from 'swingcast/sdk';
import { LANE, PIN, SURFACES } from '../tuning.ts';
import { type Body, resolveCollision, type Sphere, STATIC_BODY } from './contact.ts';
import { addScaled, addScaledInto, translateInPlace } from './vectors.ts';

/** Maximum distance from a pin's centre of mass to its surface. */
export const PIN_BOUNDING_RADIUS = PIN.height - PIN.centreHeight;

const ORIGIN = createVector();
const UP = createVector(0, 0, 1);
const TOWARDS_BOWLER = createVector(0, -1, 0);
const [BELLY, , , HEAD] = PIN.spheres;
const HALF_SPAN = (HEAD.height - BELLY.height) / 2;
const MIDDLE_OFFSET = BELLY.height + HALF_SPAN - PIN.centreHeight;
const WALL_X = LANE.halfWidth + LANE.gutterWidth;
/** `axis.z` at a lean of 25°, from which a pin cannot recover, and at a lean of 1°. */
const FALLEN_AXIS_Z = 0.9;
const UPRIGHT_AXIS_Z = 0.99985;
const SLEEP_THRESHOLD_JOULES = 0.004;
const SLEEP_DELAY_SECONDS = 0.1;
/** Fraction of angular momentum lost per second of floor contact. */
const ROLLING_DRAG = 1.2;

function getFloorHeight({ x, y }: Vec3): number {
  if (y > LANE.pitY) return -LANE.pitDepth;
  return Math.abs(x) > LANE.halfWidth ? -2 * LANE.gutterDepth : 0;
}

/** Tests whether two pins overlap on one coordinate axis, given their `gap` and their axis components along it. */
function isOverlappingOnAxis(gap: number, firstAxis: number, secondAxis: number): boolean {
  const separation = Math.abs(gap + MIDDLE_OFFSET * (firstAxis - secondAxis));
  return separation < HALF_SPAN * (Math.abs(firstAxis) + Math.abs(secondAxis)) + 2 * BELLY.radius;
}

export class Pin implements Body {
  readonly inverseMass = 1 / PIN.massKg;
  /** Centre of mass. */
  readonly position: Vec3;
  /** Unit vector from foot to head. */
  readonly axis = createVector(0, 0, 1);
  readonly spheres: (Sphere & { height: number })[];
  /** A pin at rest is not simulated until it receives an impulse. */
  isMoving = false;

  private velocity = createVector();
  private angularMomentum = createVector();
  private idleSeconds = 0;
  readonly number: number;

  constructor(number: number, spot: Vec2) {
    this.number = number;
    this.position = createVector(spot.x, spot.y, PIN.centreHeight);
    const { x, y } = spot;
    this.spheres = PIN.spheres.map(({ height, radius }) => ({ position: createVector(x, y, height), radius, height }));
  }

  get isStanding(): boolean {
    return this.axis.z > FALLEN_AXIS_Z && getFloorHeight(this.position) === 0;
  }

  /** True below the deck's far edge, from where a pin cannot return. */
  get isInPit(): boolean {
    return this.position.y > LANE.pitY && this.position.z < -PIN.height / 2;
  }

  /** Broad-phase test using axis-aligned bounding boxes. */
  isNear({ position, axis }: Pin): boolean {
    return (
      isOverlappingOnAxis(this.position.x - position.x, this.axis.x, axis.x) &&
      isOverlappingOnAxis(this.position.y - position.y, this.axis.y, axis.y) &&
      isOverlappingOnAxis(this.position.z - position.z, this.axis.z, axis.z)
    );
  }

  getVelocityAt(point: Vec3): Vec3 {
    const angularVelocity = this.toAngularVelocity(this.angularMomentum);
    return addScaled(this.velocity, getCrossProduct(angularVelocity, subtractVectors(point, this.position)), 1);
  }

  getImpulseResponse(point: Vec3, direction: Vec3): number {
    const torqueArm = getCrossProduct(subtractVectors(point, this.position), direction);
    return this.inverseMass + getDotProduct(torqueArm, this.toAngularVelocity(torqueArm));
  }

  applyImpulse(point: Vec3, direction: Vec3, impulse: number): void {
    this.isMoving = true;
    translateInPlace(this.velocity, direction, impulse * this.inverseMass);
    translateInPlace(this.angularMomentum, getCrossProduct(subtractVectors(point, this.position), direction), impulse);
  }

  move(direction: Vec3, distance: number): void {
    translateInPlace(this.position, direction, distance);
    for (const sphere of this.spheres) translateInPlace(sphere.position, direction, distance);
  }

  step(seconds: number): void {
    this.velocity.z -= GRAVITY * seconds;
    translateInPlace(this.position, this.velocity, seconds);
    const rotationDirection = getCrossProduct(this.angularMomentum, this.axis);
    const rotatedAxis = addScaled(this.axis, rotationDirection, seconds / PIN.transverseInertia);
    addScaledInto(this.axis, ORIGIN, rotatedAxis, 1 / getMagnitude(rotatedAxis));
    for (const sphere of this.spheres)
      addScaledInto(sphere.position, this.position, this.axis, sphere.height - PIN.centreHeight);
    if (this.collideWithFloor()) translateInPlace(this.angularMomentum, this.angularMomentum, -ROLLING_DRAG * seconds);
    this.collideWithWalls();
    this.updateSleepState(seconds);
  }

  private toAngularVelocity(momentum: Vec3): Vec3 {
    const axialCorrection = getDotProduct(momentum, this.axis) * (1 / PIN.axialInertia - 1 / PIN.transverseInertia);
    return addScaled(scaleVector(momentum, 1 / PIN.transverseInertia), this.axis, axialCorrection);
  }

  /** Returns the lowest point on the rim of the flat foot. Contact at the rim lets a pin wobble without falling. */
  private getLowestFootPoint(): Vec3 {
    const foot = addScaled(this.position, this.axis, -PIN.centreHeight);
    const uphill = addScaled(UP, this.axis, -this.axis.z);
    const lean = getMagnitude(uphill);
    return lean < 1e-6 ? foot : addScaled(foot, uphill, -PIN.footRadius / lean);
  }

  private collideWithFloor(): boolean {
    let isTouching = this.collideSphereWithFloor(this.getLowestFootPoint(), 0);
    for (const { position, radius } of this.spheres)
      isTouching = this.collideSphereWithFloor(position, radius) || isTouching;
    return isTouching;
  }

  private collideSphereWithFloor(centre: Vec3, radius: number): boolean {
    const depth = getFloorHeight(centre) - (centre.z - radius);
    if (depth <= 0) return false;
    const edgePenetration = LANE.halfWidth - Math.abs(centre.x);
    if (edgePenetration >= 0 && edgePenetration < depth) {
      // The pin entered from the gutter, so it collides with the side of the deck, not the top.
      const normal = createVector(Math.sign(centre.x), 0, 0);
      resolveCollision(this, STATIC_BODY, { point: centre, normal, depth: edgePenetration }, SURFACES.deck);
    } else if (depth < PIN.centreHeight / 2) {
      resolveCollision(this, STATIC_BODY, { point: addScaled(centre, UP, -radius), normal: UP, depth }, SURFACES.deck);
    }
    return true;
  }

  private collideWithWalls(): void {
    const { x, y } = this.position;
    if (Math.abs(x) + PIN_BOUNDING_RADIUS < WALL_X && y + PIN_BOUNDING_RADIUS < LANE.cushionY) return;
    for (const { position, radius } of this.spheres) {
      const sidePenetration = Math.abs(position.x) + radius - WALL_X;
      if (sidePenetration > 0) {
        const normal = createVector(-Math.sign(position.x), 0, 0);
        const point = addScaled(position, normal, -radius);
        resolveCollision(this, STATIC_BODY, { point, normal, depth: sidePenetration }, SURFACES.kickback);
      }
      const depth = position.y + radius - LANE.cushionY;
      if (depth > 0)
        resolveCollision(this, STATIC_BODY, { point: position, normal: TOWARDS_BOWLER, depth }, SURFACES.cushion);
    }
  }

  private updateSleepState(seconds: number): void {
    const { velocity, angularMomentum, axis } = this;
    const rotationalTerm = getDotProduct(angularMomentum, this.toAngularVelocity(angularMomentum));
    const kineticEnergyJoules = (PIN.massKg * getDotProduct(velocity, velocity) + rotationalTerm) / 2;
    // A leaning pin has near-zero velocity at the peak of each wobble, and must not sleep there.
    const canSleep = axis.z > UPRIGHT_AXIS_Z || !this.isStanding;
    this.idleSeconds = canSleep && kineticEnergyJoules < SLEEP_THRESHOLD_JOULES ? this.idleSeconds + seconds : 0;
    if (this.idleSeconds < SLEEP_DELAY_SECONDS && !this.isInPit) return;
    this.isMoving = false;
    this.idleSeconds = 0;
    this.velocity = createVector();
    this.angularMomentum = createVector();
  }
}
