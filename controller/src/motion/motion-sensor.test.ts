import { afterEach, describe, expect, it, vi } from 'vitest';
import { simulateFlick, simulateForehands, simulateStationary } from './arm.fixture.ts';
import { createFakeBrowser, createFakePhone } from './browser.fixture.ts';
import { toWorldFrame } from './quaternion.ts';
import { SENSOR_FAULTS } from './sensor-faults.fixture.ts';
import { startMotion } from './start-motion.ts';
import { ZERO } from './vector.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const LOB_SAMPLES = simulateForehands([{ atMs: 1500, strength: 30 }], { screenElevationDeg: 60 });
const [TOP_EDGE, SCREEN_NORMAL] = [
  { ...ZERO, y: 1 },
  { ...ZERO, z: 1 },
];

describe('acceleration signs', () => {
  it.each([
    { platform: 'android', brand: 'android' },
    { platform: 'ios', brand: 'ios' },
    { platform: 'android', brand: 'unknown' },
    { platform: 'ios', brand: 'unknown' },
  ] as const)("are normalized to Android's on $platform with user agent $brand", (device) => {
    const phone = createFakePhone(device);
    phone.playSamples(LOB_SAMPLES);
    expect(phone.swings.map(({ tilt }) => Math.round(tilt.z))).toEqual([expect.closeTo(8.5, -0.1)]);
  });

  it('follow the orientation angles when the user agent is misleading', () => {
    const phone = createFakePhone({ platform: 'ios', brand: 'android' });
    phone.fireEvent('deviceorientation', { beta: 0, gamma: -30 });
    phone.playSamples(LOB_SAMPLES);
    expect(phone.swings[0].tilt.z).toBeGreaterThan(8);
  });
});

describe.each(['android', 'ios'] as const)('on %s', (platform) => {
  it.each([
    [0, 1, 0],
    [90, 0, 1],
    [270, 0, -1],
  ])(
    "with the screen rotated %i°, a flick towards the phone's right edge has direction (%i, %i)",
    (screenDegrees, x, y) => {
      const phone = createFakePhone({ platform, screenDegrees });
      phone.playSamples(simulateFlick({ x: 1, y: 0 }, 0.6));
      expect(phone.swings.map(({ direction }) => direction)).toEqual([
        { x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) },
      ]);
    },
  );

  it.each([
    [0, { ...ZERO, y: 0.26 }, 0.5],
    [0, { ...ZERO, y: -1 }, -1],
    [90, { ...ZERO, x: 0.26 }, 0.5],
  ])('getLean() is towards the lower side of a screen rotated %i°', (screenDegrees, rotationVector, expectedLean) => {
    const phone = createFakePhone({ platform, screenDegrees });
    phone.playSamples(simulateStationary(() => rotationVector));
    expect(phone.sensor.getLean()).toBeCloseTo(expectedLean, 1);
  });
});

describe('MotionSensor.getPose', () => {
  it.each([0, 0.8, Math.PI / 2])('does not drift in 60 s of gyro bias at a pitch of %f rad', (x) => {
    const phone = createFakePhone();
    phone.playSamples(
      SENSOR_FAULTS['no gravity-free reading'](
        SENSOR_FAULTS['gyro bias of 5°/s'](simulateStationary(() => ({ ...ZERO, x }), { durationMs: 60_000 })),
      ),
    );
    const expected = [Math.sin(x / 2), 0, 0, Math.cos(x / 2)];
    expect(phone.sensor.getPose()).toEqual(expected.map((component) => expect.closeTo(component, 1)));
    expect(phone.swings).toEqual([]);
  });

  it('follows a turn, then recentres its heading on the TV', () => {
    const phone = createFakePhone();
    const samples = simulateStationary((t) => ({ ...ZERO, z: Math.min(1, 4 * t) }), { durationMs: 8000 });
    phone.playSamples(samples.slice(0, 18));
    expect(toWorldFrame(phone.sensor.getPose(), TOP_EDGE).x).toBeLessThan(-0.7);
    phone.playSamples(samples.slice(18));
    expect(toWorldFrame(phone.sensor.getPose(), TOP_EDGE).y).toBeCloseTo(1);
  });

  it('points the top edge forward when started face down', () => {
    const phone = createFakePhone();
    phone.playSamples(simulateStationary(() => ({ ...ZERO, y: Math.PI })));
    expect(toWorldFrame(phone.sensor.getPose(), SCREEN_NORMAL).z).toBeCloseTo(-1);
    expect(toWorldFrame(phone.sensor.getPose(), TOP_EDGE).y).toBeCloseTo(1);
  });
});

it('measures rateHz, ignores timestamps from another clock, and ignores devicemotion events after stop()', () => {
  const phone = createFakePhone();
  phone.playSamples(LOB_SAMPLES, (atMs) => 1e12 + atMs * 1000);
  expect(phone.sensor.rateHz).toBeCloseTo(60, -0.5);
  phone.sensor.stop();
  phone.playSamples(LOB_SAMPLES);
  expect(phone.swings.map(({ atMs }) => atMs)).toEqual([expect.closeTo(1500, -2)]);
});

describe('startMotion', () => {
  const NULL_AXES = { x: null, y: null, z: null };
  const GRAVITY = { x: 0, y: 0, z: 9.8 };

  it('requests permission synchronously, and resolves at the first gyro sample', async () => {
    const browser = createFakeBrowser();
    const requestPermission = vi.fn(async () => 'granted');
    vi.stubGlobal('DeviceMotionEvent', { requestPermission });
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const startPromise = startMotion();
    expect(requestPermission).toHaveBeenCalledOnce();
    await vi.advanceTimersByTimeAsync(500);
    browser.playSamples(LOB_SAMPLES.slice(0, 1));
    expect((await startPromise).ok).toBe(true);
  });

  it.each([
    ['denied', async () => 'denied'],
    ['needs-tap', async () => 'prompt'],
    ['needs-tap', () => Promise.reject(new DOMException('', 'NotAllowedError'))],
  ])('fails with %s when permission is not granted', async (reason, requestPermission) => {
    createFakeBrowser();
    vi.stubGlobal('DeviceMotionEvent', { requestPermission });
    expect(await startMotion()).toEqual({ ok: false, reason });
  });

  it('fails with insecure on plain HTTP', async () => {
    createFakeBrowser().page.isSecureContext = false;
    expect(await startMotion()).toEqual({ ok: false, reason: 'insecure' });
  });

  it.each([
    ['no-gyro', { accelerationIncludingGravity: GRAVITY, rotationRate: null }],
    ['no-gyro', { accelerationIncludingGravity: GRAVITY, rotationRate: { alpha: null, beta: null, gamma: null } }],
    ['no-sensors', { accelerationIncludingGravity: NULL_AXES, acceleration: NULL_AXES, rotationRate: null }],
    ['no-sensors', null],
  ])('fails with %s after about a second of %j', async (reason, event) => {
    const browser = createFakeBrowser();
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const startPromise = startMotion();
    await vi.advanceTimersByTimeAsync(100);
    if (event) browser.fireEvent('devicemotion', event);
    await vi.advanceTimersByTimeAsync(1200);
    expect(await startPromise).toEqual({ ok: false, reason });
  });
});
