import type { Music } from '../engine/index.ts';
import { createAudioBuffer } from './audio-buffer.ts';
import { AudioClockSmoother } from './audio-clock-smoother.ts';

/** The track is scheduled this far ahead, so that a busy page still starts it at its first sample. */
const SCHEDULE_AHEAD_MS = 300;
/** An earlier start time may already have passed on the audio thread, which would delay the whole track. */
const MIN_START_DELAY_MS = 60;
/** Above this error, as after a device stall, playback is moved to match time instead of match time to playback. */
const RESYNC_THRESHOLD_MS = 250;
const FADE_IN_MS = 15;
const FADE_OUT_MS = 80;

interface Playback {
  source: AudioBufferSourceNode;
  volume: GainNode;
  /** Match time minus audio time. */
  offsetMs: number;
}

/** Plays a match's music, and derives match time from the audio clock. */
export class Soundtrack {
  private readonly buffer: AudioBuffer;
  private readonly startsAtMs: number;
  private readonly endsAtMs: number;
  private clockSmoother = new AudioClockSmoother();
  private playback: Playback | null = null;
  private latestMs = -Infinity;
  private readonly context: AudioContext;
  private readonly output: AudioNode;

  constructor(context: AudioContext, output: AudioNode, { track, startsAtMs }: Music) {
    this.context = context;
    this.output = output;
    this.buffer = createAudioBuffer(context, track);
    this.startsAtMs = startsAtMs;
    this.endsAtMs = startsAtMs + this.buffer.duration * 1000;
  }

  /** Call every few ms during a match. Returns match time by the audio clock, or `matchMs` while nothing plays. */
  syncMatchTime(pageMs: number, matchMs: number): number {
    return (this.latestMs = Math.max(this.latestMs, this.computeMatchMs(pageMs, matchMs)));
  }

  /** Fades out. The next `syncMatchTime` call restarts playback at the current match time. */
  stop(): void {
    this.stopPlayback();
    this.clockSmoother = new AudioClockSmoother();
  }

  private computeMatchMs(pageMs: number, matchMs: number): number {
    if (this.context.state !== 'running') {
      this.stop();
      return matchMs;
    }
    const audioMs = this.clockSmoother.read(pageMs, this.context.currentTime * 1000);
    if (matchMs < this.startsAtMs - SCHEDULE_AHEAD_MS || matchMs >= this.endsAtMs) return matchMs;
    if (Math.abs(audioMs - this.context.currentTime * 1000) > RESYNC_THRESHOLD_MS) {
      // The device has stalled, so the match uses the page clock until the audio clock advances again.
      this.stop();
      return matchMs;
    }
    if (this.playback && Math.abs(audioMs + this.playback.offsetMs - matchMs) > RESYNC_THRESHOLD_MS)
      this.stopPlayback();
    this.playback ??= this.startPlayback(matchMs, matchMs - audioMs);
    return matchMs < this.startsAtMs ? matchMs : audioMs + this.playback.offsetMs;
  }

  private startPlayback(matchMs: number, offsetMs: number): Playback {
    const playbackStartMs = Math.max(this.startsAtMs, matchMs + MIN_START_DELAY_MS);
    const startTime = (playbackStartMs - offsetMs) / 1000;
    const volume = this.context.createGain();
    if (playbackStartMs > this.startsAtMs) {
      volume.gain.setValueAtTime(0, startTime);
      volume.gain.linearRampToValueAtTime(1, startTime + FADE_IN_MS / 1000);
    }
    const source = this.context.createBufferSource();
    source.buffer = this.buffer;
    source.connect(volume);
    volume.connect(this.output);
    source.addEventListener('ended', () => volume.disconnect());
    source.start(startTime, (playbackStartMs - this.startsAtMs) / 1000);
    return { source, volume, offsetMs };
  }

  private stopPlayback(): void {
    if (!this.playback) return;
    const { source, volume } = this.playback;
    const now = this.context.currentTime;
    volume.gain.cancelScheduledValues(now);
    volume.gain.setTargetAtTime(0, now, FADE_OUT_MS / 4000);
    source.stop(now + FADE_OUT_MS / 1000);
    this.playback = null;
  }
}
