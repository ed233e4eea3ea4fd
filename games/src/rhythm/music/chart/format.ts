import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';

export const CHART_FORMAT = 'swingcast-chart';
export const CHART_VERSION = 1;

export const MAX_OFFSET_MS = 500;

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Anticlockwise from east, 45° apart. North is up on the stick and on the screen. */
export const DIRECTIONS = ['E', 'NE', 'N', 'NW', 'W', 'SW', 'S', 'SE'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A long note lasts `length` beats. A Dual Slide's `directions` are the left hand's, then the right's. */
export type Note = { beat: number } & (
  | { type: 'tap' | 'critical' | 'ad-lib' }
  | { type: 'hold' | 'critical-hold' | 'scratch' | 'beat'; length: number }
  | { type: 'slide'; direction: Direction }
  | { type: 'slide-hold'; direction: Direction; length: number }
  | { type: 'dual-slide'; directions: [Direction, Direction] }
);
export type NoteType = Note['type'];

/** [x, y] with y up. A rail is most legible at about one unit per beat. */
export type Point = [x: number, y: number];

/**
 * The path starts at [0, 0] at beat 0, and each segment runs from the end of the previous one until `endBeat`. A spline
 * passes through its points at equal beat intervals. An arc turns anticlockwise for positive `degrees`.
 */
export type Segment = { endBeat: number } & (
  | { type: 'line'; to: Point }
  | { type: 'spline'; points: Point[] }
  | { type: 'bezier'; controls: [Point, Point]; to: Point }
  | { type: 'arc'; centre: Point; degrees: number }
);

/** Eases to its value over `length` beats, and holds that value until the next event of the same type. */
export type ChartEvent = { beat: number; length: number } & (
  | { type: 'zoom'; scale: number }
  | { type: 'pan'; offset: Point }
  | { type: 'rotate'; degrees: number }
  | { type: 'colour'; colour: string }
  /** Scales the distance covered per beat by `factor`. */
  | { type: 'speed'; factor: number }
);

/** One difficulty. Notes and events are in beat order. An empty path is a straight rail. */
export interface Level {
  notes: Note[];
  path: Segment[];
  events: ChartEvent[];
}

export interface Timing {
  /** Time of beat 0 in the audio. Both this and beat numbers may be negative. */
  beatZeroMs: number;
  /** In beat order. The first tempo also applies before its `beat`. */
  tempos: { beat: number; bpm: number }[];
  /** In beat order. Each pauses the beat clock for `ms`, immediately after any note on `beat`. */
  stops: { beat: number; ms: number }[];
}

export interface Chart {
  format: typeof CHART_FORMAT;
  version: typeof CHART_VERSION;
  title: string;
  artist: string;
  /** The audio file's name, or empty for a song that is synthesised. */
  audio: string;
  durationMs: number;
  /** Start time of the preview and of the 60-second excerpt. */
  previewMs: number;
  /** Delay of the audio relative to the chart's times. Playback is shifted to compensate. */
  offsetMs?: number;
  timing: Timing;
  /** Must contain at least one level. */
  levels: Partial<Record<Difficulty, Level>>;
}

export function getNoteLength(note: Note): number {
  return 'length' in note ? note.length : 0;
}

/** Returns the `requested` level if the chart has it, else the closest one; ties go to the easier. */
export function findNearestLevel(chart: Chart, requested: Difficulty): { difficulty: Difficulty; level: Level } {
  const getDistance = (difficulty: Difficulty): number =>
    Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(requested) + 0.1);
  for (const difficulty of [...DIFFICULTIES].sort((a, b) => getDistance(a) - getDistance(b))) {
    const level = chart.levels[difficulty];
    if (level) return { difficulty, level };
  }
  throw new TextError(msg('{title} has no chart', { title: chart.title }));
}
