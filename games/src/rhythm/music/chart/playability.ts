import type { Text } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { type Difficulty, getNoteLength, type Note, type NoteType, type Timing } from './format.ts';
import { createBeatClock } from './timing.ts';

export const REQUIRED_HANDS: Record<NoteType, 1 | 2> = {
  tap: 1,
  hold: 1,
  slide: 1,
  'slide-hold': 1,
  scratch: 1,
  'ad-lib': 1,
  beat: 2,
  critical: 2,
  'critical-hold': 2,
  'dual-slide': 2,
};

/** Minimum time between consecutive note starts in built-in and generated charts. */
export const MIN_GAP_MS: Record<Difficulty, number> = { easy: 500, normal: 250, hard: 125, expert: 0 };

const EASY_TYPES: NoteType[] = ['tap', 'hold', 'ad-lib'];
const NORMAL_TYPES: NoteType[] = [...EASY_TYPES, 'slide', 'critical'];
const HARD_TYPES: NoteType[] = [...NORMAL_TYPES, 'scratch', 'beat', 'slide-hold'];
/** Applies to built-in and generated charts. */
export const ALLOWED_NOTE_TYPES: Record<Difficulty, readonly NoteType[]> = {
  easy: EASY_TYPES,
  normal: NORMAL_TYPES,
  hard: HARD_TYPES,
  expert: [...HARD_TYPES, 'dual-slide', 'critical-hold'],
};

/** Minimum duration of a Beat or Scratch note. */
export const MIN_RUN_MS = 500;

/** Times closer than this are treated as equal, because converting beats to milliseconds is inexact. */
export const TIME_EPSILON_MS = 0.001;

interface PlayabilityIssue {
  /** Zero-based index of the note. */
  index: number;
  reason: Text;
}

/**
 * Returns the notes that two thumbs cannot play; removing them leaves a playable chart. A thumb is busy from a note's
 * start until just after its end, so one thumb may tap while the other holds.
 */
export function findUnplayableNotes(notes: readonly Note[], timing: Timing): PlayabilityIssue[] {
  const clock = createBeatClock(timing);
  const issues: PlayabilityIssue[] = [];
  let busyUntilMs: number[] = [];
  notes.forEach((note, index) => {
    const { type } = note;
    const atMs = clock.beatToMs(note.beat);
    const endMs = clock.beatToMs(note.beat + getNoteLength(note));
    busyUntilMs = busyUntilMs.filter((untilMs) => untilMs + TIME_EPSILON_MS >= atMs);
    if ((type === 'beat' || type === 'scratch') && endMs - atMs + TIME_EPSILON_MS < MIN_RUN_MS) {
      issues.push({ index, reason: msg('a {type} must last at least {least} ms', { type, least: MIN_RUN_MS }) });
    } else if (busyUntilMs.length + REQUIRED_HANDS[type] > 2) {
      issues.push({ index, reason: msg('this {type} would need a third thumb', { type }) });
    } else {
      busyUntilMs.push(...Array<number>(REQUIRED_HANDS[type]).fill(endMs));
    }
  });
  return issues;
}
