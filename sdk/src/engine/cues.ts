import type { Feel } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';

/** Marks an event as worth replaying. A match ends on its highlight with the highest `merit`. */
export interface Highlight {
  /** Its caption, such as "Strike!". */
  title: Text;
  /** The player who earned it. */
  seat?: number;
  /** Its significance, from 0 to 1. */
  merit: number;
  /** The match time to show before the event. Defaults to 4000. */
  beforeMs?: number;
  /** The match time to show after the event. Defaults to 1500. */
  afterMs?: number;
}

/** An output that an event triggers: a sound on the TV, a vibration on a phone, a log line or a highlight. */
export type Cue =
  /** `pitch` multiplies the frequency; `pan` ranges from -1 (left) to 1 (right). */
  | { type: 'sound'; name: string; pitch?: number; gain?: number; pan?: number }
  | { type: 'buzz'; seat: number; feel: Feel }
  | { type: 'log'; line: Text; seat?: number }
  | ({ type: 'highlight' } & Highlight);

/** One voice of a sound. It glides from `hz` to `toHz` and decays over `ms`. Noise is band-passed around `hz`. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  /** The initial frequency. */
  hz: number;
  /** The final frequency. Defaults to `hz`. */
  toHz?: number;
  ms: number;
  /** The offset from the start of the sound. Defaults to 0. */
  atMs?: number;
  /** The time to reach full amplitude. Defaults to 2. */
  attackMs?: number;
  /** The linear amplitude. Defaults to 0.5. */
  gain?: number;
  /** The exponential decay rate over the duration: 0 is no decay. Defaults to 4. */
  decay?: number;
  /** The cutoff frequency of a low-pass filter. */
  lowpassHz?: number;
  /** Modulates the frequency `hz` times per second, by the fraction `depth`. */
  vibrato?: { hz: number; depth: number };
}

/** A sound effect: tones that are mixed together. */
export type Sound = Tone[];

/** Decoded PCM audio. */
export interface Track {
  sampleRate: number;
  /** One array for mono, or left and right. Samples range from -1 to 1. */
  channels: Float32Array<ArrayBuffer>[];
}

/** A track that is synchronised with match time. */
export interface Music {
  track: Track;
  /** The match time at which the page outputs the track's first sample. It may be negative. */
  startsAtMs: number;
}
