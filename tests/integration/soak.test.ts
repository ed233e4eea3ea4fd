import { expect, test } from 'vitest';
import { openRelay } from './relay.fixture.ts';
import { runSoak } from './soak.fixture.ts';

test(
  'a short soak has no lost seat, duplicated input, stuck match or replay mismatch',
  { timeout: 180_000 },
  async () => {
    const { httpPort } = await openRelay();
    const stats = await runSoak({
      seed: 1,
      ports: Array(6).fill(httpPort),
      matchesPerRoom: 1,
      maxMatchMs: 7000,
      faultIntervalMs: 1500,
    });
    expect(stats.errors).toEqual([]);
    expect(stats.matchCount).toBe(6);
    expect(Object.keys(stats.faultCounts).length).toBeGreaterThan(4);
    expect(stats.misbehaviourCount).toBeGreaterThan(10);
    expect(stats.inputCount).toBeGreaterThan(20);
  },
);
