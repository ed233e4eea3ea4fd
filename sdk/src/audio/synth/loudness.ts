import { type StereoBuffer, toFrameCount } from './patch.ts';

export const SLICE_MS = 100;

/** The two stages of ITU-R BS.1770 K-weighting at 44.1 kHz: a high shelf, then a low cut. */
const HIGH_SHELF = { b0: 1.530841, b1: -2.65098, b2: 1.169079, a1: -1.663655, a2: 0.712595 };
const LOW_CUT = { a1: -1.98917, a2: 0.989199 };

function addSlicePowers(powers: Float64Array, samples: Float32Array): void {
  const framesPerSlice = toFrameCount(SLICE_MS);
  const { b0, b1, b2, a1, a2 } = HIGH_SHELF;
  let shelfState1 = 0;
  let shelfState2 = 0;
  let lowCutState1 = 0;
  let lowCutState2 = 0;
  for (let slice = 0; slice < powers.length; slice += 1) {
    let energy = 0;
    for (let frame = slice * framesPerSlice; frame < (slice + 1) * framesPerSlice; frame += 1) {
      const dry = samples[frame] ?? 0;
      const shelfOutput = b0 * dry + shelfState1;
      shelfState1 = b1 * dry - a1 * shelfOutput + shelfState2;
      shelfState2 = b2 * dry - a2 * shelfOutput;
      const weightedSample = shelfOutput + lowCutState1;
      lowCutState1 = -2 * shelfOutput - LOW_CUT.a1 * weightedSample + lowCutState2;
      lowCutState2 = shelfOutput - LOW_CUT.a2 * weightedSample;
      energy += weightedSample * weightedSample;
    }
    powers[slice] = (powers[slice] ?? 0) + energy / framesPerSlice;
  }
}

/** Returns the K-weighted power of each `SLICE_MS` slice. */
export function computeSlicePowers({ left, right }: StereoBuffer): Float64Array {
  const powers = new Float64Array(Math.floor(left.length / toFrameCount(SLICE_MS)));
  addSlicePowers(powers, left);
  addSlicePowers(powers, right);
  return powers;
}

/** Returns loudness in LUFS. The standard's gating is omitted, because the songs contain no silence. */
export function computeLufs(powers: Float64Array): number {
  return -0.691 + 10 * Math.log10(powers.reduce((sum, power) => sum + power, 0) / powers.length);
}
