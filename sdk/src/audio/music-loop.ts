import { clamp } from '@swingcast/shared/math';

/** For each layer after the first: the tensions at which it starts to fade in and reaches full gain. */
const LAYER_RANGES = [
  [0.2, 0.5],
  [0.6, 0.85],
] as const;
/** Time constants, in seconds. Tension rises faster than it falls, so that a short lull does not empty the mix. */
const RISE_S = 0.5;
const FALL_S = 1.5;
const FADE_S = 0.05;
/** The layers start together only if their start time has not yet passed on the audio thread. */
const START_DELAY_S = 0.06;

interface Playback {
  output: GainNode;
  layers: { source: AudioBufferSourceNode; volume: GainNode }[];
  /** The context time at which the loop's first sample played, or would have. */
  originTime: number;
}

function getLayerGain(layerIndex: number, tension: number): number {
  const range = LAYER_RANGES[layerIndex - 1];
  return range ? clamp((tension - range[0]) / (range[1] - range[0])) : 1;
}

/** Loops layers of equal length in sync, and mixes them by tension. It has no effect on match time. */
export class MusicLoop {
  private playback: Playback | null = null;
  private offsetS = 0;
  private tension = 0;
  private readonly destination: AudioNode;
  private readonly buffers: AudioBuffer[];

  constructor(destination: AudioNode, buffers: AudioBuffer[]) {
    this.destination = destination;
    this.buffers = buffers;
  }

  /** `tension` ranges from 0 to 1. */
  setTension(tension: number): void {
    if (tension === this.tension) return;
    const timeConstant = tension > this.tension ? RISE_S : FALL_S;
    this.tension = tension;
    this.playback?.layers.forEach(({ volume }, index) =>
      volume.gain.setTargetAtTime(getLayerGain(index, tension), volume.context.currentTime, timeConstant),
    );
  }

  /** Starts from the position of the last `pause`. Does nothing while playing. */
  play(): void {
    if (this.playback) return;
    const { context } = this.destination;
    const startTime = context.currentTime + START_DELAY_S;
    const output = context.createGain();
    output.gain.value = 0;
    output.gain.setTargetAtTime(1, startTime, FADE_S);
    output.connect(this.destination);
    const layers = this.buffers.map((buffer, index) => {
      const source = Object.assign(context.createBufferSource(), { buffer, loop: true });
      const volume = context.createGain();
      volume.gain.value = getLayerGain(index, this.tension);
      source.connect(volume).connect(output);
      source.addEventListener('ended', () => output.disconnect());
      source.start(startTime, this.offsetS % buffer.duration);
      return { source, volume };
    });
    this.playback = { output, layers, originTime: startTime - this.offsetS };
  }

  pause(): void {
    if (!this.playback) return;
    const { output, layers, originTime } = this.playback;
    const now = output.context.currentTime;
    output.gain.cancelScheduledValues(now);
    output.gain.setTargetAtTime(0, now, FADE_S);
    for (const { source } of layers) source.stop(now + 8 * FADE_S);
    this.offsetS = Math.max(0, now - originTime);
    this.playback = null;
  }

  /** Pauses and rewinds. */
  stop(): void {
    this.pause();
    this.offsetS = 0;
  }
}
