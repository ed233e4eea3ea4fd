import { expect, test } from 'vitest';
import { measureTouchPlay, RANDOM_SWIPE_DEVIATION_DEG, SWIPE_DEVIATIONS_DEG } from './bowling-touch.fixture.ts';

test('aimed swipes outscore plain swipes, which outscore random swipes and strike in under a third of frames', () => {
  const randomResult = measureTouchPlay('plain', RANDOM_SWIPE_DEVIATION_DEG, 3);
  const plainResult = measureTouchPlay('plain', SWIPE_DEVIATIONS_DEG.usual, 3);
  const aimedResult = measureTouchPlay('aimed', SWIPE_DEVIATIONS_DEG.usual, 3);
  expect(randomResult.score + 20).toBeLessThan(plainResult.score);
  expect(plainResult.score + 20).toBeLessThan(aimedResult.score);
  expect(plainResult.strikes).toBeLessThan(1 / 3);
});
