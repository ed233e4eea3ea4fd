import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ClockEstimator } from './estimator.ts';
import { computePercentile, simulateClockErrorsMs } from './estimator.fixture.ts';

function simulatePings(offsetMs: number, delays: [number, number][], estimator = new ClockEstimator()) {
  delays.forEach(([outboundMs, inboundMs], index) => {
    const sentMs = index * 1000;
    estimator.add({ sentMs, remoteMs: sentMs + outboundMs + offsetMs, receivedMs: sentMs + outboundMs + inboundMs });
  });
  return estimator;
}

const repeatDelays = (count: number, delays: [number, number]) => Array.from({ length: count }, () => delays);

describe('ClockEstimator', () => {
  test('returns a null estimate until it has 5 pings', () => {
    expect(simulatePings(500, repeatDelays(4, [10, 10])).estimate).toBeNull();
    expect(simulatePings(500, repeatDelays(5, [10, 10])).estimate).toEqual({ offsetMs: 500, boundMs: 10 });
  });

  test('combines the minimum outbound and inbound delays from different pings', () => {
    expect(simulatePings(-7000, [[10, 90], [200, 10], ...repeatDelays(3, [40, 30])]).estimate?.offsetMs).toBe(-7000);
  });

  test('uses only the last 32 pings', () => {
    expect(simulatePings(0, [[0, 20], ...repeatDelays(31, [20, 20])]).estimate?.offsetMs).toBe(-10);
    expect(simulatePings(0, [[0, 20], ...repeatDelays(32, [20, 20])]).estimate?.offsetMs).toBe(0);
  });

  test.each([60_000, -60_000])('resets when a clock jumps by %i ms', (jumpMs) => {
    const estimator = simulatePings(jumpMs, [[10, 10]], simulatePings(0, repeatDelays(20, [10, 10])));
    expect(estimator.estimate).toBeNull();
    expect(simulatePings(jumpMs, repeatDelays(4, [10, 10]), estimator).estimate?.offsetMs).toBe(jumpMs);
  });

  test('keeps the offset error within boundMs', async () => {
    const delayArbitrary = fc.integer({ min: 0, max: 3000 });
    await fc.assert(
      fc.property(
        fc.integer(),
        fc.array(fc.tuple(delayArbitrary, delayArbitrary), { minLength: 5, maxLength: 60 }),
        (trueOffsetMs, delays) => {
          const { offsetMs, boundMs } = simulatePings(trueOffsetMs, delays).estimate!;
          return Math.abs(offsetMs - trueOffsetMs) <= boundMs;
        },
      ),
      { seed: 1 },
    );
  });

  test('has a p95 error under 5 ms after 24 pings with 10 to 70 ms of one-way delay', () => {
    expect(computePercentile(simulateClockErrorsMs(24, 1000).fastestOneWay, 0.95)).toBeLessThan(5);
  });
});
