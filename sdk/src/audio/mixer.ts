import { filters, sound as pixiSound, Sound as Sample } from '@pixi/sound';
import type { Music, Sound, Track } from '../engine/index.ts';
import { createAudioBuffer } from './audio-buffer.ts';
import { Ducker } from './ducker.ts';
import { MusicLoop } from './music-loop.ts';
import { Soundtrack } from './soundtrack.ts';
import { synthesise } from './synthesise.ts';

/** Keeps menu and background music quieter than sound effects and conversation. */
const LOOP_GAIN = 0.55;
/** An effect lowers the loops by at most this fraction, which is 7 dB. */
const MAX_EFFECT_DUCK = 0.55;
/** A shorter effect ducks in proportion to its length, so that quick hits do not make the music pump. */
const FULL_DUCK_MS = 400;
/** Effects decay, so the music returns after this fraction of their length. */
const DUCK_LENGTH_RATIO = 0.6;
const SPEECH_DUCK_GAIN = 0.3;

/** Plays effects and music at separate volumes. While the browser blocks audio, effects are dropped, not queued. */
export class Mixer {
  private readonly context: AudioContext;
  private readonly musicBus: GainNode;
  /** The loops' bus. A soundtrack bypasses it, because players time their moves by it. */
  private readonly ducker: Ducker;
  private readonly samples = new WeakMap<Sound | Track, Sample>();
  private effectsGain = 1;
  private menuLoop: MusicLoop | null = null;

  constructor(onLockChange: () => void) {
    // A cast or second-screen page rarely has window focus.
    pixiSound.disableAutoPause = true;
    this.context = pixiSound.context.audioContext;
    this.context.addEventListener('statechange', onLockChange);
    this.musicBus = this.context.createGain();
    this.ducker = new Ducker(this.context);
    const loopVolume = this.context.createGain();
    loopVolume.gain.value = LOOP_GAIN;
    this.ducker.node.connect(loopVolume).connect(this.musicBus).connect(this.context.destination);
    for (const type of ['keydown', 'pointerup', 'click'])
      window.addEventListener(type, () => void this.context.resume(), true);
  }

  get isLocked(): boolean {
    return this.context.state !== 'running';
  }

  /** Both volumes range from 0 to 1. They are squared so that equal steps are perceived as equal. */
  setVolumes(musicVolume: number, effectsVolume: number): void {
    this.effectsGain = effectsVolume ** 2;
    const { gain } = this.musicBus;
    if (gain.value !== Math.fround(musicVolume ** 2)) gain.value = musicVolume ** 2;
  }

  /** Synthesises and caches the sample for `sound`. Call it in advance so that the first playback is not delayed. */
  prepareSample(sound: Sound | Track): Sample {
    const { sampleRate } = this.context;
    const sample =
      this.samples.get(sound) ??
      this.toSample(Array.isArray(sound) ? { sampleRate, channels: [synthesise(sound, sampleRate)] } : sound);
    this.samples.set(sound, sample);
    return sample;
  }

  play(sound: Sound | Track, { pitch = 1, gain = 1, pan = 0 } = {}): void {
    if (this.isLocked || this.effectsGain === 0) return;
    const panFilters = pan === 0 ? undefined : [new filters.StereoFilter(pan)];
    const sample = this.prepareSample(sound);
    const volume = gain * this.effectsGain;
    void sample.play({ speed: pitch, volume, filters: panFilters });
    const durationMs = (1000 * sample.duration) / pitch;
    const depth = Math.min(MAX_EFFECT_DUCK, volume) * Math.min(1, durationMs / FULL_DUCK_MS);
    if (depth > 0 && Number.isFinite(durationMs)) this.ducker.duck(1 - depth, DUCK_LENGTH_RATIO * durationMs);
  }

  /** Lowers the loops for at most `maxDurationMs`. Returns a function that restores them. */
  duckForSpeech(maxDurationMs: number): () => void {
    return this.ducker.duck(SPEECH_DUCK_GAIN, maxDurationMs);
  }

  /** Replaces the menu's loop with `track`, or stops it if `track` is null. */
  playLoop(track: Track | null): void {
    this.menuLoop?.stop();
    this.menuLoop = track && new MusicLoop(this.ducker.node, [createAudioBuffer(this.context, track)]);
    this.menuLoop?.play();
  }

  /** Returns a paused loop. Each layer is copied in its own task, because a match may be running. */
  async createLoop(layers: Track[]): Promise<MusicLoop> {
    const buffers: AudioBuffer[] = [];
    for (const layer of layers) {
      await new Promise((resolve) => setTimeout(resolve));
      buffers.push(createAudioBuffer(this.context, layer));
    }
    return new MusicLoop(this.ducker.node, buffers);
  }

  createSoundtrack(music: Music): Soundtrack {
    return new Soundtrack(this.context, this.musicBus, music);
  }

  private toSample(track: Track): Sample {
    return Sample.from({ source: createAudioBuffer(this.context, track), preload: true });
  }
}
