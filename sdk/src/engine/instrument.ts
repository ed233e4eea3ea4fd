// Types for the synthesiser's instruments. They are plain data.
export type Wave = 'sine' | 'triangle' | 'saw' | 'square' | 'pulse' | 'organ';

export interface Envelope {
  attackMs?: number;
  /** The time constant of the exponential decay towards `sustain`. */
  decayMs?: number;
  sustain?: number;
  /** If omitted, the layer is one-shot, like a drum: it decays fully regardless of the note's length. */
  releaseMs?: number;
}

export interface Filter {
  pass: 'low' | 'band' | 'high';
  hz: number;
  q?: number;
  /** The cutoff starts `octaves` from `hz`, and converges on it with time constant `ms`. */
  sweep?: { octaves: number; ms: number };
}

/** One source through one filter and one envelope. */
export interface Layer {
  wave: Wave | 'noise';
  level: number;
  envelope: Envelope;
  /** A fixed pitch, for drums. If omitted, the note's pitch is used. Either is transposed by `semitones`. */
  hz?: number;
  semitones?: number;
  /** The detuning in cents of each unison copy of the wave. Copies alternate between left and right. */
  unisonCents?: readonly number[];
  /** Frequency modulation by a sine at `ratio` times the pitch, fading over `ms`. */
  fm?: { ratio: number; index: number; ms: number };
  /** The pitch starts `semitones` off, and converges with time constant `ms`. */
  bend?: { semitones: number; ms: number };
  vibrato?: { hz: number; semitones: number; afterMs: number };
  filter?: Filter;
  /** Fades the layer in over the whole note, while its pitch and cutoff rise by this many octaves. */
  riseOctaves?: number;
  /** Saturation: 1 is gentle, 4 is heavy. */
  drive?: number;
  /** Uses independent noise for the left and right channels. */
  wide?: boolean;
  delayMs?: number;
}

/** An instrument: a list of layers that are mixed together. */
export type Patch = readonly Layer[];

/** An instrument and its mixer settings. */
export interface Channel {
  patch: Patch;
  db: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** Send levels for `reverb` and `echo`, as fractions of the signal. */
  reverb?: number;
  echo?: number;
  /** The depth of side-chain ducking on each kick, from 0 to 1. */
  duck?: number;
}
