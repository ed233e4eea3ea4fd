import { TextError, type Track } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { AudioMetadata } from './inspect-audio.ts';
import { checkDecodedDuration, checkDuration } from './limits.ts';
import { mixToMono, SAMPLE_RATE } from './mono.ts';

/** Safari is the only browser that decodes AIFF natively. */
async function decodeAiff(bytes: ArrayBuffer, sampleRate: number): Promise<AudioBuffer> {
  const { channelData, sampleRate: sourceRate } = (await import('@audio/decode-aiff')).default(bytes);
  const length = channelData[0]?.length ?? 0;
  const resampledLength = Math.ceil((length * sampleRate) / sourceRate);
  const context = new OfflineAudioContext(channelData.length, resampledLength, sampleRate);
  const buffer = context.createBuffer(channelData.length, length, sourceRate);
  channelData.forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
  const source = context.createBufferSource();
  source.buffer = buffer;
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** The browser resamples to the context's rate. An `OfflineAudioContext` needs no autoplay permission. */
export async function decodeInBrowser(blob: Blob, sampleRate: number): Promise<Track> {
  const bytes = await blob.arrayBuffer();
  const isAiff = new TextDecoder().decode(bytes.slice(8, 11)) === 'AIF';
  const buffer = await (isAiff
    ? decodeAiff(bytes, sampleRate)
    : new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes));
  return { sampleRate, channels: Array.from({ length: buffer.numberOfChannels }, (_, n) => buffer.getChannelData(n)) };
}

export async function decodeForAnalysis(blob: Blob, metadata: AudioMetadata): Promise<Float32Array<ArrayBuffer>> {
  const { channels } = await decodeInBrowser(blob, SAMPLE_RATE).catch(() => {
    const format = metadata.format === 'copy-protected AAC' ? msg('copy-protected AAC') : metadata.format;
    throw new TextError(msg('this browser cannot play {format} audio, or the file is damaged', { format }));
  });
  const durationMs = (1000 * (channels[0]?.length ?? 0)) / SAMPLE_RATE;
  checkDuration(durationMs);
  checkDecodedDuration(metadata.format, metadata.durationMs, durationMs);
  return mixToMono(channels);
}
