import { clamp } from '@swingcast/shared/math';
import type { Swing, Vec3 } from '@swingcast/shared/pad';
import * as v from 'valibot';
import { estimateLimits, type SwingSample, toSwingSample } from './limit-estimation.ts';
import {
  FACE_DOWN_KEY,
  FACE_UP_KEY,
  GRAVITY,
  LIMIT_NAMES,
  MIN_SWING_STRENGTH,
  STANDARD_LIMITS,
  type SwingLimits,
} from './limits.ts';

/** The hand that holds the phone. */
export type Hand = 'left' | 'right';

/** One person's swing calibration, stored in their profile. */
export interface SwingStyle {
  version: 1;
  /** A left hand's roll is mirrored. */
  hand: Hand;
  /** Whether a warm-up measured it. */
  measured: boolean;
  limits: SwingLimits;
  /** The limits that a warm-up set, which `adaptSwingStyle` does not change. */
  fixed: (keyof SwingLimits)[];
  /** Oldest first. */
  recent: SwingSample[];
}

const MAX_RECENT_SWINGS = 48;
const SWINGS_BEFORE_ADAPTING = 12;
/** The fraction of the distance to its estimate that a limit moves per swing, so that classification never jumps. */
const SMOOTHING_FACTOR = 0.2;

/** The default style, used before any swing is recorded. */
export const STANDARD_STYLE: SwingStyle = {
  version: 1,
  hand: 'right',
  measured: false,
  limits: STANDARD_LIMITS,
  fixed: [],
  recent: [],
};

function isOrdered(limits: SwingLimits): boolean {
  const { softest, medium, hard, [FACE_UP_KEY]: faceUp, [FACE_DOWN_KEY]: faceDown, roll, twist } = limits;
  const areStrengthsOrdered = MIN_SWING_STRENGTH <= softest && softest < medium && medium < hard;
  return areStrengthsOrdered && -GRAVITY < faceDown && faceDown < faceUp && faceUp < GRAVITY && roll > 0 && twist > 0;
}

const finiteNumberSchema = v.pipe(v.number(), v.finite());

export const swingStyleSchema: v.GenericSchema<SwingStyle> = v.object({
  version: v.literal(1),
  hand: v.picklist(['left', 'right']),
  measured: v.boolean(),
  limits: v.pipe(v.object(v.entriesFromList(LIMIT_NAMES, finiteNumberSchema)), v.check(isOrdered)),
  fixed: v.array(v.picklist(LIMIT_NAMES)),
  recent: v.pipe(
    v.array(v.tuple([finiteNumberSchema, finiteNumberSchema, finiteNumberSchema, finiteNumberSchema])),
    v.maxLength(MAX_RECENT_SWINGS),
  ),
});

type Knot = [playerValue: number, standardValue: number];

/** Maps each knot's `playerValue` to its `standardValue`: linearly between knots, and proportionally outside them. */
function mapPiecewiseLinear(value: number, knots: [Knot, ...Knot[]]): number {
  if (knots.every(([playerValue, standardValue]) => playerValue === standardValue)) return value;
  const lowerKnot = knots.filter(([playerValue]) => playerValue <= value).pop();
  const upperKnot = knots.find(([playerValue]) => playerValue > value);
  if (lowerKnot && upperKnot)
    return lowerKnot[1] + ((value - lowerKnot[0]) * (upperKnot[1] - lowerKnot[1])) / (upperKnot[0] - lowerKnot[0]);
  const [playerValue, standardValue] = lowerKnot ?? knots[0];
  return (value * standardValue) / playerValue;
}

/** Maps gravity on `z` from a player's limits to `STANDARD_LIMITS`. */
export function normalizeTilt(z: number, limits: SwingLimits): number {
  return mapPiecewiseLinear(z, [
    [-GRAVITY, -GRAVITY],
    [limits[FACE_DOWN_KEY], STANDARD_LIMITS[FACE_DOWN_KEY]],
    [limits[FACE_UP_KEY], STANDARD_LIMITS[FACE_UP_KEY]],
    [GRAVITY, GRAVITY],
  ]);
}

function normalizeRotation({ x, y, z }: Vec3, { hand, limits }: SwingStyle): Vec3 {
  const roll = y * (STANDARD_LIMITS.roll / limits.roll);
  return { x, y: hand === 'left' ? -roll : roll, z: z * (STANDARD_LIMITS.twist / limits.twist) };
}

/** Returns the equivalent right-handed swing under `STANDARD_LIMITS`. Games receive only normalized swings. */
export function normalizeSwing(swing: Swing, style: SwingStyle): Swing {
  const { limits } = style;
  const strength = mapPiecewiseLinear(swing.strength, [
    [limits.softest, STANDARD_LIMITS.softest],
    [limits.medium, STANDARD_LIMITS.medium],
    [limits.hard, STANDARD_LIMITS.hard],
  ]);
  const tilt = { ...swing.tilt, z: normalizeTilt(swing.tilt.z, limits) };
  return clampSwing({ ...swing, strength, tilt, rotation: normalizeRotation(swing.rotation, style) });
}

/** Keeps a scaled swing within the range that the protocol, and therefore a replay, allows. */
function clampSwing(swing: Swing): Swing {
  const clampValue = (value: number): number => clamp(value, -10_000, 10_000);
  const { x, y, z } = swing.rotation;
  return { ...swing, strength: clampValue(swing.strength), rotation: { x, y: clampValue(y), z: clampValue(z) } };
}

function smoothLimit(current: number, target: number): number {
  if (Math.abs(target - current) < 0.01 * Math.abs(target)) return target;
  return Math.round(100 * (current + SMOOTHING_FACTOR * (target - current))) / 100;
}

/** Returns `style` updated with one more raw `swing` from a match. */
export function adaptSwingStyle(style: SwingStyle, swing: Swing): SwingStyle {
  const recent = [...style.recent, toSwingSample(swing)].slice(-MAX_RECENT_SWINGS);
  if (recent.length <= SWINGS_BEFORE_ADAPTING) return { ...style, recent };
  const estimatedLimits = estimateLimits(recent);
  const limits = { ...style.limits };
  for (const name of LIMIT_NAMES) {
    if (!style.fixed.includes(name)) limits[name] = smoothLimit(limits[name], estimatedLimits[name] ?? limits[name]);
  }
  return { ...style, recent, limits: isOrdered(limits) ? limits : style.limits };
}

/** Returns `style` with a warm-up's results. Unmeasured limits are unchanged, as are all if the result is unordered. */
export function applyMeasuredLimits(style: SwingStyle, hand: Hand, measuredLimits: Partial<SwingLimits>): SwingStyle {
  const limits = { ...style.limits, ...measuredLimits };
  if (!isOrdered(limits)) return { ...style, hand, measured: true };
  const fixed = LIMIT_NAMES.filter((name) => name in measuredLimits || style.fixed.includes(name));
  return { ...style, hand, measured: true, limits, fixed };
}

/** Returns the minimum peak that this person's phone should report, in m/s². */
export function getMinSwingStrength(style: SwingStyle): number {
  return style.limits.softest;
}
