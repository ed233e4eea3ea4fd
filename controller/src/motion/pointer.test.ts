import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  createPointingPhone,
  measureErrorAfterPlay,
  measureSlowTurnError,
  measureStationaryDrift,
} from './aiming-trials.fixture.ts';
import { easeCosine, simulatePointing } from './aiming.fixture.ts';
import { simulateWalk } from './arm.fixture.ts';

afterEach(() => vi.unstubAllGlobals());

describe.each([
  { platform: 'android', seed: 1 },
  { platform: 'ios', seed: 2 },
] as const)('Pointer on $platform, with gyro bias and hand tremor', (trial) => {
  it('stays within 1° for 30 s when held still', () => expect(measureStationaryDrift(trial)).toBeLessThan(1));
  it('follows a turn of 2°/s to within 10%', () => expect(measureSlowTurnError(trial)).toBeLessThan(0.1));
  it('is within 3° after a minute of play', () => expect(measureErrorAfterPlay(trial)).toBeLessThan(3));
});

/** Simulates 2 s at the first of `bearings`, then a move to each of the others, one per second. */
function simulateBearings(...bearings: [x: number, y: number][]) {
  const getBearing = (t: number) => {
    const segmentIndex = Math.max(0, Math.min(bearings.length - 2, Math.floor(t - 2)));
    const interpolateAxis = (axisIndex: number) =>
      bearings[segmentIndex][axisIndex] +
      (bearings[segmentIndex + 1][axisIndex] - bearings[segmentIndex][axisIndex]) * easeCosine(t - 2 - segmentIndex);
    return { x: interpolateAxis(0), y: interpolateAxis(1) };
  };
  return simulatePointing(getBearing, { durationMs: 1000 * bearings.length + 1500 });
}
const matchPosition = (x: number, y: number) => ({ x: expect.closeTo(x, -0.3), y: expect.closeTo(y, -0.3) });

describe('Pointer', () => {
  it('shifts its centre when moved past a screen edge', () => {
    const positions = createPointingPhone().trackPointer(simulateBearings([0, 0], [40, 30], [25, 25]));
    expect(positions.find(({ atS }) => atS > 3)).toMatchObject(matchPosition(15, 8.4));
    expect(positions.at(-1)).toMatchObject(matchPosition(0, 3.4));
  });

  it('uses the back axis of an upright phone', () => {
    expect(
      createPointingPhone()
        .trackPointer(simulateBearings([0, 90], [10, 95]))
        .at(-1),
    ).toMatchObject(matchPosition(10, 5));
  });

  it('freezes during a hold, and retains its centre while the arm returns', () => {
    const { aim, trackPointer } = createPointingPhone();
    const samples = simulateBearings([0, 0], [5, 0], [20, -80], [-5, 0]);
    const getSamplesBetween = (fromMs: number, toMs: number) =>
      samples.filter(({ atMs }) => atMs >= fromMs && atMs < toMs);
    const aimedPosition = trackPointer(getSamplesBetween(0, 3000)).at(-1)!;
    const hold = aim.hold(() => {});
    aim.recentre(3000);
    expect(trackPointer(getSamplesBetween(3000, 4000)).at(-1)).toMatchObject({
      x: aimedPosition.x,
      y: aimedPosition.y,
    });
    expect(hold.aim!.x * 15).toBeCloseTo(aimedPosition.x);
    hold.release();
    expect(trackPointer(getSamplesBetween(4000, Infinity)).at(-1)).toMatchObject(matchPosition(-5, 0));
  });

  it('resumes from its last position if the arm does not return', () => {
    const { aim, trackPointer } = createPointingPhone();
    const samples = simulateBearings([0, 0], [60, 0], [60, 0], [60, 0], [65, 0]);
    trackPointer(samples.slice(0, 120));
    const hold = aim.hold(() => {});
    trackPointer(samples.slice(120, 180));
    hold.release();
    expect(trackPointer(samples.slice(180)).at(-1)).toMatchObject(matchPosition(5, 0));
  });

  it('retains its heading during a heavy walk with a 2 s gap in the samples', () => {
    const samples = simulateWalk({ durationMs: 10_000 }).filter(({ atMs }) => atMs < 4000 || atMs > 6000);
    const positions = createPointingPhone().trackPointer(samples);
    expect(positions.filter(({ x, y }) => !(Math.abs(x) < 2 && Math.abs(y) < 8.5))).toEqual([]);
  });
});
