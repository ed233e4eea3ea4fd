import { clamp } from '@swingcast/shared/math';

export { clamp };

/** Interpolates linearly: returns `from` when `amount` is 0, and `to` when it is 1. */
export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

/** Cubic ease-out from 0 to 1: fast at the start and slow at the end. */
export const easeOut = (progress: number): number => 1 - (1 - clamp(progress)) ** 3;

/** Smoothstep easing from 0 to 1: slow at both ends. */
export const easeInOut = (progress: number): number => clamp(progress) ** 2 * (3 - 2 * clamp(progress));

/** Damped spring easing from 0 to 1, with overshoot. */
export const spring = (progress: number): number =>
  progress >= 1 ? 1 : 1 - Math.exp(-6 * clamp(progress)) * Math.cos(11 * clamp(progress));

/** Moves `value` towards `target`, halving the distance every `halfLifeMs`, independently of the frame rate. */
export const approach = (value: number, target: number, deltaMs: number, halfLifeMs: number): number =>
  lerp(target, value, 0.5 ** (deltaMs / halfLifeMs));
