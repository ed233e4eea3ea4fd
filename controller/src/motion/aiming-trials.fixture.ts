// Measurements shared by the tests and the benchmark. Each replays sensor events through the production code.
import { clamp } from '@swingcast/shared/math';
import type { ThrowStyle, Vec2 } from '@swingcast/shared/pad';
import { Aim } from './aim.ts';
import {
  type Bearing,
  createGameplayBearing,
  createRandomThrow,
  PRESS_MS,
  simulatePointing,
  simulateThrow,
} from './aiming.fixture.ts';
import { createFakePhone, type Device } from './browser.fixture.ts';
import { HALF_SPAN_DEG } from './pointer.ts';
import type { MotionSample } from './sample.ts';
import type { SampleTransform } from './sensor-faults.fixture.ts';
import { type DetectedThrow, ThrowReader } from './throw-reader.ts';

export interface Trial extends Device {
  seed: number;
  injectFault?: SampleTransform;
}

/**
 * Creates a fake phone with a pointer. `trackPointer` replays samples and returns the position after each, in degrees.
 */
export function createPointingPhone(device: Device = {}) {
  const phone = createFakePhone(device);
  const aim = new Aim();
  let position: Vec2;
  phone.sensor.onAttitude((sample) => aim.handleAttitude(sample));
  aim.watchPosition((newPosition) => (position = newPosition));
  const trackPointer = (samples: MotionSample[]) =>
    samples.map((sample) => {
      phone.playSamples([sample]);
      return { atS: sample.atMs / 1000, x: position.x * HALF_SPAN_DEG.x, y: position.y * HALF_SPAN_DEG.y };
    });
  return { aim, trackPointer };
}

function runPointerTrial(
  getBearing: (seconds: number) => Bearing,
  seconds: number,
  { seed, injectFault = (samples) => samples, ...device }: Trial,
) {
  return createPointingPhone(device).trackPointer(
    injectFault(simulatePointing(getBearing, { seed, durationMs: 1000 * seconds })),
  );
}

/** Returns the pointer's maximum drift, in degrees, in the first 30 s after the sensors start. */
export const measureStationaryDrift = (trial: Trial) =>
  Math.max(...runPointerTrial(() => ({ x: 0, y: 10 }), 30, trial).map(({ x, y }) => Math.hypot(x, y)));

/** Returns the relative error in a turn of 2°/s, after 3 s at rest. The seed selects left, right, up or down. */
export function measureSlowTurnError(trial: Trial) {
  const [axis, degrees] = (
    [
      ['x', 14],
      ['x', -14],
      ['y', 7.5],
      ['y', -7.5],
    ] as const
  )[trial.seed % 4];
  const turnS = Math.abs(degrees) / 2;
  const getBearing = (t: number) => ({ x: 0, y: 0, [axis]: degrees * clamp((t - 3) / turnS) });
  const positions = runPointerTrial(getBearing, 3.5 + turnS, trial);
  const startPosition = positions.findLast(({ atS }) => atS < 3)!;
  return Math.abs((positions.at(-1)![axis] - startPosition[axis]) / degrees - 1);
}

/** Returns the angle in degrees between the pointer and the true bearing after `restS` at rest and a minute of play. */
export function measureErrorAfterPlay(trial: Trial, restS = 3) {
  const getBearing = createGameplayBearing(trial.seed, restS);
  const endS = restS + 60;
  const finalPosition = runPointerTrial((t) => getBearing(Math.min(t, endS)), endS + 0.3, trial).at(-1)!;
  return Math.hypot(finalPosition.x - getBearing(endS).x, finalPosition.y - getBearing(endS).y);
}

/** Returns every throw detected with the thumb down from `PRESS_MS` until `liftMs`. */
export function readThrows(style: ThrowStyle, samples: MotionSample[], device: Device = {}, liftMs = Infinity) {
  const phone = createFakePhone(device);
  const reader = new ThrowReader(style);
  const throws: (DetectedThrow & { reportedMs: number })[] = [];
  const recordThrow = (thrown: DetectedThrow | null, reportedMs: number) =>
    thrown && throws.push({ ...thrown, reportedMs });
  phone.sensor.onAttitude((sample) => sample.atMs >= PRESS_MS && recordThrow(reader.push(sample), sample.atMs));
  phone.playSamples(samples.filter(({ atMs }) => atMs < liftMs));
  recordThrow(reader.handleLift(), liftMs);
  return throws;
}

export function measureThrowErrors(style: ThrowStyle, { seed, injectFault = (samples) => samples, ...device }: Trial) {
  const expected = createRandomThrow(style, seed);
  const { samples, releaseMs } = simulateThrow(expected, { seed });
  const throws = readThrows(style, injectFault(samples), device);
  const actual = throws[0]?.measures;
  return {
    count: throws.length,
    speed: Math.abs(actual?.speed / expected.speed - 1),
    direction: Math.abs(actual?.directionDeg - expected.directionDeg),
    isTwistSignCorrect: Math.sign(actual?.twistDeg) === Math.sign(expected.twistDeg),
    stampMs: Math.abs(throws[0]?.atMs - releaseMs),
    waitMs: throws[0]?.reportedMs - releaseMs,
  };
}
