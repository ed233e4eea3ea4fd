import { type Grip, type SamplingOptions, simulateForehands } from '@swingcast/controller/motion/arm.fixture';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import { readSwing, type Shot, SPINS } from '@swingcast/games/rally/rules/shots';
import { createRandom, type Random } from '@swingcast/sdk/engine';
import { normalizeSwing, type SwingStyle } from '@swingcast/sdk/swing-style/swing-style';
import type { Swing } from '@swingcast/shared/pad';

export interface ArmModel {
  strengths: number[];
  screenTiltDegrees: number;
  wristRate: number;
  reachM?: number;
}

export const STANDARD_ARM: ArmModel = { strengths: [18, 32, 56], screenTiltDegrees: 60, wristRate: 950 };

/** Simulates a shot's sensor samples with random human error. Contact is at 1,500 ms. */
export function simulateShot(
  { cell, spin }: Shot,
  arm: ArmModel,
  sensorOptions: Grip & SamplingOptions,
  random: Random,
): MotionSample[] {
  const addNoise = (value: number) => value * random.between(0.9, 1.1);
  const getWristRate = (spinComponent: string) => (spin?.includes(spinComponent) ? addNoise(arm.wristRate) : 0);
  const wrist = {
    x: 0,
    y: (getWristRate('back') - getWristRate('top')) * (sensorOptions.hand === 'left' ? -1 : 1),
    z: getWristRate('right') - getWristRate('left'),
  };
  const screenElevationDeg = arm.screenTiltDegrees * (1 - Math.floor(cell / 3)) + random.between(-12, 12);
  const stroke = { atMs: 1500, strength: addNoise(arm.strengths[cell % 3]), wrist };
  return simulateForehands([stroke], {
    ...sensorOptions,
    screenElevationDeg,
    reachM: arm.reachM,
    seed: random.int(1000),
    durationMs: 2400,
  });
}

export const ALL_SHOTS: Shot[] = [null, ...SPINS].flatMap((spin) =>
  Array.from({ length: 9 }, (_, cell) => ({ cell, spin })),
);

/** Returns the fractions of the 81 shots that are detected exactly once with the intended strength, shape and spin. */
export function measureShotAccuracy(
  arm: ArmModel,
  sensorOptions: Grip & SamplingOptions,
  style: SwingStyle,
  detect: (samples: MotionSample[]) => Swing[],
) {
  const random = createRandom(JSON.stringify(sensorOptions));
  const pairs = ALL_SHOTS.map((intended) => {
    const swings = detect(simulateShot(intended, arm, sensorOptions, random));
    return { intended, detected: swings.length === 1 ? readSwing(normalizeSwing(swings[0], style)) : null };
  });
  const computeAccuracy = (getAttribute: (shot: Shot) => unknown) =>
    pairs.filter(({ intended, detected }) => detected && getAttribute(detected) === getAttribute(intended)).length /
    pairs.length;
  return {
    strength: computeAccuracy(({ cell }) => cell % 3),
    shape: computeAccuracy(({ cell }) => Math.floor(cell / 3)),
    spin: computeAccuracy(({ spin }) => spin),
  };
}
