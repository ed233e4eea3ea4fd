import { arpeggio, type Sound, type Tone } from 'swingcast/sdk';

const createBellTone = (hz: number, ms: number, atMs = 0): Tone => ({ wave: 'triangle', hz, ms, atMs, gain: 0.28 });
const REED_VOICE = { wave: 'square', gain: 0.22, decay: 2, lowpassHz: 2400 } as const;
const createReedTone = (hz: number, ms: number): Tone => ({ ...REED_VOICE, hz, ms });
const createCrowdNoise = (ms: number): Tone => ({ wave: 'noise', hz: 1700, ms, attackMs: 160, gain: 0.16, decay: 3 });

/** A cat-like tone that glides from `hz` up to `peakHz`, then down to `endHz` over `fallMs`. */
function createMeow(hz: number, peakHz: number, endHz: number, fallMs: number): Sound {
  const voice = { wave: 'saw', gain: 0.35, vibrato: { hz: 7, depth: 0.015 } } as const;
  return [
    { ...voice, hz, toHz: peakHz, ms: 150, attackMs: 50, decay: 0, lowpassHz: 2600 },
    { ...voice, hz: peakHz, toHz: endHz, ms: fallMs, atMs: 142, attackMs: 8, decay: 2, lowpassHz: 1500 },
  ];
}

/** Five low-passed saw tones that glide together from `hz` to `toHz`, like a crowd on one vowel. */
function createCrowdVoices(hz: number, toHz: number, ms: number): Sound {
  const voice = { wave: 'saw', ms, attackMs: 180, gain: 0.05, decay: 2, lowpassHz: 650 } as const;
  return [1, 1.13, 1.29, 1.52, 1.9].map((ratio, index) => {
    const vibrato = { hz: 4 + index, depth: 0.02 };
    return { ...voice, hz: hz * ratio, toHz: toHz * ratio, atMs: 60 + 25 * index, vibrato };
  });
}

function createShieldTone(hz: number): Tone {
  return { ...createBellTone(hz, 700, 300), toHz: hz * 1.5, attackMs: 200, gain: 0.16 };
}

export const SOUNDS = {
  flop: [{ wave: 'sine', hz: 330, toHz: 150, ms: 260, gain: 0.45, decay: 3, vibrato: { hz: 20, depth: 0.09 } }],
  // Layered with a hard hit.
  thump: [
    { wave: 'sine', hz: 170, toHz: 55, ms: 170, gain: 0.7, decay: 4 },
    { wave: 'noise', hz: 5200, toHz: 2400, ms: 60, gain: 0.25 },
  ],
  gasp: createCrowdVoices(170, 235, 650),
  groan: createCrowdVoices(215, 140, 950),
  hit: [
    { wave: 'sine', hz: 760, toHz: 420, ms: 90, gain: 0.8, decay: 6 },
    { wave: 'noise', hz: 2600, ms: 30, gain: 0.4 },
  ],
  smash: [
    { wave: 'sine', hz: 620, toHz: 160, ms: 140, gain: 0.9, decay: 5 },
    { wave: 'noise', hz: 3200, toHz: 900, ms: 150, gain: 0.5, decay: 6 },
  ],
  // Signals when to swing, so it is the brightest sound in the mix.
  bounce: [
    { wave: 'sine', hz: 1480, toHz: 1320, ms: 80, gain: 0.8, decay: 6 },
    { wave: 'triangle', hz: 2900, ms: 28, gain: 0.3 },
  ],
  wall: [{ wave: 'sine', hz: 260, toHz: 150, ms: 110, gain: 0.5, decay: 6 }],
  whirr: [{ wave: 'noise', hz: 900, toHz: 3000, ms: 260, attackMs: 50, gain: 0.14, vibrato: { hz: 28, depth: 0.3 } }],
  net: [
    { wave: 'noise', hz: 500, toHz: 200, ms: 240 },
    { wave: 'sine', hz: 140, toHz: 80, ms: 200 },
  ],
  miss: arpeggio(createReedTone(294, 220), [0, -3, -7], 120),
  ready: arpeggio(createBellTone(659, 140), [0, 5], 90),
  step: [createBellTone(784, 130, 60)],
  line: arpeggio(createBellTone(659, 220, 40), [0, 4, 7, 12], 55),
  tier: [...arpeggio(createReedTone(392, 240), [0, 4, 7, 12, 16, 19], 75), createCrowdNoise(1300)],
  'extra-life': arpeggio(createBellTone(1047, 180, 480), [0, 7, 12], 80),
  momentum: [{ wave: 'saw', hz: 220, toHz: 880, ms: 320, attackMs: 60, gain: 0.22, decay: 2, lowpassHz: 1800 }],
  applause: [createCrowdNoise(1400)],
  'spin-infinite': [
    { wave: 'sine', hz: 330, toHz: 1760, ms: 900, gain: 0.3, decay: 1, vibrato: { hz: 14, depth: 0.08 } },
    ...arpeggio(createBellTone(1319, 300, 600), [0, 5, 9, 12], 70),
  ],
  'copy-cat-meow': createMeow(560, 900, 520, 380),
  'copy-cat-miss': [...createMeow(420, 480, 200, 520), { wave: 'noise', hz: 5000, ms: 420, attackMs: 40, gain: 0.14 }],
  square: arpeggio(createBellTone(880, 120, 700), [0, 6], 70),
  coin: [createBellTone(1319, 70, 40), createBellTone(1976, 320, 110)],
  'golden-line': arpeggio(createBellTone(1047, 320, 220), [0, 4, 7, 12, 16, 19], 50),
  'banana-slip': [
    { wave: 'sine', hz: 500, toHz: 1700, ms: 170, gain: 0.4, decay: 0 },
    { wave: 'sine', hz: 1700, toHz: 240, ms: 340, atMs: 165, gain: 0.4, decay: 1, vibrato: { hz: 18, depth: 0.06 } },
    { wave: 'sine', hz: 130, toHz: 60, ms: 160, atMs: 500, gain: 0.7 },
  ],
  explosion: [
    { wave: 'noise', hz: 1400, toHz: 70, ms: 1000, gain: 0.9 },
    { wave: 'sine', hz: 110, toHz: 32, ms: 700, gain: 0.9 },
  ],
  'shield-up': [392, 587, 784].map(createShieldTone),
  'shield-down': [
    { wave: 'noise', hz: 6000, toHz: 2000, ms: 320, gain: 0.25 },
    ...arpeggio(createBellTone(1568, 160), [0, -5, -12], 60),
  ],
  fizzle: [{ wave: 'saw', hz: 100, ms: 200, gain: 0.25, decay: 1, vibrato: { hz: 45, depth: 0.4 } }],
  'power-down': [{ wave: 'saw', hz: 330, toHz: 36, ms: 950, gain: 0.45, decay: 1.5, lowpassHz: 900 }],
  'power-up': [
    { wave: 'saw', hz: 60, toHz: 440, ms: 480, gain: 0.35, decay: 0, lowpassHz: 1200 },
    createBellTone(1319, 420, 470),
  ],
  'knocked-out': [196, 277, 466].map((hz) => ({ ...createBellTone(hz, 1300, 380), gain: 0.25 })),
  'game-over': arpeggio({ ...createReedTone(392, 380), atMs: 450 }, [0, -2, -5, -9, -12], 190),
  victory: [...arpeggio({ ...createReedTone(523, 300), atMs: 400 }, [0, 4, 7, 12, 7, 12], 130), createCrowdNoise(2000)],
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
