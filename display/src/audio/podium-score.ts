import { ROUND_BASS } from '@swingcast/sdk/audio/instruments/basses';
import { CRASH, kick, snare } from '@swingcast/sdk/audio/instruments/drums';
import { BELL, ORGAN } from '@swingcast/sdk/audio/instruments/keys';
import { HORNS } from '@swingcast/sdk/audio/instruments/leads';
import type { Part, Score } from '@swingcast/sdk/audio/notation/score';

const parts = {
  drum: { role: 'kick', patch: kick(49, 90), db: -12, reverb: 0.2 },
  snare: { role: 'snare', patch: snare(240, 55), db: -12, pan: 0.2, reverb: 0.35 },
  cymbal: { role: 'crash', patch: CRASH, db: -14, reverb: 0.3 },
  tuba: { role: 'bass', patch: ROUND_BASS, db: -15, lowest: 'F1', gate: 0.7 },
  organ: { role: 'backdrop', patch: ORGAN, db: -22, pan: -0.3, reverb: 0.5, lowest: 'G3' },
  horns: { role: 'melody', patch: HORNS, db: -9, reverb: 0.45, gate: 0.85 },
  bell: { role: 'melody', patch: BELL, db: -19, pan: 0.35, reverb: 0.5, lowest: 'G4' },
} satisfies Record<string, Part>;

const THEME = `G4:3 G4 C5:4 E5:3 D5 C5:4 | F5:6 E5:2 C5:4 A4:4 | G4:3 G4 C5:4 E5:3 F5 G5:4 | D5:12 .:4 |
  E5:3 E5 A5:4 G5:3 E5 C5:4 | F5:6 G5:2 A5:4 F5:4`;

const march = {
  drum: 'X... .... X... ....',
  snare: 'X... x.oo X... x.oo *3 | X.oo x.oo xoxo xxXX',
  cymbal: 'X... .... .... .... | - *3',
  tuba: '1:4 5:4 1:4 5:4',
  organ: 'x:8 x:8',
};

/** A victory march. It is in C major, like the fanfare that opens the podium. */
export const score: Score<keyof typeof parts> = {
  bpm: 112,
  scale: 'C D E F G A B',
  reverbMs: 2200,
  parts,
  sections: [
    {
      name: 'march',
      chords: 'C F C G Am F D7 G',
      energy: 0.8,
      lines: { ...march, horns: `${THEME} | F#5:3 E5 D5:4 A4:4 C5:4 | B4:4 D5:4 G4:4 .:4` },
    },
    {
      name: 'march again',
      chords: 'C F C G Am F C,G C',
      energy: 1,
      lines: { ...march, horns: `${THEME} | G5:4 E5:4 D5:6 G4:2 | C5:12 .:4`, bell: '8:4 5:4 8:2 10:2 12:4' },
    },
    {
      name: 'trio',
      chords: 'F G Em Am Dm C D7 G7',
      energy: 0.3,
      lines: {
        ...march,
        horns: `A4:8 C5:6 A4:2 | B4:8 D5:8 | G4:8 B4:6 G4:2 | A4:8 C5:8 |
          D5:8 F5:6 D5:2 | E5:8 G5:8 | F#5:4 A5:4 F#5:4 D5:4 | G5:4 F5:4 D5:4 B4:4`,
        bell: '1:2 5:2 8:2 5:2 10:2 8:2 5:2 8:2',
        snare: '.... o... .... o.oo *7 | xoxo xoxo xxxx XXXX',
        cymbal: '-',
      },
    },
  ],
};
