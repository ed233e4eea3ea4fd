import { clamp } from 'swingcast/sdk';
import { RISK } from '../tuning.ts';
import { getShotParameters, isSmash, type Shot } from './shots.ts';
import type { Fault } from './snapshot.ts';

/** The properties of a return that determine its fault probability. */
export interface ReturnAttempt {
  shot: Shot;
  lane: number;
  /** Running effort needed to reach the ball, from 0 to 1. */
  stretch: number;
  isOffHighBall: boolean;
  gentleness: number;
}

/** Returns fault probabilities in percent. They are 0 at the centre of the table, except for a smash off a low ball. */
export function computeFaultOdds(attempt: ReturnAttempt): Record<Fault, number> {
  const { shot, lane, stretch, isOffHighBall, gentleness } = attempt;
  const { netPercent, outPercent } = getShotParameters(shot);
  const safeLane = RISK.safeLane - RISK.safeLaneLostAtStretch * stretch;
  const edgeFraction = clamp((Math.abs(lane) - safeLane) / (1 - safeLane));
  const placementRisk = edgeFraction * (1 + RISK.stretchFactor * stretch);
  const lowSmashRisk = isSmash(shot) && !isOffHighBall ? RISK.lowSmashFactor : 0;
  const shotFactor = isSmash(shot) && isOffHighBall ? 0 : placementRisk + lowSmashRisk;
  const levelFactor = 1 - RISK.gentleReduction * gentleness;
  return {
    net: levelFactor * netPercent * shotFactor,
    out: levelFactor * (outPercent * shotFactor + RISK.linePercent * placementRisk),
  };
}
