import type { Spectrogram } from './spectrogram.ts';

export interface FrequencyRange {
  fromHz: number;
  toHz: number;
}

/** Returns the half-open range of band indexes that covers a frequency range. */
export function getBandRange({ bandsHz }: Spectrogram, { fromHz, toHz }: FrequencyRange): [first: number, end: number] {
  return [bandsHz.filter((hz) => hz < fromHz).length, bandsHz.filter((hz) => hz < toHz).length];
}

/** Spectral flux: each frame's amplitude increase over the frame `lagFrames` earlier, summed over `range`. */
export function computeFlux(bands: Spectrogram, range: FrequencyRange, lagFrames: number): Float32Array {
  const { frameCount, bandsHz, amplitudes } = bands;
  const bandCount = bandsHz.length;
  const [first, end] = getBandRange(bands, range);
  const curve = new Float32Array(frameCount);
  for (let frame = 0; frame < frameCount; frame += 1) {
    let rise = 0;
    for (let index = frame * bandCount + first; index < frame * bandCount + end; index += 1) {
      const previousAmplitude = frame < lagFrames ? 0 : (amplitudes[index - lagFrames * bandCount] ?? 0);
      rise += Math.max(0, (amplitudes[index] ?? 0) - previousAmplitude);
    }
    // The value is assigned to the midpoint of the two compared frames.
    curve[Math.max(0, frame - (lagFrames >> 1))] = rise;
  }
  return curve;
}

/** Compresses amplitudes in place: linear below `knee` and logarithmic above it, approximating perceived loudness. */
export function compressAmplitudes({ amplitudes }: Spectrogram, knee: number): void {
  for (let index = 0; index < amplitudes.length; index += 1) {
    amplitudes[index] = Math.log(1 + (amplitudes[index] ?? 0) / knee);
  }
}

/** Returns the mean amplitude of each band from `fromMs` to `toMs`. */
export function computeMeanSpectrum(bands: Spectrogram, fromMs: number, toMs: number): Float32Array {
  const { frameMs, frameCount, bandsHz, amplitudes } = bands;
  const [first, end] = [Math.max(0, Math.round(fromMs / frameMs)), Math.min(frameCount, Math.round(toMs / frameMs))];
  const spectrum = new Float32Array(bandsHz.length);
  for (let frame = first; frame < end; frame += 1) {
    for (let band = 0; band < spectrum.length; band += 1) {
      spectrum[band] = (spectrum[band] ?? 0) + (amplitudes[frame * spectrum.length + band] ?? 0) / (end - first);
    }
  }
  return spectrum;
}
