import { type Text, TextError, textOf } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import {
  type BeatClock,
  createBeatClock,
  type Difficulty,
  getNoteLength,
  type Note,
  type Timing,
} from '../chart/index.ts';
import { checkDuration } from '../decode/limits.ts';

/** One chart from another game, with all its notes. */
export interface ImportedChart {
  /** The name assigned by its author. */
  name: string;
  /** Charts of one style, such as "dance-double", form the levels of one song. */
  style: string;
  /** The closest Swingcast difficulty. */
  likeness: Difficulty;
  notes: Note[];
}

/** A parsed .osu, .sm or .ssc file, without its audio. The song id hashes its JSON, so field names must not change. */
export interface ImportedSong {
  title: string;
  artist: string;
  audio: string;
  previewMs: number;
  timing: Timing;
  steps: ImportedChart[];
}

export interface ParseResult {
  game: 'osu' | 'stepmania';
  score: ImportedSong;
  /** File name of the cover image. */
  imageName: string;
  /** The cause for each skipped part. */
  errors: Text[];
}

export function parseNumber(text: string | undefined, fieldName: Text): number {
  const value = text?.trim() ? Number(text) : NaN;
  if (Number.isFinite(value)) return value;
  const actualText = (text ?? '').trim().slice(0, 20);
  throw new TextError(msg('{what} must be a number, not "{found}"', { what: fieldName, found: actualText }));
}

/** Maps `items` with `parse`. An item that throws is skipped, and its cause is appended to `errors`. */
export function parseValidItems<Item, Result>(
  items: Item[],
  errors: Text[],
  parse: (item: Item, index: number) => Result,
): Result[] {
  return items.flatMap((item, index) => {
    try {
      return [parse(item, index)];
    } catch (error) {
      errors.push(textOf(error));
      return [];
    }
  });
}

export function getLastNoteEndMs(notes: Note[], clock: BeatClock): number {
  return notes.reduce((maxEndMs, note) => Math.max(maxEndMs, clock.beatToMs(note.beat + getNoteLength(note))), 0);
}

export function checkWithinSong(notes: Note[], clock: BeatClock): void {
  checkDuration(getLastNoteEndMs(notes, clock));
  if (!notes.some(({ beat }) => clock.beatToMs(beat) >= 0))
    throw new TextError(msg('every note is before the song starts'));
}

/** Converts note beats from the timing `from` to the timing `to`, preserving their times. `to` must have no stops. */
export function retimeChart(chart: ImportedChart, from: Timing, to: Timing): ImportedChart {
  const fromClock = createBeatClock(from);
  const toClock = createBeatClock(to);
  const convertBeat = (beat: number): number => toClock.msToBeat(fromClock.beatToMs(beat));
  const notes = chart.notes.map((note) => {
    const beat = convertBeat(note.beat);
    if (!('length' in note)) return { ...note, beat };
    return { ...note, beat, length: convertBeat(note.beat + note.length) - beat };
  });
  return { ...chart, notes };
}
