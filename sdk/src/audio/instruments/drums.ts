import type { Layer, Patch } from '../synth/index.ts';

const createNoiseLayer = (level: number, hz: number, decayMs: number): Layer => ({
  wave: 'noise',
  level,
  envelope: { decayMs },
  filter: { pass: 'band', hz, q: 0.9 },
});

/** Square waves at inharmonic pitches, high-pass filtered at `hz` to leave only the dissonant overtones. */
const createMetallicLayer = (level: number, hz: number, decayMs: number): Layer => ({
  wave: 'square',
  hz: 317,
  unisonCents: [0, 683, 1019, 1614, 1677, 2356],
  level,
  envelope: { decayMs },
  filter: { pass: 'high', hz, q: 1.2 },
});

const createMembraneLayer = (level: number, hz: number, decayMs: number): Layer => ({
  wave: 'sine',
  hz,
  level,
  bend: { semitones: 8, ms: 22 },
  envelope: { decayMs },
  drive: 1.6,
});

/** A kick drum at pitch `hz`. A layer at three times that pitch keeps it audible on small TV speakers. */
export const kick = (hz: number, decayMs: number): Patch => [
  { wave: 'sine', hz, level: 1, bend: { semitones: 26, ms: 20 }, envelope: { decayMs }, drive: 2 },
  { wave: 'triangle', hz: 3 * hz, level: 0.3, bend: { semitones: 20, ms: 8 }, envelope: { decayMs: 18 } },
  createNoiseLayer(0.6, 3200, 6),
];

/** A snare drum at pitch `hz`, whose noise decays over `decayMs`. */
export const snare = (hz: number, decayMs: number): Patch => [
  createMembraneLayer(0.6, hz, 42),
  createMembraneLayer(0.2, 1.74 * hz, 28),
  createNoiseLayer(1.1, 2200, 0.7 * decayMs),
  { ...createNoiseLayer(0.6, 6000, decayMs), wide: true },
];

/** A tom-tom at pitch `hz`. */
export const tom = (hz: number): Patch => [
  createMembraneLayer(0.8, hz, 110),
  createMembraneLayer(0.25, 1.6 * hz, 50),
  createNoiseLayer(0.5, 2500, 14),
];

export const CLAP: Patch = [
  createNoiseLayer(1.6, 1300, 5),
  { ...createNoiseLayer(1.4, 1500, 5), delayMs: 9 },
  { ...createNoiseLayer(1.5, 1400, 55), delayMs: 19, wide: true },
];

/** A closed hi-hat, with a short decay. */
export const CLOSED_HAT: Patch = [createNoiseLayer(0.8, 9000, 20), createMetallicLayer(0.9, 7000, 24)];
/** An open hi-hat, with a long decay. */
export const OPEN_HAT: Patch = [createNoiseLayer(0.7, 8500, 85), createMetallicLayer(0.9, 6500, 100)];
/** A short noise burst with a soft attack. */
export const SHAKER: Patch = [{ ...createNoiseLayer(1, 6500, 32), envelope: { attackMs: 9, decayMs: 32 } }];
/** A rim click. */
export const RIM: Patch = [createMembraneLayer(0.5, 440, 12), createNoiseLayer(1, 1800, 10)];
export const CRASH: Patch = [
  { ...createNoiseLayer(0.8, 6500, 560), wide: true },
  createNoiseLayer(0.6, 3200, 130),
  createMetallicLayer(0.6, 4200, 420),
];

/** A forward and backward record scratch. */
export const TURNTABLE: Patch = [
  {
    wave: 'saw',
    hz: 520,
    level: 1,
    bend: { semitones: -22, ms: 28 },
    envelope: { attackMs: 2, sustain: 1, releaseMs: 14 },
    filter: { pass: 'band', hz: 2200, q: 2, sweep: { octaves: -2, ms: 28 } },
    fm: { ratio: 1.37, index: 2.5, ms: 400 },
  },
  {
    wave: 'saw',
    hz: 110,
    level: 0.8,
    delayMs: 78,
    bend: { semitones: 26, ms: 45 },
    envelope: { attackMs: 2, sustain: 1, releaseMs: 14 },
    filter: { pass: 'band', hz: 600, q: 2, sweep: { octaves: 2, ms: 45 } },
    fm: { ratio: 1.37, index: 2.5, ms: 400 },
  },
];

/** A square wave with a fast downward pitch sweep. */
export const LASER: Patch = [
  {
    wave: 'square',
    hz: 220,
    level: 1,
    bend: { semitones: 44, ms: 36 },
    envelope: { decayMs: 45 },
    filter: { pass: 'low', hz: 5000 },
  },
];

/** A rising noise sweep that leads into the next section. */
export const RISER: Patch = [
  {
    wave: 'noise',
    level: 1,
    wide: true,
    riseOctaves: 3,
    envelope: { sustain: 1, releaseMs: 30 },
    filter: { pass: 'band', hz: 700, q: 2 },
  },
];
