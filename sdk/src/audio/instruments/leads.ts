import type { Patch } from '../synth/index.ts';

const LEAD_VIBRATO = { hz: 5.6, semitones: 0.22, afterMs: 220 };

/** A wide, bright lead. */
export const SUPERSAW: Patch = [
  {
    wave: 'saw',
    unisonCents: [-13, 14, 6, -5],
    level: 0.6,
    vibrato: LEAD_VIBRATO,
    envelope: { attackMs: 3, decayMs: 260, sustain: 0.65, releaseMs: 110 },
    filter: { pass: 'low', hz: 3800, sweep: { octaves: 1.2, ms: 140 } },
  },
  {
    wave: 'square',
    semitones: -12,
    level: 0.35,
    vibrato: LEAD_VIBRATO,
    envelope: { attackMs: 3, decayMs: 260, sustain: 0.65, releaseMs: 80 },
    filter: { pass: 'low', hz: 2200 },
  },
];

/** A square-wave lead with a reedy timbre. */
export const HOLLOW_LEAD: Patch = [
  {
    wave: 'square',
    level: 0.8,
    vibrato: LEAD_VIBRATO,
    envelope: { attackMs: 3, decayMs: 240, sustain: 0.55, releaseMs: 100 },
    filter: { pass: 'low', hz: 1700, q: 1.2, sweep: { octaves: 1.6, ms: 110 } },
  },
  { wave: 'triangle', unisonCents: [-8, 8], level: 0.3, envelope: { attackMs: 3, sustain: 0.6, releaseMs: 100 } },
];

/** A lead with an upward pitch bend and a vowel-like filter sweep on each note. */
export const TALKING_LEAD: Patch = [
  {
    wave: 'saw',
    level: 1,
    bend: { semitones: -1, ms: 22 },
    vibrato: { ...LEAD_VIBRATO, semitones: 0.3, afterMs: 170 },
    envelope: { attackMs: 2, decayMs: 250, sustain: 0.6, releaseMs: 60 },
    filter: { pass: 'low', hz: 2100, q: 2.4, sweep: { octaves: -1.1, ms: 45 } },
    drive: 1.3,
  },
];

/** A brass section, in octaves. */
export const HORNS: Patch = [0, -12].map((semitones) => ({
  wave: 'saw',
  semitones,
  unisonCents: [-7, 8, 2, -2],
  level: semitones === 0 ? 0.6 : 0.4,
  bend: { semitones: -0.6, ms: 20 },
  vibrato: LEAD_VIBRATO,
  envelope: { attackMs: 4, decayMs: 180, sustain: 0.6, releaseMs: 70 },
  filter: { pass: 'low', hz: 3400, q: 1.1, sweep: { octaves: -1.4, ms: 16 } },
  drive: 1.3,
}));

/** An 8-bit pulse-wave lead. */
export const CHIP_LEAD: Patch = [
  {
    wave: 'pulse',
    level: 0.8,
    bend: { semitones: 3, ms: 4 },
    vibrato: { hz: 6.5, semitones: 0.3, afterMs: 200 },
    envelope: { attackMs: 1, decayMs: 140, sustain: 0.6, releaseMs: 40 },
    filter: { pass: 'low', hz: 6000 },
  },
  {
    wave: 'square',
    semitones: -12,
    unisonCents: [-6, 6],
    level: 0.35,
    envelope: { attackMs: 1, decayMs: 140, sustain: 0.6, releaseMs: 40 },
    filter: { pass: 'low', hz: 3000 },
  },
];
