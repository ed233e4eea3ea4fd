import { addWave, fillWithNoise } from './oscillator.ts';
import {
  CONTROL_FRAMES,
  createStereoBuffer,
  type Filter,
  type Layer,
  type Patch,
  SAMPLE_RATE,
  type StereoBuffer,
  toFrameCount,
} from './patch.ts';
import { getWavetable } from './wavetables.ts';

const VIBRATO_FADE_MS = 200;
/** The fraction of each stereo channel that is mixed into the other, for mono compatibility. */
const CROSSFEED = 0.2;
const GOLDEN_RATIO = 0.618;

export interface Voice {
  /** A MIDI note number. */
  pitch: number;
  heldMs: number;
  /** Shifts the cutoff of every low-pass filter by this many octaves. */
  brightness: number;
}

function sampleCurve(frameCount: number, getValue: (ms: number) => number): Float32Array {
  const values = new Float32Array(Math.ceil(frameCount / CONTROL_FRAMES));
  for (let step = 0; step < values.length; step += 1)
    values[step] = getValue((step * CONTROL_FRAMES * 1000) / SAMPLE_RATE);
  return values;
}

const getRiseOctaves = (layer: Layer, voice: Voice, ms: number): number =>
  (layer.riseOctaves ?? 0) * Math.min(1, ms / voice.heldMs);

function computePitchHz(layer: Layer, voice: Voice, ms: number): number {
  const { bend, vibrato } = layer;
  let semitones = (layer.semitones ?? 0) + 12 * getRiseOctaves(layer, voice, ms);
  if (bend) semitones += bend.semitones * Math.exp(-ms / bend.ms);
  if (vibrato && ms > vibrato.afterMs) {
    const depth = vibrato.semitones * Math.min(1, (ms - vibrato.afterMs) / VIBRATO_FADE_MS);
    semitones += depth * Math.sin((2 * Math.PI * vibrato.hz * ms) / 1000);
  }
  return layer.hz ? layer.hz * 2 ** (semitones / 12) : 440 * 2 ** ((voice.pitch - 69 + semitones) / 12);
}

function computeCutoffHz({ pass, hz, sweep }: Filter, layer: Layer, voice: Voice, ms: number): number {
  const sweepOctaves = sweep ? sweep.octaves * Math.exp(-ms / sweep.ms) : 0;
  return hz * 2 ** (sweepOctaves + getRiseOctaves(layer, voice, ms) + (pass === 'low' ? voice.brightness : 0));
}

/** Returns one channel, or two for a wide or unison layer. */
function renderSources(layer: Layer, voice: Voice, frameCount: number, seed: number): Float32Array[] {
  const { wave, unisonCents = [0], fm } = layer;
  const channelCount = layer.wide || unisonCents.length > 1 ? 2 : 1;
  const channels = Array.from({ length: channelCount }, () => new Float32Array(frameCount));
  if (wave === 'noise') {
    channels.forEach((channel, channelIndex) => fillWithNoise(channel, 2 * seed + channelIndex));
    return channels;
  }
  const curveHz = sampleCurve(frameCount, (ms) => computePitchHz(layer, voice, ms));
  const table = getWavetable(wave, Math.max(curveHz[0] ?? 0, curveHz[curveHz.length - 1] ?? 0));
  unisonCents.forEach((cents, unisonIndex) => {
    const phase = (unisonIndex * GOLDEN_RATIO) % 1;
    const channel = channels[unisonIndex % channels.length];
    if (channel) addWave(channel, { table, curveHz, detune: 2 ** (cents / 1200), phase, fm });
  });
  return channels;
}

/** A layer without `releaseMs` is truncated after this many times `decayMs`, at about -50 dB. */
const MAX_DECAY_PERIODS = 6;
const DEFAULT_ENVELOPE = { attackMs: 0.5, decayMs: 200, sustain: 0 };

function countAudibleFrames({ envelope }: Layer, heldFrames: number): number {
  const { decayMs = DEFAULT_ENVELOPE.decayMs, releaseMs } = envelope;
  return releaseMs === undefined ? toFrameCount(MAX_DECAY_PERIODS * decayMs) : heldFrames + toFrameCount(releaseMs);
}

/** Applies the envelope in place. The result starts and ends at zero, which prevents clicks. */
function applyEnvelope(samples: Float32Array, layer: Layer, heldFrames: number): void {
  const { attackMs, decayMs, sustain, releaseMs = decayMs } = { ...DEFAULT_ENVELOPE, ...layer.envelope };
  const isRising = layer.riseOctaves !== undefined;
  const attackStep = 1 / (isRising ? heldFrames : toFrameCount(attackMs));
  const releaseStep = 1 / toFrameCount(releaseMs);
  const decayFactor = Math.exp(-1 / toFrameCount(decayMs));
  let levelAboveSustain = 1 - sustain;
  for (let frame = 0; frame < samples.length; frame += 1) {
    const attack = Math.min(1, frame * attackStep);
    const release = Math.min(1, (samples.length - 1 - frame) * releaseStep);
    samples[frame] =
      (samples[frame] ?? 0) * (isRising ? attack * attack : attack) * (sustain + levelAboveSustain) * release * release;
    if (levelAboveSustain > 1e-6) levelAboveSustain *= decayFactor;
  }
}

const MAX_CUTOFF_HZ = 18_000;

/** Applies a trapezoidal state-variable filter in place. It is stable at any rate of cutoff change. */
function applyFilter(samples: Float32Array, { pass, q = 0.7 }: Filter, cutoffsHz: Float32Array): void {
  const damping = 1 / q;
  const dryGain = pass === 'high' ? 1 : 0;
  const bandGain = { low: 0, band: damping, high: -damping }[pass];
  const lowGain = { low: 1, band: 0, high: -1 }[pass];
  let bandState = 0;
  let lowState = 0;
  for (let startFrame = 0; startFrame < samples.length; startFrame += CONTROL_FRAMES) {
    const hz = Math.min(MAX_CUTOFF_HZ, cutoffsHz[startFrame / CONTROL_FRAMES] ?? 0);
    const tuning = Math.tan((Math.PI * hz) / SAMPLE_RATE);
    const scale = 1 / (1 + tuning * (tuning + damping));
    const endFrame = Math.min(samples.length, startFrame + CONTROL_FRAMES);
    for (let frame = startFrame; frame < endFrame; frame += 1) {
      const dry = samples[frame] ?? 0;
      const band = scale * (bandState + tuning * (dry - lowState));
      const low = lowState + tuning * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      samples[frame] = dryGain * dry + bandGain * band + lowGain * low;
    }
  }
}

function applySaturation(samples: Float32Array, drive: number): void {
  for (let frame = 0; frame < samples.length; frame += 1) {
    const drivenSample = (samples[frame] ?? 0) * drive;
    samples[frame] = drivenSample / Math.sqrt(1 + drivenSample * drivenSample);
  }
}

function addLayer(output: StereoBuffer, layer: Layer, voice: Voice, seed: number): void {
  const { filter, drive, unisonCents = [0], delayMs = 0 } = layer;
  const heldFrames = toFrameCount(voice.heldMs);
  const frameCount = countAudibleFrames(layer, heldFrames);
  const channels = renderSources(layer, voice, frameCount, seed);
  const cutoffsHz = filter && sampleCurve(frameCount, (ms) => computeCutoffHz(filter, layer, voice, ms));
  for (const channel of channels) {
    if (filter && cutoffsHz) applyFilter(channel, filter, cutoffsHz);
    applyEnvelope(channel, layer, heldFrames);
    if (drive) applySaturation(channel, drive);
  }
  const [left = new Float32Array(), right = left] = channels;
  const level = layer.level / Math.sqrt(Math.ceil(unisonCents.length / 2));
  const [directGain, crossfeedGain, startFrame] = [level * (1 - CROSSFEED), level * CROSSFEED, toFrameCount(delayMs)];
  for (let frame = 0; frame < frameCount; frame += 1) {
    const leftSample = left[frame] ?? 0;
    const rightSample = right[frame] ?? 0;
    const index = startFrame + frame;
    output.left[index] = (output.left[index] ?? 0) + directGain * leftSample + crossfeedGain * rightSample;
    output.right[index] = (output.right[index] ?? 0) + directGain * rightSample + crossfeedGain * leftSample;
  }
}

/** Renders one note of `patch`, from its attack to the end of its release. */
export function renderVoice(patch: Patch, voice: Voice): StereoBuffer {
  const heldFrames = toFrameCount(voice.heldMs);
  const lengths = patch.map((layer) => toFrameCount(layer.delayMs ?? 0) + countAudibleFrames(layer, heldFrames));
  const sound = createStereoBuffer(Math.max(...lengths));
  patch.forEach((layer, index) => addLayer(sound, layer, voice, index));
  return sound;
}
