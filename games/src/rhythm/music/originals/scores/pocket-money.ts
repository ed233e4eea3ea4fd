import {
  BELL,
  CLAP,
  CLAVINET,
  CLOSED_HAT,
  CRASH,
  ELECTRIC_PIANO,
  HORNS,
  kick,
  OPEN_HAT,
  ORGAN,
  type Part,
  type Section,
  SHAKER,
  SLAP_BASS,
  snare,
  TALKING_LEAD,
  tom,
  TURNTABLE,
  TWINKLE,
} from 'swingcast/sdk';
import type { SongScore } from '../charts/chart-score.ts';

const parts = {
  kick: { role: 'kick', patch: kick(58, 55), db: -5 },
  snare: { role: 'snare', patch: snare(215, 60), db: -5, reverb: 0.25 },
  clap: { role: 'snare', patch: CLAP, db: -5, reverb: 0.3 },
  highTom: { role: 'snare', patch: tom(185), db: -10, pan: -0.4, reverb: 0.2 },
  lowTom: { role: 'snare', patch: tom(123), db: -9, pan: 0.4, reverb: 0.2 },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -9, pan: 0.3 },
  openHat: { role: 'hat', patch: OPEN_HAT, db: -13, pan: 0.3 },
  shaker: { role: 'hat', patch: SHAKER, db: -12, pan: -0.5 },
  crash: { role: 'crash', patch: CRASH, db: -12, reverb: 0.2 },
  record: { role: 'scratch', patch: TURNTABLE, db: -8, reverb: 0.15, gate: 0.42 },
  bass: { role: 'bass', patch: SLAP_BASS, db: -12, duck: 0.25, lowest: 'F#1', gate: 0.8 },
  clav: { role: 'rhythm', patch: CLAVINET, db: -15, pan: -0.45, reverb: 0.15, lowest: 'A3', gate: 0.7 },
  piano: { role: 'rhythm', patch: ELECTRIC_PIANO, db: -18, pan: 0.3, reverb: 0.3, lowest: 'F#3' },
  organ: { role: 'backdrop', patch: ORGAN, db: -20, pan: 0.2, duck: 0.2, reverb: 0.3, lowest: 'A3' },
  stab: { role: 'stab', patch: HORNS, db: -13, reverb: 0.35, lowest: 'E4', gate: 0.8 },
  voice: { role: 'melody', patch: TALKING_LEAD, db: -15, echo: 0.16, reverb: 0.25, gate: 0.85 },
  horns: { role: 'melody', patch: HORNS, db: -5, reverb: 0.35, echo: 0.08, gate: 0.85 },
  vibes: { role: 'melody', patch: BELL, db: -13, echo: 0.2, reverb: 0.45 },
  twinkle: { role: 'secret', patch: TWINKLE, db: -12, pan: 0.3, reverb: 0.4 },
} satisfies Record<string, Part>;
type PartName = keyof typeof parts;

const DOWNBEAT = 'X... .... .... ....';
const BACKBEAT = '.... X... .... X...';
const KICK_GROOVE = 'X..x ..x. X.x. ....';
const SNARE_WITH_GHOST_NOTES = '.... X..o .o.. X..o';
const HATS = 'Xoxo Xoxo Xoxo Xo..';
const OPEN_HAT_PATTERN = '.... .... .... ..X.';
const RIFF = 'E2:2 . E2 .:2 E3 . D3 E3 . B2 D3:2 B2:2 | A1:2 . A1 .:2 A2 . G2 A2 . E2 G2:2 F#2:2';
const CHORUS_BASS = '1:2 . 1 .:2 8 . 1:2 8 . 5:2 8 5';
const CLAVINET_PATTERN = '.:2 x . x .:2 x .:2 x . x . x x';

const intro: Section<PartName> = {
  name: 'intro',
  chords: 'Em9 A9 Em9 A9',
  energy: 0.3,
  lines: {
    bass: RIFF,
    clav: CLAVINET_PATTERN,
    piano: 'x:6 x:2 .:8',
    stab: 'x:2 .:14 | - *2 | .:12 x:2 .:2',
    kick: KICK_GROOVE,
    snare: `${BACKBEAT} *3 | .... X... .... X...`,
    hat: HATS,
    openHat: OPEN_HAT_PATTERN,
    record: '- | .... .... XxXx X... | - | .... XxXx Xx.. ....',
  },
};

const verse: Section<PartName> = {
  name: 'verse',
  chords: 'Em9 A9 Em9 A9 Em9 A9 Em9 A9',
  energy: 0.5,
  lines: {
    voice: `B4:2 . D5 E5:2 .:2 G5:2 E5 D5 E5:4 | .:4 C#5:2 E5:2 C#5 B4 A4:2 B4:2 .:2 |
      B4:2 . D5 E5:2 .:2 G5:2 A5 G5 B5:4 | A5:6 G5:2 E5:2 .:6 |
      B4:2 . D5 E5:2 .:2 G5:2 E5 D5 E5:4 | .:4 C#5:2 E5:2 C#5 B4 A4:2 B4:2 .:2 |
      B5:2 A5 G5 A5:2 G5 E5 G5:2 E5 D5 B4:2 D5:2 | E5:8 .:8`,
    bass: RIFF,
    clav: CLAVINET_PATTERN,
    piano: 'x:6 x:2 .:8',
    kick: KICK_GROOVE,
    snare: `${SNARE_WITH_GHOST_NOTES} *7 | .... X... Xxox Xx..`,
    hat: HATS,
    openHat: OPEN_HAT_PATTERN,
    crash: `${DOWNBEAT} | - *7`,
    twinkle: '- *3 | .:12 E6:4 | - *4',
  },
};

const buildUp: Section<PartName> = {
  name: 'build',
  chords: 'Em7,F#m7 Gmaj7,A7',
  energy: 0.65,
  lines: {
    horns: 'E5:2 E5:2 . B4 D5 E5 F#5:2 F#5:2 . C#5 E5 F#5 | G5:4 .:8 A5:2 .:2',
    stab: '- | .:12 x:2 .:2',
    organ: 'x:8 x:8 | x:8 x:6 .:2',
    bass: '1:2 8:2 1:2 8:2 1:2 8:2 1:2 8:2 | 1:2 8:2 1:2 8:2 1:2 8:2 1:2 .:2',
    kick: 'X... X... X... X...',
    snare: 'x... x... x.x. x.x. | x... ooxx xXX. X...',
    hat: 'xoxo xoxo xoxo xoxo | -',
    crash: `${DOWNBEAT} | -`,
  },
};

const chorus: Section<PartName> = {
  name: 'chorus',
  chords: 'Gmaj7 F#7 Bm7 Am7,D7 Gmaj7 F#7 Bm7 Bm7',
  energy: 1,
  lines: {
    horns: `F#5:2 F#5:2 . D5 E5 F#5 A5:3 F#5:3 D5:2 | E5:3 C#5:3 A#4:2 C#5:4 .:2 E5:2 |
      D5:2 D5:2 . B4 C#5 D5 F#5:3 D5:3 B4:2 | E5:8 D5:2 .:2 D5:2 E5:2 |
      F#5:2 F#5:2 . D5 E5 F#5 B5:3 A5:3 F#5:2 | E5:3 F#5:3 E5:2 C#5:4 A#4:2 C#5:2 |
      B4:8 .:2 F#5:2 E5:2 D5:2 | B4:2 .:14`,
    stab: '- *7 | .:4 x:2 .:10',
    organ: 'x:16 *3 | x:8 x:8 | x:16 *4',
    clav: CLAVINET_PATTERN,
    bass: CHORUS_BASS,
    kick: 'X..x ..x. X... ..x.',
    snare: `${SNARE_WITH_GHOST_NOTES} *7 | .... X... Xx.. ....`,
    clap: `${BACKBEAT} *7 | .... X... .... ....`,
    highTom: '- *7 | .... .... ..Xx ....',
    lowTom: '- *7 | .... .... .... XxX.',
    hat: 'Xo.o Xoxo Xo.o Xoxo',
    openHat: '..x. .... ..x. ....',
    shaker: 'xoXo xoXo xoXo xoXo',
    crash: `${DOWNBEAT} | - *3 | ${DOWNBEAT} | - | ${DOWNBEAT} | -`,
  },
};

const scratchBreak: Section<PartName> = {
  name: 'break',
  chords: 'Em9 A9 Em9 A9',
  energy: 0.55,
  lines: {
    record: 'X..x ..X. XxXx X... | ..X. X... XxXx Xx.. | X..x ..X. XxXx X... | .... XxXx XxXx X...',
    stab: 'x:2 .:14',
    piano: '.:4 x:2 .:6 x:4',
    bass: RIFF,
    kick: KICK_GROOVE,
    snare: SNARE_WITH_GHOST_NOTES,
    clap: BACKBEAT,
    hat: HATS,
    openHat: OPEN_HAT_PATTERN,
  },
};

const bridge: Section<PartName> = {
  name: 'bridge',
  chords: 'Gmaj9 F#m7 Em9 A9 Gmaj9 F#m7',
  energy: 0.25,
  lines: {
    vibes: `B5:4 A5:2 F#5:2 D5:4 F#5:2 A5:2 | E5:8 C#5:2 .:6 | G5:4 F#5:2 D5:2 B4:4 D5:2 F#5:2 | E5:8 A5:2 .:6 |
      B5:4 A5:2 F#5:2 D6:4 B5:2 A5:2 | C#6:8 A5:2 .:6`,
    piano: 'x:6 x:4 x:6',
    organ: 'x:16',
    bass: '1:6 1:2 5:4 8:2 5:2',
    kick: 'X... ..x. x... ....',
    snare: '.... x... .... x...',
    shaker: 'XoXo XoXo XoXo XoXo',
    hat: 'x.x. x.x. x.x. x.x.',
    crash: `${DOWNBEAT} | - *5`,
    twinkle: '.:16 | .:12 A6:4',
  },
};

const ending: Section<PartName> = {
  name: 'ending',
  chords: 'Gmaj7,F#7 Bm9',
  energy: 0.8,
  lines: {
    horns: 'F#5:2 F#5:2 . D5 E5 F#5 E5:2 .:2 A#5:2 .:2 | B5:10 .:6',
    stab: '.:8 x:2 .:2 x:2 .:2 | x:10 .:6',
    piano: '- | x:16',
    organ: 'x:8 .:8 | x:12 .:4',
    bass: '1:2 . 1 .:2 8 . 1:2 .:2 1:2 .:2 | 1:12 .:4',
    kick: `X..x ..x. X... X... | ${DOWNBEAT}`,
    snare: '.... X... X... X... | -',
    hat: 'Xoxo Xoxo .... .... | -',
    crash: DOWNBEAT,
  },
};

/** Funk that vamps in E Dorian, with a horn chorus in B minor. */
export const score: SongScore<PartName> = {
  bpm: 96,
  scale: 'E F# G A B C# D',
  reverbMs: 1100,
  previewBar: 12,
  palette: { quiet: ['#5be39a', '#3fe0d0', '#a98bff'], loud: ['#ff9f43', '#ffd23f'] },
  parts,
  sections: [intro, verse, buildUp, chorus, scratchBreak, bridge, buildUp, chorus, ending],
};
