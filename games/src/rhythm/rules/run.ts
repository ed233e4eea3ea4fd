import type { Course, TimedNote } from '../course.ts';
import type { BeatClock, Direction } from '../music/chart/index.ts';
import type { TimingWindows } from '../tuning.ts';
import { EMPTY_TALLY, type Tally, type Verdict } from './score.ts';
import type { ScratchAxis } from './stick.ts';

export const HANDS = ['left', 'right'] as const;
export type Hand = (typeof HANDS)[number];

export const getOtherHand = (hand: Hand): Hand => (hand === 'left' ? 'right' : 'left');

export interface Booster {
  /** The time of the current press, or null while released. */
  pressedMs: number | null;
  direction: Direction | null;
  /** The press has hit no note yet. A thumb lands before it flicks, so it counts as a stray only on release. */
  isPendingStray: boolean;
}

export const RELEASED_BOOSTER: Booster = { pressedMs: null, direction: null, isPendingStray: false };

/** The judging state of one note. Times are timestamps minus the player's input offset. */
export interface Attempt {
  index: number;
  note: TimedNote;
  verdict: Verdict | null;
  /** Too many stray presses preceded the note, so it is a MISS however it is played. */
  isSpoiled: boolean;
  /** The hit's timing error. Positive is late. */
  errorMs: number;
  /** The first input of a two-handed note, until the second arrives. */
  firstHandInput: { hand: Hand; atMs: number } | null;
  /** The hand that hit the note; for a Beat, the one that tapped last. */
  hand: Hand | null;
  /** After a pause this is slightly in the future, and the hold can be resumed until then. */
  releasedMs: number | null;
  /** The times of a Beat's hand changes that no tick has consumed yet. */
  handChangesMs: number[];
  scratchAxes: { x: ScratchAxis; y: ScratchAxis };
  finalizedTickCount: number;
  hitTickCount: number;
}

/** The judging state of a course after one player's gestures, applied in timestamp order. */
export interface Run {
  windows: TimingWindows;
  clock: BeatClock;
  attempts: Attempt[];
  boosters: Record<Hand, Booster>;
  lastPress: { source: Hand | 'swing'; atMs: number; isSecondThumb: boolean };
  /** Excludes the free stray press of each bar. */
  strayCountSinceRest: number;
  /** The last bar whose free stray press has been used. */
  lastFreeStrayBar: number;
  pausedMs: number;
  /** Unplayed notes up to this time are skipped, not missed: the phone was away or has just reconnected. */
  graceUntilMs: number;
  /** The number of notes, in chart order, that are final and counted in `finalizedTally`. */
  finalizedCount: number;
  finalizedTally: Tally;
  /** One past the index of the last modified attempt. */
  dirtyCount: number;
}

function createAttempt(note: TimedNote, index: number): Attempt {
  return {
    index,
    note,
    verdict: null,
    isSpoiled: false,
    errorMs: 0,
    firstHandInput: null,
    hand: null,
    releasedMs: null,
    handChangesMs: [],
    scratchAxes: { x: { side: 0, reversalsMs: [] }, y: { side: 0, reversalsMs: [] } },
    finalizedTickCount: 0,
    hitTickCount: 0,
  };
}

export function createRun({ notes, windows, clock }: Course): Run {
  return {
    windows,
    clock,
    attempts: notes.map(createAttempt),
    boosters: { left: RELEASED_BOOSTER, right: RELEASED_BOOSTER },
    lastPress: { source: 'swing', atMs: -Infinity, isSecondThumb: false },
    strayCountSinceRest: 0,
    lastFreeStrayBar: -Infinity,
    pausedMs: -Infinity,
    graceUntilMs: -Infinity,
    finalizedCount: 0,
    finalizedTally: EMPTY_TALLY,
    dirtyCount: 0,
  };
}

function copyAttempt(attempt: Attempt): Attempt {
  const copyAxis = ({ side, reversalsMs }: ScratchAxis): ScratchAxis => ({ side, reversalsMs: [...reversalsMs] });
  const scratchAxes = { x: copyAxis(attempt.scratchAxes.x), y: copyAxis(attempt.scratchAxes.y) };
  return { ...attempt, handChangesMs: [...attempt.handChangesMs], scratchAxes };
}

/** Makes `run` equal to `source`, copying only the attempts that can differ. */
export function resetRun(run: Run, source: Run): void {
  const { attempts } = run;
  for (const attempt of source.attempts.slice(run.finalizedCount, Math.max(run.dirtyCount, source.dirtyCount))) {
    attempts[attempt.index] = copyAttempt(attempt);
  }
  Object.assign(run, source, { attempts, boosters: { ...source.boosters } });
}

export function isHit({ verdict }: Attempt): boolean {
  return verdict === 'great' || verdict === 'cool' || verdict === 'good';
}

/** Call before modifying an open attempt. */
export function markDirty(run: Run, { index }: Attempt): void {
  run.dirtyCount = Math.max(run.dirtyCount, index + 1);
}

/** Returns the attempts that are not final and start by `untilMs`, in chart order. */
export function getOpenAttempts({ attempts, finalizedCount }: Run, untilMs: number): Attempt[] {
  let endIndex = finalizedCount;
  while ((attempts[endIndex]?.note.atMs ?? NaN) <= untilMs) endIndex += 1;
  return attempts.slice(finalizedCount, endIndex);
}

/** Returns the attempts from the first non-final one to the last modified one. */
export function getDirtyAttempts({ attempts, finalizedCount, dirtyCount }: Run): Attempt[] {
  return attempts.slice(finalizedCount, dirtyCount);
}

/** Returns the long notes that were hit and are neither released nor final. */
export function getActiveLongAttempts(run: Run): Attempt[] {
  const isActive = (attempt: Attempt): boolean =>
    isHit(attempt) && attempt.releasedMs === null && attempt.finalizedTickCount < attempt.note.ticks.length;
  return getDirtyAttempts(run).filter(isActive);
}
