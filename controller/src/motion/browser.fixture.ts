import type { Swing, Vec3 } from '@swingcast/shared/pad';
import { vi } from 'vitest';
import { MotionSensor } from './motion-sensor.ts';
import type { MotionSample } from './sample.ts';
import { negateAccelerations, roundSamples } from './sensor-faults.fixture.ts';

const BROWSERS = {
  android: { userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/130', maxTouchPoints: 5 },
  ios: { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1', maxTouchPoints: 5 },
  unknown: { userAgent: '', maxTouchPoints: 0 },
};

export interface Device {
  platform?: 'android' | 'ios';
  /** The browser that the user agent reports. Defaults to `platform`. */
  brand?: keyof typeof BROWSERS;
  screenDegrees?: number;
}

/** Stubs the globals that the sensors use. Undo with `vi.unstubAllGlobals`. */
export function createFakeBrowser({ platform = 'android', brand = platform, screenDegrees = 0 }: Device = {}) {
  const screen = platform === 'ios' ? {} : { orientation: { angle: screenDegrees } };
  const orientation = platform === 'ios' ? screenDegrees : undefined;
  const page = Object.assign(new EventTarget(), { isSecureContext: true, screen, orientation });
  let nowMs = 0;
  vi.stubGlobal('window', page);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('navigator', BROWSERS[brand]);
  vi.stubGlobal('performance', { now: () => nowMs });
  vi.stubGlobal('DeviceMotionEvent', {});

  function fireEvent(type: string, fields: object) {
    const descriptors = Object.entries(fields).map(([name, value]) => [name, { value }]);
    page.dispatchEvent(Object.defineProperties(new Event(type), Object.fromEntries(descriptors)));
  }
  const toRotationRate = ({ x, y, z }: Vec3) => ({ alpha: x, beta: y, gamma: z });

  return {
    page,
    fireEvent,
    playSamples(samples: MotionSample[], toEventTimestamp = (atMs: number) => atMs) {
      for (const { atMs, acceleration, linear, rotation } of (platform === 'ios' ? negateAccelerations : roundSamples)(
        samples,
      )) {
        nowMs = atMs;
        fireEvent('devicemotion', {
          timeStamp: toEventTimestamp(atMs),
          accelerationIncludingGravity: acceleration,
          acceleration: linear,
          rotationRate: toRotationRate(rotation),
        });
      }
    },
  };
}

/** Creates a `MotionSensor` in a fake browser, and collects the swings that it reports. */
export function createFakePhone(device: Device = {}) {
  const browser = createFakeBrowser(device);
  const sensor = new MotionSensor();
  const swings: (Swing & { atMs: number })[] = [];
  sensor.onSwing((swing, atMs) => swings.push({ ...swing, atMs }));
  return { ...browser, sensor, swings };
}
