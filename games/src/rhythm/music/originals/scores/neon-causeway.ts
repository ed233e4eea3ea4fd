import {
  BELL,
  CLAP,
  CLOSED_HAT,
  CRASH,
  HOLLOW_LEAD,
  kick,
  LASER,
  OPEN_HAT,
  type Part,
  PLUCK,
  RISER,
  SAW_BASS,
  SAW_STAB,
  type Section,
  snare,
  SUPERSAW,
  tom,
  TWINKLE,
  WARM_PAD,
} from 'swingcast/sdk';
import type { SongScore } from '../charts/chart-score.ts';

const parts = {
  kick: { role: 'kick', patch: kick(52, 75), db: -6 },
  snare: { role: 'snare', patch: snare(185, 85), db: -7, reverb: 0.45 },
  clap: { role: 'snare', patch: CLAP, db: -6, reverb: 0.4 },
  highTom: { role: 'snare', patch: tom(165), db: -10, pan: -0.4, reverb: 0.35 },
  lowTom: { role: 'snare', patch: tom(110), db: -9, pan: 0.4, reverb: 0.35 },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -7, pan: 0.25 },
  openHat: { role: 'hat', patch: OPEN_HAT, db: -14, pan: -0.2 },
  crash: { role: 'crash', patch: CRASH, db: -11, reverb: 0.2 },
  laser: { role: 'scratch', patch: LASER, db: -11, echo: 0.3 },
  bass: { role: 'bass', patch: SAW_BASS, db: -14, duck: 0.6, lowest: 'A1', gate: 0.8 },
  pad: { role: 'backdrop', patch: WARM_PAD, db: -16, duck: 0.65, reverb: 0.4, lowest: 'G3', gate: 0.97 },
  arp: { role: 'rhythm', patch: PLUCK, db: -15, duck: 0.35, echo: 0.35, reverb: 0.2, lowest: 'F3' },
  stab: { role: 'stab', patch: SAW_STAB, db: -13, reverb: 0.4, lowest: 'C4' },
  voice: { role: 'melody', patch: HOLLOW_LEAD, db: -14, echo: 0.3, reverb: 0.3 },
  lead: { role: 'melody', patch: SUPERSAW, db: -7, duck: 0.15, echo: 0.28, reverb: 0.3 },
  bell: { role: 'melody', patch: BELL, db: -12, echo: 0.4, reverb: 0.5 },
  twinkle: { role: 'secret', patch: TWINKLE, db: -11, pan: 0.3, echo: 0.3, reverb: 0.4 },
  riser: { role: 'backdrop', patch: RISER, db: -10, reverb: 0.4, gate: 1 },
} satisfies Record<string, Part>;
type PartName = keyof typeof parts;

const FOUR_ON_THE_FLOOR = 'X... X... X... X...';
const BACKBEAT = '.... X... .... X...';
const DOWNBEAT = 'X... .... .... ....';
const ARP = '1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5';
const EIGHTHS = '1:2 1:2 8:2 1:2 1:2 8:2 1:2 8:2';
const GALLOP = '1:2 8 8 1:2 8 8 1:2 8 8 1:2 8 5';
const HOOK = `E5:3 E5:3 E5:2 D5:2 C5:2 A4:2 C5:2 | D5:8 .:2 B4:2 C5:2 D5:2 | E5:3 E5:3 G5:2 E5:2 D5:2 B4:2 D5:2 |
  C5:8 .:4 A4:2 C5:2 | E5:3 E5:3 E5:2 D5:2 C5:2 E5:2 G5:2 | B5:4 A5:2 G5:2 D5:4 E5:2 G5:2 |
  A5:8 G5:2 E5:2 D5:2 C5:2 | A4:8 .:8`;

const intro: Section<PartName> = {
  name: 'intro',
  chords: 'Am F C G',
  energy: 0.2,
  muffled: 1.2,
  lines: {
    pad: 'x:16',
    arp: ARP,
    bass: `1:16 *2 | ${EIGHTHS} *2`,
    bell: 'E5:3 E5:3 E5:2 D5:2 C5:2 A4:4 | C5:8 A4:8 | E5:3 E5:3 G5:2 E5:2 D5:2 C5:4 | D5:8 B4:4 .:4',
    kick: FOUR_ON_THE_FLOOR,
    hat: '..x. ..x. ..x. ..x.',
    highTom: '- *3 | .... .... .... Xx..',
    lowTom: '- *3 | .... .... .... ..X.',
  },
};

const verse: Section<PartName> = {
  name: 'verse',
  chords: 'Am F C G Am F Dm Em',
  energy: 0.45,
  lines: {
    voice: `.:4 E4:2 A4:2 B4:2 C5:4 B4:2 | A4:6 G4:2 A4:4 .:4 | .:4 E4:2 G4:2 C5:2 E5:4 D5:2 | B4:6 A4:2 G4:4 .:4 |
      .:4 E4:2 A4:2 B4:2 C5:4 B4:2 | A4:4 C5:4 F5:4 E5:4 | D5:6 C5:2 A4:4 C5:2 D5:2 | B4:8 .:8`,
    pad: 'x:16',
    arp: '.:2 8 5 .:2 8 10 .:2 8 5 .:2 10 8',
    bass: EIGHTHS,
    kick: FOUR_ON_THE_FLOOR,
    snare: `${BACKBEAT} *7 | .... X... .... ....`,
    hat: 'xoXo xoXo xoXo xoXo',
    crash: `${DOWNBEAT} | - *7`,
    laser: '- *7 | .... .... XxXx XxX.',
    twinkle: '- *3 | .:12 D6:4 | - *4',
  },
};

const buildUp: Section<PartName> = {
  name: 'build',
  chords: 'Dm Em F G',
  energy: 0.62,
  muffled: 1,
  lines: {
    lead: 'D5:4 A4:2 D5:2 F5:4 E5:2 D5:2 | E5:4 B4:2 E5:2 G5:4 F5:2 E5:2 | F5:4 C5:2 F5:2 A5:4 G5:2 F5:2 | G5:4 .:12',
    pad: 'x:16 *3 | x:12 .:4',
    arp: `${ARP} *3 | 1 5 8 10 12 10 8 5 1 5 8 10 .:4`,
    bass: `${EIGHTHS} *3 | 1:2 1:2 1:2 1:2 1:2 1:2 .:4`,
    stab: '- *3 | .:12 x:3 .',
    kick: FOUR_ON_THE_FLOOR,
    snare: `${BACKBEAT} | x... x... x... x... | o.o. x.o. x.x. x.x. | x... oooo xxX. X...`,
    hat: 'o.x. o.x. o.x. o.x. *3 | -',
    crash: `${DOWNBEAT} | - *3`,
    riser: '- *3 | C4:16',
  },
};

const chorus: Section<PartName> = {
  name: 'chorus',
  chords: 'Fmaj7 G Em7 Am Fmaj7 G Am Am',
  energy: 0.95,
  lines: {
    lead: HOOK,
    pad: 'x:16',
    arp: ARP,
    bass: GALLOP,
    stab: '- *3 | .:8 x:3 .:5 | - *4',
    kick: FOUR_ON_THE_FLOOR,
    snare: `${BACKBEAT} *7 | .... X... Xx.. ....`,
    clap: `${BACKBEAT} *7 | .... X... .... ....`,
    highTom: '- *7 | .... .... ..Xx ....',
    lowTom: '- *7 | .... .... .... XxX.',
    hat: 'xo.o xo.o xo.o xo.o',
    openHat: '..X. ..X. ..X. ..X.',
    crash: `${DOWNBEAT} | - *3 | ${DOWNBEAT} | - | ${DOWNBEAT} | -`,
  },
};

const bridge: Section<PartName> = {
  name: 'bridge',
  chords: 'Dm7 Am Fmaj7 C Dm7 Am Fmaj7 E',
  energy: 0.3,
  lines: {
    bell: `A5:4 F5:4 E5:2 F5:2 A5:4 | E5:8 C5:4 .:4 | A5:4 F5:4 E5:2 F5:2 C6:4 | G5:8 E5:4 .:4 |
      A5:4 F5:4 E5:2 F5:2 D6:4 | C6:4 B5:2 A5:2 E5:4 .:4 | F5:4 A5:4 C6:4 A5:4 | B5:4 G#5:4 .:8`,
    voice: '- *4 | D4:8 F4:8 | E4:8 .:8 | A4:8 C5:8 | B4:8 .:8',
    pad: 'x:16',
    arp: '1:2 5:2 8:2 5:2 10:2 5:2 8:2 5:2',
    bass: '1:6 1:6 8:2 1:2',
    kick: 'X... ..X. .... ....',
    snare: '.... .... X... .... *7 | -',
    hat: 'x.oo x.oo x.oo xooo',
    crash: `${DOWNBEAT} | - *7`,
    laser: '- *7 | .... .... XxXx XxX.',
    twinkle: '- | .:12 A6:4 | - | .:12 G6:4 | - | .:12 E6:4 | - *2',
  },
};

const lastChorus: Section<PartName> = {
  ...chorus,
  name: 'last chorus',
  energy: 1,
  transpose: 2,
  lines: { ...chorus.lines, bell: '- | .:8 G6:2 D6:2 B5:4 | - | .:8 A6:4 E6:4 | - *4' },
};

const ending: Section<PartName> = {
  name: 'ending',
  chords: 'Fmaj7 G Am Am',
  energy: 0.6,
  transpose: 2,
  lines: {
    lead: 'E5:3 E5:3 E5:2 D5:2 C5:2 A4:2 C5:2 | D5:4 E5:4 G5:4 B5:4 | A5:16 | -',
    stab: '- | x:3 . x:3 . x:3 . x:3 . | x:16 | -',
    pad: 'x:16 *3 | x:8 .:8',
    bell: '- *3 | E5:3 E5:3 A5:10',
    arp: `${ARP} *3 | -`,
    bass: `${GALLOP} | 1:4 1:4 1:4 1:4 | 1:16 | -`,
    kick: `${FOUR_ON_THE_FLOOR} *2 | ${DOWNBEAT} | -`,
    snare: `${BACKBEAT} | ${FOUR_ON_THE_FLOOR} | - *2`,
    hat: 'xoxo xoxo xoxo xoxo | - *3',
    crash: `${DOWNBEAT} | -`,
  },
};

/** Synthwave in A minor, transposed up a tone for the last chorus. */
export const score: SongScore<PartName> = {
  bpm: 120,
  scale: 'A B C D E F G',
  reverbMs: 2200,
  previewBar: 14,
  palette: { quiet: ['#45c4ff', '#a98bff', '#3fe0d0'], loud: ['#ff5fd2', '#ff5470', '#ff9f43'] },
  parts,
  sections: [intro, verse, buildUp, chorus, bridge, buildUp, chorus, lastChorus, ending],
};
