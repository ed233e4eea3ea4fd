import type { Pad } from '@swingcast/shared/pad';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { FakeTv } from '../integration/fake-tv.fixture.ts';
import { openRelay } from '../integration/relay.fixture.ts';
import { startTcpProxy } from '../integration/tcp-proxy.fixture.ts';
import { launchChromium, PERMISSIONS } from './support/chromium.ts';
import { Phone } from './support/phone.ts';
import { installStubHelpers } from './support/stubs.ts';

type Vector3 = { x: number; y: number; z: number };
export type Point = { x: number; y: number };
const ZERO_VECTOR = { x: 0, y: 0, z: 0 };
const SENSOR_TYPES = ['accelerometer', 'linear-acceleration', 'gyroscope'] as const;

let browser: Browser;

export function useChromium() {
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
}

/** Starts a real relay, a fake TV and one phone in Chromium. */
export async function openPhone(options: BrowserContextOptions = {}) {
  const relay = await openRelay();
  const tv = await new FakeTv(relay.url).open();
  const proxy = await startTcpProxy(relay.httpPort);
  const context = await browser.newContext({
    permissions: PERMISSIONS,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    ignoreHTTPSErrors: true,
    reducedMotion: 'reduce',
    ...options,
  });
  await installStubHelpers(context);
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    proxy.close();
    tv.close();
    expect(errors).toEqual([]);
  });

  const activeTouches = new Map<number, Point & { id: number }>();
  const dispatchTouch = (type: 'touchStart' | 'touchMove', id: number, point: Point) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [...activeTouches.set(id, { ...point, id }).values()] });

  const phone = {
    relay,
    tv,
    proxy,
    page,
    cdp,
    /** Plain HTTP on a host name, which is not a secure context. `proxy.url`, on loopback, is one. */
    plainUrl: proxy.url.replace('127.0.0.1', 'phone.test'),
    getButton: (name: string) => page.getByRole('button', { name, exact: true }),
    waitUntilSeated: () => page.locator('main.seated[data-status=seated]').waitFor(),
    async join(mode: 'motion' | 'touch', url = proxy.url) {
      await page.goto(`${url}/join?room=${tv.code}`);
      await phone.getButton(`Play with ${mode}`).tap();
      await phone.waitUntilSeated();
    },
    /** Shows `pad` and waits until it is rendered, detected with a temporary marker button in its corner. */
    async showPad(pad: Pad, scene?: number) {
      const marker = { type: 'button', id: 'marker', label: `Pad ${Math.random()}`, icon: 'pause' } as const;
      tv.showPad({ ...pad, corner: marker }, scene);
      await phone.getButton(marker.label).waitFor();
      tv.showPad(pad, scene);
      await phone.getButton(marker.label).waitFor({ state: 'detached' });
      await page.locator('main:not(.new-menu)').waitFor();
    },
    async getCentre(name: string, role: 'button' | 'slider' = 'button') {
      const { x, y, width, height } = (await page.getByRole(role, { name, exact: true }).boundingBox())!;
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    },
    touchDown: (point: Point, id = 0) => dispatchTouch('touchStart', id, point),
    touchMove: (point: Point, id = 0) => dispatchTouch('touchMove', id, point),
    async touchUp(id = 0) {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [activeTouches.get(id)!] });
      activeTouches.delete(id);
    },
    async drag(start: Point, delta: Point = { x: 0, y: 0 }, id = 0) {
      await phone.touchDown(start, id);
      if (delta.x || delta.y)
        for (const fraction of [0.5, 1])
          await phone.touchMove({ x: start.x + delta.x * fraction, y: start.y + delta.y * fraction }, id);
      await phone.touchUp(id);
    },
    async enableSensors(types: readonly (typeof SENSOR_TYPES)[number][] = SENSOR_TYPES) {
      for (const type of types) await cdp.send('Emulation.setSensorOverrideEnabled', { enabled: true, type });
      for (const type of types)
        await phone.setSensorReading(type, type === 'accelerometer' ? { ...ZERO_VECTOR, z: 9.8 } : ZERO_VECTOR);
    },
    setSensorReading: (type: (typeof SENSOR_TYPES)[number], xyz: Vector3) =>
      cdp.send('Emulation.setSensorOverrideReadings', { type, reading: { xyz } }),
    /** Dispatches one swing on the page's clock, so that machine load cannot distort it. */
    swing: () => page.evaluate(dispatchSwing),
    setHidden: (isHidden: boolean) => new Phone(page, cdp).setHidden(isHidden),
  };
  return phone;
}

function dispatchSwing() {
  const startMs = performance.now();
  for (let step = 0; step < 50; step++) {
    while (performance.now() < startMs + step * 16);
    const envelope = Math.exp(-(((step - 25) / 4) ** 2));
    const event = new DeviceMotionEvent('devicemotion', {
      acceleration: { x: 40 * envelope, y: 0, z: 0 },
      accelerationIncludingGravity: { x: 40 * envelope, y: 0, z: 9.8 },
      rotationRate: { alpha: 0, beta: 0, gamma: 600 * envelope },
    });
    window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: startMs + step * 16 }));
  }
}
