import { addVectors } from '@swingcast/shared/math';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { simulateFlick, simulateForehands, simulateStationary, simulateWalk } from './arm.fixture.ts';
import { detectSwings } from './detect-swings.ts';
import type { MotionSample } from './sample.ts';
import { createGripRotation, negateAccelerations, roundSamples, SENSOR_FAULTS } from './sensor-faults.fixture.ts';
import { REPORT_DELAY_MS } from './sample.ts';
import { SwingDetector } from './swing-detector.ts';
import { ZERO } from './vector.ts';

const PROPERTY_OPTIONS = { seed: 3, numRuns: 40 };
const createIntegerArbitrary = (min: number, max: number) => fc.integer({ min, max });
const strokeArbitrary = fc.record({
  strength: createIntegerArbitrary(17, 120),
  screenElevationDeg: createIntegerArbitrary(-80, 80),
  hand: fc.constantFrom('left' as const, 'right' as const),
  seed: createIntegerArbitrary(0, 1000),
});

function expectSwingsAt(samples: MotionSample[], timesMs: number[], toleranceMs = 35) {
  const reports = detectSwings(samples);
  expect(reports.map(({ atMs }) => atMs)).toHaveLength(timesMs.length);
  reports.forEach(({ atMs, reportedMs }, index) => {
    expect(Math.abs(atMs - timesMs[index])).toBeLessThanOrEqual(toleranceMs);
    expect(reportedMs - atMs).toBeLessThanOrEqual(REPORT_DELAY_MS + 1e-6);
  });
  return reports.map(({ swing }) => swing);
}

describe('SwingDetector, given a stroke with backswing and follow-through', () => {
  it.each([30, 50, 60, 100])('reports it once, with its peak time and strength, at %i Hz', async (hz) => {
    const property = fc.property(strokeArbitrary, ({ strength, ...parameters }) => {
      const [swing] = expectSwingsAt(simulateForehands([{ atMs: 1500, strength }], { ...parameters, hz }), [1500], 60);
      expect(swing.strength / strength).toBeCloseTo(1, 1);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  it.each(Object.keys(SENSOR_FAULTS))('reports the same swing with the sensor fault: %s', async (name) => {
    const property = fc.property(strokeArbitrary, ({ strength, ...parameters }) => {
      const samples = SENSOR_FAULTS[name](simulateForehands([{ atMs: 1500, strength }], parameters));
      const [swing] = expectSwingsAt(samples, [1500], name.startsWith('clipped') ? 130 : 60);
      expect(Math.abs(swing.tilt.z - 9.81 * Math.sin((parameters.screenElevationDeg * Math.PI) / 180))).toBeLessThan(
        1.5,
      );
      expect(Math.abs(Math.min(38, swing.strength) - Math.min(38, strength))).toBeLessThan(2.5);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  it('reports the same time for any grip and either sign convention', async () => {
    const gripArbitrary = fc.record({
      x: createIntegerArbitrary(-3, 3),
      y: createIntegerArbitrary(-3, 3),
      z: createIntegerArbitrary(-3, 3),
    });
    const property = fc.property(strokeArbitrary, gripArbitrary, ({ strength, ...parameters }, grip) => {
      const samples = simulateForehands([{ atMs: 1500, strength }], parameters);
      expectSwingsAt(negateAccelerations(createGripRotation(grip)(samples)), [detectSwings(samples)[0].atMs], 0.01);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  it('uses no samples later than reportedMs', () => {
    const samples = simulateForehands([{ atMs: 1500, strength: 40 }]);
    const reports = detectSwings(samples);
    expect(detectSwings(samples.filter(({ atMs }) => atMs <= reports[0].reportedMs))).toEqual(reports);
  });

  it.each([900, 1100, 1400])('detects a soft stroke %i ms after a hard one', async (gapMs) => {
    const property = fc.property(
      createIntegerArbitrary(19, 23),
      createIntegerArbitrary(50, 120),
      (softStrength, hardStrength) => {
        const strokes = [
          { atMs: 1000, strength: hardStrength },
          { atMs: 1000 + gapMs, strength: softStrength },
        ];
        expectSwingsAt(simulateForehands(strokes, { durationMs: 4000 }), [1000, 1000 + gapMs], 150);
      },
    );
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  it('detects a peak of 11 m/s² only with a lowered threshold', () => {
    const samples = simulateForehands([{ atMs: 1500, strength: 11 }], { reachM: 0.4 });
    expect(detectSwings(samples)).toEqual([]);
    expect(detectSwings(samples, Object.assign(new SwingDetector(), { threshold: 9 }))).toHaveLength(1);
  });
});

describe('SwingDetector, given a synthetic pulse from sensor emulation', () => {
  const PULSE_SHAPES = {
    'half-sine': (x: number) => (Math.abs(x) < 0.5 ? Math.cos(Math.PI * x) : 0),
    bell: (x: number) => Math.exp(-18 * x * x),
  };
  const axisArbitrary = fc.constantFrom('x', 'y', 'z');
  const pulseArbitrary = fc.record({
    ms: createIntegerArbitrary(100, 250),
    rate: createIntegerArbitrary(150, 300),
    push: axisArbitrary,
    turn: axisArbitrary,
    up: axisArbitrary,
  });
  function generatePulses(shape: (x: number) => number, peaks: number[][], { ms, rate, push, turn, up }) {
    const samples = Array.from({ length: 180 }, (_, index) => {
      const atMs = (index * 1000) / 60;
      const sumPulses = (getAmplitude: (peak: number) => number) =>
        peaks.reduce((total, [peakMs, peak]) => total + getAmplitude(peak) * shape((atMs - peakMs) / ms), 0);
      const linear = { ...ZERO, [push]: sumPulses((peak) => peak) };
      return {
        atMs,
        linear,
        acceleration: addVectors(linear, { ...ZERO, [up]: 9.8 }),
        rotation: { ...ZERO, [turn]: sumPulses(() => rate) },
      };
    });
    return roundSamples(samples);
  }

  it.each(Object.keys(PULSE_SHAPES))('detects a %s pulse and reports the gravity vector as tilt', async (name) => {
    const property = fc.property(
      pulseArbitrary,
      createIntegerArbitrary(16, 60),
      createIntegerArbitrary(1000, 1017),
      (parameters, peak, atMs) => {
        const [swing] = expectSwingsAt(generatePulses(PULSE_SHAPES[name], [[atMs, peak]], parameters), [atMs], 12);
        expect(swing.tilt[parameters.up]).toBeCloseTo(9.8, 0);
      },
    );
    await fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 200 });
  });

  it('detects a soft pulse 700 ms after a hard one', async () => {
    const peaks = [
      [1000, 60],
      [1700, 16],
    ];
    await fc.assert(
      fc.property(
        pulseArbitrary,
        (parameters) => void expectSwingsAt(generatePulses(PULSE_SHAPES['half-sine'], peaks, parameters), [1000, 1700]),
      ),
      PROPERTY_OPTIONS,
    );
  });

  it('detects every pulse at 150 BPM', async () => {
    const beatsMs = [600, 1000, 1400, 1800, 2200];
    const peaks = beatsMs.map((atMs, index) => [atMs, index % 2 ? 20 : 30]);
    await fc.assert(
      fc.property(
        pulseArbitrary,
        (parameters) => void expectSwingsAt(generatePulses(PULSE_SHAPES.bell, peaks, parameters), beatsMs),
      ),
      PROPERTY_OPTIONS,
    );
  });

  it('reports the correct tilt when one acceleration lags by a sample', () => {
    const samples = generatePulses(PULSE_SHAPES.bell, [[1000, 50]], {
      ms: 150,
      rate: 200,
      push: 'z',
      turn: 'x',
      up: 'x',
    });
    const skewedSamples = samples.map((sample, index) => ({
      ...sample,
      acceleration: samples[Math.max(0, index - 1)].acceleration,
    }));
    expect(expectSwingsAt(skewedSamples, [1000])[0].tilt.z).toBeCloseTo(0, -0.5);
  });
});

describe('SwingDetector, given a flick', () => {
  it.each([0.3, 0.5, 0.7])('reports the direction of travel with a push fraction of %f', async (pushFraction) => {
    const property = fc.property(createIntegerArbitrary(0, 359), createIntegerArbitrary(0, 1000), (degrees, seed) => {
      const expectedDirection = { x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) };
      const [{ direction }] = expectSwingsAt(simulateFlick(expectedDirection, pushFraction, { seed }), [1110], 110);
      expect(direction.x * expectedDirection.x + direction.y * expectedDirection.y).toBeGreaterThan(0.95);
    });
    await fc.assert(property, PROPERTY_OPTIONS);
  });

  it.each([1, -1])('reports up or down in the world frame for movement along z = %i', (z) => {
    expect(expectSwingsAt(simulateFlick({ x: 0, y: 0, z }, 0.5), [1110], 110)[0].direction).toEqual({ x: 0, y: z });
  });
});

describe('SwingDetector reports no swing for', () => {
  it('60 s at rest with gyro bias and no linear acceleration', () => {
    const stationarySamples = simulateStationary(() => ZERO, { durationMs: 60_000 });
    expectSwingsAt(SENSOR_FAULTS['no gravity-free reading'](SENSOR_FAULTS['gyro bias of 5°/s'](stationarySamples)), []);
  });

  it('a heavy walk', () => {
    const samples = simulateWalk({ durationMs: 20_000 });
    expect(Math.max(...samples.map(({ linear }) => Math.hypot(linear!.y, linear!.z)))).toBeGreaterThan(18);
    expect(detectSwings(samples).filter(({ atMs }) => atMs > 600)).toEqual([]);
  });

  it('a single impact without rotation', () => {
    const impact = { x: 0, y: 0, z: 45 };
    const samples = simulateStationary(() => ZERO).map((sample, index) =>
      index === 60 ? { ...sample, linear: impact, acceleration: addVectors(sample.acceleration, impact) } : sample,
    );
    expectSwingsAt(samples, []);
  });

  it('a stroke truncated by a gap in the samples', () => {
    expectSwingsAt(
      simulateForehands([{ atMs: 1000, strength: 40 }]).filter(({ atMs }) => atMs < 1020 || atMs > 2500),
      [],
    );
  });
});
