const LETTER_SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };
const MAJOR_SEVENTH = 11;

/** By chord quality: the third, the fifth and any extensions, in semitones above the root. */
const CHORD_INTERVALS: Record<string, number[]> = {
  '': [4, 7],
  m: [3, 7],
  '7': [4, 7, 10],
  m7: [3, 7, 10],
  maj7: [4, 7, 11],
  '9': [4, 7, 10, 14],
  m9: [3, 7, 10, 14],
  maj9: [4, 7, 11, 14],
};

export interface Chord {
  /** From 0 for C to 11 for B. */
  root: number;
  /** Semitones above the root, starting with 0 for the root itself. */
  tones: number[];
}

/** Splits text such as `F#m7` or `F#4` into the note's semitone and the remaining suffix. */
export function parseNoteName(text: string): { semitone: number; suffix: string } {
  const [, letter = '', accidental = '', suffix = ''] = /^([A-G])([#b]?)(.*)$/.exec(text) ?? [];
  const natural = LETTER_SEMITONES[letter];
  if (natural === undefined) throw new Error(`a note or chord must start with a letter from A to G; got "${text}"`);
  return { semitone: natural + (ACCIDENTALS[accidental] ?? 0), suffix };
}

/** Returns the MIDI number of a note name: 60 for `C4`. */
export function parsePitch(text: string): number {
  const { semitone, suffix } = parseNoteName(text);
  if (!/^\d$/.test(suffix)) throw new Error(`a note must end with an octave digit, as in C4; got "${text}"`);
  return semitone + 12 * (Number(suffix) + 1);
}

export function parseChord(text: string): Chord {
  const { semitone, suffix } = parseNoteName(text);
  const intervals = CHORD_INTERVALS[suffix];
  if (!intervals) throw new Error(`unknown chord quality "${suffix}" in "${text}"`);
  return { root: semitone, tones: [0, ...intervals] };
}

const wrapToOctave = (semitone: number, lowestPitch: number): number =>
  lowestPitch + ((((semitone - lowestPitch) % 12) + 12) % 12);

/** Voices the chord within the octave above `lowestPitch`, so that voices move by small intervals. */
function computeVoicing({ root, tones }: Chord, lowestPitch: number): number[] {
  // The root is dissonant against a major seventh or a ninth, so only the bass plays it.
  const omitsRoot = tones.some((tone) => tone >= MAJOR_SEVENTH);
  return tones.slice(omitsRoot ? 1 : 0).map((tone) => wrapToOctave(root + tone, lowestPitch));
}

/** `degree` is 1, 3, 5 or 7, plus 7 for each octave up. Degree 7 of a chord without a seventh is the octave. */
function getDegreePitch({ root, tones }: Chord, degree: number, lowestPitch: number): number {
  const step = (degree - 1) % 7;
  if (step % 2 !== 0) throw new Error(`a chord degree must be 1, 3, 5 or 7, plus 7 for each octave; got ${degree}`);
  return wrapToOctave(root, lowestPitch) + (tones[step / 2] ?? 12) + 12 * Math.floor((degree - 1) / 7);
}

/** Returns the pitches for `symbol`: a note name, a chord degree, or `x` for the whole chord. */
export function resolvePitches(symbol: string, chord: Chord, lowestPitch: number): number[] {
  if (symbol === 'x') return computeVoicing(chord, lowestPitch);
  return [/^\d+$/.test(symbol) ? getDegreePitch(chord, Number(symbol), lowestPitch) : parsePitch(symbol)];
}
