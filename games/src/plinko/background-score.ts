import {
  BELL,
  CHIP_BLIP,
  CHIP_LEAD,
  CLAP,
  CLOSED_HAT,
  kick,
  type Part,
  PLUCK,
  RIM,
  ROUND_BASS,
  type Score,
  snare,
  WARM_PAD,
} from 'swingcast/sdk';

const parts = {
  tick: { role: 'snare', patch: RIM, db: -8, pan: -0.3, reverb: 0.2 },
  bass: { role: 'bass', patch: ROUND_BASS, db: -16, lowest: 'F1', gate: 0.55 },
  chords: { role: 'rhythm', patch: PLUCK, db: -17, pan: 0.3, reverb: 0.25, lowest: 'G3' },
  bell: { role: 'melody', patch: BELL, db: -16, pan: -0.1, echo: 0.12, reverb: 0.3 },
  kick: { role: 'kick', patch: kick(58, 50), db: -9, tension: 'medium' },
  clap: { role: 'snare', patch: CLAP, db: -5, reverb: 0.25, tension: 'medium' },
  hat: { role: 'hat', patch: CLOSED_HAT, db: -9, tension: 'medium' },
  pad: { role: 'backdrop', patch: WARM_PAD, db: -20, duck: 0.4, reverb: 0.4, lowest: 'C4', tension: 'medium' },
  roll: { role: 'snare', patch: snare(230, 45), db: -11, reverb: 0.2, tension: 'high' },
  cascade: { role: 'rhythm', patch: CHIP_BLIP, db: -14, echo: 0.2, lowest: 'C4', tension: 'high' },
  lead: { role: 'melody', patch: CHIP_LEAD, db: -15, reverb: 0.2, gate: 0.7, tension: 'high' },
} satisfies Record<string, Part>;

/** It tumbles down in steps and bounces back up, like the puck. */
const THEME = `G5:2 E5:2 G5:2 E5:2 D5:2 C5:2 .:2 G4:2 | A4:2 C5:2 E5:2 A5:4 G5:2 E5:4 |
  F5:2 D5:2 F5:2 D5:2 C5:2 A4:2 .:2 F4:2 | G4:2 B4:2 D5:2 G5:4 F5:2 D5:4 |
  G5:2 E5:2 G5:2 E5:2 D5:2 C5:2 .:2 E5:2 | A5:2 C6:2 A5:2 F5:4 G5:2 A5:4`;
const OPEN_THEME = `${THEME} | F5:2 E5:2 D5:2 C5:2 A4:4 C5:4 | D5:4 .:2 G4 G4 G4:4 .:4`;
const CLOSED_THEME = `${THEME} | A5:2 F5:2 D5:4 G5:2 D5:2 B4:4 | C5:4 G4:4 C5:4 .:4`;
const BRIDGE = `A5:6 G5:2 A5:4 C6:4 | B5:6 G5:2 D5:8 | G5:6 E5:2 G5:4 B5:4 | A5:6 E5:2 C5:8 |
  F5:6 E5:2 F5:4 A5:4 | G5:6 E5:2 C5:8 | D5:2 F5:2 A5:2 C6:2 A5:2 F5:2 D5:4 | G5:4 .:4 B4:2 D5:2 F5:4`;
const INTERLUDE = `E5:4 .:4 C5:2 A4:2 .:4 | B4:4 .:4 G4:2 E4:2 .:4 | A4:2 C5:2 F5:4 E5:4 C5:4 | G4:8 .:8 |
  E5:4 .:4 A5:2 E5:2 .:4 | G5:4 .:4 B5:2 G5:2 .:4 | A5:2 G5:2 F5:2 E5:2 D5:4 A4:4 | B4:4 D5:4 G4:4 .:4`;

const groove = {
  tick: '.... x... .... x..o',
  bass: '1:4 5:4 1:4 5:4',
  chords: '.:2 x:2 .:2 x:2 .:2 x:2 .:2 x:2',
  kick: 'X... .... X... .... | X... .... X... ..x.',
  clap: '.... X... .... X...',
  hat: 'o.X. o.X. o.X. o.Xo',
  pad: 'x:8 x:8',
  roll: 'x.oo x.oo x.oo x.oo *3 | x.oo x.oo xoxo xxXX',
  cascade: '15 12 10 8 12 10 8 5 10 8 5 3 8 5 3 1',
};

/** A fairground polka. It is in C major, because the pins play that key's pentatonic scale over it. */
export const backgroundScore: Score<keyof typeof parts> = {
  bpm: 124,
  scale: 'C D E F G A B',
  reverbMs: 1700,
  parts,
  sections: [
    {
      name: 'theme',
      chords: 'C Am Dm7 G7 C F Dm7 G',
      energy: 0.6,
      lines: { ...groove, bell: OPEN_THEME, lead: OPEN_THEME },
    },
    {
      name: 'theme again',
      chords: 'C Am Dm7 G7 C F Dm,G C',
      energy: 0.7,
      lines: { ...groove, bell: CLOSED_THEME, lead: CLOSED_THEME },
    },
    {
      name: 'bridge',
      chords: 'F G Em Am Dm C Dm7 G7',
      energy: 0.9,
      lines: { ...groove, bell: BRIDGE, lead: BRIDGE, bass: '1:4 3:4 5:4 3:4' },
    },
    {
      name: 'interlude',
      chords: 'Am Em F C Am Em Dm G',
      energy: 0.4,
      lines: {
        ...groove,
        bell: INTERLUDE,
        lead: INTERLUDE,
        chords: '1:2 5:2 8:2 5:2 10:2 8:2 5:2 8:2',
        bass: '1:8 5:8',
      },
    },
  ],
};
