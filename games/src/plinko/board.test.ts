import { describe, expect, it } from 'vitest';
import { BUCKETS, getBucketIndex, LAST_ROW_Y, PINS } from './board.ts';
import { setUpDrop } from './plinko.fixture.ts';
import { BOARD, GROWTH, PUCK } from './tuning.ts';

const pins = PINS.filter(({ name }) => name.startsWith('pin'));
const rows = [...new Set(pins.map(({ y }) => y))].map((y) => pins.filter((pin) => pin.y === y));

describe('Plinko board', () => {
  it('has five staggered rows of 5, 4, 5, 4 and 5 pins', () => {
    expect(rows.map((row) => row.length)).toEqual([5, 4, 5, 4, 5]);
    expect(rows[0].map(({ x }) => x)).toEqual([-5.2, -2.6, 0, 2.6, 5.2]);
    expect(rows[1].map(({ x }) => Number(x.toFixed(6)))).toEqual([-3.9, -1.3, 1.3, 3.9]);
  });

  it('keeps every pin 1.25 puck radii clear of the dividers', () => {
    expect(BOARD.dividerHeight).toBe(1.5);
    expect(LAST_ROW_Y - BOARD.pinRadius - BOARD.dividerHeight).toBeGreaterThanOrEqual(1.25 * PUCK.radius);
  });

  it('places the shove line on the fourth row', () => {
    expect(BOARD.shoveLineY).toBe(rows[3][0].y);
  });

  it('divides the floor into buckets of 25, 20, 10, 20 and 25 per cent', () => {
    expect(BUCKETS.map(({ left, right }) => Math.round((100 * (right - left)) / 14))).toEqual([25, 20, 10, 20, 25]);
    expect(BUCKETS.map(({ value }) => value)).toEqual([100, 1000, 10_000, 1000, 100]);
    expect([-7, -3.4, -0.69, 0.71, 7].map(getBucketIndex)).toEqual([0, 1, 2, 3, 4]);
  });

  it('fits a puck of maximum radius between any two pins', () => {
    const gaps = PINS.flatMap((a, index) => PINS.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - 0.8));
    expect(Math.min(...gaps)).toBeCloseTo(1.263, 3);
    expect(Math.min(...gaps)).toBeGreaterThan(2 * GROWTH.maxRadius);
  });

  it.each([0, 1, 2, 3, 4])('lets a puck of maximum radius reach the floor of bucket %i', (bucket) => {
    const x = (BUCKETS[bucket].left + BUCKETS[bucket].right) / 2;
    const { puck, waitUntil } = setUpDrop([], { x, y: 2.9, radius: GROWTH.maxRadius });
    waitUntil();
    expect(puck.bucket).toBe(bucket);
    expect(puck.y).toBeCloseTo(GROWTH.maxRadius, 1);
  });
});
