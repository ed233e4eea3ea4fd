import {
  CLAP,
  CLOSED_HAT,
  CRASH,
  ELECTRIC_PIANO,
  HORNS,
  kick,
  ORGAN,
  type Part,
  RIM,
  ROUND_BASS,
  type Score,
  snare,
  TALKING_LEAD,
} from 'swingcast/sdk';

const parts = {
  rim: { role: 'snare', patch: RIM, db: -8, pan: 0.2, reverb: 0.3 },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -15, pan: 0.35 },
  bass: { role: 'bass', patch: ROUND_BASS, db: -16, gate: 0.8 },
  piano: { role: 'rhythm', patch: ELECTRIC_PIANO, db: -20, pan: -0.35, reverb: 0.2, lowest: 'F3', gate: 0.7 },
  organ: { role: 'melody', patch: ORGAN, db: -11, pan: 0.1, reverb: 0.3, gate: 0.85 },
  kick: { role: 'kick', patch: kick(56, 55), db: -11, tension: 'medium' },
  snare: { role: 'snare', patch: snare(200, 70), db: -9, reverb: 0.3, tension: 'medium' },
  guitar: { role: 'rhythm', patch: TALKING_LEAD, db: -19, reverb: 0.2, lowest: 'G2', gate: 0.6, tension: 'medium' },
  clap: { role: 'snare', patch: CLAP, db: -6, reverb: 0.3, tension: 'high' },
  crash: { role: 'crash', patch: CRASH, db: -14, tension: 'high' },
  horns: { role: 'stab', patch: HORNS, db: -11, reverb: 0.3, lowest: 'D4', gate: 0.8, tension: 'high' },
} satisfies Record<string, Part>;

const BLUES_CHORDS = 'G7 G7 G7 G7 C7 C7 G7 G7 D7 C7 G7 D7';
const WALK_ON_G = 'G1:4 B1:4 D2:4 E2:4 | F2:4 E2:4 D2:4 B1:4';
const BLUES_BASS = `${WALK_ON_G} | ${WALK_ON_G} | C2:4 E2:4 G2:4 A2:4 | Bb2:4 A2:4 G2:4 E2:4 | ${WALK_ON_G} |
  D2:4 F#2:4 A2:4 F#2:4 | C2:4 E2:4 G2:4 E2:4 | G1:4 B1:4 D2:4 E2:4 | D2:4 C2:4 B1:4 A1:4`;
/** The riff leaves every second bar open for the horns, and for the pins. */
const RIFF = 'D4:2 E4:2 G4:2 B4:4 G4:2 B4:2 D5:2 | .:2 B4:2 G4:4 .:8';
const HIGH_RIFF = 'G5:2 G5:2 .:2 F5:2 D5:2 E5:2 D5:2 B4:2 | D5:6 G4:2 .:8';
const TURNAROUND = `A4:2 D5:2 F#5:2 D5:4 A4:2 C5:4 | G4:2 C5:2 E5:2 C5:4 G4:2 Bb4:4 |
  B4:2 G4:2 E4:2 G4:6 .:4 | .:2 D5:2 D5:2 D5:2 C5:2 A4:2 F#4:4`;

const groove = {
  rim: '.... X... .... X...',
  hat: 'x.o. x.o. x.o. x.o.',
  bass: BLUES_BASS,
  piano: 'x:4 .:2 x:2 .:8',
  kick: 'X... .... X.x. ....',
  snare: '.... X.x. .... X... *3 | .... X.x. ..x. XxXx',
  guitar: '1:2 1:2 5:2 1:2 8:2 1:2 5:2 8:2',
  clap: '.... X.X. .... X...',
  crash: 'X... .... .... .... | - *3',
  horns: 'x:2 .:14 | .:8 x:2 .:2 x:4',
};

/** Rock and roll for a diner's jukebox: two twelve-bar blues choruses in G, and a middle eight. */
export const backgroundScore: Score<keyof typeof parts> = {
  bpm: 140,
  scale: 'G A B C D E F',
  reverbMs: 1300,
  parts,
  sections: [
    {
      name: 'first chorus',
      chords: BLUES_CHORDS,
      energy: 0.6,
      lines: {
        ...groove,
        organ: `${RIFF} | ${RIFF} | G4:2 A4:2 C5:2 E5:4 C5:2 E5:2 G5:2 | .:2 E5:2 C5:4 .:8 | ${RIFF} | ${TURNAROUND}`,
      },
    },
    {
      name: 'second chorus',
      chords: BLUES_CHORDS,
      energy: 0.9,
      lines: {
        ...groove,
        organ: `${HIGH_RIFF} | ${HIGH_RIFF} | G5:2 G5:2 .:2 E5:2 C5:2 D5:2 C5:2 Bb4:2 | C5:6 G4:2 .:8 |
          ${HIGH_RIFF} | ${TURNAROUND}`,
        piano: '.:2 x:2 .:2 x:2 .:2 x:2 .:2 x:2',
      },
    },
    {
      name: 'middle eight',
      chords: 'C C G Em A7 A7 D7 D7',
      energy: 0.5,
      lines: {
        ...groove,
        organ: `E5:8 D5:4 C5:4 | G4:12 A4:4 | B4:8 A4:4 G4:4 | E4:12 .:4 |
          E4:4 A4:4 C#5:4 E5:4 | G5:8 E5:8 | F#5:4 D5:4 C5:4 A4:4 | D5:2 .:14`,
        bass: `C2:6 E2:6 G2:4 *2 | G1:6 B1:6 D2:4 | E2:6 G2:6 E2:4 | A1:6 C#2:6 E2:4 *2 |
          D2:6 F#2:6 A2:4 | D2:4 C2:4 B1:4 A1:4`,
        piano: 'x:6 x:6 x:4',
        horns: 'x:6 .:10',
      },
    },
  ],
};
