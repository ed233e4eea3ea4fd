import {
  type BeatClock,
  createBeatClock,
  findUnplayableNotes,
  getNoteLength,
  MIN_RUN_MS,
  type Note,
  REQUIRED_HANDS,
  type Timing,
} from '../chart/index.ts';

/** A long note ends this long before its thumb is needed for another note. */
const RELEASE_MS = 60;

/** Shortens `note` to end before another note at `neededMs`. Converts it to a tap or Critical if no length remains. */
function truncateNote(note: Note, neededMs: number, clock: BeatClock): Note {
  const { beat } = note;
  const lengthMs = neededMs - RELEASE_MS - clock.beatToMs(beat);
  const length = clock.msToBeat(neededMs - RELEASE_MS) - beat;
  if (!('length' in note) || lengthMs < RELEASE_MS || length <= 0) {
    return { type: note.type === 'critical-hold' || note.type === 'critical' ? 'critical' : 'tap', beat };
  }
  const isRun = note.type === 'beat' || note.type === 'scratch';
  return isRun && lengthMs < MIN_RUN_MS ? { type: 'hold', beat, length } : { ...note, length };
}

/**
 * Adapts a dance-pad or keyboard chart to two thumbs. Long notes are shortened where a thumb is needed. Only the third
 * and later notes of a chord, and notes before the audio starts, are removed.
 */
export function fitToTwoThumbs(notes: Note[], timing: Timing): Note[] {
  const clock = createBeatClock(timing);
  const getEndMs = (note: Note): number => clock.beatToMs(note.beat + getNoteLength(note));
  const fittedNotes: Note[] = [];
  let activeNotes: { index: number; note: Note }[] = [];
  for (const note of notes.filter(({ beat }) => clock.beatToMs(beat) >= 0)) {
    const atMs = clock.beatToMs(note.beat);
    const countRequiredThumbs = (): number =>
      activeNotes.reduce((count, active) => count + REQUIRED_HANDS[active.note.type], 0) + REQUIRED_HANDS[note.type];
    activeNotes = activeNotes.filter((active) => getEndMs(active.note) > atMs - 1);
    for (const heldNote of activeNotes.filter((active) => clock.beatToMs(active.note.beat) < atMs - 1)) {
      if (countRequiredThumbs() <= 2) break;
      fittedNotes[heldNote.index] = truncateNote(heldNote.note, atMs, clock);
      activeNotes = activeNotes.filter((active) => active !== heldNote);
    }
    if (countRequiredThumbs() <= 2) activeNotes.push({ index: fittedNotes.push(note) - 1, note });
  }
  const unplayableIndexes = new Set(findUnplayableNotes(fittedNotes, timing).map(({ index }) => index));
  return fittedNotes.filter((_, index) => !unplayableIndexes.has(index));
}
