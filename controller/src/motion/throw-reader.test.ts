import { afterEach, describe, expect, it, vi } from 'vitest';
import { measureThrowErrors, readThrows } from './aiming-trials.fixture.ts';
import { GRIPS, simulatePointing, simulateThrow } from './aiming.fixture.ts';
import { REPORT_DELAY_MS } from './sample.ts';
import { rotateVector, TOP_EDGE } from './vector.ts';

afterEach(() => vi.unstubAllGlobals());

describe.each(['underarm', 'overarm'] as const)('ThrowReader, %s', (style) => {
  it('detects random throws once, within 10% in speed and 2° in direction, with the correct twist sign', () => {
    const errors = Array.from({ length: 20 }, (_, index) =>
      measureThrowErrors(style, { seed: index + 1, platform: index % 2 ? 'ios' : 'android' }),
    );
    expect(errors.map(({ count }) => count)).toEqual(errors.map(() => 1));
    expect(errors.filter(({ speed }) => speed < 0.1).length).toBeGreaterThanOrEqual(19);
    expect(errors.filter(({ direction }) => direction < 2).length).toBeGreaterThanOrEqual(19);
    expect(errors.filter(({ isTwistSignCorrect }) => isTwistSignCorrect).length).toBeGreaterThanOrEqual(19);
  });

  it.each(['left', 'right'] as const)('detects a seated %s-handed throw with a 20° backswing', (hand) => {
    const { samples } = simulateThrow({ style, hand, speed: 2.5, backDeg: 20, reachM: 0.3 });
    expect(readThrows(style, samples)).toMatchObject([{ measures: { speed: expect.closeTo(2.5, 0) } }]);
  });

  it('timestamps the throw within 35 ms of the release, and reports it within REPORT_DELAY_MS', () => {
    const { samples, releaseMs } = simulateThrow({ style, speed: 4 });
    const [{ atMs, reportedMs, measures }] = readThrows(style, samples);
    expect(Math.abs(atMs - releaseMs)).toBeLessThan(35);
    expect(reportedMs - atMs).toBeLessThanOrEqual(REPORT_DELAY_MS);
    expect(Math.abs(measures.elevationDeg)).toBeLessThan(12);
    expect(Math.abs(measures.twistDeg)).toBeLessThan(15);
  });

  it('cancels the throw if the thumb lifts in the backswing, but not at the release', () => {
    const { samples, releaseMs } = simulateThrow({ style, speed: 4 });
    expect(readThrows(style, samples, {}, 2700)).toEqual([]);
    expect(readThrows(style, samples, {}, 3010)).toEqual([]);
    expect(readThrows(style, samples, {}, releaseMs)).toMatchObject([{ measures: { speed: expect.closeTo(4, 0) } }]);
  });

  it('measures the direction correctly when the grip is rolled', () => {
    const grip = GRIPS[0].map((axis) => rotateVector(axis, { ...TOP_EDGE, y: 0.6 }));
    const [{ measures }] = readThrows(
      style,
      simulateThrow({ style, speed: 3, directionDeg: 8, grip, startDeg: 45 }).samples,
    );
    expect(Math.abs(measures.directionDeg - 8)).toBeLessThan(2);
  });

  it('detects no throw while aiming, and only one during oscillation', () => {
    const aimingSamples = simulatePointing((t) => ({ x: 12 * Math.sin(2 * t), y: 7 * Math.sin(3 * t) }), {
      durationMs: 5000,
    });
    expect(readThrows(style, aimingSamples)).toEqual([]);
    const oscillatingSamples = simulatePointing((t) => ({ x: 0, y: 40 * Math.sin(15 * t) }), { durationMs: 5000 });
    expect(readThrows(style, oscillatingSamples)).toHaveLength(1);
  });
});
