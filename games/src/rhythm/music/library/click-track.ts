import type { Track } from 'swingcast/sdk';
import type { Timing } from '../chart/index.ts';
import { getBeatTimesMs } from '../charting/grid.ts';
import { mixToMono, SAMPLE_RATE } from '../decode/mono.ts';

const CLICK = { hz: 1760, ms: 35, gain: 0.55 };
const MUSIC_GAIN = 0.45;

/** Returns a click on each beat from `fromMs` to `toMs`, mixed over `musicTrack` if provided. */
export function createClickTrack(timing: Timing, fromMs: number, toMs: number, musicTrack?: Track): Track {
  const sampleRate = musicTrack?.sampleRate ?? SAMPLE_RATE;
  const toSampleCount = (ms: number): number => Math.round((ms * sampleRate) / 1000);
  const mix = new Float32Array(toSampleCount(toMs - fromMs));
  const music = mixToMono(musicTrack?.channels ?? []).subarray(0, mix.length);
  mix.set(music.map((sample) => sample * MUSIC_GAIN));
  const click = Float32Array.from({ length: toSampleCount(CLICK.ms) }, (_, n) => {
    const fade = (1 - n / toSampleCount(CLICK.ms)) ** 2;
    return CLICK.gain * fade * Math.sin((2 * Math.PI * CLICK.hz * n) / sampleRate);
  });
  let previousClickEnd = 0;
  for (const atMs of getBeatTimesMs(timing, fromMs, toMs)) {
    const start = toSampleCount(atMs - fromMs);
    // Beats skipped by a warp all have the same time.
    if (start < previousClickEnd) continue;
    click.forEach((sample, n) => (mix[start + n] = (mix[start + n] ?? 0) + sample));
    previousClickEnd = start + click.length;
  }
  return { sampleRate, channels: [mix] };
}
