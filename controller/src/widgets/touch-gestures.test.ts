import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeStickVector, SwipeReader } from './touch-gestures.ts';

const start = { x: 100, y: 100, atMs: 0 };

test('SwipeReader reports a swipe only beyond 30 px, with y pointing up', () => {
  expect(new SwipeReader(start).getSwipe({ x: 100, y: 70, atMs: 50 })).toBeNull();
  expect(new SwipeReader(start).getSwipe({ x: 130, y: 60, atMs: 50 })).toEqual({
    direction: { x: 0.6, y: 0.8 },
    speed: 1000,
  });
});

test('SwipeReader excludes the time before the finger moves from the speed', () => {
  const immediateReader = new SwipeReader(start);
  const delayedReader = new SwipeReader(start);
  const measureFlickSpeed = (reader: SwipeReader, fromMs: number) => {
    for (let step = 1; step <= 5; step++) reader.addPoint({ x: 100 + 20 * step, y: 100, atMs: fromMs + 16 * step });
    return reader.getSwipe({ x: 200, y: 100, atMs: fromMs + 80 })?.speed;
  };
  expect(measureFlickSpeed(immediateReader, 0)).toBe(1250);
  expect(measureFlickSpeed(delayedReader, 2000)).toBeGreaterThan(1000);
});

test('computeStickVector stays within the unit circle and points in the drag direction', async () => {
  const pixelArbitrary = fc.integer({ min: -2000, max: 2000 });
  await fc.assert(
    fc.property(pixelArbitrary, pixelArbitrary, (x, y) => {
      const vector = computeStickVector({ x: 0, y: 0 }, { x, y });
      return Math.hypot(vector.x, vector.y) <= 1.001 && vector.x * x >= 0 && vector.y * y <= 0;
    }),
    { seed: 1 },
  );
});
