import { SAMPLE_RATE } from '../decode/mono.ts';
import type { Spectrogram } from './spectrogram.ts';

const FRAME_SAMPLES = 176;
/** Number of times that `FRAME_SAMPLES` divides evenly by 2. */
const LEVEL_COUNT = 4;

/**
 * Computes an octave-band spectrogram at a high frame rate with the Haar transform, which is cheaper than an FFT.
 * Differences of adjacent samples give the top octave, and their means are decomposed in the same way for the next.
 */
export function computeHaarSpectrogram(samples: Float32Array): Spectrogram {
  const frameCount = Math.ceil(samples.length / FRAME_SAMPLES);
  const amplitudes = new Float32Array(frameCount * (LEVEL_COUNT + 1));
  const frame = new Float32Array(FRAME_SAMPLES);
  for (let index = 0; index < frameCount; index += 1) {
    const start = (index - 0.5) * FRAME_SAMPLES;
    frame.fill(0).set(samples.subarray(Math.max(0, start), start + FRAME_SAMPLES), Math.max(0, -start));
    decomposeFrame(amplitudes, index * (LEVEL_COUNT + 1), frame);
  }
  const getBandHz = (band: number): number => band && SAMPLE_RATE / 2 ** (LEVEL_COUNT + 2 - band);
  const bandsHz = Array.from({ length: LEVEL_COUNT + 1 }, (_, band) => getBandHz(band));
  return { frameMs: (FRAME_SAMPLES * 1000) / SAMPLE_RATE, frameCount, bandsHz, amplitudes };
}

/** Writes the band amplitudes of `frame` to `amplitudes` at `offset`. Overwrites `frame`. */
function decomposeFrame(amplitudes: Float32Array, offset: number, frame: Float32Array): void {
  for (let band = LEVEL_COUNT, pairCount = FRAME_SAMPLES >> 1; band > 0; band -= 1, pairCount >>= 1) {
    let highEnergy = 0;
    let lowEnergy = 0;
    for (let pair = 0; pair < pairCount; pair += 1) {
      const even = frame[2 * pair] ?? 0;
      const odd = frame[2 * pair + 1] ?? 0;
      frame[pair] = (even + odd) / 2;
      highEnergy += (even - odd) * (even - odd);
      lowEnergy += (even + odd) * (even + odd);
    }
    amplitudes[offset + band] = Math.sqrt(highEnergy / pairCount / 2);
    amplitudes[offset + band - 1] = Math.sqrt(lowEnergy / pairCount / 2);
  }
}
