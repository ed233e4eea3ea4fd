import type { Track } from '../engine/index.ts';

export function createAudioBuffer(context: BaseAudioContext, { sampleRate, channels }: Track): AudioBuffer {
  const buffer = context.createBuffer(channels.length, channels[0]?.length ?? 1, sampleRate);
  channels.forEach((samples, index) => buffer.getChannelData(index).set(samples));
  return buffer;
}
