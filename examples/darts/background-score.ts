import {
  BELL,
  CLOSED_HAT,
  ELECTRIC_PIANO,
  HORNS,
  kick,
  ORGAN,
  type Part,
  RIM,
  ROUND_BASS,
  type Score,
  tom,
} from 'swingcast/sdk';

const parts = {
  snap: { role: 'snare', patch: RIM, db: -7, pan: -0.3, reverb: 0.5 },
  bass: { role: 'bass', patch: ROUND_BASS, db: -15, gate: 0.85 },
  piano: { role: 'rhythm', patch: ELECTRIC_PIANO, db: -20, pan: 0.3, reverb: 0.35, lowest: 'G3' },
  vibes: { role: 'melody', patch: BELL, db: -13, pan: -0.1, reverb: 0.45 },
  // A drum line has only whole steps, so the swung cymbal is written as notes.
  ride: { role: 'backdrop', patch: CLOSED_HAT, db: -6, reverb: 0.2, tension: 'medium' },
  organ: { role: 'backdrop', patch: ORGAN, db: -21, reverb: 0.4, lowest: 'B3', tension: 'medium' },
  heartbeat: { role: 'kick', patch: kick(50, 70), db: -10, tension: 'high' },
  tom: { role: 'snare', patch: tom(110), db: -7, reverb: 0.3, tension: 'high' },
  horns: { role: 'melody', patch: HORNS, db: -9, reverb: 0.35, gate: 0.8, tension: 'high' },
} satisfies Record<string, Part>;

/** A beat of 2.5 and 1.5 steps swings. */
const THEME = `.:4 B4:2.5 E5:1.5 G5:2.5 F#5:1.5 E5:4 | B4:2.5 G4:5.5 .:8 |
  .:4 A4:2.5 C5:1.5 E5:2.5 D5:1.5 C5:4 | B4:2.5 F#4:5.5 .:8 |
  .:4 B4:2.5 E5:1.5 G5:2.5 A5:1.5 B5:4 | G5:2.5 E5:5.5 .:4 C5:4`;
const OPEN_THEME = `${THEME} | E5:2.5 C5:1.5 A4:4 C5:2.5 E5:1.5 G5:4 | F#5:8 D#5:4 .:4`;
const CLOSED_THEME = `${THEME} | A4:2.5 C5:1.5 E5:4 D#5:2.5 B4:1.5 F#5:4 | E5:8 .:8`;
const BRIDGE = `C5:4 E5:4 A5:6.5 G5:1.5 | F#5:2.5 D5:9.5 .:4 | B4:4 D5:4 G5:6.5 F#5:1.5 | E5:2.5 C5:9.5 .:4 |
  A4:4 C5:4 E5:6.5 C5:1.5 | G5:4 E5:4 C5:4 E5:4 | F#5:2.5 F#5:1.5 .:4 D#5:2.5 D#5:1.5 .:4 | B4:4 .:12`;
const THEME_BASS = `E2:4 G2:4 B2:4 G2:4 | E2:4 D2:4 B1:4 G1:4 | A1:4 C2:4 E2:4 C2:4 | B1:4 D#2:4 F#2:4 B1:4 |
  E2:4 G2:4 E2:4 D2:4 | C2:4 E2:4 G2:4 E2:4`;

const groove = {
  snap: '.... X... .... X...',
  piano: 'x:4 .:2.5 x:3.5 .:6',
  ride: '1:4 1:2.5 1:1.5 1:4 1:2.5 1:1.5',
  organ: 'x:8 x:8',
  heartbeat: 'X.x. .... X.x. ....',
  tom: '- | .... .... .... X...',
};

/** Cool jazz in E minor, with a walking bass. It is sparse, so that the thrower can concentrate. */
export const BACKGROUND_SCORE: Score<keyof typeof parts> = {
  bpm: 104,
  scale: 'E F# G A B C D',
  reverbMs: 1900,
  parts,
  sections: [
    {
      name: 'theme',
      chords: 'Em Em7 Am7 B7 Em C Am7 B7',
      energy: 0.5,
      lines: {
        ...groove,
        vibes: OPEN_THEME,
        horns: OPEN_THEME,
        bass: `${THEME_BASS} | A1:4 C2:4 E2:4 C2:4 | B1:4 A1:4 B1:4 D#2:4`,
      },
    },
    {
      name: 'theme again',
      chords: 'Em Em7 Am7 B7 Em C Am,B7 Em',
      energy: 0.6,
      lines: {
        ...groove,
        vibes: CLOSED_THEME,
        horns: CLOSED_THEME,
        bass: `${THEME_BASS} | A1:4 C2:4 B1:4 D#2:4 | E2:4 B1:4 E2:4 G1:4`,
      },
    },
    {
      name: 'bridge',
      chords: 'Am7 D7 Gmaj7 Cmaj7 Am7 C B7 B7',
      energy: 0.8,
      lines: {
        ...groove,
        vibes: BRIDGE,
        horns: BRIDGE,
        bass: `A1:4 B1:4 C2:4 E2:4 | D2:4 F#2:4 D2:4 A1:4 | G1:4 B1:4 D2:4 B1:4 | C2:4 E2:4 C2:4 B1:4 |
          A1:4 C2:4 E2:4 D2:4 | C2:4 E2:4 G2:4 C2:4 | B1:4 .:4 B1:4 .:4 | B1:4 A1:4 B1:4 D#2:4`,
      },
    },
  ],
};
