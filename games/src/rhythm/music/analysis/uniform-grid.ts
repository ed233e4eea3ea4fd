import { findMaxIndex, sampleAt } from './statistics.ts';

export interface UniformGrid {
  period: number;
  frames: number[];
  /** Sum of the accents at `frames`. */
  score: number;
}

/** Returns the total accent of a uniform grid of `period` for each starting frame. */
function scorePhases(accents: Float32Array, period: number): Float32Array {
  const scores = new Float32Array(Math.ceil(period));
  for (let start = 0; start < accents.length; start += period) {
    for (let phase = 0; phase < scores.length; phase += 1)
      scores[phase] = (scores[phase] ?? 0) + sampleAt(accents, start + phase);
  }
  return scores;
}

/** Returns the uniform grid of `period` with the highest total accent. */
export function fitGrid(accents: Float32Array, period: number): UniformGrid {
  const scores = scorePhases(accents, period);
  const phase = findMaxIndex(scores);
  // An onset on the first sample can peak just before it.
  const firstFrame = phase > period - 2 ? phase - period : phase;
  const length = Math.ceil((accents.length - firstFrame) / period);
  const frames = Array.from({ length }, (_, index) => firstFrame + index * period);
  return { period, frames, score: scores[phase] ?? 0 };
}

/** Finds the best uniform grid near `nearPeriod`, starting from the middle of the song and doubling the window. */
export function searchGrid(accents: Float32Array, nearPeriod: number): UniformGrid {
  let [period, uncertainty] = [nearPeriod, nearPeriod * 0.01];
  for (let radius = 64 * nearPeriod; ; radius *= 2) {
    const segment = accents.subarray(Math.max(0, accents.length / 2 - radius), accents.length / 2 + radius);
    // Adjacent candidate periods differ by one frame at the end of the grid.
    const step = period / segment.length;
    const minPeriod = period - uncertainty;
    const length = Math.ceil((2 * uncertainty) / step) + 1;
    const scores = Array.from({ length }, (_, index) => Math.max(...scorePhases(segment, minPeriod + index * step)));
    period = minPeriod + findMaxIndex(scores) * step;
    uncertainty = 3 * step;
    if (segment.length === accents.length) return fitGrid(accents, period);
  }
}
