import { ClockEstimator } from './estimator.ts';

export function computePercentile(values: number[], fraction: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}

/**
 * Simulates seeded clock syncs with 10 to 70 ms of uniform one-way delay. Returns the errors of `ClockEstimator` and of
 * the fastest-round-trip method.
 */
export function simulateClockErrorsMs(pingCount: number, syncCount: number, seed = 1) {
  let state = seed;
  const generateRandom = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const errors = { fastestOneWay: [] as number[], fastestRoundTrip: [] as number[] };
  for (let syncIndex = 0; syncIndex < syncCount; syncIndex++) {
    const offsetMs = 1e6 * (generateRandom() - 0.5);
    const estimator = new ClockEstimator();
    let fastestExchange = { outboundMs: Infinity, inboundMs: Infinity };
    for (let pingIndex = 0, sentMs = 0; pingIndex < pingCount; pingIndex++) {
      const [outboundMs, inboundMs] = [10 + 60 * generateRandom(), 10 + 60 * generateRandom()];
      estimator.add({ sentMs, remoteMs: sentMs + outboundMs + offsetMs, receivedMs: sentMs + outboundMs + inboundMs });
      if (outboundMs + inboundMs < fastestExchange.outboundMs + fastestExchange.inboundMs)
        fastestExchange = { outboundMs, inboundMs };
      sentMs += outboundMs + inboundMs;
    }
    errors.fastestOneWay.push(Math.abs(estimator.estimate!.offsetMs - offsetMs));
    errors.fastestRoundTrip.push(Math.abs(fastestExchange.outboundMs - fastestExchange.inboundMs) / 2);
  }
  return errors;
}
