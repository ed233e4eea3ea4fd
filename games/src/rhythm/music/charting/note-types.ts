import { type Direction, DIRECTIONS, MIN_GAP_MS, MIN_RUN_MS, type Note, type NoteType } from '../chart/index.ts';
import type { NoteSlot, PhraseDraft, SlotPredicate } from './draft.ts';

/** Minimum gap on either side of a note. */
const MIN_CLEARANCE_MS = { slide: 200, bothThumbs: 140, long: 100 };
const MIN_ACCENT_STRENGTH = 0.6;
const MIN_HOLD_MS = 280;
const MAX_HOLD_BEATS = 4;
/** Maximum length of a hold that replaces or overlaps other notes. */
const MAX_OVERLAPPING_HOLD_BEATS = 2;
/** Maximum gap between consecutive onsets in a run. */
const MAX_RUN_GAP_MS = 165;
const MIN_SLIDE_INTERVAL_BEATS = 4;
const SHARP_TURN_DEGREES = 25;

const isTypeAllowed = (draft: PhraseDraft, type: NoteType): boolean => draft.context.allowedTypes.includes(type);
const isSlotFinal = ({ isFinal }: NoteSlot): boolean => isFinal;
const getAbsoluteTurn = (draft: PhraseDraft, { candidate }: NoteSlot): number =>
  Math.abs(draft.context.rail.getTurnAt(candidate.beat));

function findBestSlot(slots: NoteSlot[], getScore: (slot: NoteSlot) => number): NoteSlot | undefined {
  return [...slots].sort((a, b) => getScore(b) - getScore(a))[0];
}

function rotateDirection(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths + DIRECTIONS.length) % DIRECTIONS.length] ?? direction;
}

/** Returns the length in beats of a hold at `slot`, or 0 if the sustain or the clearance is too short. */
function computeHoldLength(draft: PhraseDraft, slot: NoteSlot, maxBeats: number, isBlocking: SlotPredicate): number {
  const { clock } = draft.context;
  const { beat, atMs, sustainMs } = slot.candidate;
  if (atMs - draft.getBusyUntilMs(atMs) < MIN_CLEARANCE_MS.long) return 0;
  const sustainBeats = Math.round((clock.msToBeat(atMs + sustainMs) - beat) * 2) / 2;
  const length = Math.min(maxBeats, sustainBeats, draft.getMaxLength(slot, 1 / 2, isBlocking));
  return clock.beatToMs(beat + length) - atMs >= MIN_HOLD_MS ? length : 0;
}

/** The phrase's last fast run of onsets becomes a Beat if it starts on a bass onset, or else a Scratch. */
function assignRun(draft: PhraseDraft): void {
  const { clock, onsetsMs } = draft.context;
  for (const slot of draft.unassignedSlots.reverse()) {
    const { beat, atMs, isBass } = slot.candidate;
    const length = Math.ceil(clock.msToBeat(atMs + MIN_RUN_MS) - beat);
    const endMs = clock.beatToMs(beat + length);
    if (!Number.isInteger(beat) || length > draft.getMaxLength(slot, 1, isSlotFinal)) continue;
    if (atMs - draft.getBusyUntilMs(atMs) < MIN_CLEARANCE_MS.long / 2) continue;
    const runTimesMs = [...onsetsMs.filter((onsetMs) => onsetMs >= atMs && onsetMs < endMs), endMs];
    if (runTimesMs.some((onsetMs, index) => onsetMs - (runTimesMs[index - 1] ?? onsetMs) > MAX_RUN_GAP_MS)) continue;
    draft.assignNote(slot, { type: isBass ? 'beat' : 'scratch', beat, length });
    return;
  }
}

/** The strongest downbeat becomes a Critical, or a Critical Hold if its sound is sustained. */
function assignAccent(draft: PhraseDraft): void {
  const isEligible = (slot: NoteSlot): boolean =>
    slot.candidate.isDownbeat &&
    slot.candidate.strength >= MIN_ACCENT_STRENGTH &&
    draft.getClearanceMs(slot) >= MIN_CLEARANCE_MS.bothThumbs;
  const slot = findBestSlot(draft.unassignedSlots.filter(isEligible), ({ candidate }) => candidate.importance);
  if (!slot) return;
  const { beat } = slot.candidate;
  // Only in a dense phrase may the hold replace the notes that it overlaps.
  const denseSlots = draft.slots.filter((otherSlot) => draft.getClearanceMs(otherSlot) < MIN_GAP_MS.hard);
  const isDense = denseSlots.length > draft.slots.length / 3;
  const maxLength = isDense
    ? computeHoldLength(draft, slot, 1, isSlotFinal)
    : computeHoldLength(draft, slot, MAX_HOLD_BEATS, () => true);
  const length = isTypeAllowed(draft, 'critical-hold') ? maxLength : 0;
  draft.assignNote(slot, length >= 1 ? { type: 'critical-hold', beat, length } : { type: 'critical', beat });
}

function assignDualSlide(draft: PhraseDraft): void {
  const isEligible = (slot: NoteSlot): boolean =>
    Number.isInteger(slot.candidate.beat) &&
    getAbsoluteTurn(draft, slot) >= SHARP_TURN_DEGREES &&
    draft.getClearanceMs(slot) >= MIN_CLEARANCE_MS.slide;
  const getScore = (slot: NoteSlot): number => getAbsoluteTurn(draft, slot) * slot.candidate.importance;
  const slot = findBestSlot(draft.unassignedSlots.filter(isEligible), getScore);
  if (!slot) return;
  const { beat } = slot.candidate;
  const railDirection = draft.context.rail.getDirectionAt(beat);
  const directions: [Direction, Direction] = [rotateDirection(railDirection, 1), rotateDirection(railDirection, -1)];
  draft.assignNote(slot, { type: 'dual-slide', beat, directions });
}

function createHoldNote(draft: PhraseDraft, slot: NoteSlot, length: number): Note {
  const { beat } = slot.candidate;
  const isOnTurn = Number.isInteger(beat) && getAbsoluteTurn(draft, slot) >= SHARP_TURN_DEGREES;
  if (!isTypeAllowed(draft, 'slide-hold') || !isOnTurn) return { type: 'hold', beat, length };
  return { type: 'slide-hold', beat, length, direction: draft.context.rail.getDirectionAt(beat) };
}

/** Sounds that sustain into a gap become holds. With no such gap, the best sustained sound holds over other notes. */
function assignHolds(draft: PhraseDraft): void {
  const minLength = draft.context.rules.division <= 2 ? 1 : 1 / 2;
  for (const slot of draft.unassignedSlots) {
    const length = computeHoldLength(draft, slot, MAX_HOLD_BEATS, () => true);
    if (length >= minLength) draft.assignNote(slot, createHoldNote(draft, slot, length));
  }
  if (draft.notes.some((note) => note.type === 'hold' || note.type === 'slide-hold')) return;
  const isBlocking: SlotPredicate = ({ isFinal, candidate }) => isFinal || candidate.isDownbeat;
  const getLength = (slot: NoteSlot): number => computeHoldLength(draft, slot, MAX_OVERLAPPING_HOLD_BEATS, isBlocking);
  const eligibleSlots = draft.unassignedSlots.filter((slot) => getLength(slot) >= 1);
  const bestSlot = findBestSlot(eligibleSlots, (slot) => getLength(slot) * slot.candidate.importance);
  const retainOverlapping = draft.context.rules.allowsTapsDuringHolds;
  if (bestSlot) draft.assignNote(bestSlot, createHoldNote(draft, bestSlot, getLength(bestSlot)), { retainOverlapping });
}

/** Places slides on the rail's sharpest turns, in the direction of travel. */
function assignSlides(draft: PhraseDraft): void {
  const eligibleSlots = draft.unassignedSlots.filter(
    (slot) => Number.isInteger(slot.candidate.beat) && draft.getClearanceMs(slot) >= MIN_CLEARANCE_MS.slide,
  );
  const slideBeats: number[] = [];
  for (const slot of eligibleSlots.sort((a, b) => getAbsoluteTurn(draft, b) - getAbsoluteTurn(draft, a))) {
    const { beat } = slot.candidate;
    const isSharpEnough = getAbsoluteTurn(draft, slot) >= (slideBeats.length === 0 ? 1 : SHARP_TURN_DEGREES);
    if (!isSharpEnough || slideBeats.some((slideBeat) => Math.abs(slideBeat - beat) < MIN_SLIDE_INTERVAL_BEATS))
      continue;
    slideBeats.push(beat);
    draft.assignNote(slot, { type: 'slide', beat, direction: draft.context.rail.getDirectionAt(beat) });
  }
}

export function assignNoteTypes(draft: PhraseDraft): void {
  if (isTypeAllowed(draft, 'critical')) assignAccent(draft);
  if (isTypeAllowed(draft, 'beat')) assignRun(draft);
  if (isTypeAllowed(draft, 'dual-slide')) assignDualSlide(draft);
  assignHolds(draft);
  if (isTypeAllowed(draft, 'slide')) assignSlides(draft);
}

const NOTES_PER_AD_LIB = 50;

/** Converts one tap in fifty to an ad-lib: each group's most audible onset that is not a downbeat or phrase start. */
export function assignAdLibs(slots: NoteSlot[]): void {
  const adLibCount = Math.floor(slots.length / NOTES_PER_AD_LIB);
  const getGroupStart = (groupIndex: number): number => Math.floor((groupIndex * slots.length) / adLibCount);
  const isEligible: SlotPredicate = ({ isFinal, candidate }) =>
    !isFinal && !candidate.isPhraseStart && !candidate.isDownbeat;
  for (let groupIndex = 0; groupIndex < adLibCount; groupIndex += 1) {
    const group = slots.slice(getGroupStart(groupIndex), getGroupStart(groupIndex + 1));
    const slot = findBestSlot(group.filter(isEligible), ({ candidate }) => candidate.strength);
    if (slot) slot.note = { type: 'ad-lib', beat: slot.candidate.beat };
  }
}
