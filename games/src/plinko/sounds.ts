import { arpeggio, type Sound, type Tone } from 'swingcast/sdk';

const BELL: Tone = { wave: 'triangle', hz: 523.25, ms: 320, gain: 0.3 };
const BRASS: Tone = { wave: 'saw', hz: 261.63, ms: 200, gain: 0.22, decay: 1.5, lowpassHz: 2600 };
const COIN: Tone = { wave: 'square', hz: 1046.5, ms: 110, gain: 0.1, lowpassHz: 6000 };
const THUD: Tone = { wave: 'sine', hz: 150, toHz: 55, ms: 180, gain: 0.55 };

const createChord = (atMs: number, ms: number): Sound =>
  arpeggio({ ...BRASS, atMs, ms, gain: 0.16, decay: 2.5, vibrato: { hz: 6, depth: 0.006 } }, [0, 7, 12, 16, 19], 0);

export const sounds = {
  turn: arpeggio({ ...BELL, gain: 0.24 }, [0, 7], 90),
  ready: [{ ...COIN, hz: 784, gain: 0.14 }],
  hurry: [{ wave: 'square', hz: 660, ms: 70, gain: 0.16, lowpassHz: 2500 }],
  drop: [
    { wave: 'noise', hz: 2400, ms: 30, gain: 0.25 },
    { wave: 'sine', hz: 880, toHz: 330, ms: 260, gain: 0.25, decay: 2.5 },
  ],
  shove: [
    { wave: 'noise', hz: 500, toHz: 2600, ms: 190, attackMs: 20, gain: 0.4, decay: 2.5 },
    { ...THUD, ms: 110, gain: 0.4 },
  ],
  refused: arpeggio({ wave: 'square', hz: 155, ms: 80, gain: 0.2, decay: 1, lowpassHz: 900 }, [0, -2], 100),
  shut: [{ wave: 'triangle', hz: 300, toHz: 110, ms: 280, gain: 0.18, decay: 2.5 }],
  pin: [
    { wave: 'sine', hz: 261.63, ms: 620, gain: 0.42, decay: 5 },
    { wave: 'triangle', hz: 523.25, ms: 300, gain: 0.18, decay: 6 },
    { wave: 'sine', hz: 1046.5, ms: 90, gain: 0.1, decay: 6 },
  ],
  clack: [
    { wave: 'noise', hz: 1700, ms: 28, gain: 0.25 },
    { wave: 'sine', hz: 330, toHz: 220, ms: 60, gain: 0.3 },
  ],
  pop: [
    { wave: 'sine', hz: 220, toHz: 1100, ms: 85, gain: 0.75, decay: 1.2 },
    { wave: 'noise', hz: 3000, ms: 18, gain: 0.3 },
    { wave: 'triangle', hz: 520, toHz: 700, atMs: 70, ms: 200, gain: 0.22, vibrato: { hz: 22, depth: 0.12 } },
  ],
  'land-low': [THUD, ...arpeggio({ ...BELL, hz: 392 }, [0, 5], 80)],
  'land-high': [THUD, ...arpeggio(BELL, [0, 4, 7, 12], 65)],
  jackpot: [
    { ...THUD, ms: 500, gain: 0.7 },
    { wave: 'noise', hz: 6000, ms: 1100, atMs: 440, gain: 0.14 },
    ...arpeggio(BRASS, [0, 4, 7, 12], 110),
    ...createChord(440, 1300),
    ...arpeggio({ ...COIN, atMs: 440 }, [0, 7, 4, 12, 7, 16, 12, 19, 7, 12, 16, 19, 12, 16, 19, 24], 80),
  ],
  'knock-out': [THUD, { wave: 'saw', hz: 420, toHz: 90, ms: 460, gain: 0.3, decay: 2, lowpassHz: 1500 }],
  stalled: arpeggio({ wave: 'triangle', hz: 740, ms: 80, gain: 0.22, decay: 1 }, [0, 0, 0], 150),
  'tie-break': [...arpeggio({ ...BRASS, hz: 196, ms: 260 }, [0, 0, 1], 280), { ...THUD, atMs: 560, ms: 600 }],
  finale: [...arpeggio(BRASS, [7, 7, 9, 11], 130), ...createChord(520, 1200)],
} satisfies Record<string, Sound>;
