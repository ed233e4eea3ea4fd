import type { Channel } from '../../engine/instrument.ts';
import type { Arrangement } from './arrangement.ts';
import { createBlockRenderer } from './block-renderer.ts';
import { BLOCK_FRAMES, createEcho, createReverb } from './effects.ts';
import { applyMastering } from './master.ts';
import { createStereoBuffer, type StereoBuffer, toFrameCount, toLinearGain } from './patch.ts';

const DUCK_ATTACK_MS = 4;
const DUCK_RELEASE_MS = 220;
const LOOP_TAIL_MS = 6000;
const FADE_OUT_MS = 600;

interface Buses {
  mix: StereoBuffer;
  reverbSend: Float32Array;
  echoSend: Float32Array;
  /** The side-chain gain reduction at each frame, from 0 to 1. */
  duckLevels: Float32Array;
}

function writeDuckLevels(duckLevels: Float32Array, fromFrame: number, kickFrames: number[]): void {
  const [attackFrames, releaseFrames] = [toFrameCount(DUCK_ATTACK_MS), toFrameCount(DUCK_RELEASE_MS)];
  duckLevels.fill(0);
  for (const kickFrame of kickFrames) {
    const endFrame = Math.min(BLOCK_FRAMES, kickFrame + releaseFrames - fromFrame);
    for (let frame = Math.max(0, kickFrame - attackFrames - fromFrame); frame < endFrame; frame += 1) {
      const framesSinceKick = fromFrame + frame - kickFrame;
      const rampProgress = framesSinceKick < 0 ? -framesSinceKick / attackFrames : framesSinceKick / releaseFrames;
      duckLevels[frame] = Math.max(duckLevels[frame] ?? 0, 1 - rampProgress * rampProgress * (3 - 2 * rampProgress));
    }
  }
}

function addSend(bus: Float32Array, { left, right }: StereoBuffer, sendLevel: number): void {
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
    bus[frame] = (bus[frame] ?? 0) + sendLevel * ((left[frame] ?? 0) + (right[frame] ?? 0));
  }
}

function applyDucking({ left, right }: StereoBuffer, duckLevels: Float32Array, depth: number): void {
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1) {
    const gain = 1 - depth * (duckLevels[frame] ?? 0);
    left[frame] = (left[frame] ?? 0) * gain;
    right[frame] = (right[frame] ?? 0) * gain;
  }
}

function addScaled(output: Float32Array, block: Float32Array, gain: number): void {
  for (let frame = 0; frame < BLOCK_FRAMES; frame += 1)
    output[frame] = (output[frame] ?? 0) + gain * (block[frame] ?? 0);
}

function addChannel({ mix, reverbSend, echoSend, duckLevels }: Buses, block: StereoBuffer, channel: Channel): void {
  const { db, pan = 0, reverb, echo, duck } = channel;
  const gain = toLinearGain(db);
  if (duck) applyDucking(block, duckLevels, duck);
  if (reverb) addSend(reverbSend, block, (gain * reverb) / 2);
  if (echo) addSend(echoSend, block, (gain * echo) / 2);
  addScaled(mix.left, block.left, gain * Math.sqrt(1 - pan));
  addScaled(mix.right, block.right, gain * Math.sqrt(1 + pan));
}

function addWrapped(output: Float32Array, block: Float32Array, fromFrame: number, frameCount: number): void {
  let outputIndex = fromFrame % output.length;
  for (let frame = 0; frame < frameCount; frame += 1) {
    output[outputIndex] = (output[outputIndex] ?? 0) + (block[frame] ?? 0);
    if ((outputIndex += 1) === output.length) outputIndex = 0;
  }
}

function fadeOut(samples: Float32Array): void {
  const frameCount = Math.min(samples.length, toFrameCount(FADE_OUT_MS));
  const tail = samples.subarray(samples.length - frameCount);
  tail.forEach((sample, frame) => (tail[frame] = sample * (1 - frame / frameCount)));
}

/** Mixes block by block, so that the result is the only full-length buffer. */
export function mixDown(arrangement: Arrangement): StereoBuffer {
  const { durationMs, loops, reverbMs, echoMs, kicksMs, channels } = arrangement;
  const sound = createStereoBuffer(toFrameCount(durationMs));
  const frameCount = toFrameCount(durationMs + (loops ? LOOP_TAIL_MS : 0));
  const strips = channels.map((channel) => ({ channel, render: createBlockRenderer(channel.patch, channel.notes) }));
  const [addReverb, addEcho, kickFrames] = [createReverb(reverbMs), createEcho(echoMs), kicksMs.map(toFrameCount)];
  const createBus = (): Float32Array => new Float32Array(BLOCK_FRAMES);
  const mix = createStereoBuffer(BLOCK_FRAMES);
  const buses = { mix, reverbSend: createBus(), echoSend: createBus(), duckLevels: createBus() };
  const { reverbSend, echoSend, duckLevels } = buses;
  const block = createStereoBuffer(BLOCK_FRAMES);
  for (let startFrame = 0; startFrame < frameCount; startFrame += BLOCK_FRAMES) {
    for (const buffer of [mix.left, mix.right, reverbSend, echoSend]) buffer.fill(0);
    writeDuckLevels(duckLevels, startFrame, kickFrames);
    for (const { channel, render } of strips) if (render(startFrame, block)) addChannel(buses, block, channel);
    addEcho(echoSend, mix);
    addReverb(reverbSend, mix);
    addWrapped(sound.left, mix.left, startFrame, Math.min(BLOCK_FRAMES, frameCount - startFrame));
    addWrapped(sound.right, mix.right, startFrame, Math.min(BLOCK_FRAMES, frameCount - startFrame));
  }
  if (!loops) [sound.left, sound.right].forEach(fadeOut);
  return sound;
}

export function renderArrangement(arrangement: Arrangement): StereoBuffer {
  const sound = mixDown(arrangement);
  applyMastering(sound, arrangement.lufs);
  return sound;
}
