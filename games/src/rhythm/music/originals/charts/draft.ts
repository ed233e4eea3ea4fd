import { STEPS_PER_BAR } from 'swingcast/sdk';
import { ALLOWED_NOTE_TYPES, getNoteLength, MIN_GAP_MS, type Note, type NoteType } from '../../chart/index.ts';
import type { LevelStyle } from './level-styles.ts';

/** Minimum gap before and after each note type. */
const MIN_CLEARANCE_MS: Record<NoteType, number> = {
  tap: 0,
  hold: 120,
  critical: 180,
  'critical-hold': 180,
  slide: 180,
  'slide-hold': 180,
  beat: 180,
  scratch: 180,
  'dual-slide': 240,
  // Large enough that a press aimed at an adjacent note is unlikely to hit it.
  'ad-lib': 240,
};
/** Notes closer than this form a burst, played with alternating thumbs. */
const BURST_GAP_MS = 160;
/** A burst with gaps this short is tiring, so its duration is capped on every level. */
const FAST_BURST = { gapMs: 100, maxDurationMs: 400 };
const LEAD_IN_MS = 2500;
/** No note overlaps more than this many other notes. */
const MAX_OVERLAP_COUNT = STEPS_PER_BAR;

/** A level under construction, which accepts a note only if it remains comfortable for two thumbs. */
export interface LevelDraft {
  notes: readonly Note[];
  /** Returns true if `note` was added. */
  tryAddNote(note: Note): boolean;
}

export function createDraft(style: LevelStyle, msPerBeat: number): LevelDraft {
  const notes: Note[] = [];
  const gapMs = MIN_GAP_MS[style.difficulty];

  function hasConflict(earlierNote: Note, laterNote: Note): boolean {
    const startGapMs = (laterNote.beat - earlierNote.beat) * msPerBeat;
    const freeMs = startGapMs - getNoteLength(earlierNote) * msPerBeat;
    const clearanceMs = Math.max(1, gapMs, MIN_CLEARANCE_MS[earlierNote.type], MIN_CLEARANCE_MS[laterNote.type]);
    if (freeMs >= clearanceMs) return false;
    const isThumbFree = style.tapOverlapTypes.includes(earlierNote.type) && laterNote.type === 'tap';
    return !(isThumbFree && laterNote.beat % 0.5 === 0 && startGapMs > BURST_GAP_MS && freeMs <= 0);
  }

  /** Returns the duration of the run of notes at most `withinMs` apart if a note at `beat` is inserted at `index`. */
  function getBurstMs(beat: number, index: number, withinMs: number): number {
    const findBurstEdge = (from: number, step: number): number => {
      let edgeBeat = beat;
      for (let noteIndex = from, note = notes[noteIndex]; note; note = notes[(noteIndex += step)]) {
        if (Math.abs(note.beat - edgeBeat) * msPerBeat > withinMs) break;
        edgeBeat = note.beat;
      }
      return edgeBeat;
    };
    return (findBurstEdge(index, 1) - findBurstEdge(index - 1, -1)) * msPerBeat;
  }

  function tryAddNote(note: Note): boolean {
    const { beat, type } = note;
    if (!ALLOWED_NOTE_TYPES[style.difficulty].includes(type)) return false;
    if (beat % style.grid !== 0 || beat * msPerBeat < LEAD_IN_MS) return false;
    const nextIndex = notes.findIndex((neighbour) => neighbour.beat >= beat);
    const index = nextIndex === -1 ? notes.length : nextIndex;
    const earlierNotes = notes.slice(Math.max(0, index - MAX_OVERLAP_COUNT), index);
    if (earlierNotes.some((neighbour) => hasConflict(neighbour, note))) return false;
    if (notes.slice(index, index + MAX_OVERLAP_COUNT).some((neighbour) => hasConflict(note, neighbour))) return false;
    if (getBurstMs(beat, index, BURST_GAP_MS) > style.maxBurstMs) return false;
    if (getBurstMs(beat, index, FAST_BURST.gapMs) > FAST_BURST.maxDurationMs) return false;
    notes.splice(index, 0, note);
    return true;
  }

  return { notes, tryAddNote };
}
