import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { computeGaps } from '../analysis/intervals.ts';
import { computeQuantile } from '../analysis/statistics.ts';
import { createBeatClock, type Timing } from '../chart/index.ts';

const MAX_BEATS = 100_000;
const METRICAL_WEIGHTS = { downbeat: 1, beat: 0.8, offBeat: 0.5, finer: 0.3 };

/** Returns the time of each whole beat from `fromMs` to `toMs`. */
export function getBeatTimesMs(timing: Timing, fromMs: number, toMs: number): number[] {
  const clock = createBeatClock(timing);
  const [firstBeat, lastBeat] = [Math.ceil(clock.msToBeat(fromMs) - 1e-6), Math.floor(clock.msToBeat(toMs) + 1e-6)];
  if (lastBeat - firstBeat > MAX_BEATS)
    throw new TextError(msg('the song has more than {most} beats', { most: MAX_BEATS }));
  return Array.from({ length: lastBeat - firstBeat + 1 }, (_, index) => clock.beatToMs(firstBeat + index));
}

export function getMetricalWeight(beat: number, isDownbeat: boolean): number {
  if (isDownbeat) return METRICAL_WEIGHTS.downbeat;
  if (Number.isInteger(beat)) return METRICAL_WEIGHTS.beat;
  return Number.isInteger(beat * 2) ? METRICAL_WEIGHTS.offBeat : METRICAL_WEIGHTS.finer;
}

/** Returns the median tempo, rounded to two decimals. */
export function computeRoundedBpm(beatsMs: number[]): number {
  return Math.round(6e6 / (computeQuantile(computeGaps(beatsMs), 0.5) || 500)) / 100;
}
