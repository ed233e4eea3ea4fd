import type { Course, TimedNote } from '../course.ts';
import type { TimingWindows } from '../tuning.ts';
import { getHitRangeMs } from './judge.ts';
import { finalizeTicks, getTickDeadlineMs } from './long-notes.ts';
import { type Attempt, getDirtyAttempts, getOpenAttempts, isHit, markDirty, type Run } from './run.ts';
import { addNote, type Tally } from './score.ts';

const getHeadDeadlineMs = (note: TimedNote, windows: TimingWindows): number => note.atMs + getHitRangeMs(note, windows);

/** Returns every time after which a note or tick can no longer change, in ascending order. */
export function listDeadlines({ notes, windows }: Course): number[] {
  const listNoteDeadlines = (note: TimedNote): number[] => [
    getHeadDeadlineMs(note, windows),
    ...note.ticks.map((tick) => getTickDeadlineMs(note, tick, windows)),
  ];
  return notes.flatMap(listNoteDeadlines).sort((a, b) => a - b);
}

function addAttempt(tally: Tally, { verdict, hitTickCount, note }: Attempt): Tally {
  return verdict === null ? tally : addNote(tally, verdict, hitTickCount, note.ticks.length);
}

/** Accumulates in chart order, so that a miss finalized late breaks the chain at that note. */
export function computeTally(run: Run): Tally {
  return getDirtyAttempts(run).reduce(addAttempt, run.finalizedTally);
}

/** A Beat or a Scratch stays open until its end even if missed, because presses during it are not strays. */
function isFinal(attempt: Attempt, watermarkMs: number): boolean {
  const { verdict, note, finalizedTickCount } = attempt;
  if (isHit(attempt)) return finalizedTickCount === note.ticks.length;
  return verdict !== null && (watermarkMs >= note.endMs || (note.type !== 'beat' && note.type !== 'scratch'));
}

/** Finalizes the misses and ticks that no gesture after `watermarkMs` can change. */
export function finalizeAttempts(run: Run, watermarkMs: number): void {
  for (const attempt of getOpenAttempts(run, watermarkMs)) {
    const { note } = attempt;
    if (isHit(attempt)) finalizeTicks(attempt, run.windows, watermarkMs);
    if (attempt.verdict !== null || watermarkMs < getHeadDeadlineMs(note, run.windows)) continue;
    markDirty(run, attempt);
    attempt.verdict = note.type === 'ad-lib' || note.atMs <= run.graceUntilMs ? 'skipped' : 'miss';
  }
  for (const attempt of getDirtyAttempts(run)) {
    if (!isFinal(attempt, watermarkMs)) return;
    run.finalizedTally = addAttempt(run.finalizedTally, attempt);
    run.finalizedCount += 1;
  }
}
