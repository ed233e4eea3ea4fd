import type { FingerPoint } from '@swingcast/controller/widgets/finger';
import { clamp } from '@swingcast/sdk/engine/easing';
import { GRAVITY } from '@swingcast/sdk/swing-style/limits';
import type { Swing } from '@swingcast/shared/pad';

const MIN_DRAG_DISTANCE_PX = 30;
const STRENGTH = { min: 15, max: 90, perPxPerMs: 14 };
const ROTATION_RATE_PER_STRENGTH = 12;

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey'>;

/** A swing's strength increases with drag speed. The screen faces sideways, or up with Shift and down with Alt. */
export function createSwingFromDrag(from: FingerPoint, to: FingerPoint, modifiers: Modifiers): Swing | null {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length < MIN_DRAG_DISTANCE_PX) return null;
  const speed = length / Math.max(1, to.atMs - from.atMs);
  const strength = clamp(STRENGTH.min + speed * STRENGTH.perPxPerMs, STRENGTH.min, STRENGTH.max);
  const direction = { x: (to.x - from.x) / length, y: (from.y - to.y) / length };
  const facing = Number(modifiers.shiftKey) - Number(modifiers.altKey);
  const rotationRate = strength * ROTATION_RATE_PER_STRENGTH;
  const tilt = { x: facing === 0 ? GRAVITY : 0, y: 0, z: facing * GRAVITY };
  const rotation = { x: rotationRate * direction.y, y: 0, z: -rotationRate * direction.x };
  return { type: 'swing', strength, direction, tilt, rotation };
}
