// A stray is a press that hits no note. One per bar is free, for finding ad-libs; each further one spoils the next
// note. Steady tapping in tempo would still hit most of a dense chart, so sustained strays spoil every note.
import { EPSILON_MS, MASHING, MAX_CRITICAL_SPREAD_MS, PAUSE, STRAY } from '../tuning.ts';
import { getOpenAttempts, type Hand, isHit, markDirty, RELEASED_BOOSTER, type Run } from './run.ts';

/** Input continues throughout a Beat or a Scratch, whether or not its start was hit. */
function isDuringRoll(run: Run, atMs: number): boolean {
  const rolls = getOpenAttempts(run, atMs).filter(({ note }) => note.type === 'beat' || note.type === 'scratch');
  return rolls.some(({ note }) => atMs <= note.endMs + run.windows.good);
}

const hasRested = ({ lastPress }: Run, atMs: number): boolean => atMs - lastPress.atMs > MASHING.restMs;

export function isMashing(run: Run, atMs: number): boolean {
  return run.strayCountSinceRest >= MASHING.strays && !hasRested(run, atMs);
}

/** Records a press, and returns whether it would be a stray if it hit no note. Two simultaneous thumbs count once. */
export function recordPress(run: Run, source: Hand | 'swing', atMs: number): boolean {
  const previousPress = run.lastPress;
  const isSimultaneous = atMs - previousPress.atMs <= MAX_CRITICAL_SPREAD_MS + EPSILON_MS;
  const isSecondThumb = !previousPress.isSecondThumb && previousPress.source !== source && isSimultaneous;
  if (hasRested(run, atMs)) run.strayCountSinceRest = 0;
  run.lastPress = { source, atMs, isSecondThumb };
  const isInGracePeriod = atMs <= run.graceUntilMs || atMs <= run.pausedMs + PAUSE.regrabMs;
  return !isSecondThumb && !isInGracePeriod && !isDuringRoll(run, atMs);
}

export function penalizeStray(run: Run, atMs: number): void {
  const beat = run.clock.msToBeat(atMs);
  const bar = Math.floor((beat + STRAY.earlyBeats) / STRAY.beatsPerBar);
  if (bar > run.lastFreeStrayBar) {
    run.lastFreeStrayBar = bar;
    return;
  }
  run.strayCountSinceRest += 1;
  const nextAttempt = getOpenAttempts(run, run.clock.beatToMs(beat + STRAY.beatsPerBar)).find(
    (attempt) => attempt.note.atMs > atMs && attempt.note.type !== 'ad-lib' && !isHit(attempt),
  );
  if (!nextAttempt) return;
  markDirty(run, nextAttempt);
  nextAttempt.isSpoiled = true;
}

/** Ends the touch of `hand`. A resting thumb is not penalized. */
export function endTouch(run: Run, hand: Hand, atMs: number): void {
  const { pressedMs, isPendingStray } = run.boosters[hand];
  if (isPendingStray && pressedMs !== null && atMs - pressedMs < STRAY.restingMs) penalizeStray(run, pressedMs);
  run.boosters[hand] = RELEASED_BOOSTER;
}
