import { clamp, lerp, type Options, type Random } from 'swingcast/sdk';
import { LEVELS, RISK, SPIN_FACTORS, TIMING } from '../tuning.ts';
import { getShotParameters, type Shot, type Spin } from './shots.ts';

/** One player's flight and window timing parameters. */
export interface Pace {
  flightMs: number;
  windowMs: number;
  extraFlightMs: number;
  minFlightMs: number;
  shouldShrink: boolean;
  /** 1 on Gentle, falling to 0 on Easy. Scales down window reductions. Any value above 0 tolerates an early swing. */
  gentleness: number;
}

interface ShotContext {
  shot: Shot;
  serve: boolean;
  /** True for a smash off a high ball. */
  isPutAway?: boolean;
  /** Window reduction from match progress, less any reward. */
  shrinkMs: number;
}

/** Flight time and the receiver's hit window, in integer milliseconds. */
type ShotTiming = Pick<Pace, 'flightMs' | 'windowMs'>;

export function computePace(options: Options, levelStep: number, isSolo: boolean): Pace {
  const lowerLevel = LEVELS[Math.floor(levelStep)] ?? LEVELS[0];
  const upperLevel = LEVELS[Math.ceil(levelStep)] ?? lowerLevel;
  const gentleness = clamp(1 - levelStep);
  return {
    flightMs: Number(options.flightMs) || lerp(lowerLevel.flightMs, upperLevel.flightMs, levelStep % 1),
    windowMs: Number(options.windowMs) || lerp(lowerLevel.windowMs, upperLevel.windowMs, levelStep % 1),
    extraFlightMs: isSolo ? Number(options.soloExtraMs ?? TIMING.soloExtraMs) : 0,
    minFlightMs: gentleness * TIMING.gentleFlightMs,
    shouldShrink: options.shrink !== false,
    gentleness,
  };
}

function getSpinFactors(spin: Spin | null, random: Random): { flight: number; window: number } {
  const neutralFactors = { flight: 1, window: 1 };
  if (!spin) return neutralFactors;
  const verticalSpin = (['top', 'back'] as const).find((direction) => spin.startsWith(direction));
  const verticalFactors = verticalSpin ? SPIN_FACTORS[verticalSpin] : neutralFactors;
  if (spin === 'top' || spin === 'back') return verticalFactors;
  const { flight, window } = verticalFactors;
  return { flight: flight * random.pick(SPIN_FACTORS.side), window: window * random.pick(SPIN_FACTORS.side) };
}

export function computeShrunkWindowMs(pace: Pace, shrinkMs: number): number {
  const reductionMs = pace.shouldShrink ? Math.max(0, shrinkMs) * (1 - pace.gentleness) : 0;
  return Math.max(TIMING.minWindowMs, pace.windowMs - reductionMs);
}

export function computeShotTiming(pace: Pace, shotContext: ShotContext, random: Random): ShotTiming {
  const { shot, serve, isPutAway, shrinkMs } = shotContext;
  const shotParameters = getShotParameters(shot);
  const spinFactors = getSpinFactors(shot.spin, random);
  const { minFlightMs } = pace;
  const putAwayFactor = isPutAway ? RISK.putAwayFactor : 1;
  const baseFlightMs =
    (pace.flightMs + pace.extraFlightMs) * (serve ? shotParameters.serve : shotParameters.flight) * putAwayFactor;
  const windowFactor = lerp(putAwayFactor * (1 - shotParameters.cutPercent / 100), 1, pace.gentleness);
  const shrunkWindowMs = computeShrunkWindowMs(pace, shrinkMs);
  const returnWindowMs = Math.max(TIMING.minWindowMs, shrunkWindowMs * windowFactor * spinFactors.window);
  const durationScale = Math.max(1, Math.max(minFlightMs, baseFlightMs) / pace.flightMs);
  return {
    flightMs: Math.round(Math.max(minFlightMs, baseFlightMs * spinFactors.flight)),
    windowMs: Math.round((serve ? pace.windowMs : returnWindowMs) * durationScale),
  };
}

export function getWindowOpenDelayMs(flightMs: number): number {
  return Math.max(TIMING.leadMs, flightMs - TIMING.leadMs);
}

/** Returns the error in integer milliseconds: negative if early, positive if late. Both window edges are inclusive. */
export function computeTimingErrorMs(swungAtMs: number, window: { opensAtMs: number; closesAtMs: number }): number {
  const earlyMs = Math.round(window.opensAtMs - swungAtMs);
  return earlyMs > 0 ? -earlyMs : Math.max(0, Math.round(swungAtMs - window.closesAtMs));
}
