import { BEATS_PER_BAR, type Performance } from 'swingcast/sdk';
import { type Direction, getNoteLength, MIN_GAP_MS, MIN_RUN_MS, type Note } from '../../chart/index.ts';
import type { Rail } from '../../rail/generate-rail.ts';
import { createDraft, type LevelDraft } from './draft.ts';
import type { LevelStyle } from './level-styles.ts';
import { findRuns, findSoundByRole, groupSoundsByStep, type SoundGroup } from './sound-groups.ts';

/** One ad-lib per this many notes keeps ad-libs under 2%. */
const NOTES_PER_AD_LIB = 55;
const MIN_HOLD_SOUND_BEATS = 1.5;
const MIN_SLIDE_SOUND_BEATS = 0.75;
const MIN_SLIDE_TURN_DEGREES = 20;
/** Mirrored pairs, which are the easiest for two thumbs. */
const DUAL_SLIDE_DIRECTIONS: [Direction, Direction][] = [
  ['W', 'E'],
  ['NW', 'NE'],
  ['E', 'W'],
  ['SW', 'SE'],
];

interface ChartingContext {
  performance: Performance;
  soundGroups: SoundGroup[];
  style: LevelStyle;
  rail: Rail;
}

/** Drum rolls become Beat notes, and runs of sounds with the `scratch` role become Scratch notes. */
function addRunNotes(draft: LevelDraft, { soundGroups, performance }: ChartingContext): void {
  const runs = [
    ...findRuns(soundGroups, 'scratch').map((run): Note => ({ type: 'scratch', ...run })),
    ...findRuns(soundGroups, 'snare').map((run): Note => ({ type: 'beat', ...run })),
  ];
  for (const run of runs) if (getNoteLength(run) * performance.msPerBeat >= MIN_RUN_MS) draft.tryAddNote(run);
}

/** Ends a hold shortly before the melody note does, leaving time for the next note; 0 if the sound is too short. */
function computeHoldBeats(soundGroup: SoundGroup, { style, performance }: ChartingContext): number {
  const melodyBeats = findSoundByRole(soundGroup, 'melody')?.length ?? 0;
  if (melodyBeats < MIN_HOLD_SOUND_BEATS) return 0;
  const releaseBeats = MIN_GAP_MS[style.difficulty] > performance.msPerBeat / 2 ? 1 : 0.5;
  return Math.max(1, Math.floor(2 * (melodyBeats - releaseBeats)) / 2);
}

/** Cymbal crashes become Criticals, and chord stabs become Dual Slides. */
function addAccentNotes(draft: LevelDraft, context: ChartingContext): void {
  let stabCount = 0;
  for (const soundGroup of context.soundGroups) {
    const { beat } = soundGroup;
    const length = computeHoldBeats(soundGroup, context);
    if (findSoundByRole(soundGroup, 'crash')) {
      if (length === 0) draft.tryAddNote({ type: 'critical', beat });
      else draft.tryAddNote({ type: 'critical-hold', beat, length });
    } else if (findSoundByRole(soundGroup, 'stab')) {
      const directions = DUAL_SLIDE_DIRECTIONS[stabCount++ % DUAL_SLIDE_DIRECTIONS.length];
      if (!directions || !draft.tryAddNote({ type: 'dual-slide', beat, directions }))
        draft.tryAddNote({ type: 'critical', beat });
    }
  }
}

/** Long melody notes become holds. Those of at least `MIN_SLIDE_SOUND_BEATS` become slides where the rail turns. */
function addMelodyNotes(draft: LevelDraft, context: ChartingContext): void {
  const { soundGroups, rail, style } = context;
  let lastSlideBeat = 0;
  for (const soundGroup of soundGroups) {
    const { beat } = soundGroup;
    const length = computeHoldBeats(soundGroup, context);
    const direction = rail.getDirectionAt(beat);
    const slide: Note = length ? { type: 'slide-hold', beat, direction, length } : { type: 'slide', beat, direction };
    const isLongEnough = (findSoundByRole(soundGroup, 'melody')?.length ?? 0) >= MIN_SLIDE_SOUND_BEATS;
    const isOnTurn = beat % 1 === 0 && Math.abs(rail.getTurnAt(beat)) >= MIN_SLIDE_TURN_DEGREES;
    if (isLongEnough && isOnTurn && beat - lastSlideBeat >= style.minSlideGapBeats && draft.tryAddNote(slide))
      lastSlideBeat = beat;
    else if (length > 0) draft.tryAddNote({ type: 'hold', beat, length });
  }
}

const getBarIndex = (beat: number): number => Math.floor(beat / BEATS_PER_BAR);

/** Fills each bar with its most important sound groups, so that similar bars get similar notes. */
function addTapNotes(draft: LevelDraft, { soundGroups, performance, style }: ChartingContext): void {
  const [quietNoteCount, loudNoteCount] = style.maxNotesPerBar;
  const remainingByBar = performance.bars.map(({ section }) =>
    Math.round(quietNoteCount + (loudNoteCount - quietNoteCount) * section.energy),
  );
  for (const { beat } of draft.notes) remainingByBar[getBarIndex(beat)] = (remainingByBar[getBarIndex(beat)] ?? 0) - 1;
  for (const { beat } of [...soundGroups].sort((a, b) => b.importance - a.importance || a.beat - b.beat)) {
    const remainingCount = remainingByBar[getBarIndex(beat)] ?? 0;
    if (remainingCount > 0 && draft.tryAddNote({ type: 'tap', beat }))
      remainingByBar[getBarIndex(beat)] = remainingCount - 1;
  }
}

function generateNotes(context: ChartingContext, adLibBeats: number[]): Note[] {
  const draft = createDraft(context.style, context.performance.msPerBeat);
  for (const beat of adLibBeats) draft.tryAddNote({ type: 'ad-lib', beat });
  for (const addNotes of [addRunNotes, addAccentNotes, addMelodyNotes, addTapNotes]) addNotes(draft, context);
  return [...draft.notes];
}

/** Every note starts on a sound in the score. Ad-libs are placed on sounds with the `secret` role. */
export function chooseNotes(performance: Performance, style: LevelStyle, rail: Rail): Note[] {
  const context = { performance, style, rail, soundGroups: groupSoundsByStep(performance.sounds) };
  const secretBeats = performance.sounds.filter(({ role }) => role === 'secret').map(({ beat }) => beat);
  const notes = generateNotes(context, secretBeats);
  const maxAdLibCount = Math.floor(notes.length / NOTES_PER_AD_LIB);
  return maxAdLibCount >= secretBeats.length ? notes : generateNotes(context, secretBeats.slice(0, maxAdLibCount));
}
