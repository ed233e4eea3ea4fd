import { arpeggio, type Sound, type Tone } from 'swingcast/sdk';

const bell: Tone = { wave: 'triangle', hz: 660, ms: 320, gain: 0.28 };
const horn: Tone = { wave: 'saw', hz: 392, ms: 420, gain: 0.2, decay: 2, lowpassHz: 2400 };
const applause: Tone = {
  wave: 'noise',
  hz: 1700,
  ms: 1500,
  attackMs: 220,
  gain: 0.14,
  decay: 2.5,
  vibrato: { hz: 13, depth: 0.4 },
};

export const SOUNDS = {
  whoosh: [{ wave: 'noise', hz: 2600, toHz: 900, ms: 300, attackMs: 70, gain: 0.16, decay: 2 }],
  thud: [
    { wave: 'sine', hz: 190, toHz: 70, ms: 130, gain: 0.75 },
    { wave: 'noise', hz: 1400, toHz: 500, ms: 45, gain: 0.4 },
    { wave: 'triangle', hz: 310, ms: 260, atMs: 25, gain: 0.09, vibrato: { hz: 38, depth: 0.2 } },
  ],
  wall: [
    { wave: 'square', hz: 240, toHz: 130, ms: 70, gain: 0.3, lowpassHz: 1200 },
    { wave: 'noise', hz: 700, ms: 90, gain: 0.3 },
  ],
  hit: arpeggio({ ...bell, atMs: 60 }, [0], 0),
  double: arpeggio({ ...bell, atMs: 60 }, [0, 7], 80),
  treble: arpeggio({ ...bell, atMs: 60 }, [0, 7, 12], 80),
  bullseye: [...arpeggio({ ...bell, atMs: 60 }, [0, 4, 7, 12, 16], 65), applause],
  turn: arpeggio({ wave: 'sine', hz: 523, ms: 160, gain: 0.25 }, [0, 5], 110),
  bust: arpeggio({ ...horn, hz: 233, ms: 300, atMs: 150, lowpassHz: 900 }, [0, -1, -5], 200),
  cheer: [...arpeggio(horn, [0, 4, 7], 110), applause],
  win: [...arpeggio(horn, [0, 4, 7, 12, 7, 12], 130), { ...applause, ms: 2400 }],
} satisfies Record<string, Sound>;
