import { parseLine } from './lines.ts';
import { type Chord, parseChord, parsePitch, resolvePitches } from './pitches.ts';
import {
  BEATS_PER_BAR,
  DRUM_ROLES,
  type Part,
  type Role,
  type Score,
  type Section,
  STEPS_PER_BAR,
  STEPS_PER_BEAT,
} from './score.ts';

/** One drum stroke, note or chord, timed in beats from the start of the song. */
export interface PlayedSound {
  /** The name of its part in the score. */
  part: string;
  role: Role;
  /** The start time, in beats. */
  beat: number;
  /** The notated length, in beats. */
  length: number;
  /** MIDI note numbers. Empty for a drum. */
  pitches: number[];
  /** The playing strength, where 1 is the maximum. */
  velocity: number;
  /** The offset of the instrument's low-pass cutoff, in octaves. Negative values are muffled. */
  brightness: number;
}

export interface Bar {
  section: Section;
  /** The zero-based index of the bar in its section. */
  place: number;
  chords: Chord[];
}

/** A fully expanded score. Audio and charts are both generated from it, so they always agree. */
export interface Performance {
  msPerBeat: number;
  /** Every bar of every section, in order. */
  bars: Bar[];
  /** Sorted by `beat`. */
  sounds: PlayedSound[];
}

/** The velocity multiplier for a section whose `energy` is 0. */
const MIN_VELOCITY_SCALE = 0.85;

function parseBars(section: Section): Bar[] {
  const barSymbols = section.chords.split(/\s+/);
  return barSymbols.map((bar, barIndex) => ({ section, place: barIndex, chords: bar.split(',').map(parseChord) }));
}

function performLine(name: string, part: Part, line: string, bars: Bar[], startBeat: number): PlayedSound[] {
  const isDrum = DRUM_ROLES.includes(part.role);
  const lineBars = parseLine(line, isDrum);
  if (bars.length % lineBars.length !== 0)
    throw new Error(`the line has ${lineBars.length} bars, which does not divide the section's ${bars.length} bars`);
  const lowestPitch = parsePitch(part.lowest ?? 'C4');
  return bars.flatMap(({ section: { energy, transpose = 0, muffled = 0 }, place: barIndex, chords }) =>
    (lineBars[barIndex % lineBars.length] ?? []).map(({ step, stepCount, symbol, velocity }) => {
      const chord = chords[Math.floor((step * chords.length) / STEPS_PER_BAR)];
      return {
        part: name,
        role: part.role,
        beat: startBeat + barIndex * BEATS_PER_BAR + step / STEPS_PER_BEAT,
        length: stepCount / STEPS_PER_BEAT,
        pitches: isDrum || !chord ? [] : resolvePitches(symbol, chord, lowestPitch).map((pitch) => pitch + transpose),
        velocity: velocity * (MIN_VELOCITY_SCALE + (1 - MIN_VELOCITY_SCALE) * energy),
        brightness: isDrum ? 0 : muffled * (barIndex / bars.length - 1),
      };
    }),
  );
}

function performSection({ parts }: Score, section: Section, bars: Bar[], startBeat: number): PlayedSound[] {
  return Object.entries(parts).flatMap(([name, part]) => {
    try {
      return performLine(name, part, section.lines[name] ?? '-', bars, startBeat);
    } catch (error) {
      throw new Error(`${section.name}, ${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  });
}

/** Expands `score` into individual notes. Throws an error that names the section and part of any invalid line. */
export function perform(score: Score): Performance {
  const bars: Bar[] = [];
  const sounds: PlayedSound[] = [];
  for (const section of score.sections) {
    const sectionBars = parseBars(section);
    sounds.push(...performSection(score, section, sectionBars, bars.length * BEATS_PER_BAR));
    bars.push(...sectionBars);
  }
  return { msPerBeat: 60_000 / score.bpm, bars, sounds: sounds.sort((a, b) => a.beat - b.beat) };
}

/** Returns the time in ms from the first beat to the end of the last bar. */
export const durationMsOf = ({ bars, msPerBeat }: Performance): number => bars.length * BEATS_PER_BAR * msPerBeat;
