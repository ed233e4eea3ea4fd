import type { Options, Setup, Text } from 'swingcast/sdk';
import {
  type BeatClock,
  type Chart,
  createBeatClock,
  DIFFICULTIES,
  type Difficulty,
  findNearestLevel,
  getNoteLength,
  type Level,
  type Note,
  TIME_EPSILON_MS,
} from './music/chart/index.ts';
import { getDisplayTitle, type SongTitle } from './music/song.ts';
import { EXCERPT, LEAD_IN_MS, STRICT_GREAT_MS, TIMING_WINDOWS, type TimingWindows } from './tuning.ts';

/** A song's chart and the time range that is played. */
export interface Content extends Pick<SongTitle, 'titleText'> {
  chart: Chart;
  fromMs: number;
  toMs: number;
}

/** One beat of a long note, ending at `atMs`. The last tick ends with the note and may overlap the previous tick. */
export interface Tick {
  fromMs: number;
  atMs: number;
}

export type TimedNote = Note & { atMs: number; endMs: number; ticks: Tick[] };

/** The notes that one seat plays, in match time. */
export interface Course {
  difficulty: Difficulty;
  level: Level;
  notes: TimedNote[];
  windows: TimingWindows;
  clock: BeatClock;
}

function toOneThumbNote(note: Note): Note {
  switch (note.type) {
    case 'critical':
      return { beat: note.beat, type: 'tap' };
    case 'critical-hold':
    case 'beat':
      return { beat: note.beat, type: 'hold', length: note.length };
    case 'dual-slide':
      return { beat: note.beat, type: 'slide', direction: note.directions[0] };
    default:
      return note;
  }
}

/** Converts each two-thumb note to its one-thumb equivalent, and drops notes that overlap an earlier note. */
function arrangeForOneThumb(notes: Note[]): Note[] {
  const playableNotes: Note[] = [];
  let busyUntilBeat = -Infinity;
  for (const note of notes) {
    if (note.beat <= busyUntilBeat) continue;
    playableNotes.push(toOneThumbNote(note));
    busyUntilBeat = note.beat + getNoteLength(note);
  }
  return playableNotes;
}

export function getSelectedDifficulty(seatOptions: Options): Difficulty {
  return DIFFICULTIES.find((difficulty) => difficulty === seatOptions.difficulty) ?? 'easy';
}

export const getSongTitle = ({ chart, titleText }: Content): Text => getDisplayTitle({ title: chart.title, titleText });

export function getSongEndMs({ fromMs, toMs }: Content): number {
  return LEAD_IN_MS + toMs - fromMs;
}

function toTimedNote(note: Note, clock: BeatClock): TimedNote {
  const length = getNoteLength(note);
  // A length derived from milliseconds may exceed an integer by a rounding error.
  const tickCount = length > 0 ? Math.max(1, Math.ceil(length - 1e-6)) : 0;
  const ticks = Array.from({ length: tickCount }, (_, index) => {
    const beats = index === tickCount - 1 ? length : index + 1;
    return { fromMs: clock.beatToMs(note.beat + Math.max(0, beats - 1)), atMs: clock.beatToMs(note.beat + beats) };
  });
  return { ...note, atMs: clock.beatToMs(note.beat), endMs: clock.beatToMs(note.beat + length), ticks };
}

export function buildCourse(content: Content, requested: Difficulty, isStrict = false, isOneThumb = false): Course {
  const { chart, fromMs, toMs } = content;
  const { difficulty, level } = findNearestLevel(chart, requested);
  const clock = createBeatClock({ ...chart.timing, beatZeroMs: chart.timing.beatZeroMs - fromMs + LEAD_IN_MS });
  const earliestNoteMs = fromMs > 0 ? LEAD_IN_MS + EXCERPT.runUpMs - TIME_EPSILON_MS : -Infinity;
  const latestNoteEndMs = toMs < chart.durationMs ? getSongEndMs(content) - EXCERPT.runOutMs : Infinity;
  const notes = (isOneThumb ? arrangeForOneThumb(level.notes) : level.notes)
    .map((note) => toTimedNote(note, clock))
    .filter(({ atMs, endMs }) => atMs >= earliestNoteMs && endMs <= latestNoteEndMs);
  const windows = isStrict ? { ...TIMING_WINDOWS[difficulty], great: STRICT_GREAT_MS } : TIMING_WINDOWS[difficulty];
  return { difficulty, level, notes, windows, clock };
}

export function buildSeatCourse({ content, options, players }: Setup<Content>, seat: number): Course {
  const seatOptions = players.find((player) => player.seat === seat)?.options ?? {};
  const difficulty = getSelectedDifficulty(seatOptions);
  return buildCourse(content, difficulty, options.strict === true, seatOptions.oneThumb === true);
}
