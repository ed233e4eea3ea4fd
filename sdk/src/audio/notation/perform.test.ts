import { describe, expect, it } from 'vitest';
import { perform } from './perform.ts';

const parts = {
  kick: { role: 'kick', patch: [], db: 0 },
  keys: { role: 'melody', patch: [], db: 0, lowest: 'G3' },
} as const;
const performSection = (chords: string, lines: object, overrides = {}) =>
  perform({
    bpm: 120,
    scale: '',
    reverbMs: 1,
    parts,
    sections: [{ name: 'verse', chords, energy: 1, lines, ...overrides }],
  }).sounds;
const getPitches = (chords: string, keys: string, overrides = {}) =>
  performSection(chords, { keys }, overrides).map((sound) => sound.pitches);

describe('perform', () => {
  it('repeats bars with a * suffix, and lines shorter than their section', () => {
    const sounds = performSection('C C C C C C', { kick: 'X... ..o. .... .... *2 | -' });
    expect(sounds.map(({ beat }) => beat)).toEqual([0, 1.5, 4, 5.5, 12, 13.5, 16, 17.5]);
    expect(sounds[0].velocity).toBeGreaterThan(sounds[1].velocity);
  });

  it('parses notes, lengths and rests', () => {
    expect(performSection('C', { keys: 'C4:6 . F#4 .:4 Bb3:4' })).toMatchObject([
      { beat: 0, length: 1.5, pitches: [60] },
      { beat: 1.75, length: 0.25, pitches: [66] },
      { beat: 3, length: 1, pitches: [58] },
    ]);
  });

  it('resolves degrees and x against the current chord, including half-bar chords', () => {
    expect(getPitches('Am', '1:4 3:4 5:4 10:4').flat()).toEqual([57, 60, 64, 72]);
    expect(getPitches('C,Fmaj7', 'x:8 x:8')).toEqual([
      [60, 64, 55],
      [57, 60, 64],
    ]);
    expect(getPitches('Am', '1:8 C4:8', { transpose: 2 }).flat()).toEqual([59, 62]);
  });

  it.each([
    ['C', { keys: 'C4:15' }, 'verse, keys: the bar "C4:15" has 15 steps, not 16'],
    ['C', { keys: 'H4:16' }, 'verse, keys: a note or chord must start with a letter from A to G; got "H4"'],
    ['C', { keys: 'C:16' }, 'a note must end with an octave digit, as in C4; got "C"'],
    ['C', { keys: '2:16' }, 'a chord degree must be 1, 3, 5 or 7, plus 7 for each octave; got 2'],
    ['C', { kick: 'Q... .... .... ....' }, 'verse, kick: a drum stroke must be X, x, o or "."; got "Q"'],
    ['C C C', { kick: '- *2' }, "the line has 2 bars, which does not divide the section's 3 bars"],
    ['Cmega', {}, 'unknown chord quality "mega" in "Cmega"'],
  ])('throws a descriptive error for %s %o', (chords, lines, message) => {
    expect(() => performSection(chords, lines)).toThrow(message);
  });
});
