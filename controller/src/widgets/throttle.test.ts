import { expect, onTestFinished, test, vi } from 'vitest';
import { Throttle } from './throttle.ts';

test('Throttle emits the first value immediately, then only the latest value of each interval', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const emittedValues: number[] = [];
  const throttle = new Throttle<number>(15, (value) => emittedValues.push(value));
  for (const value of [1, 2, 3]) throttle.push(value);
  expect(emittedValues).toEqual([1]);
  vi.advanceTimersByTime(15);
  throttle.push(4);
  expect(emittedValues).toEqual([1, 3]);
  throttle.flush();
  vi.advanceTimersByTime(100);
  throttle.push(5);
  expect(emittedValues).toEqual([1, 3, 4, 5]);
});
