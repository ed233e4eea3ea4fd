import { computeQuantile } from './statistics.ts';

export function computeGaps(times: number[]): number[] {
  return times.slice(1).map((time, index) => time - (times[index] ?? 0));
}

export function computeMedianBpm(beatsMs: number[]): number {
  return 60_000 / computeQuantile(computeGaps(beatsMs), 0.5);
}

/** Returns the time at `fraction` of each gap. */
export function interpolateGaps(times: number[], fraction: number): number[] {
  return computeGaps(times).map((gap, index) => (times[index] ?? 0) + fraction * gap);
}

/** Divides each gap into `partCount` equal parts. */
export function subdivideGaps(times: number[], partCount = 2): number[] {
  const fractions = Array.from({ length: partCount - 1 }, (_, index) => (index + 1) / partCount);
  return times.concat(...fractions.map((fraction) => interpolateGaps(times, fraction))).sort((a, b) => a - b);
}

/** Returns the span from each time to the next. The last span has the length of the previous one. */
export function toSpans(timesMs: number[]): { fromMs: number; toMs: number }[] {
  const getEndMs = (fromMs: number, index: number): number =>
    timesMs[index + 1] ?? 2 * fromMs - (timesMs[index - 1] ?? 0);
  return timesMs.map((fromMs, index) => ({ fromMs, toMs: getEndMs(fromMs, index) }));
}
