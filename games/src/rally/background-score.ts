import {
  CLAP,
  CLOSED_HAT,
  CRASH,
  ELECTRIC_PIANO,
  HOLLOW_LEAD,
  kick,
  OPEN_HAT,
  type Part,
  PLUCK,
  SAW_BASS,
  SAW_STAB,
  type Score,
  SHAKER,
  SUPERSAW,
} from 'swingcast/sdk';

const parts = {
  kick: { role: 'kick', patch: kick(55, 55), db: -13 },
  shaker: { role: 'hat', patch: SHAKER, db: -16, pan: 0.4 },
  bass: { role: 'bass', patch: SAW_BASS, db: -18, duck: 0.3, lowest: 'G1', gate: 0.75 },
  piano: { role: 'rhythm', patch: ELECTRIC_PIANO, db: -19, pan: -0.3, reverb: 0.3, lowest: 'F#3' },
  lead: { role: 'melody', patch: HOLLOW_LEAD, db: -15, pan: 0.1, echo: 0.22, reverb: 0.25, gate: 0.8 },
  clap: { role: 'snare', patch: CLAP, db: -4, reverb: 0.3, tension: 'medium' },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -8, tension: 'medium' },
  arpeggio: { role: 'rhythm', patch: PLUCK, db: -16, echo: 0.2, lowest: 'A3', tension: 'medium' },
  openHat: { role: 'hat', patch: OPEN_HAT, db: -10, tension: 'high' },
  crash: { role: 'crash', patch: CRASH, db: -11, tension: 'high' },
  stab: { role: 'stab', patch: SAW_STAB, db: -13, duck: 0.3, reverb: 0.3, lowest: 'A3', tension: 'high' },
  highLead: { role: 'melody', patch: SUPERSAW, db: -13, reverb: 0.35, lowest: 'G3', tension: 'high' },
} satisfies Record<string, Part>;

/** Each rising phrase is answered by a short one, like a shot and its return. */
const THEME = `F#4:3 A4:3 D5:2 .:2 A4:2 F#4:2 A4:2 | E4:3 A4:3 C#5:2 .:8 |
  D4:3 F#4:3 B4:2 .:2 C#5:2 D5:2 F#5:2 | E5:3 D5:3 B4:2 .:8 |
  F#4:3 A4:3 D5:2 .:2 A4:2 D5:2 F#5:2 | E5:3 C#5:3 A4:2 .:2 A4:2 C#5:2 E5:2`;
const CHORUS = `F#5:6 D5:2 B4:4 D5:2 F#5:2 | G5:6 F#5:2 D5:8 | F#5:6 D5:2 A4:4 D5:2 F#5:2 | E5:12 .:4 |
  F#5:6 D5:2 B4:4 D5:2 F#5:2 | G5:6 A5:2 B5:8 | G5:3 F#5:3 E5:2 B4:3 E5:3 G5:2 | A5:12 .:4`;

const groove = {
  kick: 'X... x... X... x...',
  shaker: 'o.xo o.xo o.xo o.xo',
  bass: '1:3 1:3 8:2 .:2 1:2 5:2 8:2',
  piano: 'x:3 x:3 x:4 .:6',
  clap: '.... X... .... X... *3 | .... X... ..x. X.xx',
  hat: 'xoxo xoxo xoxo xoxo',
  arpeggio: '1 5 8 5 10 8 5 8 1 5 8 5 10 8 5 8',
  openHat: '..X. ..X. ..X. ..X.',
  crash: 'X... .... .... .... | - *7',
  stab: '.:2 x:1 .:3 x:1 .:3 x:1 .:3 x:1 .',
};

/** A bright sports theme in D major, on a 3-3-2 rhythm. */
export const backgroundScore: Score<keyof typeof parts> = {
  bpm: 132,
  scale: 'D E F# G A B C#',
  reverbMs: 1500,
  parts,
  sections: [
    {
      name: 'theme',
      chords: 'D A Bm G D A G A',
      energy: 0.6,
      lines: { ...groove, lead: `${THEME} | D5:3 B4:3 G4:2 B4:2 D5:2 G5:4 | E5:10 .:6`, highLead: '8:8 10:8 | 10:16' },
    },
    {
      name: 'theme again',
      chords: 'D A Bm G D A G,A D',
      energy: 0.7,
      lines: { ...groove, lead: `${THEME} | G5:3 D5:3 B4:2 C#5:3 E5:3 C#5:2 | D5:10 .:6`, highLead: '10:16 | 8:16' },
    },
    {
      name: 'chorus',
      chords: 'Bm G D A Bm G Em A',
      energy: 1,
      lines: {
        ...groove,
        lead: CHORUS,
        highLead: CHORUS,
        piano: 'x:6 x:6 x:4',
        bass: '1:2 8:2 1:2 8:2 1:2 8:2 5:2 8:2',
      },
    },
    {
      name: 'bridge',
      chords: 'Gmaj7 A F#m7 Bm7 Em7 F#m7 G A7',
      energy: 0.4,
      lines: {
        ...groove,
        lead: `.:4 B4:2 D5:2 F#5:8 | E5:4 .:12 | .:4 A4:2 C#5:2 E5:8 | D5:4 .:12 |
          .:4 G4:2 B4:2 D5:8 | .:4 A4:2 C#5:2 E5:8 | .:4 B4:2 D5:2 G5:8 | E5:3 C#5:3 A4:2 G4:4 E4:4`,
        highLead: '- | .:6 5:2 3:2 1:6',
        kick: 'X... ..x. .... x...',
        bass: '1:6 1:6 5:4',
        piano: 'x:6 x:10',
      },
    },
  ],
};
