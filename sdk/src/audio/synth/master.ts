import { computeLufs, computeSlicePowers } from './loudness.ts';
import { type StereoBuffer, toFrameCount, toLinearGain } from './patch.ts';

/** Leaves headroom for inter-sample peaks, which a device's resampler can produce. */
export const CEILING_DB = -2;
const STEP_FRAMES = 32;
const LOOK_AHEAD_MS = 4;
const RELEASE_MS = 70;

/** Returns the maximum gain for the first frame of each step, given the peaks in the two adjacent steps. */
function computeMaxGains({ left, right }: StereoBuffer, gain: number): Float32Array {
  const gains = new Float32Array(Math.ceil(left.length / STEP_FRAMES) + 1).fill(gain);
  const ceiling = toLinearGain(CEILING_DB);
  for (let step = 0; step < gains.length - 1; step += 1) {
    const endFrame = Math.min(left.length, (step + 1) * STEP_FRAMES);
    let peak = 1e-9;
    for (let frame = step * STEP_FRAMES; frame < endFrame; frame += 1) {
      const amplitude = Math.max(Math.abs(left[frame] ?? 0), Math.abs(right[frame] ?? 0));
      if (amplitude > peak) peak = amplitude;
    }
    gains[step] = Math.min(gains[step] ?? 0, ceiling / peak);
    gains[step + 1] = Math.min(gain, ceiling / peak);
  }
  return gains;
}

/** Limits how fast `gains` returns to `gain` after each reduction. It makes two passes, so that a loop's ends match. */
function smoothGainRecovery(gains: Float32Array, gain: number, timeConstantMs: number): void {
  const rate = STEP_FRAMES / toFrameCount(timeConstantMs);
  let smoothedGain = gain;
  for (let step = 0; step < 2 * gains.length; step += 1) {
    const index = step % gains.length;
    smoothedGain = Math.min(gains[index] ?? 0, smoothedGain + rate * (gain - smoothedGain));
    gains[index] = smoothedGain;
  }
}

function applyGains(samples: Float32Array, gains: Float32Array): void {
  for (let step = 0; step < gains.length - 1; step += 1) {
    let gain = gains[step] ?? 0;
    const slope = ((gains[step + 1] ?? 0) - gain) / STEP_FRAMES;
    const endFrame = Math.min(samples.length, (step + 1) * STEP_FRAMES);
    for (let frame = step * STEP_FRAMES; frame < endFrame; frame += 1) {
      samples[frame] = (samples[frame] ?? 0) * gain;
      gain += slope;
    }
  }
}

/** Normalizes `mix` to `lufs` and limits its peaks, in place and with no added latency. */
export function applyMastering(mix: StereoBuffer, lufs: number): void {
  const gain = toLinearGain(lufs - computeLufs(computeSlicePowers(mix)));
  if (!Number.isFinite(gain)) return;
  const gains = computeMaxGains(mix, gain);
  smoothGainRecovery(gains.reverse(), gain, LOOK_AHEAD_MS);
  smoothGainRecovery(gains.reverse(), gain, RELEASE_MS);
  applyGains(mix.left, gains);
  applyGains(mix.right, gains);
}
