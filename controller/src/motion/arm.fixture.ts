// Simulates an arm. A `Movement` defines the phone's position and orientation over time; sensor samples are derived
// from it.
import { addVectors, getCrossProduct, getDotProduct, scaleVector, subtractVectors } from '@swingcast/shared/math';
import type { Vec2, Vec3 } from '@swingcast/shared/pad';
import type { MotionSample } from './sample.ts';
import { createSeededRandom } from './sensor-faults.fixture.ts';
import { AXES, RADIANS_PER_DEGREE, rotateVector, ZERO } from './vector.ts';

/** World frame: x right, y towards the TV, z up. */
export interface Movement {
  getPosition(seconds: number): Vec3;
  toPhoneFrame(worldVector: Vec3, seconds: number): Vec3;
}

export interface SamplingOptions {
  hz?: number;
  durationMs?: number;
  seed?: number;
  /** Scales the default noise of ±2°/s and ±0.3 m/s², which models both the hand and the sensor. */
  noise?: number;
}

const DERIVATIVE_STEP_S = 0.001;

export function simulateSensors({ getPosition, toPhoneFrame }: Movement, sampling: SamplingOptions): MotionSample[] {
  const { hz = 60, durationMs = 3000, seed = 1, noise: noiseScale = 1 } = sampling;
  const random = createSeededRandom(seed);
  const generateNoise = (amplitude: number) =>
    scaleVector({ x: random() - 0.5, y: random() - 0.5, z: random() - 0.5 }, amplitude * noiseScale);
  const phaseMs = (random() * 1000) / hz;
  return Array.from({ length: Math.floor((durationMs * hz) / 1000) }, (_, index) => {
    const atMs = phaseMs + (index * 1000) / hz;
    const t = atMs / 1000;
    const secondDifference = subtractVectors(
      addVectors(getPosition(t + DERIVATIVE_STEP_S), getPosition(t - DERIVATIVE_STEP_S)),
      scaleVector(getPosition(t), 2),
    );
    const linear = addVectors(
      toPhoneFrame(scaleVector(secondDifference, 1 / DERIVATIVE_STEP_S ** 2), t),
      generateNoise(0.6),
    );
    const axisRotations = AXES.map((axis) =>
      getCrossProduct(toPhoneFrame(axis, t + DERIVATIVE_STEP_S), toPhoneFrame(axis, t - DERIVATIVE_STEP_S)),
    );
    const rotation = addVectors(
      scaleVector(axisRotations.reduce(addVectors), 1 / (4 * DERIVATIVE_STEP_S * RADIANS_PER_DEGREE)),
      generateNoise(4),
    );
    return { atMs, acceleration: addVectors(linear, toPhoneFrame({ ...ZERO, z: 9.81 }, t)), rotation, linear };
  });
}

export interface Forehand {
  atMs: number;
  /** Acceleration at contact, in m/s². */
  strength: number;
  /** The wrist's angular velocity at contact, in °/s in the phone frame. */
  wrist?: Vec3;
}

export interface Grip {
  hand?: 'left' | 'right';
  /** The elevation of the screen's normal at contact. */
  screenElevationDeg?: number;
  reachM?: number;
}

/** The wrist lags, so the phone rotates by only this fraction of the arm's rotation. */
const PHONE_ROTATION_RATIO = 0.6;
/** Backswing, a zero crossing with slope 1, follow-through and return to 0. */
const computeStrokeProfile = (t: number, width: number) => t * Math.exp(-(t * t) / (2 * width * width));

/** Simulates forehands about the shoulder, each with backswing, follow-through and recovery. */
export function simulateForehands(
  strokes: Forehand[],
  { hand = 'right', screenElevationDeg = 0, reachM = 0.6, ...sampling }: Grip & SamplingOptions = {},
) {
  const side = hand === 'right' ? 1 : -1;
  const getArmAngle = (t: number) =>
    strokes.reduce((angle, { atMs, strength }) => {
      const speed = Math.sqrt(strength / reachM);
      return angle + speed * computeStrokeProfile(t - atMs / 1000, 1.7 / speed);
    }, 0);
  const getWristRotation = (t: number) =>
    strokes.reduce(
      (totalRotation, { atMs, wrist = ZERO }) =>
        addVectors(totalRotation, scaleVector(wrist, computeStrokeProfile(t - atMs / 1000, 0.08))),
      ZERO,
    );
  const topEdge = { ...ZERO, x: side };
  const screenNormal = rotateVector({ ...ZERO, y: 1 }, { ...ZERO, x: screenElevationDeg * RADIANS_PER_DEGREE });
  const movement: Movement = {
    getPosition: (t) => ({ x: side * reachM * Math.cos(getArmAngle(t)), y: reachM * Math.sin(getArmAngle(t)), z: 0 }),
    toPhoneFrame(worldVector, t) {
      const armVector = rotateVector(worldVector, { ...ZERO, z: -side * PHONE_ROTATION_RATIO * getArmAngle(t) });
      const gripVector = {
        x: getDotProduct(armVector, getCrossProduct(topEdge, screenNormal)),
        y: getDotProduct(armVector, topEdge),
        z: getDotProduct(armVector, screenNormal),
      };
      return rotateVector(gripVector, scaleVector(getWristRotation(t), -RADIANS_PER_DEGREE));
    },
  };
  return simulateSensors(movement, sampling);
}

/**
 * Simulates a level phone moved 14 cm and stopped, tilting as it moves. With `pushFraction` below 0.5, the acceleration
 * is sharper than the braking.
 */
export function simulateFlick(direction: Vec2 | Vec3, pushFraction: number, sampling: SamplingOptions = {}) {
  const flickDirection = { z: 0, ...direction };
  const integrateLobe = (t: number, duration: number) =>
    t / 2 - (duration / (2 * Math.PI)) * Math.sin((Math.PI * t) / duration);
  const [pushS, brakeS] = [0.22 * pushFraction, 0.22 * (1 - pushFraction)];
  const getTravelFraction = (seconds: number) => {
    const t = Math.max(0, Math.min(pushS + brakeS, seconds - 1));
    return t < pushS ? integrateLobe(t, pushS) / 0.11 : 1 - integrateLobe(pushS + brakeS - t, brakeS) / 0.11;
  };
  const tiltAxis =
    flickDirection.z === 0 ? getCrossProduct({ ...ZERO, z: 1 }, flickDirection) : { ...ZERO, x: flickDirection.z };
  const movement: Movement = {
    getPosition: (t) => scaleVector(flickDirection, 0.14 * getTravelFraction(t)),
    toPhoneFrame: (worldVector, t) => rotateVector(worldVector, scaleVector(tiltAxis, -0.4 * getTravelFraction(t))),
  };
  return simulateSensors(movement, sampling);
}

/** Simulates two steps a second, each a sharp upward impulse, with the phone pitching in the hand. */
export function simulateWalk(sampling: SamplingOptions = {}) {
  const getVerticalOffset = (t: number) =>
    [1, 2, 3, 4].reduce(
      (sum, harmonic) => sum - (5 * Math.cos(4 * Math.PI * harmonic * t)) / (4 * Math.PI * harmonic) ** 2,
      0,
    );
  const movement: Movement = {
    getPosition: (t) => ({ x: 0.02 * Math.sin(2 * Math.PI * t), y: 1.4 * t, z: getVerticalOffset(t) }),
    toPhoneFrame: (worldVector, t) =>
      rotateVector(worldVector, { ...ZERO, x: -0.5 + 0.17 * Math.sin(4 * Math.PI * t + 1.5) }),
  };
  return simulateSensors(movement, sampling);
}

/** Simulates a phone at a fixed position. `getRotation` returns its rotation vector, in radians. */
export function simulateStationary(getRotation: (seconds: number) => Vec3, sampling: SamplingOptions = {}) {
  return simulateSensors(
    {
      getPosition: () => ZERO,
      toPhoneFrame: (worldVector, t) => rotateVector(worldVector, scaleVector(getRotation(t), -1)),
    },
    sampling,
  );
}
