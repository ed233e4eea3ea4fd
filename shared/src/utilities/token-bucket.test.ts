import { expect, test } from 'vitest';
import { TokenBucket } from './token-bucket.ts';

test('tryConsume consumes no tokens if fewer than tokenCount remain', () => {
  const bucket = new TokenBucket(3, 1);
  expect([2, 2, 1, 1].map((tokenCount) => bucket.tryConsume(tokenCount, 0))).toEqual([true, false, true, false]);
});

test('refills at tokensPerSecond, up to the capacity', () => {
  const bucket = new TokenBucket(3, 2);
  bucket.tryConsume(3, 0);
  expect([250, 500].map((nowMs) => bucket.tryConsume(1, nowMs))).toEqual([false, true]);
  expect([1500, 2000].map((nowMs) => bucket.isFull(nowMs))).toEqual([false, true]);
  bucket.tryConsume(1, 2000);
  expect(bucket.tryConsume(4, 60_000)).toBe(false);
});

test('refundToken restores one token, up to the capacity', () => {
  const bucket = new TokenBucket(2, 0);
  bucket.refundToken();
  expect([3, 2].map((tokenCount) => bucket.tryConsume(tokenCount, 0))).toEqual([false, true]);
  bucket.refundToken();
  expect([2, 1].map((tokenCount) => bucket.tryConsume(tokenCount, 0))).toEqual([false, true]);
});
