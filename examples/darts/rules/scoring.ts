// Both modes count down to 0: points in 501, and targets in Around the Clock.
import type { Mode } from '../options.ts';
import { type Bed, BULL, getPoints, NUMBERS } from './board.ts';

/** The twenty numbers plus the bull. */
const CLOCK_TARGET_COUNT = NUMBERS.length + 1;

export const getInitialRemaining = (mode: Mode): number =>
  mode.kind === 'clock' ? CLOCK_TARGET_COUNT : mode.startScore;

export const getClockTarget = (remaining: number): number =>
  remaining <= 1 ? BULL : CLOCK_TARGET_COUNT + 1 - remaining;

/** Returns `remaining` after a dart in `bed`, or null for a bust. */
export function getRemainingAfter(mode: Mode, remaining: number, bed: Bed): number | null {
  if (mode.kind === 'clock') {
    if (bed.number !== getClockTarget(remaining)) return remaining;
    // A jump never skips the bull.
    return remaining === 1 ? 0 : Math.max(1, remaining - (mode.jumps ? bed.multiplier : 1));
  }
  const remainingAfter = remaining - getPoints(bed);
  if (remainingAfter < 0) return null;
  const breaksDoubleOut = remainingAfter === 1 || (remainingAfter === 0 && bed.multiplier !== 2);
  return mode.doubleOut && breaksDoubleOut ? null : remainingAfter;
}

const listRingBeds = (multiplier: Bed['multiplier']): Bed[] =>
  NUMBERS.map((_, index) => ({ number: NUMBERS.length - index, multiplier }));
const BEDS_BY_DIFFICULTY: Bed[] = [
  ...listRingBeds(1),
  { number: BULL, multiplier: 1 },
  ...listRingBeds(2),
  ...listRingBeds(3),
  { number: BULL, multiplier: 2 },
];
const HIGHEST_SCORING_BED: Bed = { number: 20, multiplier: 3 };

/** Returns the easiest bed that finishes the game, else one that sets up an easy finish, else the highest-scoring. */
export function suggestBed(mode: Mode, remaining: number): Bed {
  if (mode.kind === 'clock') return { number: getClockTarget(remaining), multiplier: 1 };
  const isEasyFinish = (points: number | null): boolean =>
    points !== null && (mode.doubleOut ? points <= 40 && points % 2 === 0 : points <= 20);
  const finishingBed = BEDS_BY_DIFFICULTY.find((bed) => getRemainingAfter(mode, remaining, bed) === 0);
  if (finishingBed) return finishingBed;
  return BEDS_BY_DIFFICULTY.find((bed) => isEasyFinish(getRemainingAfter(mode, remaining, bed))) ?? HIGHEST_SCORING_BED;
}
