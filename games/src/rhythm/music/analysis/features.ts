import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { getSamplesDurationMs, SAMPLE_RATE } from '../decode/mono.ts';
import { compressAmplitudes, computeFlux, type FrequencyRange } from './flux.ts';
import { computeHaarSpectrogram } from './haar-spectrogram.ts';
import { createPitchReader, type Pitches } from './pitches.ts';
import { computeSpectrogram, type Spectrogram } from './spectrogram.ts';
import { computeMovingMean, computeQuantile, computeRms, subtractLocalMean } from './statistics.ts';

const COARSE_FRAMING = { windowSize: 1024, hop: 512, bandsPerOctave: 6 };
const COARSE_LAG_FRAMES = 2;
const LOCAL_MEAN_MS = 250;
const FAINT_THRESHOLD_FACTOR = 0.4;
/** Amplitude at which compression becomes logarithmic, as a fraction of the song's level. */
const KNEE_RATIO = 0.12;
/** One quantization step of 16-bit audio is 0.00003. */
const SILENCE_THRESHOLD = 0.0001;
const MIN_AUDIBLE_RATIO = 0.01;
const MIN_DURATION_MS = 2000;

export const BASS_RANGE: FrequencyRange = { fromHz: 0, toHz: 150 };
export const TREBLE_RANGE: FrequencyRange = { fromHz: 3000, toHz: Infinity };
const KICK_RANGE: FrequencyRange = { fromHz: 0, toHz: 110 };
/** A snare drum has energy in all of these ranges at once, unlike hi-hats and most notes. */
const SNARE_RANGES: FrequencyRange[] = [
  { fromHz: 150, toHz: 400 },
  { fromHz: 400, toHz: 2500 },
  { fromHz: 2500, toHz: 6000 },
];
export const FULL_RANGE: FrequencyRange = { fromHz: 0, toHz: Infinity };

/** `values[n]` is the value at time `n * frameMs`. */
export interface Curve {
  frameMs: number;
  values: Float32Array;
}

/** The features that are extracted before beat tracking. */
export interface AudioFeatures {
  bands: Spectrogram;
  /** Spectral flux above its local mean. */
  onsets: Curve;
  /** Uses a lower threshold, which retains a hi-hat next to a louder drum. */
  faintOnsets: Curve;
  bassOnsets: Curve;
  /** Uncompressed, so that a kick drum is distinct from the bass line. */
  kickOnsets: Curve;
  snareOnsets: Curve;
  /** Like `onsets`, at a higher frame rate. */
  attacks: Curve;
  getPitchesAt: (atMs: number) => Pitches;
  /** Excludes leading and trailing silence. */
  audibleRange: { fromMs: number; toMs: number };
}

function computeOnsetCurve(bands: Spectrogram, range: FrequencyRange, lagFrames: number, thresholdFactor = 1): Curve {
  const { frameMs } = bands;
  const flux = computeFlux(bands, range, lagFrames);
  return { frameMs, values: subtractLocalMean(flux, Math.round(LOCAL_MEAN_MS / frameMs), thresholdFactor) };
}

function computeSnareCurve(bands: Spectrogram): Curve {
  const curves = SNARE_RANGES.map((range) => computeOnsetCurve(bands, range, COARSE_LAG_FRAMES).values);
  const product = curves.reduce((total, curve) => total.map((value, frame) => value * (curve[frame] ?? 0)));
  return { frameMs: bands.frameMs, values: product.map(Math.cbrt) };
}

/** `level` is measured on the louder passages, so leading and trailing silence does not affect it. */
function measureLevel(samples: Float32Array): { level: number; audibleRange: AudioFeatures['audibleRange'] } {
  const { hop } = COARSE_FRAMING;
  const levels = Float32Array.from({ length: Math.floor(samples.length / hop) }, (_, block) =>
    computeRms(samples.subarray(block * hop, (block + 1) * hop)),
  );
  const threshold = Math.max(SILENCE_THRESHOLD, MIN_AUDIBLE_RATIO * computeQuantile(levels, 0.99));
  const audibleFlags = levels.map((level) => Number(level > threshold));
  const [firstBlock, lastBlock] = [audibleFlags.indexOf(1), audibleFlags.lastIndexOf(1)];
  if (firstBlock < 0) throw new TextError(msg('the audio is silent'));
  const blockMs = (hop * 1000) / SAMPLE_RATE;
  const audibleRange = { fromMs: firstBlock * blockMs, toMs: (lastBlock + 1) * blockMs };
  if (audibleRange.toMs - audibleRange.fromMs < MIN_DURATION_MS)
    throw new TextError(msg('the audio is too short, once its silence is left out'));
  const smoothedLevels = computeMovingMean(levels.subarray(firstBlock, lastBlock + 1), 40);
  return { level: Math.max(threshold, computeQuantile(smoothedLevels, 0.75)), audibleRange };
}

export function extractFeatures(samples: Float32Array, onProgress: (progress: number) => void): AudioFeatures {
  if (getSamplesDurationMs(samples) < MIN_DURATION_MS)
    throw new TextError(msg('the audio is shorter than {least} seconds', { least: MIN_DURATION_MS / 1000 }));
  const { level, audibleRange } = measureLevel(samples);
  const bands = computeSpectrogram(samples, COARSE_FRAMING, onProgress);
  // Low frequency resolution, but a time resolution of a few milliseconds.
  const fineBands = computeHaarSpectrogram(samples);
  const kickOnsets = computeOnsetCurve(bands, KICK_RANGE, COARSE_LAG_FRAMES);
  compressAmplitudes(bands, KNEE_RATIO * level);
  compressAmplitudes(fineBands, KNEE_RATIO * level);
  return {
    bands,
    onsets: computeOnsetCurve(bands, FULL_RANGE, COARSE_LAG_FRAMES),
    faintOnsets: computeOnsetCurve(bands, FULL_RANGE, 1, FAINT_THRESHOLD_FACTOR),
    bassOnsets: computeOnsetCurve(bands, BASS_RANGE, COARSE_LAG_FRAMES),
    kickOnsets,
    snareOnsets: computeSnareCurve(bands),
    attacks: computeOnsetCurve(fineBands, FULL_RANGE, 1),
    getPitchesAt: createPitchReader(samples, level),
    audibleRange,
  };
}

/** Returns the maximum of the curve within `radiusMs` of `atMs`. */
export function findPeakNear({ frameMs, values }: Curve, atMs: number, radiusMs: number): number {
  let peak = 0;
  const lastFrame = Math.min(values.length - 1, (atMs + radiusMs) / frameMs);
  for (let frame = Math.max(0, Math.ceil((atMs - radiusMs) / frameMs)); frame <= lastFrame; frame += 1) {
    peak = Math.max(peak, values[frame] ?? 0);
  }
  return peak;
}
