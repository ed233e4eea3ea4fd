import { type Music, synthesise } from 'swingcast/sdk';
import { BAR_MS, BEAT_MS, CUES_PER_BAR, type Part, PARTS } from './tuning.ts';

/** Returns the match time of every flash or click in `part`. */
export function getCueTimes(part: Part): number[] {
  const { firstCueMs, barCount } = PARTS[part];
  const getCueTime = (cueIndex: number): number =>
    firstCueMs + Math.floor(cueIndex / CUES_PER_BAR) * BAR_MS + (cueIndex % CUES_PER_BAR) * BEAT_MS;
  return Array.from({ length: barCount * CUES_PER_BAR }, (_, cueIndex) => getCueTime(cueIndex));
}

const SAMPLE_RATE = 44_100;

function synthesiseClick(hz: number): Float32Array {
  const tone = { wave: 'sine', hz, ms: 110, attackMs: 1, gain: 0.9, decay: 6 } as const;
  const transient = { wave: 'noise', hz: 3 * hz, ms: 18, attackMs: 1, gain: 0.4 } as const;
  return synthesise([tone, transient], SAMPLE_RATE);
}

/** Renders the clicks as a track, so that they use the same audio path as a song. No lag compensation is applied. */
export function createMetronome(): Music {
  const { firstCueMs, barCount } = PARTS.click;
  const toSampleCount = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);
  const samples = new Float32Array(toSampleCount(barCount * BAR_MS));
  const [highClick, lowClick] = [synthesiseClick(1320), synthesiseClick(880)];
  getCueTimes('click').forEach((atMs, cueIndex) =>
    samples.set(cueIndex % CUES_PER_BAR === 0 ? highClick : lowClick, toSampleCount(atMs - firstCueMs)),
  );
  return { track: { sampleRate: SAMPLE_RATE, channels: [samples] }, startsAtMs: firstCueMs };
}
