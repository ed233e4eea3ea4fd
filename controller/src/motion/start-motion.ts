import type { MotionSensor } from './motion-sensor.ts';

/** `needs-tap`: the browser prompts for permission only during a user gesture, so call again from a tap handler. */
export type MotionFailure = 'needs-tap' | 'denied' | 'insecure' | 'no-gyro' | 'no-sensors' | 'not-loaded';
export type MotionStartResult = { ok: true; sensor: MotionSensor } | { ok: false; reason: MotionFailure };

const POLL_INTERVAL_MS = 100;
const MAX_POLL_COUNT = 12;

async function requestMotionPermission(): Promise<MotionFailure | null> {
  const motionEventClass: object & { requestPermission?: () => Promise<string> } = DeviceMotionEvent;
  try {
    const permissionState = (await motionEventClass.requestPermission?.()) ?? 'granted';
    if (permissionState === 'granted') return null;
    return permissionState === 'denied' ? 'denied' : 'needs-tap';
  } catch {
    return 'needs-tap';
  }
}

/** Counts polls, not elapsed time, so that a stalled or hidden page does not time out before the sensors start. */
function waitForGyroSample(sensor: MotionSensor): Promise<boolean> {
  return new Promise((resolve) => {
    let pollCount = 0;
    const finishWaiting = (hasSample: boolean): void => {
      clearInterval(timer);
      unsubscribe();
      resolve(hasSample);
    };
    const unsubscribe = sensor.onSample(() => finishWaiting(true));
    const timer = setInterval(() => {
      if (!document.hidden && ++pollCount >= MAX_POLL_COUNT) finishWaiting(false);
    }, POLL_INTERVAL_MS);
  });
}

/** Call from a `click` handler, before any `await`: iOS prompts for permission only there. Never rejects. */
export async function startMotion(): Promise<MotionStartResult> {
  if (!window.isSecureContext) return { ok: false, reason: 'insecure' };
  if (typeof DeviceMotionEvent === 'undefined') return { ok: false, reason: 'no-sensors' };
  const permissionFailure = await requestMotionPermission();
  if (permissionFailure) return { ok: false, reason: permissionFailure };
  // Loaded on demand, because touch play does not need it.
  const sensorModule = await import('./motion-sensor.ts').catch(() => null);
  if (!sensorModule) return { ok: false, reason: 'not-loaded' };
  const sensor = new sensorModule.MotionSensor();
  if (await waitForGyroSample(sensor)) return { ok: true, sensor };
  sensor.stop();
  return { ok: false, reason: sensor.hasAccelerometer ? 'no-gyro' : 'no-sensors' };
}
