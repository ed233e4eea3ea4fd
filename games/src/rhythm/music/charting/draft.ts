import { type BeatClock, type Difficulty, getNoteLength, type Note, type NoteType } from '../chart/index.ts';
import type { Rail } from '../rail/generate-rail.ts';
import type { RankedCandidate } from './note-candidates.ts';

export interface NoteSlot {
  candidate: RankedCandidate;
  /** Null if a long note has replaced it. */
  note: Note | null;
  /** True if the note has its final type, or is too close to a note that needs a free thumb. */
  isFinal: boolean;
}

interface DraftContext {
  rules: LevelRules;
  allowedTypes: readonly NoteType[];
  clock: BeatClock;
  rail: Rail;
  /** Minimum time from the end of a long note to the next note. */
  releaseMs: number;
  /** Times of all onsets in the phrase, whether or not this level has a note for them. */
  onsetsMs: number[];
}

interface LevelRules {
  /** Grid subdivisions per beat, which also caps the note density. */
  division: number;
  /** Whether one thumb may have to tap while the other holds. */
  allowsTapsDuringHolds: boolean;
  /** Rail distance per beat. Denser notes need more. */
  beatLength: number;
}

export const LEVEL_RULES: Record<Difficulty, LevelRules> = {
  easy: { division: 1, allowsTapsDuringHolds: false, beatLength: 1 },
  normal: { division: 2, allowsTapsDuringHolds: false, beatLength: 1 },
  hard: { division: 4, allowsTapsDuringHolds: true, beatLength: 1.2 },
  expert: { division: 16, allowsTapsDuringHolds: true, beatLength: 1.5 },
};

interface PhraseBounds {
  /** End time of the previous phrase's notes. */
  freeFromMs: number;
  nextNoteMs: number;
  /** The last beat that a long note may reach. */
  lastBeat: number;
}

export type SlotPredicate = (slot: NoteSlot) => boolean;

/** The notes of one phrase. They start as taps and are then converted to other types. */
export class PhraseDraft {
  readonly slots: NoteSlot[];
  readonly context: DraftContext;
  private readonly bounds: PhraseBounds;

  constructor(candidates: RankedCandidate[], context: DraftContext, bounds: PhraseBounds) {
    this.context = context;
    this.bounds = bounds;
    this.slots = candidates.map((candidate) => ({
      candidate,
      note: { type: 'tap', beat: candidate.beat },
      isFinal: false,
    }));
  }

  get notes(): Note[] {
    return this.slots.flatMap(({ note }) => (note ? [note] : []));
  }

  get unassignedSlots(): NoteSlot[] {
    return this.slots.filter(({ isFinal }) => !isFinal);
  }

  /** Returns the latest end time of the notes that start before `beforeMs`. */
  getBusyUntilMs(beforeMs = Infinity): number {
    let lastBeat = -Infinity;
    for (const { candidate, note } of this.slots) {
      if (note && candidate.atMs < beforeMs) lastBeat = Math.max(lastBeat, note.beat + getNoteLength(note));
    }
    return Math.max(this.bounds.freeFromMs, this.context.clock.beatToMs(lastBeat));
  }

  /** Returns the shorter of the gaps before and after the note in `slot`. */
  getClearanceMs(slot: NoteSlot): number {
    const { atMs } = slot.candidate;
    return Math.min(atMs - this.getBusyUntilMs(atMs), this.getNextNoteMs(slot, () => true) - atMs);
  }

  /** Returns the maximum length in beats, as a multiple of `step`, before the next note that `isBlocking` matches. */
  getMaxLength(slot: NoteSlot, step: number, isBlocking: SlotPredicate): number {
    const { clock, releaseMs } = this.context;
    const endBeat = Math.min(this.bounds.lastBeat, clock.msToBeat(this.getNextNoteMs(slot, isBlocking) - releaseMs));
    return Math.floor((endBeat - slot.candidate.beat) / step + 1e-9) * step;
  }

  /** Removes the notes that a long `note` overlaps, unless `retainOverlapping` leaves them for the other thumb. */
  assignNote(slot: NoteSlot, note: Note, { retainOverlapping = false } = {}): void {
    Object.assign(slot, { note, isFinal: true });
    if (getNoteLength(note) === 0) return;
    const { clock, releaseMs } = this.context;
    const freeMs = clock.beatToMs(note.beat + getNoteLength(note)) + releaseMs;
    const isOverlapped: SlotPredicate = ({ candidate }) => candidate.beat > note.beat && candidate.atMs < freeMs - 1e-6;
    for (const overlappedSlot of this.slots.filter(isOverlapped)) {
      Object.assign(overlappedSlot, { note: retainOverlapping ? overlappedSlot.note : null, isFinal: true });
    }
  }

  private getNextNoteMs({ candidate }: NoteSlot, isBlocking: SlotPredicate): number {
    const next = this.slots.find((slot) => slot.candidate.beat > candidate.beat && slot.note && isBlocking(slot));
    return next?.candidate.atMs ?? this.bounds.nextNoteMs;
  }
}
