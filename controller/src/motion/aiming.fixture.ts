// Simulates a hand that points and throws, including sensor errors, as input for the production sensor code.
import { addVectors, clamp, getCrossProduct, getDotProduct, scaleVector } from '@swingcast/shared/math';
import type { ThrowStyle, Vec2, Vec3 } from '@swingcast/shared/pad';
import { type Movement, type SamplingOptions, simulateSensors } from './arm.fixture.ts';
import type { MotionSample } from './sample.ts';
import { createSeededRandom } from './sensor-faults.fixture.ts';
import { THROW_STYLES } from './throw-reader.ts';
import { AXES, normalizeVector, RADIANS_PER_DEGREE, rotateVector, ZERO } from './vector.ts';

const [X, Y, Z] = AXES;
const createRotationVector = (axis: Vec3, degrees: number) => scaleVector(axis, degrees * RADIANS_PER_DEGREE);
export const easeCosine = (progress: number) => (1 - Math.cos(Math.PI * clamp(progress))) / 2;

/** Amplitude in degrees and frequency in hertz of an extended hand's tremor and its slower sway. */
const TREMOR_COMPONENTS = [
  [0.15, 9],
  [0.08, 1.1],
  [0.1, 0.57],
  [0.1, 0.23],
];

/** Adds hand tremor about each axis, and a gyro bias of 1°/s in a direction selected by the seed. */
function simulateHandheldSensors({ getPosition, toPhoneFrame }: Movement, sampling: SamplingOptions): MotionSample[] {
  const random = createSeededRandom(7919 * (sampling.seed ?? 1));
  const waves = AXES.flatMap((axis) =>
    TREMOR_COMPONENTS.map(([amplitude, hz]) => ({
      rotationVector: createRotationVector(axis, amplitude),
      hz: hz * (0.85 + 0.3 * random()),
      phase: random(),
    })),
  );
  const getTremor = (t: number) =>
    waves.reduce(
      (sum, { rotationVector, hz, phase }) =>
        addVectors(sum, scaleVector(rotationVector, Math.sin(2 * Math.PI * (hz * t + phase)))),
      ZERO,
    );
  // Half of the seeds put the whole bias on z, where it is indistinguishable from a turn of a level phone.
  const randomDirection = { x: random() - 0.5, y: random() - 0.5, z: random() - 0.5 };
  const bias = normalizeVector(random() < 0.5 ? randomDirection : { ...ZERO, z: randomDirection.z });
  const movementWithTremor = {
    getPosition,
    toPhoneFrame: (worldVector: Vec3, t: number) => rotateVector(toPhoneFrame(worldVector, t), getTremor(t)),
  };
  return simulateSensors(movementWithTremor, { noise: 0.2, ...sampling }).map((sample) => ({
    ...sample,
    rotation: addVectors(sample.rotation, bias),
  }));
}

export interface Bearing extends Vec2 {
  roll?: number;
}

/**
 * Simulates a phone at the end of a forearm. `getBearing` returns the top edge's angles to the right and up, in
 * degrees.
 */
export function simulatePointing(getBearing: (seconds: number) => Bearing, sampling: SamplingOptions = {}) {
  const getJointRotations = (t: number) => {
    const { x, y, roll = 0 } = getBearing(t);
    return [createRotationVector(Y, roll), createRotationVector(X, y), createRotationVector(Z, -x)];
  };
  return simulateHandheldSensors(createLimbMovement(getJointRotations, scaleVector(Y, 0.3), AXES), sampling);
}

/**
 * Models a phone at `offset` on a limb rotated by each of `getRotations` in order. `grip` is the phone's axes in the
 * limb's frame.
 */
function createLimbMovement(getRotations: (seconds: number) => Vec3[], offset: Vec3, grip: readonly Vec3[]): Movement {
  return {
    getPosition: (t) => getRotations(t).reduce(rotateVector, offset),
    toPhoneFrame(worldVector, t) {
      const limbVector = getRotations(t).reduceRight(
        (vector, rotationVector) => rotateVector(vector, scaleVector(rotationVector, -1)),
        worldVector,
      );
      return {
        x: getDotProduct(limbVector, grip[0]),
        y: getDotProduct(limbVector, grip[1]),
        z: getDotProduct(limbVector, grip[2]),
      };
    },
  };
}

/**
 * Returns a bearing function that moves to a random screen position every few seconds, with wrist roll, and rests
 * there.
 */
export function createGameplayBearing(seed: number, restS = 3) {
  const random = createSeededRandom(seed);
  const waypoints = [{ atS: restS, moveS: 1, x: 0, y: 0, roll: 0 }];
  for (let atS = restS; atS < 70;) {
    const moveS = 0.3 + random();
    waypoints.push({ atS, moveS, x: 24 * (random() - 0.5), y: 13 * (random() - 0.5), roll: 40 * (random() - 0.5) });
    atS += moveS + 0.3 + 2.7 * random();
  }
  return (t: number): Bearing => {
    const index = Math.max(
      1,
      waypoints.findLastIndex(({ atS }) => atS <= t),
    );
    const progress = easeCosine((t - waypoints[index].atS) / waypoints[index].moveS);
    const interpolateComponent = (name: 'x' | 'y' | 'roll') =>
      waypoints[index - 1][name] * (1 - progress) + waypoints[index][name] * progress;
    return { x: interpolateComponent('x'), y: interpolateComponent('y'), roll: interpolateComponent('roll') };
  };
}

const AXIS_DIRECTIONS = AXES.flatMap((axis) => [axis, scaleVector(axis, -1)]);
/**
 * The 24 axis-aligned grips, as the phone's axes on a forearm that points along y. The first is a remote-control grip.
 */
export const GRIPS = [Y, ...AXIS_DIRECTIONS.filter((direction) => direction !== Y)].flatMap((topEdge) =>
  [Z, ...AXIS_DIRECTIONS.filter((direction) => direction !== Z)]
    .filter((screenNormal) => getDotProduct(topEdge, screenNormal) === 0)
    .map((screenNormal) => [getCrossProduct(topEdge, screenNormal), topEdge, screenNormal]),
);

export interface ThrowParameters {
  style: ThrowStyle;
  /** The values expected in the `throw` gesture. */
  speed: number;
  directionDeg?: number;
  twistDeg?: number;
  hand?: 'left' | 'right';
  grip?: readonly Vec3[];
  /** The simulated arm's length, which may differ from the standard one. */
  reachM?: number;
  /** The forearm's angle at the press, in degrees forward of hanging (underarm) or of upright (overarm). */
  startDeg?: number;
  /** The fraction of the forward stroke at which the wrist begins to roll. */
  twistStartFraction?: number;
  /** The backswing angle. Defaults to a value derived from `speed`. */
  backDeg?: number;
}

export const PRESS_MS = 2000;
const BACKSWING_S = 0.8;

/**
 * Simulates a rest, a backswing that turns to the throw's direction, and the forward stroke. The swing plane leans 6°
 * away from the body, and the phone is 3 cm off the forearm's axis, in the palm.
 */
export function simulateThrow(parameters: ThrowParameters, sampling: SamplingOptions = {}) {
  const { style, speed, directionDeg = 0, twistDeg = 0, grip = GRIPS[0], twistStartFraction = 0.2 } = parameters;
  const { reachM = THROW_STYLES[style].reachM, startDeg = style === 'underarm' ? 80 : 10 } = parameters;
  const side = parameters.hand === 'left' ? -1 : 1;
  const peakRate = speed / THROW_STYLES[style].reachM / RADIANS_PER_DEGREE;
  const { backDeg = style === 'underarm' ? 18 + 9 * speed : 25 + 3 * speed } = parameters;
  const strokeS = (Math.PI * backDeg) / peakRate;
  const backswingAtS = PRESS_MS / 1000 + 0.2;
  const strokeAtS = backswingAtS + BACKSWING_S;
  const getJointRotations = (t: number) => {
    const backswingProgress = easeCosine((t - backswingAtS) / BACKSWING_S);
    const strokeProgress = (t - strokeAtS) / strokeS;
    const angle = startDeg - (startDeg + backDeg) * backswingProgress + 2 * backDeg * easeCosine(strokeProgress);
    const roll = twistDeg * easeCosine((strokeProgress - twistStartFraction) / (0.65 - twistStartFraction));
    const pitch = style === 'underarm' ? angle - 90 : 90 - angle;
    return [
      createRotationVector(Y, roll),
      createRotationVector(X, pitch),
      createRotationVector(Y, -6 * side * backswingProgress),
      createRotationVector(Z, -directionDeg * backswingProgress),
    ];
  };
  const movement = createLimbMovement(getJointRotations, { x: -0.015 * side, y: reachM, z: 0.026 }, grip);
  const samples = simulateHandheldSensors(movement, { durationMs: 1000 * (strokeAtS + strokeS) + 300, ...sampling });
  return { samples, releaseMs: 1000 * (strokeAtS + strokeS / 2) };
}

/**
 * Returns random throw parameters: from a child's toss to a hard throw, in either hand and any grip, from a raised or
 * hanging arm.
 */
export function createRandomThrow(style: ThrowStyle, seed: number): Required<Omit<ThrowParameters, 'backDeg'>> {
  const random = createSeededRandom(104_729 * seed);
  const getRandomBetween = (min: number, max: number) => min + (max - min) * random();
  // Excludes overarm grips whose top edge points back at the player, which cannot be aimed.
  const grips = style === 'underarm' ? GRIPS : GRIPS.filter(([, topEdge]) => topEdge.z < 1);
  return {
    style,
    speed: getRandomBetween(1.2, 8),
    directionDeg: getRandomBetween(-12, 12),
    twistDeg: getRandomBetween(20, 90) * (random() < 0.5 ? -1 : 1),
    hand: random() < 0.5 ? 'left' : 'right',
    grip: grips[Math.floor(random() * grips.length)],
    reachM: THROW_STYLES[style].reachM * getRandomBetween(0.6, 1.15),
    startDeg:
      style === 'overarm'
        ? getRandomBetween(0, 20)
        : random() < 0.3
          ? getRandomBetween(0, 10)
          : getRandomBetween(45, 100),
    twistStartFraction: getRandomBetween(0, 0.35),
  };
}
