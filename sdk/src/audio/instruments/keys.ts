import type { Patch } from '../synth/index.ts';

/** For soft, sustained chords. */
export const WARM_PAD: Patch = [
  {
    wave: 'saw',
    unisonCents: [-11, 12, 5, -4],
    level: 0.5,
    envelope: { attackMs: 90, decayMs: 1500, sustain: 0.8, releaseMs: 450 },
    filter: { pass: 'low', hz: 1900 },
  },
];

/** For short, bright chords. */
export const SAW_STAB: Patch = [
  {
    wave: 'saw',
    unisonCents: [-16, 17, 7, -6],
    level: 0.6,
    envelope: { attackMs: 2, decayMs: 260, sustain: 0.35, releaseMs: 120 },
    filter: { pass: 'low', hz: 2400, sweep: { octaves: 1.8, ms: 130 } },
  },
];

/** A plucked note with a fast decay. */
export const PLUCK: Patch = [
  {
    wave: 'saw',
    unisonCents: [-7, 7],
    level: 1,
    envelope: { attackMs: 1, decayMs: 85 },
    filter: { pass: 'low', hz: 1100, q: 1.6, sweep: { octaves: 2.4, ms: 55 } },
  },
];

/** A mellow FM electric piano. */
export const ELECTRIC_PIANO: Patch = [
  {
    wave: 'sine',
    unisonCents: [-4, 4],
    level: 0.6,
    fm: { ratio: 1, index: 1.9, ms: 700 },
    envelope: { attackMs: 2, decayMs: 1100, sustain: 0.1, releaseMs: 160 },
  },
  { wave: 'sine', level: 0.12, fm: { ratio: 9, index: 1.2, ms: 40 }, envelope: { attackMs: 1, decayMs: 70 } },
];

/** A clavinet through a wah pedal. */
export const CLAVINET: Patch = [
  {
    wave: 'pulse',
    level: 1,
    envelope: { attackMs: 1, decayMs: 110, sustain: 0.2, releaseMs: 25 },
    filter: { pass: 'band', hz: 1000, q: 1.8, sweep: { octaves: 1.7, ms: 60 } },
    drive: 2,
  },
];

/** An organ, which sustains for the length of the note. */
export const ORGAN: Patch = [
  {
    wave: 'organ',
    unisonCents: [-5, 5],
    level: 0.5,
    vibrato: { hz: 6.4, semitones: 0.07, afterMs: 0 },
    envelope: { attackMs: 8, sustain: 1, releaseMs: 70 },
  },
];

/** An FM bell with a long decay. */
export const BELL: Patch = [
  { wave: 'sine', level: 0.7, fm: { ratio: 4, index: 1.3, ms: 160 }, envelope: { attackMs: 1, decayMs: 380 } },
  { wave: 'sine', semitones: 12, unisonCents: [-6, 6], level: 0.2, envelope: { attackMs: 1, decayMs: 200 } },
];

/** A short 8-bit pulse-wave beep. */
export const CHIP_BLIP: Patch = [
  { wave: 'pulse', level: 1, envelope: { attackMs: 1, decayMs: 50 }, filter: { pass: 'low', hz: 5000 } },
];

/** A note followed by its octave. */
export const TWINKLE: Patch = [
  { wave: 'sine', level: 0.7, fm: { ratio: 3, index: 1, ms: 60 }, envelope: { decayMs: 110 } },
  { wave: 'sine', semitones: 12, level: 0.45, delayMs: 60, envelope: { decayMs: 170 } },
];
