import {
  BELL,
  CHIP_BLIP,
  CHIP_LEAD,
  CLOSED_HAT,
  CRASH,
  HOLLOW_LEAD,
  kick,
  LASER,
  OPEN_HAT,
  type Part,
  REESE_BASS,
  RISER,
  SAW_STAB,
  type Section,
  snare,
  tom,
  TWINKLE,
  WARM_PAD,
} from 'swingcast/sdk';
import type { SongScore } from '../charts/chart-score.ts';

const parts = {
  kick: { role: 'kick', patch: kick(60, 50), db: -5 },
  snare: { role: 'snare', patch: snare(235, 62), db: -4, reverb: 0.22 },
  tom: { role: 'snare', patch: tom(147), db: -10, pan: 0.3, reverb: 0.2 },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -8, pan: -0.25 },
  ride: { role: 'hat', patch: OPEN_HAT, db: -17, pan: 0.35 },
  crash: { role: 'crash', patch: CRASH, db: -12, reverb: 0.2 },
  laser: { role: 'scratch', patch: LASER, db: -12, echo: 0.3 },
  bass: { role: 'bass', patch: REESE_BASS, db: -11, duck: 0.55, lowest: 'G1' },
  pad: { role: 'backdrop', patch: WARM_PAD, db: -18, duck: 0.45, reverb: 0.4, lowest: 'A3', gate: 0.97 },
  arp: { role: 'rhythm', patch: CHIP_BLIP, db: -15, pan: -0.35, echo: 0.4, reverb: 0.15, lowest: 'A3' },
  stab: { role: 'stab', patch: SAW_STAB, db: -14, reverb: 0.35, lowest: 'D4' },
  chords: { role: 'rhythm', patch: SAW_STAB, db: -18, pan: 0.2, reverb: 0.25, lowest: 'B3', gate: 0.7 },
  voice: { role: 'melody', patch: HOLLOW_LEAD, db: -14, echo: 0.25, reverb: 0.2, gate: 0.8 },
  lead: { role: 'melody', patch: CHIP_LEAD, db: -10, echo: 0.25, reverb: 0.22 },
  bell: { role: 'melody', patch: BELL, db: -11, echo: 0.35, reverb: 0.5 },
  twinkle: { role: 'secret', patch: TWINKLE, db: -12, pan: 0.3, echo: 0.3, reverb: 0.4 },
  riser: { role: 'backdrop', patch: RISER, db: -10, reverb: 0.4, gate: 1 },
} satisfies Record<string, Part>;
type PartName = keyof typeof parts;

const DOWNBEAT = 'X... .... .... ....';
const FOUR_ON_THE_FLOOR = 'X... X... X... X...';
const TWO_STEP = 'X... .... ..X. ....';
const BREAKBEAT = '.... X..o .o.. X...';
const ARP = '1 3 5 8 10 8 5 3 1 3 5 8 12 10 8 5';
const SYNCOPATED_BASS = '1:6 1:4 1:2 8:2 5:2';
const VERSE_MOTIF = 'B4:2 E5:2 G5:2 E5:2 B5:4 A5:2 G5:2';
const VERSE = `${VERSE_MOTIF} | E5:4 G5:2 E5:2 C5:4 .:4 | B4:2 D5:2 G5:2 D5:2 B5:4 A5:2 G5:2 | F#5:4 A5:2 F#5:2 D5:4 .:4 |
  ${VERSE_MOTIF} | E5:4 G5:2 A5:2 C6:4 B5:2 A5:2 | A5:4 E5:2 A5:2 G5:2 F#5:2 E5:2 G5:2 | F#5:8 .:8`;
const HOOK = `G5:4 D5:2 G5:2 B5:4 D6:4 | A5:6 B5 A5 F#5:4 D5:4 | G5:4 E5:2 G5:2 B5:4 E6:4 | D6:8 B5:4 .:4 |
  C6:4 B5:2 A5:2 G5:4 E5:2 G5:2 | B5:4 A5:2 G5:2 D5:4 G5:4`;

const intro: Section<PartName> = {
  name: 'intro',
  chords: 'G D Em C,D',
  energy: 0.25,
  muffled: 1.2,
  lines: {
    lead: 'G5:4 D5:2 G5:2 B5:4 D6:4 | A5:8 F#5:4 D5:4 | G5:4 E5:2 G5:2 B5:4 E6:4 | C6:8 D6:4 .:4',
    arp: ARP,
    pad: 'x:16 *3 | x:8 x:8',
    bass: '1:8 1:8',
    kick: `X... .... X... .... *2 | ${FOUR_ON_THE_FLOOR} *2`,
    snare: '- *3 | .... .... x.x. XxX.',
    hat: 'x.o. x.o. x.o. x.o.',
  },
};

const verse: Section<PartName> = {
  name: 'verse',
  chords: 'Em C G D Em C Am B7',
  energy: 0.42,
  lines: {
    voice: VERSE,
    pad: 'x:16',
    bass: SYNCOPATED_BASS,
    kick: TWO_STEP,
    snare: `${BREAKBEAT} *7 | .... X... .... ....`,
    hat: 'X.x. X.x. X.x. X.xo',
    crash: `${DOWNBEAT} | - *7`,
    laser: '- *7 | .... .... XxXx XxX.',
    twinkle: '- *3 | .:12 A6:4 | - *4',
  },
};

const secondVerse: Section<PartName> = {
  ...verse,
  name: 'second verse',
  energy: 0.55,
  lines: {
    ...verse.lines,
    arp: ARP,
    chords: '.:2 x:2 .:2 x:2 .:2 x:2 .:2 x:2',
    snare: `${BREAKBEAT} *7 | .... X... XxXx ....`,
    tom: '- *7 | .... .... .... XxX.',
    laser: '-',
  },
};

const buildUp: Section<PartName> = {
  name: 'build',
  chords: 'Am Bm C D',
  energy: 0.65,
  muffled: 1.4,
  lines: {
    lead: 'A4:2 C5:2 E5:2 A5:2 E5:4 A5:4 | B4:2 D5:2 F#5:2 B5:2 F#5:4 B5:4 | C5:2 E5:2 G5:2 C6:2 G5:4 C6:4 | D6:8 .:8',
    arp: `${ARP} *3 | -`,
    pad: 'x:16 *3 | x:12 .:4',
    stab: '- *3 | .:12 x:3 .',
    bass: '1:4 1:4 1:4 1:4 *3 | 1:4 1:4 1:4 .:4',
    kick: FOUR_ON_THE_FLOOR,
    snare: 'x... x... x... x... | o.o. x.o. x.o. x.o. | x.x. x.x. x.x. x.x. | ooox oxxx X... X...',
    hat: '..x. ..x. ..x. ..x. *3 | -',
    crash: `${DOWNBEAT} | - *3`,
    riser: '- *3 | C4:16',
  },
};

const chorus: Section<PartName> = {
  name: 'chorus',
  chords: 'G D Em Bm C G Am D G D Em Bm C G Am,D G',
  energy: 1,
  lines: {
    lead: `${HOOK} | A5:2 B5:2 C6:2 B5:2 A5:4 G5:4 | A5:8 .:8 | ${HOOK} | A5:2 B5:2 C6:4 B5:4 A5:4 | G5:8 .:8`,
    arp: ARP,
    pad: 'x:16 *14 | x:8 x:8 | x:16',
    chords: 'x:3 x:3 x:2 .:2 x:2 x:2 x:2',
    stab: '- *3 | .:12 x:3 . | - *4',
    bass: '1:3 1:3 8:2 1:2 1:2 8:2 5:2',
    kick: `${TWO_STEP} | X.x. .... ..X. ....`,
    snare: `${BREAKBEAT} *3 | .... X..o .o.. X.oo | ${BREAKBEAT} *3 | .... X... XxXx Xx..`,
    tom: '- *7 | .... .... .... ..X.',
    hat: 'Xoxo Xoxo Xoxo Xoxo',
    ride: 'X.x. X.x. X.x. X.x.',
    crash: `${DOWNBEAT} | - *3 | ${DOWNBEAT} | - *2 | ${DOWNBEAT}`,
  },
};

const bridge: Section<PartName> = {
  name: 'bridge',
  chords: 'Cmaj7 D Bm7 Em Cmaj7 D Em Em',
  energy: 0.25,
  lines: {
    bell: `E5:4 G5:4 B5:8 | A5:4 F#5:4 D5:4 .:4 | D5:4 F#5:4 A5:8 | G5:4 F#5:4 E5:4 .:4 |
      E5:4 G5:4 B5:4 C6:4 | D6:8 A5:4 F#5:4 | G5:4 A5:4 B5:8 | E5:8 .:8`,
    arp: '1:2 5:2 8:2 10:2 12:2 10:2 8:2 5:2',
    pad: 'x:16',
    bass: '1:12 5:4',
    kick: 'X... .... .... ..x.',
    snare: '.... .... X... .... *7 | -',
    hat: 'x.o. x.o. x.o. x.oo',
    crash: `${DOWNBEAT} | - *7`,
    laser: '- *7 | .... .... XxXx XxX.',
    twinkle: '- | .:12 A6:4 | - | .:12 B6:4 | - *4',
  },
};

const ending: Section<PartName> = {
  name: 'ending',
  chords: 'Eb F G G',
  energy: 0.8,
  lines: {
    lead: 'Eb5:2 G5:2 Bb5:2 G5:2 Eb6:4 Bb5:4 | F5:2 A5:2 C6:2 A5:2 F6:4 C6:4 | D6:16 | -',
    stab: 'x:3 .:5 x:3 .:5 *2 | x:16 | -',
    bell: '- *3 | G5:2 B5:2 D6:2 G6:10',
    arp: `${ARP} *3 | -`,
    pad: 'x:16 *3 | x:8 .:8',
    bass: '1:4 1:4 1:4 1:4 *2 | 1:16 | -',
    kick: `${FOUR_ON_THE_FLOOR} *2 | ${DOWNBEAT} | -`,
    snare: '.... X... .... X.xx | .... X... x.x. X... | - *2',
    hat: 'Xoxo Xoxo Xoxo Xoxo *2 | - *2',
    crash: `${DOWNBEAT} | -`,
  },
};

/** Chiptune over a drum and bass beat, in G major. */
export const score: SongScore<PartName> = {
  bpm: 160,
  scale: 'G A B C D E F#',
  reverbMs: 1600,
  previewBar: 24,
  palette: { quiet: ['#45c4ff', '#5be39a', '#a98bff'], loud: ['#ff5470', '#ff9f43', '#ffd23f'] },
  parts,
  sections: [intro, verse, secondVerse, buildUp, chorus, bridge, buildUp, chorus, ending],
};
