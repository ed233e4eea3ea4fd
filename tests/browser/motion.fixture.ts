import { setTimeout as sleep } from 'node:timers/promises';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import { subtractVectors } from '@swingcast/shared/math';
import type { Page } from 'playwright-core';
import type { Phone } from './support/phone.ts';

/**
 * Feeds `samples` to Chromium's sensor emulation in real time. A loaded machine drops samples instead of delaying them.
 */
export async function feedSensorSamples(phone: Phone, samples: MotionSample[]): Promise<void> {
  const startMs = performance.now() - samples[0].atMs;
  for (const [index, { atMs, acceleration, linear, rotation }] of samples.entries()) {
    if (performance.now() > startMs + (samples[index + 1]?.atMs ?? Infinity)) continue;
    await sleep(Math.max(0, startMs + atMs - performance.now()));
    const [gravity, linearVector, rotationVector] = [subtractVectors(acceleration, linear!), linear!, rotation].map(
      ({ x, y, z }) => [x, y, z],
    );
    await phone.setSensorReadings({ gravity, linear: linearVector, rotation: rotationVector });
  }
}

/** Dispatches `samples` as `devicemotion` events on the page's clock, so that machine load cannot distort them. */
export function dispatchSamples(page: Page, samples: MotionSample[]): Promise<void> {
  return page.evaluate((pageSamples) => {
    const startMs = performance.now() - pageSamples[0].atMs;
    for (const { atMs, acceleration, linear, rotation } of pageSamples) {
      while (performance.now() < startMs + atMs);
      const event = new DeviceMotionEvent('devicemotion', {
        acceleration: linear!,
        accelerationIncludingGravity: acceleration,
        rotationRate: { alpha: rotation.x, beta: rotation.y, gamma: rotation.z },
      });
      window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: startMs + atMs }));
    }
  }, samples);
}
