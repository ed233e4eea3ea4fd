// Gestures may arrive late and in any order. Those before the watermark are judged permanently. The rest are judged
// provisionally, on a copy, and re-judged whenever an earlier one arrives.
import type { Player } from 'swingcast/sdk';
import type { Course } from '../course.ts';
import type { Difficulty } from '../music/chart/index.ts';
import { EPSILON_MS } from '../tuning.ts';
import { finalizeAttempts, listDeadlines } from './finalize.ts';
import { createRun, resetRun, type Run } from './run.ts';
import { EMPTY_TALLY, type Tally, type Verdict } from './score.ts';
import { applyInputs, type TimedInput } from './timed-input.ts';

/** One seat's state during the song. */
export interface Rider {
  seat: number;
  presence: 'present' | 'away' | 'bot';
  /** Whether a bot has played some of this player's notes. */
  hadBotTakeover: boolean;
  inputOffsetMs: number;
  difficulty: Difficulty;
  /** The times after which a note or a tick can be finalized, in descending order. */
  deadlinesMs: number[];
  /** The state as of the last deadline that has passed. */
  committedRun: Run;
  /** The inputs since that deadline, sorted by time. */
  pendingInputs: TimedInput[];
  /** `committedRun` with `pendingInputs` applied. */
  currentRun: Run;
  /** The verdict last emitted for each note, and the last emitted tally. */
  emittedVerdicts: (Verdict | null)[];
  tally: Tally;
}

export function createRider({ seat, control, inputOffsetMs }: Player, course: Course): Rider {
  return {
    seat,
    presence: control === 'bot' ? 'bot' : 'present',
    hadBotTakeover: false,
    inputOffsetMs,
    difficulty: course.difficulty,
    deadlinesMs: listDeadlines(course).reverse(),
    committedRun: createRun(course),
    pendingInputs: [],
    currentRun: createRun(course),
    emittedVerdicts: course.notes.map(() => null),
    tally: EMPTY_TALLY,
  };
}

function replayPendingInputs({ currentRun, committedRun, pendingInputs }: Rider): void {
  resetRun(currentRun, committedRun);
  applyInputs(currentRun, pendingInputs);
}

export function addInput(rider: Rider, input: TimedInput): void {
  const { pendingInputs } = rider;
  const isLatest = input.atMs > (pendingInputs[pendingInputs.length - 1]?.atMs ?? -Infinity);
  if (isLatest) {
    pendingInputs.push(input);
    return applyInputs(rider.currentRun, [input]);
  }
  const insertionIndex = pendingInputs.findIndex(({ atMs }) => atMs > input.atMs);
  pendingInputs.splice(insertionIndex < 0 ? pendingInputs.length : insertionIndex, 0, input);
  replayPendingInputs(rider);
}

/** Commits each deadline that the watermark has passed. Returns whether there was any. */
export function commitDeadlines(rider: Rider, isBeforeWatermark: (timestampMs: number) => boolean): boolean {
  const { deadlinesMs, committedRun, pendingInputs } = rider;
  const initialDeadlineCount = deadlinesMs.length;
  for (;;) {
    const deadlineMs = deadlinesMs[deadlinesMs.length - 1];
    if (deadlineMs === undefined || !isBeforeWatermark(deadlineMs + rider.inputOffsetMs)) break;
    deadlinesMs.pop();
    const dueCount = pendingInputs.filter(({ atMs }) => atMs <= deadlineMs + EPSILON_MS).length;
    applyInputs(committedRun, pendingInputs.splice(0, dueCount));
    finalizeAttempts(committedRun, deadlineMs);
  }
  if (deadlinesMs.length === initialDeadlineCount) return false;
  replayPendingInputs(rider);
  return true;
}
