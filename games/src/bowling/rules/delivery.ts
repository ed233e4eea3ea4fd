import { clamp, type Throw } from 'swingcast/sdk';
import { interpolate } from '../interpolate.ts';
import { AIM, LANE, THROW } from '../tuning.ts';
import type { Delivery } from './ball.ts';

export interface Stance {
  /** Steps to the right of the lane centre. */
  steps: number;
  /** Pointer x value, from -1 to 1. */
  turn: number;
}

export type Release = Pick<Throw, 'speed' | 'directionDeg' | 'twistDeg'>;

/** Returns the path of a ball with no hook. */
export function computeAimLine({ steps, turn }: Stance): Pick<Delivery, 'x' | 'slope'> {
  const turnFraction = turn * (AIM.linearWeight + (1 - AIM.linearWeight) * turn * turn);
  return { x: steps * AIM.stepWidth, slope: (turnFraction * AIM.maxTurnOffset) / LANE.headPinY };
}

/** The hook has the sign of `twistDeg`, so a left-hander's natural twist mirrors a right-hander's. */
function computeHook(twistDeg: number): number {
  const twistFraction = clamp((Math.abs(twistDeg) - THROW.minTwistDeg) / (THROW.fullTwistDeg - THROW.minTwistDeg));
  return twistFraction === 0 ? 0 : Math.sign(twistDeg) * twistFraction * twistFraction * (3 - 2 * twistFraction);
}

export function computeDelivery(stance: Stance, { speed, directionDeg, twistDeg }: Release): Delivery {
  const { x, slope: aimSlope } = computeAimLine(stance);
  const slope = aimSlope + (directionDeg * THROW.metresPerDegree) / LANE.headPinY;
  return { x, slope, speedMps: interpolate(THROW.speeds, speed), hook: computeHook(twistDeg) };
}
