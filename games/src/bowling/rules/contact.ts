import { createVector, getDotProduct, getMagnitude, scaleVector, subtractVectors, type Vec3 } from 'swingcast/sdk';
import type { Surface } from '../tuning.ts';
import { addScaled, getSquaredDistance } from './vectors.ts';

/** Restitution is 0 at or below this closing speed, so that bodies come to rest. */
const MIN_BOUNCE_SPEED_MPS = 0.4;

export interface Body {
  readonly inverseMass: number;
  getVelocityAt(point: Vec3): Vec3;
  /** Returns the speed change along `direction` at `point` caused by a unit impulse there. */
  getImpulseResponse(point: Vec3, direction: Vec3): number;
  applyImpulse(point: Vec3, direction: Vec3, impulse: number): void;
  move(direction: Vec3, distance: number): void;
}

/** An immovable body, used for the lane and its walls. */
export const STATIC_BODY: Body = {
  inverseMass: 0,
  getVelocityAt: () => createVector(),
  getImpulseResponse: () => 0,
  applyImpulse() {},
  move() {},
};

interface Contact {
  point: Vec3;
  /** Unit vector pointing from the second body to the first. */
  normal: Vec3;
  depth: number;
}

/** Separates two overlapping bodies and applies restitution and friction. Returns the closing speed in m/s. */
export function resolveCollision(first: Body, second: Body, contact: Contact, surface: Surface): number {
  const { point, normal, depth } = contact;
  const correction = depth / (first.inverseMass + second.inverseMass);
  first.move(normal, correction * first.inverseMass);
  second.move(normal, -correction * second.inverseMass);

  const relativeVelocity = subtractVectors(first.getVelocityAt(point), second.getVelocityAt(point));
  const closingMps = -getDotProduct(relativeVelocity, normal);
  if (closingMps <= 0) return 0;
  const restitution = closingMps > MIN_BOUNCE_SPEED_MPS ? surface.restitution : 0;
  const normalResponse = first.getImpulseResponse(point, normal) + second.getImpulseResponse(point, normal);
  const impulse = ((1 + restitution) * closingMps) / normalResponse;
  first.applyImpulse(point, normal, impulse);
  second.applyImpulse(point, normal, -impulse);

  const tangentVelocity = addScaled(relativeVelocity, normal, closingMps);
  const tangentSpeedMps = getMagnitude(tangentVelocity);
  if (tangentSpeedMps < 1e-6) return closingMps;
  const tangent = scaleVector(tangentVelocity, 1 / tangentSpeedMps);
  const tangentResponse = first.getImpulseResponse(point, tangent) + second.getImpulseResponse(point, tangent);
  const frictionImpulse = Math.min(tangentSpeedMps / tangentResponse, surface.friction * impulse);
  first.applyImpulse(point, tangent, -frictionImpulse);
  second.applyImpulse(point, tangent, frictionImpulse);
  return closingMps;
}

export interface Sphere {
  position: Vec3;
  radius: number;
}

/** Returns the deepest contact between two sets of spheres, or null if none overlap. */
export function findDeepestContact(firstSpheres: readonly Sphere[], secondSpheres: readonly Sphere[]): Contact | null {
  let deepestContact: Contact | null = null;
  for (const first of firstSpheres) {
    for (const second of secondSpheres) {
      const radiusSum = first.radius + second.radius;
      const distanceSquared = getSquaredDistance(first.position, second.position);
      if (distanceSquared >= radiusSum * radiusSum || distanceSquared === 0) continue;
      const distance = Math.sqrt(distanceSquared);
      const depth = radiusSum - distance;
      if (deepestContact && depth <= deepestContact.depth) continue;
      const normal = scaleVector(subtractVectors(first.position, second.position), 1 / distance);
      deepestContact = { point: addScaled(second.position, normal, second.radius), normal, depth };
    }
  }
  return deepestContact;
}
