// planck uses sines and cosines, which differ between JavaScript engines, but only of a body's angle. Every moving body
// here is a circle about its own centre, so they are always multiplied by zero. Determinism depends on this.
import { type Body, Box, Circle, type Contact, type Fixture, type Shape, World } from 'planck';
import type { Vec2 } from 'swingcast/sdk';
import { PINS } from '../board.ts';
import { BOARD, FRICTION, PUCK, STEPS_PER_SECOND, WORLD } from '../tuning.ts';
import { getVectorLength, type Puck } from './puck.ts';

const WALL_HALF_THICKNESS = 2;

/** A collision of a tracked puck. `speed` is the closing speed. */
export interface Collision {
  puck: Puck;
  obstacle: string;
  speed: number;
}

function buildCabinet(world: World): void {
  const cabinet = world.createBody();
  const addFixture = (name: string, shape: Shape, friction: number): Fixture =>
    cabinet.createFixture({ shape, friction, userData: name });
  const { halfWidth, height, dividerHeight } = BOARD;
  const halfThickness = WALL_HALF_THICKNESS;
  const wallX = halfWidth + halfThickness;
  addFixture('floor', new Box(wallX, halfThickness, { x: 0, y: -halfThickness }), FRICTION.floor);
  addFixture('lid', new Box(wallX, halfThickness, { x: 0, y: height + halfThickness }), FRICTION.wall);
  for (const side of [-1, 1]) {
    addFixture(`wall ${side}`, new Box(halfThickness, height, { x: side * wallX, y: height / 2 }), FRICTION.wall);
  }
  for (const x of BOARD.dividerXs) {
    const shape = new Box(BOARD.dividerThickness / 2, dividerHeight / 2, { x, y: dividerHeight / 2 });
    addFixture(`divider ${x}`, shape, FRICTION.divider);
  }
  for (const { name, x, y } of PINS) addFixture(name, new Circle({ x, y }, BOARD.pinRadius), FRICTION.pin);
}

function attachPuckFixture(body: Body, { id, radius }: Puck): void {
  const { density, restitution } = PUCK;
  const shape = new Circle(radius);
  body.createFixture({ shape, density, restitution, friction: FRICTION.puck, userData: `puck ${id}` });
}

/** The physics world for one drop. It moves `pucks`, and reports the collisions of `trackedPucks`. */
export class PhysicsWorld {
  private readonly world = new World({ gravity: { x: 0, y: -WORLD.gravity } });
  private readonly bodies = new Map<Puck, Body>();
  private collisions: Collision[] = [];
  private isHeapAsleep = true;
  private readonly trackedPucks: Puck[];

  constructor(pucks: Puck[], trackedPucks: Puck[]) {
    this.trackedPucks = trackedPucks;
    buildCabinet(this.world);
    for (const puck of pucks) {
      const position = { x: puck.x, y: puck.y };
      const body = this.world.createDynamicBody({ position, angularDamping: PUCK.angularDamping });
      attachPuckFixture(body, puck);
      this.bodies.set(puck, body);
    }
    // A zero-length step detects the heap's contacts. The heap then sleeps, at no cost, until a puck hits it.
    this.world.step(0);
    for (const [puck, body] of this.bodies) body.setAwake(puck.bucket === null || puck.lodged);
    this.world.on('begin-contact', (contact) => this.recordContact(contact));
    this.world.on('pre-solve', (contact) => {
      if (isBetweenPucks(contact)) contact.setRestitution(PUCK.restitutionOnPuck);
    });
  }

  step(): Collision[] {
    this.collisions = [];
    for (const [{ y }, body] of this.bodies) body.setLinearDamping(y < BOARD.dividerHeight ? PUCK.dampingInBucket : 0);
    this.world.step(1 / STEPS_PER_SECOND, WORLD.velocityIterations, WORLD.positionIterations);
    for (const [puck, body] of this.bodies) {
      puck.previous = { x: puck.x, y: puck.y, angle: puck.angle };
      ({ x: puck.x, y: puck.y } = body.getPosition());
      puck.angle += body.getAngularVelocity() / STEPS_PER_SECOND;
    }
    return this.collisions;
  }

  getVelocity(puck: Puck): Vec2 {
    const { x, y } = this.getBody(puck).getLinearVelocity();
    return { x, y };
  }

  getSpeed(puck: Puck): number {
    const { x, y } = this.getBody(puck).getLinearVelocity();
    return getVectorLength(x, y);
  }

  applyImpulse(puck: Puck, impulse: Vec2): void {
    const body = this.getBody(puck);
    body.applyLinearImpulse(impulse, body.getWorldCenter(), true);
  }

  addVelocity(puck: Puck, { x, y }: Vec2): void {
    const mass = this.getBody(puck).getMass();
    this.applyImpulse(puck, { x: x * mass, y: y * mass });
  }

  resizePuck(puck: Puck, radius: number): void {
    const body = this.getBody(puck);
    const fixture = body.getFixtureList();
    if (fixture) body.destroyFixture(fixture);
    puck.radius = radius;
    attachPuckFixture(body, puck);
    body.setAwake(true);
    this.wakeHeap();
  }

  private getBody(puck: Puck): Body {
    const body = this.bodies.get(puck);
    if (!body) throw new Error(`PhysicsWorld has no body for puck.id ${puck.id}`);
    return body;
  }

  private wakeHeap(): void {
    if (this.isHeapAsleep) for (const body of this.bodies.values()) body.setAwake(true);
    this.isHeapAsleep = false;
  }

  private recordContact(contact: Contact): void {
    if (isBetweenPucks(contact)) this.wakeHeap();
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    for (const puck of this.trackedPucks) {
      const body = this.getBody(puck);
      if (a.getBody() !== body && b.getBody() !== body) continue;
      const obstacle = String((a.getBody() === body ? b : a).getUserData());
      this.collisions.push({ puck, obstacle, speed: computeClosingSpeed(contact) });
    }
  }
}

function computeClosingSpeed(contact: Contact): number {
  const normal = contact.getWorldManifold(null)?.normal ?? { x: 0, y: 0 };
  const velocityA = contact.getFixtureA().getBody().getLinearVelocity();
  const velocityB = contact.getFixtureB().getBody().getLinearVelocity();
  return (velocityA.x - velocityB.x) * normal.x + (velocityA.y - velocityB.y) * normal.y;
}

function isBetweenPucks(contact: Contact): boolean {
  return contact.getFixtureA().getBody().isDynamic() && contact.getFixtureB().getBody().isDynamic();
}
