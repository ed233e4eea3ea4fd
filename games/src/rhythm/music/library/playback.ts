import { TextError, type Track } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { decodeInBrowser } from '../decode/decode-in-browser.ts';

/** A song longer than `longMs` is decoded at `longSampleRate`, to halve its memory use. */
const PLAYBACK = { sampleRate: 44_100, longSampleRate: 22_050, longMs: 10 * 60_000 };

export function decodeForPlayback(audio: Blob, durationMs: number): Promise<Track> {
  const sampleRate = durationMs > PLAYBACK.longMs ? PLAYBACK.longSampleRate : PLAYBACK.sampleRate;
  return decodeInBrowser(audio, sampleRate).catch(() => {
    throw new TextError(msg('this browser cannot play the song’s audio'));
  });
}

/** Returns `lengthMs` of audio from `fromMs`. A negative `fromMs` pads the start with silence. */
export function sliceTrack({ sampleRate, channels }: Track, fromMs: number, lengthMs = Infinity): Track {
  const start = Math.round((fromMs * sampleRate) / 1000);
  const end = start + Math.round((lengthMs * sampleRate) / 1000);
  const sliceChannel = (channel: Track['channels'][number]): Track['channels'][number] => {
    if (start >= 0) return channel.subarray(start, end);
    const paddedChannel = new Float32Array(Math.min(end, channel.length) - start);
    paddedChannel.set(channel.subarray(0, end), -start);
    return paddedChannel;
  };
  return { sampleRate, channels: channels.map(sliceChannel) };
}
