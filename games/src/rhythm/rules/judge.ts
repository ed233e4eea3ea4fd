// Matches gestures to notes and grades them. Uses only gesture timestamps, never arrival times.
import type { Vec2 } from 'swingcast/sdk';
import type { TimedNote } from '../course.ts';
import type { Direction } from '../music/chart/index.ts';
import { EPSILON_MS, MAX_CRITICAL_SPREAD_MS, type TimingWindows } from '../tuning.ts';
import {
  applyPressToBeats,
  applyVectorToScratches,
  releaseHolds,
  releaseSlideHolds,
  resumeHold,
  resumeSlideHold,
} from './long-notes.ts';
import { type Attempt, getOpenAttempts, type Hand, HANDS, markDirty, type Run } from './run.ts';
import { getGrade } from './score.ts';
import { getDirection } from './stick.ts';
import { endTouch, isMashing, penalizeStray, recordPress } from './strays.ts';

type Action = { type: 'swing' } | { type: 'press'; hand: Hand } | { type: 'aim'; hand: Hand; direction: Direction };

const isCritical = ({ type }: TimedNote): boolean => type === 'critical' || type === 'critical-hold';

/** Returns the largest offset at which a gesture counts. A Critical's mean may be in the window when a press is not. */
export function getHitRangeMs(note: TimedNote, windows: TimingWindows): number {
  return windows.good + (isCritical(note) ? MAX_CRITICAL_SPREAD_MS / 2 : 0);
}

function matchesAction(note: TimedNote, action: Action): boolean {
  switch (note.type) {
    case 'tap':
    case 'ad-lib':
      return action.type !== 'aim';
    case 'hold':
    case 'beat':
    case 'critical':
    case 'critical-hold':
      return action.type === 'press';
    case 'scratch':
      return action.type === 'aim';
    case 'slide':
    case 'slide-hold':
      return action.type === 'aim' && action.direction === note.direction;
    case 'dual-slide':
      return action.type === 'aim' && action.direction === note.directions[HANDS.indexOf(action.hand)];
  }
}

/** Records one hand's input. Returns the mean of both hands' timestamps if this completes a pair, otherwise null. */
function tryCompletePair(attempt: Attempt, hand: Hand, atMs: number): number | null {
  const { firstHandInput, note } = attempt;
  attempt.firstHandInput = { hand, atMs };
  if (!firstHandInput || firstHandInput.hand === hand) return null;
  const isSpreadTooWide = Math.abs(atMs - firstHandInput.atMs) > MAX_CRITICAL_SPREAD_MS + EPSILON_MS;
  return isCritical(note) && isSpreadTooWide ? null : (atMs + firstHandInput.atMs) / 2;
}

function isInRange({ note, firstHandInput }: Attempt, atMs: number, windows: TimingWindows): boolean {
  // After the GOOD window, a press can complete a pair but not begin one.
  const canCompletePair = firstHandInput && atMs - firstHandInput.atMs <= MAX_CRITICAL_SPREAD_MS + EPSILON_MS;
  const maxLateMs = canCompletePair ? getHitRangeMs(note, windows) : windows.good;
  return atMs - note.atMs <= maxLateMs + EPSILON_MS && note.atMs - atMs <= getHitRangeMs(note, windows) + EPSILON_MS;
}

function gradeAttempt(run: Run, attempt: Attempt, hand: Hand | null, atMs: number): void {
  const { note } = attempt;
  const hitMs = hand && (isCritical(note) || note.type === 'dual-slide') ? tryCompletePair(attempt, hand, atMs) : atMs;
  const grade = hitMs === null ? null : getGrade(hitMs - note.atMs, run.windows);
  if (hitMs === null || !grade) return;
  attempt.verdict = attempt.isSpoiled ? 'miss' : grade;
  attempt.errorMs = hitMs - note.atMs;
  attempt.hand = hand;
  // The first hand of a Critical Hold may have lifted before the second landed.
  if (note.type === 'critical-hold' && HANDS.some((eitherHand) => run.boosters[eitherHand].pressedMs === null)) {
    attempt.releasedMs = atMs;
  }
  // A hit ends a reconnected phone's grace period. An away phone's continues, since a delayed hit may still arrive.
  if (run.graceUntilMs < Infinity) run.graceUntilMs = Math.min(run.graceUntilMs, note.atMs);
}

/** Returns the attempt that consumed `action`. A spoiled note consumes its press, or the next would be spoiled. */
function assignAction(run: Run, action: Action, atMs: number): Attempt | undefined {
  const { windows } = run;
  const isMatch = (candidate: Attempt): boolean =>
    candidate.verdict === null && matchesAction(candidate.note, action) && isInRange(candidate, atMs, windows);
  const attempt = getOpenAttempts(run, atMs + windows.good + MAX_CRITICAL_SPREAD_MS).find(isMatch);
  if (!attempt) return undefined;
  markDirty(run, attempt);
  if (isMashing(run, atMs)) attempt.isSpoiled = true;
  gradeAttempt(run, attempt, action.type === 'swing' ? null : action.hand, atMs);
  return attempt;
}

export function handleSwing(run: Run, atMs: number): void {
  const canBeStray = recordPress(run, 'swing', atMs);
  if (!assignAction(run, { type: 'swing' }, atMs) && canBeStray) penalizeStray(run, atMs);
}

export function handlePress(run: Run, hand: Hand, atMs: number): void {
  const { direction } = run.boosters[hand];
  // A gamepad can send a second press without a release.
  endTouch(run, hand, atMs);
  run.boosters[hand] = { pressedMs: atMs, direction, isPendingStray: false };
  const canBeStray = recordPress(run, hand, atMs);
  const action: Action = { type: 'press', hand };
  const wasConsumed =
    resumeHold(run, hand, atMs) || applyPressToBeats(run, hand, atMs) || assignAction(run, action, atMs);
  run.boosters[hand] = { ...run.boosters[hand], isPendingStray: canBeStray && !wasConsumed };
}

export function handleAim(run: Run, hand: Hand, vector: Vec2, atMs: number): void {
  const isScratching = applyVectorToScratches(run, hand, vector, atMs);
  const direction = getDirection(vector);
  if (direction === run.boosters[hand].direction) return;
  run.boosters[hand] = { ...run.boosters[hand], direction };
  releaseSlideHolds(run, hand, atMs);
  if (!direction || isScratching || resumeSlideHold(run, hand, atMs)) return;
  const attempt = assignAction(run, { type: 'aim', hand, direction }, atMs);
  if (attempt) run.boosters[hand] = { ...run.boosters[hand], isPendingStray: false };
  // The movement that starts a Scratch also sets its initial side.
  if (attempt?.note.type === 'scratch') applyVectorToScratches(run, hand, vector, atMs);
}

export function handleRelease(run: Run, hand: Hand, atMs: number): void {
  releaseHolds(run, hand, atMs);
  releaseSlideHolds(run, hand, atMs);
  endTouch(run, hand, atMs);
}
