import type { Channel } from './instrument.ts';

/** A part's musical function, which determines how it is mapped to a chart. */
export type Role =
  'kick' | 'snare' | 'hat' | 'crash' | 'scratch' | 'melody' | 'bass' | 'rhythm' | 'stab' | 'secret' | 'backdrop';

/** One instrument of a score, with its mix settings. */
export interface Part extends Channel {
  role: Role;
  /** A note name such as `G3`. Chords and their roots are voiced in the octave above it. */
  lowest?: string;
  /** The fraction of its notated length for which a note is held. */
  gate?: number;
  /** In a `backgroundScore`, the part fades in at this tension. If omitted, it always plays. */
  tension?: 'medium' | 'high';
}

/** A section of a score, such as a verse. */
export interface Section<PartName extends string = string> {
  /** For example, "chorus". */
  name: string;
  /** Space-separated chord symbols: one per bar, or two joined by a comma. They determine the section's length. */
  chords: string;
  /** From 0 to 1. Scales note velocity. A game may also use it to scale its difficulty or visuals. */
  energy: number;
  /** The upward transposition, in semitones. */
  transpose?: number;
  /** How far the low-pass cutoffs are lowered in the first bar, in octaves. The reduction shrinks with each bar. */
  muffled?: number;
  /** The notation for each part. A line shorter than the section repeats. */
  lines: Partial<Record<PartName, string>>;
}

/** A musical composition in text notation. */
export interface Score<PartName extends string = string> {
  bpm: number;
  /** The note names of the key, separated by spaces. */
  scale: string;
  /** The time in which the reverb decays by 60 dB. */
  reverbMs: number;
  /** The instruments, keyed by the names used in `Section.lines`. */
  parts: Record<PartName, Part>;
  /** In playback order. */
  sections: Section<PartName>[];
}
