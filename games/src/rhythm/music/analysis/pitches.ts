import { SAMPLE_RATE } from '../decode/mono.ts';
import { computePower, createSpectrumReader } from './spectrogram.ts';

/** Pitch analysis needs a long window but no treble, so it runs at a quarter of the sample rate. */
const PITCH_FRAMING = { windowSize: 1024, hop: 256, sampleRate: SAMPLE_RATE / 4 };
const MIN_HZ = 55;
const SEMITONE_COUNT = 62;
/** Amplitude at which compression becomes logarithmic, as a fraction of the song's level. */
const KNEE_RATIO = 0.125;

/** The first frequency bin of each semitone. */
const SEMITONE_BINS = Int32Array.from({ length: SEMITONE_COUNT + 1 }, (_, semitone) =>
  Math.ceil((MIN_HZ * 2 ** ((semitone - 0.5) / 12) * PITCH_FRAMING.windowSize) / PITCH_FRAMING.sampleRate),
);

/** The pitch content of one frame. */
export interface Pitches {
  /** The loudness of each semitone. */
  notes: Float32Array;
  /** The strength of the twelve pitch classes, as a unit vector. */
  chroma: Float32Array;
}

function downsampleByFour(samples: Float32Array): Float32Array {
  const output = new Float32Array(samples.length >> 2);
  for (let n = 0; n < output.length; n += 1) {
    const total =
      (samples[4 * n] ?? 0) + (samples[4 * n + 1] ?? 0) + (samples[4 * n + 2] ?? 0) + (samples[4 * n + 3] ?? 0);
    output[n] = total / 4;
  }
  return output;
}

function computePitches(spectrum: Float64Array, level: number): Pitches {
  const notes = new Float32Array(SEMITONE_COUNT);
  const chroma = new Float32Array(12);
  const total = computePower(spectrum, SEMITONE_BINS[0] ?? 0, SEMITONE_BINS[SEMITONE_COUNT] ?? 0) || 1;
  for (let semitone = 0; semitone < SEMITONE_COUNT; semitone += 1) {
    const power = computePower(spectrum, SEMITONE_BINS[semitone] ?? 0, SEMITONE_BINS[semitone + 1] ?? 0);
    notes[semitone] = Math.log(1 + Math.sqrt(power) / (KNEE_RATIO * level));
    chroma[semitone % 12] = (chroma[semitone % 12] ?? 0) + power / total;
  }
  return { notes, chroma: chroma.map(Math.sqrt) };
}

/** Each frame is computed on first access and cached for all beat hypotheses. */
export function createPitchReader(samples: Float32Array, level: number): (atMs: number) => Pitches {
  const getSpectrumAt = createSpectrumReader(downsampleByFour(samples), PITCH_FRAMING.windowSize);
  const frameCache = new Map<number, Pitches>();
  return (atMs) => {
    const frame = Math.round((atMs * PITCH_FRAMING.sampleRate) / 1000 / PITCH_FRAMING.hop);
    const pitches = frameCache.get(frame) ?? computePitches(getSpectrumAt(frame * PITCH_FRAMING.hop), level);
    frameCache.set(frame, pitches);
    return pitches;
  };
}
