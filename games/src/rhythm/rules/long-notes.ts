import type { Vec2 } from 'swingcast/sdk';
import type { Tick, TimedNote } from '../course.ts';
import { EPSILON_MS, HAND_CHANGES_PER_TICK, SCRATCH, type TimingWindows } from '../tuning.ts';
import { type Attempt, getActiveLongAttempts, getDirtyAttempts, getOtherHand, type Hand, type Run } from './run.ts';
import { trackReversals } from './stick.ts';

/** Returns whether an active Beat consumed the press. One just after its end counts for it, and may also hit a note. */
export function applyPressToBeats(run: Run, hand: Hand, atMs: number): boolean {
  const beatAttempts = getActiveLongAttempts(run).filter(({ note }) => note.type === 'beat');
  for (const attempt of beatAttempts) {
    if (attempt.hand !== hand) attempt.handChangesMs.push(atMs);
    attempt.hand = hand;
  }
  return beatAttempts.some(({ note }) => atMs <= note.endMs + EPSILON_MS);
}

/** Returns whether `hand` is playing a Scratch. */
export function applyVectorToScratches(run: Run, hand: Hand, { x, y }: Vec2, atMs: number): boolean {
  const isOwnScratch = (attempt: Attempt): boolean => attempt.note.type === 'scratch' && attempt.hand === hand;
  const scratches = getActiveLongAttempts(run).filter(isOwnScratch);
  for (const { scratchAxes } of scratches) {
    trackReversals(scratchAxes.x, x, atMs);
    trackReversals(scratchAxes.y, y, atMs);
  }
  return scratches.some(({ note }) => atMs <= note.endMs + EPSILON_MS);
}

export function releaseSlideHolds(run: Run, hand: Hand, atMs: number): void {
  for (const attempt of getActiveLongAttempts(run)) {
    if (attempt.note.type === 'slide-hold' && attempt.hand === hand) attempt.releasedMs = atMs;
  }
}

/** Simultaneous presses are assigned to notes arbitrarily, so this gives the longer hold to the hand still down. */
function reassignHolds(run: Run, liftedHand: Hand): void {
  const remainingHand = getOtherHand(liftedHand);
  const { pressedMs } = run.boosters[remainingHand];
  const holds = getActiveLongAttempts(run).filter(({ note }) => note.type === 'hold');
  const liftedHold = holds.find(({ hand }) => hand === liftedHand);
  const remainingHold = holds.find(({ hand }) => hand === remainingHand);
  if (!liftedHold || pressedMs === null || Math.abs(pressedMs - liftedHold.note.atMs) > run.windows.good) return;
  if (remainingHold && remainingHold.note.endMs >= liftedHold.note.endMs) return;
  liftedHold.hand = remainingHand;
  if (remainingHold) remainingHold.hand = liftedHand;
}

export function releaseHolds(run: Run, hand: Hand, atMs: number): void {
  reassignHolds(run, hand);
  for (const attempt of getActiveLongAttempts(run)) {
    const { type } = attempt.note;
    if (type === 'critical-hold' || (type === 'hold' && attempt.hand === hand)) attempt.releasedMs = atMs;
  }
}

/** On a pause, keeps every hold active until `untilMs`, by which time it must be held again. */
export function suspendHolds(run: Run, untilMs: number): void {
  for (const attempt of getActiveLongAttempts(run)) {
    if (attempt.note.type !== 'beat' && attempt.note.type !== 'scratch') attempt.releasedMs = untilMs;
  }
}

/** Resumes a suspended hold whose note satisfies `predicate`, preferring one that `hand` was holding. */
function resumeSuspendedHold(run: Run, hand: Hand, atMs: number, predicate: (note: TimedNote) => boolean): boolean {
  const suspendedAttempts = getDirtyAttempts(run).filter(
    ({ releasedMs, note }) => releasedMs !== null && releasedMs > atMs && note.endMs > atMs && predicate(note),
  );
  const attempt = suspendedAttempts.find((attempt) => attempt.hand === hand) ?? suspendedAttempts[0];
  if (!attempt) return false;
  attempt.releasedMs = null;
  attempt.hand = hand;
  return true;
}

export function resumeHold(run: Run, hand: Hand, atMs: number): boolean {
  const areBothDown = run.boosters[getOtherHand(hand)].pressedMs !== null;
  const isResumable = ({ type }: TimedNote): boolean => type === 'hold' || (type === 'critical-hold' && areBothDown);
  return resumeSuspendedHold(run, hand, atMs, isResumable);
}

export function resumeSlideHold(run: Run, hand: Hand, atMs: number): boolean {
  const { direction } = run.boosters[hand];
  return resumeSuspendedHold(run, hand, atMs, (note) => note.type === 'slide-hold' && note.direction === direction);
}

/** Returns the latest timestamp that can affect `tick`. */
export function getTickDeadlineMs(note: TimedNote, tick: Tick, windows: TimingWindows): number {
  if (note.type === 'beat') return tick.atMs + windows.good;
  // At a fast tempo, the first tick comes before a whole window has elapsed.
  return note.type === 'scratch' ? Math.max(tick.atMs, note.atMs + SCRATCH.windowMs) : tick.atMs;
}

function hasScratched(reversalsMs: number[], fromMs: number, toMs: number): boolean {
  const reversalsInRange = reversalsMs.filter((atMs) => atMs >= fromMs - EPSILON_MS && atMs <= toMs + EPSILON_MS);
  const getSpanMs = (atMs: number, index: number): number =>
    (reversalsInRange[index + SCRATCH.reversals - 1] ?? Infinity) - atMs;
  return reversalsInRange.some((atMs, index) => getSpanMs(atMs, index) <= SCRATCH.windowMs + EPSILON_MS);
}

/** Each hand change counts for one tick only, so a tap on a tick may fall slightly before or after it. */
function tryConsumeHandChanges(attempt: Attempt, fromMs: number, toMs: number): boolean {
  attempt.handChangesMs = attempt.handChangesMs.filter((atMs) => atMs >= fromMs - EPSILON_MS);
  if ((attempt.handChangesMs[HAND_CHANGES_PER_TICK - 1] ?? Infinity) > toMs + EPSILON_MS) return false;
  attempt.handChangesMs.splice(0, HAND_CHANGES_PER_TICK);
  return true;
}

function judgeTick(attempt: Attempt, tick: Tick, windows: TimingWindows): boolean {
  const { note, releasedMs, scratchAxes } = attempt;
  const toleranceMs = Math.max(0, tick.atMs - (note.endMs - windows.good));
  const deadlineMs = getTickDeadlineMs(note, tick, windows);
  if (note.type === 'beat') return tryConsumeHandChanges(attempt, tick.fromMs - toleranceMs, deadlineMs);
  if (note.type === 'scratch') {
    const fromMs = tick.atMs - toleranceMs - SCRATCH.windowMs;
    return [scratchAxes.x, scratchAxes.y].some(({ reversalsMs }) => hasScratched(reversalsMs, fromMs, deadlineMs));
  }
  return releasedMs === null || releasedMs >= tick.atMs - toleranceMs - EPSILON_MS;
}

/** Judges each tick whose deadline is at or before `watermarkMs`. */
export function finalizeTicks(attempt: Attempt, windows: TimingWindows, watermarkMs: number): void {
  for (const tick of attempt.note.ticks.slice(attempt.finalizedTickCount)) {
    if (watermarkMs < getTickDeadlineMs(attempt.note, tick, windows)) return;
    attempt.finalizedTickCount += 1;
    if (judgeTick(attempt, tick, windows)) attempt.hitTickCount += 1;
  }
}
