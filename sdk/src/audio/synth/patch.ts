export type { Filter, Layer, Patch, Wave } from '../../engine/instrument.ts';

export const SAMPLE_RATE = 44_100;

/** The number of frames between updates of the pitch and filter curves. */
export const CONTROL_FRAMES = 32;

export interface StereoBuffer {
  left: Float32Array<ArrayBuffer>;
  right: Float32Array<ArrayBuffer>;
}

export function createStereoBuffer(frameCount: number): StereoBuffer {
  return { left: new Float32Array(frameCount), right: new Float32Array(frameCount) };
}

export const toFrameCount = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

export const toLinearGain = (decibels: number): number => 10 ** (decibels / 20);
