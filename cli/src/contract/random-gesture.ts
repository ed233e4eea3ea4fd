import type { Random } from '@swingcast/sdk/engine';
import type { Gesture, Vec2, Vec3 } from '@swingcast/shared/pad';
import { MAX_THROW_SPEED } from '@swingcast/shared/protocol';

/** Generates a random protocol-valid gesture for one of `widgetIds` or for a nonexistent widget. */
export function generateRandomGesture(random: Random, widgetIds: string[]): Gesture {
  // Biased towards the range limits and zero, where bugs are most common.
  const generateSigned = (limit: number): number =>
    limit * (random.chance(0.3) ? random.pick([-1, 0, 1]) : random.between(-1, 1));
  const generateUnsigned = (limit: number, typicalLimit: number): number =>
    Math.abs(generateSigned(random.chance(0.5) ? typicalLimit : limit));
  const generatePosition = (): Vec2 => ({ x: generateSigned(1), y: generateSigned(1) });
  const generateVec3 = (): Vec3 => ({ x: generateSigned(2000), y: generateSigned(2000), z: generateSigned(1) });
  const widget = random.pick([...widgetIds, 'unknown', '__proto__']);
  const cell = random.chance(0.8) ? random.int(13) : undefined;

  const generators: { [Type in Gesture['type']]: () => Extract<Gesture, { type: Type }> } = {
    press: () => ({ type: 'press', widget, cell }),
    release: () => ({ type: 'release', widget }),
    swipe: () => ({ type: 'swipe', widget, cell, direction: generatePosition(), speed: generateUnsigned(1e6, 3000) }),
    vector: () => ({ type: 'vector', widget, ...generatePosition() }),
    value: () => ({ type: 'value', widget, value: generateSigned(1) }),
    swing: () => ({
      type: 'swing',
      strength: generateUnsigned(1e4, 60),
      tilt: generateVec3(),
      rotation: generateVec3(),
      direction: generatePosition(),
    }),
    point: () => ({ type: 'point', widget, ...generatePosition() }),
    throw: () => ({
      type: 'throw',
      widget,
      speed: generateUnsigned(MAX_THROW_SPEED, 7),
      directionDeg: generateSigned(90),
      elevationDeg: generateSigned(90),
      twistDeg: generateSigned(180),
      aim: random.chance(0.8) ? generatePosition() : undefined,
    }),
  };
  return random.pick(Object.values<() => Gesture>(generators))();
}
