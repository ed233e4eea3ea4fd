import { expect, test } from 'vitest';
import { SwipeThrowReader } from './swipe-throw-reader.ts';

/** Each of `points` is [x, y, atMs], with y pointing down. */
function measureSwipe(...points: number[][]) {
  const [start, ...laterPoints] = points.map(([x, y, atMs]) => ({ x, y, atMs }));
  const reader = new SwipeThrowReader(start);
  for (const point of laterPoints) reader.addPoint(point);
  return reader.getThrow(laterPoints.at(-1) ?? start);
}

test('a straight swipe has speed and direction, and no twist', () => {
  expect(measureSwipe([0, 0, 0], [10, -40, 30], [66, -264, 206])).toEqual({
    speed: 4,
    directionDeg: 14,
    elevationDeg: 0,
    twistDeg: 0,
  });
});

test.each([1, -1])('a curved swipe has twist in the direction of the curve (%i)', (side) => {
  expect(measureSwipe([0, 0, 0], [0, -100, 30], [side * 67, -200, 200])).toMatchObject({
    directionDeg: 0,
    twistDeg: side * 89.5,
  });
});

test('a backswing and a pause before the swipe do not affect speed or direction', () => {
  expect(measureSwipe([0, -90, 0], [30, 0, 400], [30, -40, 2034], [30, -264, 2200])).toMatchObject({
    speed: 4,
    directionDeg: 0,
  });
});

test('getThrow returns null for a tap, a downward drag and a horizontal swipe', () => {
  expect(measureSwipe([0, 0, 0])).toBeNull();
  expect(measureSwipe([0, 0, 0], [0, 200, 100])).toBeNull();
  expect(measureSwipe([0, 0, 0], [200, -40, 100])).toBeNull();
});
