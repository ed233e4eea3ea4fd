import { addVectors, scaleVector } from '@swingcast/shared/math';
import type { Vec3 } from '@swingcast/shared/pad';
import { MAX_SAMPLE_GAP_MS, type Reading } from './gravity-tracker.ts';
import { ZERO } from './vector.ts';

const RETENTION_MS = 1100;

/** Start and end offsets from a reference time, in milliseconds. */
export type TimeWindow = readonly [number, number];

/** The latest contiguous sequence of readings. */
export class ReadingHistory {
  private readings: Reading[] = [];

  /** Returns the time since the previous reading, or null if `reading` starts a new sequence. */
  add(reading: Reading): number | null {
    const stepMs = reading.atMs - (this.readings[this.readings.length - 1]?.atMs ?? -Infinity);
    const isContiguous = stepMs >= 0 && stepMs <= MAX_SAMPLE_GAP_MS;
    if (!isContiguous) this.readings = [];
    this.readings.push(reading);
    while (reading.atMs - (this.readings[0] ?? reading).atMs > RETENTION_MS) this.readings.shift();
    return isContiguous ? stepMs : null;
  }

  discardBefore(atMs: number): void {
    this.readings = this.readings.filter((reading) => reading.atMs >= atMs);
  }

  getWindow({ atMs }: Reading, [fromMs, toMs]: TimeWindow): Reading[] {
    return this.readings.filter((reading) => reading.atMs - atMs >= fromMs && reading.atMs - atMs <= toMs);
  }

  /** Returns the last reading that is at least `minAgeMs` older than `reading`. */
  findBefore(reading: Reading, minAgeMs: number): Reading | undefined {
    return this.getWindow(reading, [-Infinity, -minAgeMs]).pop();
  }
}

export function computeMean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function computeMeanRotation(readings: Reading[]): Vec3 {
  const total = readings.reduce((sum, { rotation }) => addVectors(sum, rotation), ZERO);
  return scaleVector(total, 1 / (readings.length || 1));
}
