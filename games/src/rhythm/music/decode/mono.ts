import { clamp } from 'swingcast/sdk';

/** Every song is analysed in mono at this rate. */
export const SAMPLE_RATE = 22_050;

/** A mix below this fraction of the first channel's energy indicates phase cancellation. */
const CANCELLATION_RATIO = 0.01;

export function getSamplesDurationMs(samples: Float32Array): number {
  return (samples.length * 1000) / SAMPLE_RATE;
}

function computeEnergy(samples: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < samples.length; index += 1) energy += (samples[index] ?? 0) ** 2;
  return energy;
}

/** Returns the mean of `channels`, or the first channel alone if they are out of phase. */
export function mixToMono(channels: Float32Array[]): Float32Array<ArrayBuffer> {
  const [firstChannel = new Float32Array()] = channels;
  const mono = new Float32Array(firstChannel.length);
  for (const channel of channels) {
    for (let index = 0; index < mono.length; index += 1) {
      // A floating-point file can contain NaN or huge values, which would propagate through every sum.
      const sample = clamp(channel[index] || 0, -4, 4);
      mono[index] = (mono[index] ?? 0) + sample / channels.length;
    }
  }
  const firstEnergy = computeEnergy(firstChannel);
  const isOutOfPhase = Number.isFinite(firstEnergy) && computeEnergy(mono) < CANCELLATION_RATIO * firstEnergy;
  return isOutOfPhase ? firstChannel.slice() : mono;
}
