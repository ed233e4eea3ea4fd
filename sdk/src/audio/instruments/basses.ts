import type { Layer, Patch } from '../synth/index.ts';

const createSubLayer = (level: number): Layer => ({
  wave: 'sine',
  level,
  envelope: { attackMs: 3, decayMs: 900, sustain: 0.6, releaseMs: 35 },
  drive: 1.2,
});

/** A filtered sawtooth synthesiser bass. */
export const SAW_BASS: Patch = [
  createSubLayer(0.5),
  {
    wave: 'saw',
    level: 0.8,
    envelope: { attackMs: 2, decayMs: 300, sustain: 0.6, releaseMs: 30 },
    filter: { pass: 'low', hz: 520, q: 1.5, sweep: { octaves: 2.4, ms: 70 } },
    drive: 1.5,
  },
];

/** A bass with a percussive attack. */
export const SLAP_BASS: Patch = [
  createSubLayer(0.55),
  {
    wave: 'saw',
    level: 0.7,
    envelope: { attackMs: 1, decayMs: 220, sustain: 0.35, releaseMs: 30 },
    filter: { pass: 'low', hz: 560, q: 3, sweep: { octaves: 2.5, ms: 55 } },
    drive: 1.8,
  },
  { wave: 'sine', semitones: 12, level: 0.25, fm: { ratio: 3, index: 5, ms: 25 }, envelope: { decayMs: 35 } },
];

/** Detuned sawtooth waves over a steady fundamental. */
export const REESE_BASS: Patch = [
  createSubLayer(0.8),
  {
    wave: 'saw',
    semitones: 12,
    unisonCents: [-17, -6, 16, 7],
    level: 0.55,
    envelope: { attackMs: 3, decayMs: 400, sustain: 0.7, releaseMs: 35 },
    filter: { pass: 'low', hz: 650, q: 1.3, sweep: { octaves: 1.6, ms: 110 } },
    drive: 2,
  },
];

/** A soft, low-pass filtered bass. */
export const ROUND_BASS: Patch = [
  createSubLayer(0.6),
  {
    wave: 'saw',
    level: 0.5,
    envelope: { attackMs: 6, decayMs: 600, sustain: 0.3, releaseMs: 90 },
    filter: { pass: 'low', hz: 320, sweep: { octaves: 1, ms: 120 } },
  },
];
