import FFT from 'fft.js';
import { SAMPLE_RATE } from '../decode/mono.ts';

interface FramingOptions {
  windowSize: number;
  hop: number;
  bandsPerOctave: number;
}

/** Amplitudes in logarithmically spaced bands, in frame-major order. Frame `n` is centred on `n * frameMs`. */
export interface Spectrogram {
  frameMs: number;
  frameCount: number;
  bandsHz: number[];
  amplitudes: Float32Array;
}

const MIN_HZ = 40;
const MAX_HZ = 10_000;
const FRAMES_PER_REPORT = 256;

function applyWindow(frame: Float64Array, hann: Float64Array, samples: Float32Array, start: number): void {
  const from = Math.max(0, -start);
  const to = Math.min(frame.length, samples.length - start);
  if (to - from < frame.length) frame.fill(0);
  for (let n = from; n < to; n += 1) frame[n] = (samples[start + n] ?? 0) * (hann[n] ?? 0);
}

/** The reader returns the spectrum centred on a sample, in a reused buffer. A full-scale tone has a power of 1. */
export function createSpectrumReader(samples: Float32Array, windowSize: number): (centre: number) => Float64Array {
  const fft = new FFT(windowSize);
  const getHannWeight = (index: number): number => (4 / windowSize) * Math.sin((Math.PI * index) / windowSize) ** 2;
  const hann = Float64Array.from({ length: windowSize }, (_, index) => getHannWeight(index));
  const [frame, spectrum] = [new Float64Array(windowSize), new Float64Array(2 * windowSize)];
  return (centre) => {
    applyWindow(frame, hann, samples, (centre - windowSize / 2) | 0);
    fft.realTransform(spectrum, frame);
    return spectrum;
  };
}

/** Sums the power of the bins from `fromBin` up to `toBin`. `spectrum` interleaves real and imaginary parts. */
export function computePower(spectrum: Float64Array, fromBin: number, toBin: number): number {
  let power = 0;
  for (let index = 2 * fromBin; index < 2 * toBin; index += 1) {
    const value = spectrum[index] ?? 0;
    power += value * value;
  }
  return power;
}

function computeBandEdges({ windowSize, bandsPerOctave }: FramingOptions): number[] {
  const edges = new Set<number>();
  for (let hz = MIN_HZ; hz < MAX_HZ; hz *= 2 ** (1 / bandsPerOctave)) {
    edges.add(Math.max(1, Math.round((hz * windowSize) / SAMPLE_RATE)));
  }
  return [...edges, Math.ceil((MAX_HZ * windowSize) / SAMPLE_RATE) + 1];
}

export function computeSpectrogram(
  samples: Float32Array,
  framing: FramingOptions,
  onProgress: (progress: number) => void,
): Spectrogram {
  const { windowSize, hop } = framing;
  const edges = Int32Array.from(computeBandEdges(framing));
  const bandCount = edges.length - 1;
  const frameCount = Math.ceil(samples.length / hop);
  const amplitudes = new Float32Array(frameCount * bandCount);
  const getSpectrumAt = createSpectrumReader(samples, windowSize);
  for (let frame = 0; frame < frameCount; frame += 1) {
    if (frame % FRAMES_PER_REPORT === 0) onProgress(frame / frameCount);
    const spectrum = getSpectrumAt(frame * hop);
    for (let band = 0; band < bandCount; band += 1) {
      amplitudes[frame * bandCount + band] = Math.sqrt(computePower(spectrum, edges[band] ?? 0, edges[band + 1] ?? 0));
    }
  }
  const bandsHz = [...edges].slice(0, -1).map((bin) => (bin * SAMPLE_RATE) / windowSize);
  return { frameMs: (hop * 1000) / SAMPLE_RATE, frameCount, bandsHz, amplitudes };
}
