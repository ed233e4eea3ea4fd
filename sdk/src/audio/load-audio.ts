import { TextError } from '@swingcast/shared/text';
import type { Track } from '../engine/index.ts';
import { msg } from '../messages.ts';

const SAMPLE_RATE = 44_100;

/** Fetches and decodes an audio file that the game has imported, for example in `loadMusic`. */
export async function loadAudio(url: string): Promise<Track> {
  try {
    const bytes = await (await fetch(url)).arrayBuffer();
    const audio = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
    const channels = Array.from({ length: audio.numberOfChannels }, (_, index) => audio.getChannelData(index));
    return { sampleRate: audio.sampleRate, channels };
  } catch {
    throw new TextError(msg('the sound {url} could not be opened', { url }));
  }
}
