import { arpeggio, createRandom, type Sound, type Tone } from 'swingcast/sdk';

const BELL: Tone = { wave: 'triangle', hz: 523.25, ms: 300, gain: 0.24 };
const ORGAN: Tone = { wave: 'square', hz: 392, ms: 150, gain: 0.17, decay: 1, lowpassHz: 2400 };
const THUD: Tone = { wave: 'sine', hz: 120, toHz: 48, ms: 200, gain: 0.6 };

const createSustainedChord = (atMs: number, ms: number): Sound =>
  arpeggio({ ...ORGAN, atMs, ms, gain: 0.11, decay: 2.5, vibrato: { hz: 6.5, depth: 0.008 } }, [5, 9, 12, 17], 0);

/** Wood-on-wood impact: a noise click and two inharmonic partials, as in a hollow bar. */
function createKnock(atMs: number, hz: number, gain: number): Sound {
  return [
    { wave: 'noise', hz: 2.6 * hz, atMs, ms: 26, attackMs: 0.5, gain: 0.7 * gain },
    { wave: 'sine', hz, toHz: 0.96 * hz, atMs, ms: 120, attackMs: 0.5, gain, decay: 6 },
    { wave: 'sine', hz: 2.32 * hz, atMs, ms: 70, attackMs: 0.5, gain: 0.5 * gain, decay: 6 },
  ];
}

/** Returns `count` knocks over `ms`, with decreasing density and gain. */
function createClatter(count: number, ms: number): Sound {
  const random = createRandom('clatter');
  return Array.from({ length: count }, (_, index) => {
    const timeFraction = index / count;
    const atMs = ms * timeFraction * timeFraction + random.between(0, 18);
    return createKnock(atMs, random.between(560, 1250), 0.3 * (1 - 0.8 * timeFraction));
  }).flat();
}

/** Crowd voices: `count` saw tones with random onsets, each gliding by `pitchRatio`, over a noise layer. */
function createCrowdVoices(count: number, ms: number, pitchRatio: number, gain: number): Sound {
  const random = createRandom(`voices ${pitchRatio}`);
  const voiceTones = Array.from({ length: count }, (): Tone => {
    const hz = random.between(170, 480);
    return {
      wave: 'saw',
      hz,
      toHz: hz * pitchRatio * random.between(0.92, 1.08),
      atMs: random.between(0, 220),
      ms: ms * random.between(0.55, 1),
      attackMs: 140,
      gain: (0.2 * gain) / Math.sqrt(count),
      decay: 2.6,
      lowpassHz: 900 * pitchRatio,
      vibrato: { hz: random.between(4, 8), depth: 0.03 },
    };
  });
  const noise: Tone = { wave: 'noise', hz: 750, toHz: 750 * pitchRatio, ms, attackMs: 200, gain: 0.3 * gain, decay: 3 };
  return [...voiceTones, noise, { ...noise, hz: 1500, toHz: 1500 * pitchRatio, gain: 0.12 * gain }];
}

function createApplause(clapCount: number, ms: number): Sound {
  const random = createRandom('applause');
  return Array.from({ length: clapCount }, (): Tone => {
    const timeFraction = random.next();
    const hz = random.between(1100, 2800);
    const atMs = 120 + ms * timeFraction;
    return { wave: 'noise', hz, atMs, ms: 32, attackMs: 0.5, gain: 0.2 * (1.1 - timeFraction) };
  });
}

const WHISTLE: Tone = { wave: 'sine', hz: 1700, toHz: 2600, atMs: 420, ms: 380, attackMs: 60, gain: 0.06, decay: 1 };

export const sounds = {
  turn: arpeggio(BELL, [0, 7], 90),
  step: [
    { wave: 'sine', hz: 1500, toHz: 2100, ms: 45, gain: 0.07 },
    { ...THUD, ms: 60, gain: 0.25 },
  ],
  hurry: [{ wave: 'square', hz: 660, ms: 70, gain: 0.16, lowpassHz: 2500 }],
  bumpers: [
    { wave: 'saw', hz: 90, toHz: 170, ms: 240, gain: 0.2, decay: 1, lowpassHz: 700 },
    ...createKnock(230, 320, 0.25),
  ],
  /** A landing thud, then a rumble that lasts the travel time of a ball at 8 m/s. */
  roll: [
    THUD,
    { wave: 'noise', hz: 420, ms: 70, gain: 0.3 },
    { wave: 'noise', hz: 110, toHz: 150, ms: 2450, attackMs: 50, gain: 0.5, decay: 0.6, lowpassHz: 500 },
    { wave: 'noise', hz: 300, toHz: 420, ms: 2450, attackMs: 900, gain: 0.13, decay: 0.3, lowpassHz: 900 },
    { wave: 'triangle', hz: 62, toHz: 74, ms: 2450, gain: 0.16, decay: 0.8, vibrato: { hz: 9, depth: 0.1 } },
  ],
  bump: [{ wave: 'sine', hz: 170, toHz: 330, ms: 240, gain: 0.5, vibrato: { hz: 24, depth: 0.12 } }],
  gutter: [THUD, ...createKnock(0, 240, 0.3), ...createKnock(130, 210, 0.2), ...createKnock(230, 225, 0.12)],
  knock: createKnock(0, 820, 0.45),
  crash: [
    { ...THUD, hz: 170, ms: 320, gain: 0.75 },
    { wave: 'noise', hz: 1500, toHz: 600, ms: 700, attackMs: 0.5, gain: 0.36, decay: 5 },
    { wave: 'noise', hz: 190, atMs: 190, ms: 700, attackMs: 30, gain: 0.4 },
    ...createClatter(26, 850),
  ],
  strike: [...arpeggio(ORGAN, [0, 5, 9, 12], 95), ...createSustainedChord(400, 900)],
  spare: [...arpeggio(ORGAN, [5, 12], 110), ...arpeggio({ ...BELL, atMs: 220, ms: 520 }, [4, 12], 0)],
  count: arpeggio({ ...BELL, hz: 392, gain: 0.18 }, [0, 4], 70),
  cheer: [...createCrowdVoices(10, 2100, 1.3, 1), ...createApplause(110, 2000), WHISTLE],
  applause: createApplause(60, 1400),
  groan: createCrowdVoices(8, 1200, 0.7, 0.8),
  replay: [{ wave: 'noise', hz: 3200, toHz: 300, ms: 480, attackMs: 120, gain: 0.25, decay: 2 }],
  finale: [...arpeggio(ORGAN, [0, 5, 9, 12, 9, 12], 130), ...createSustainedChord(800, 1400)],
} satisfies Record<string, Sound>;
