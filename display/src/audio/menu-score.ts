import { ROUND_BASS } from '@swingcast/sdk/audio/instruments/basses';
import { kick, RIM, SHAKER } from '@swingcast/sdk/audio/instruments/drums';
import { BELL, ELECTRIC_PIANO, WARM_PAD } from '@swingcast/sdk/audio/instruments/keys';
import type { Part, Score } from '@swingcast/sdk/audio/notation/score';

const parts = {
  kick: { role: 'kick', patch: kick(52, 60), db: -14 },
  rim: { role: 'snare', patch: RIM, db: -8, pan: -0.2, reverb: 0.5 },
  shaker: { role: 'hat', patch: SHAKER, db: -16, pan: 0.4, reverb: 0.15 },
  bass: { role: 'bass', patch: ROUND_BASS, db: -17, lowest: 'G1' },
  piano: { role: 'rhythm', patch: ELECTRIC_PIANO, db: -18, pan: -0.15, reverb: 0.4, lowest: 'G3' },
  pad: { role: 'backdrop', patch: WARM_PAD, db: -26, reverb: 0.6, lowest: 'C4' },
  bell: { role: 'melody', patch: BELL, db: -13, pan: 0.15, echo: 0.35, reverb: 0.5 },
} satisfies Record<string, Part>;

/** The menu music: a bossa nova in F major, whose last chord resolves to the first. */
export const score: Score<keyof typeof parts> = {
  bpm: 96,
  scale: 'F G A Bb C D E',
  reverbMs: 2400,
  parts,
  sections: [
    {
      name: 'loop',
      chords: 'Fmaj9 Dm9 Gm9 C9 Fmaj9 Dm9 Gm9 C9 Bbmaj9 Am7 Gm9 Am7 Bbmaj9 Am7 Gm9 C9',
      energy: 0.3,
      lines: {
        bell: `A5:6 G5:2 E5:4 C5:4 | F5:6 E5:2 A4:8 | .:4 Bb4:2 D5:2 F5:4 A5:4 | G5:16 |
          A5:6 G5:2 E5:4 C6:4 | A5:6 F5:2 E5:8 | .:4 D5:2 F5:2 A5:4 F5:4 | E5:6 D5:10 |
          .:4 D5:2 F5:2 C6:6 A5:2 | G5:6 E5:10 | .:4 Bb4:2 D5:2 A5:6 F5:2 | E5:6 C5:10 |
          .:4 D5:2 F5:2 C6:6 D6:2 | C6:6 G5:2 E5:8 | F5:6 D5:2 A5:8 | G5:16`,
        piano: 'x:6 x:6 x:4 | .:2 x:4 x:4 x:6',
        pad: 'x:16',
        bass: '1:6 1:2 5:6 5:2',
        kick: 'x... ..o. x... ..o.',
        rim: 'x... ..x. .... x... | .... x... ..x. ....',
        shaker: 'x.xo x.xo x.xo x.xo',
      },
    },
  ],
};
