import { CONTROL_FRAMES, type Layer, SAMPLE_RATE, toFrameCount } from './patch.ts';
import { SINE_TABLE, TABLE_SIZE } from './wavetables.ts';

const TABLE_INDEX_MASK = TABLE_SIZE - 1;
const NO_FM = { ratio: 0, index: 0, ms: 1 };

export interface Oscillator {
  table: Float32Array;
  /** The pitch at each control step. */
  curveHz: Float32Array;
  detune: number;
  /** The initial phase, from 0 to 1. */
  phase: number;
  fm: Layer['fm'];
}

export function addWave(output: Float32Array, { table, curveHz, detune, phase, fm = NO_FM }: Oscillator): void {
  const fmDecayFactor = Math.exp(-1 / toFrameCount(fm.ms));
  let fmDepth = (fm.index * TABLE_SIZE) / (2 * Math.PI);
  // An offset of several cycles keeps the modulated position above zero.
  const origin = (8 + phase) * TABLE_SIZE;
  let tableOffset = 0;
  for (let startFrame = 0; startFrame < output.length; startFrame += CONTROL_FRAMES) {
    const stride = ((curveHz[startFrame / CONTROL_FRAMES] ?? 0) * detune * TABLE_SIZE) / SAMPLE_RATE;
    const endFrame = Math.min(output.length, startFrame + CONTROL_FRAMES);
    for (let frame = startFrame; frame < endFrame; frame += 1) {
      let position = origin + tableOffset;
      if (fmDepth > 0.01) {
        position += fmDepth * (SINE_TABLE[(position * fm.ratio) & TABLE_INDEX_MASK] ?? 0);
        fmDepth *= fmDecayFactor;
      }
      const tableIndex = position | 0;
      const lowerSample = table[tableIndex & TABLE_INDEX_MASK] ?? 0;
      const upperSample = table[(tableIndex + 1) & TABLE_INDEX_MASK] ?? 0;
      output[frame] = (output[frame] ?? 0) + lowerSample + (position - tableIndex) * (upperSample - lowerSample);
      tableOffset += stride;
    }
  }
}

export function fillWithNoise(output: Float32Array, seed: number): void {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  for (let frame = 0; frame < output.length; frame += 1) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    output[frame] = state / 2 ** 31;
  }
}
