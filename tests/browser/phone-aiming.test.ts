import { readFileSync } from 'node:fs';
import { readRecording } from '@swingcast/cli/recording/read-recording';
import { PRESS_MS, simulateThrow } from '@swingcast/controller/motion/aiming.fixture';
import { detectThrows } from '@swingcast/controller/motion/detect-throws';
import { expect, test } from 'vitest';
import { dispatchSamples } from './motion.fixture.ts';
import { PADS } from './phone-pads.fixture.ts';
import { openPhone, useChromium } from './phone.fixture.ts';
import { saveScreenshot } from './support/browser-fixture.ts';

useChromium();

const HOOK_SAMPLES = simulateThrow({
  style: 'underarm',
  speed: 4,
  startDeg: 90,
  twistDeg: -60,
  directionDeg: 6,
}).samples;
const SAMPLES_AFTER_PRESS = HOOK_SAMPLES.filter(({ atMs }) => atMs >= PRESS_MS);
const EXPECTED_THROW = {
  speed: expect.closeTo(4, 0),
  directionDeg: expect.closeTo(6, -0.7),
  twistDeg: expect.closeTo(-55, -1.6),
};

async function openAimingPhone(mode: 'motion' | 'touch') {
  const phone = await openPhone();
  if (mode === 'motion') await phone.enableSensors();
  await phone.join(mode);
  await phone.showPad(PADS.throwing, 2);
  const getLastPoint = () => phone.tv.gestures.findLast(({ type }) => type === 'point');
  const getBallGestures = () => phone.tv.gestures.filter(({ widget, type }) => widget === 'ball' && type !== 'value');
  await expect.poll(getLastPoint).toEqual({ type: 'point', widget: 'aim', x: 0, y: 0 });
  return { ...phone, getLastPoint, getBallGestures };
}

test('in touch mode, a drag aims and an upward swipe throws with that aim', async () => {
  const phone = await openAimingPhone('touch');
  await phone.drag(await phone.getCentre('Drag to aim'), { x: 80, y: 45 });
  await expect.poll(phone.getLastPoint).toMatchObject({ x: 0.5, y: -0.5 });
  const startPoint = await phone.getCentre('Throw');
  await phone.drag(startPoint);
  await phone.touchDown(startPoint);
  await phone.touchMove({ x: startPoint.x, y: startPoint.y - 80 });
  await phone.touchMove({ x: startPoint.x + 40, y: startPoint.y - 160 });
  await phone.touchUp();
  await expect
    .poll(phone.getBallGestures)
    .toMatchObject([
      { type: 'press' },
      { type: 'release' },
      { type: 'press' },
      { type: 'throw', directionDeg: 0, twistDeg: 67.7, aim: { x: 0.5, y: -0.5 } },
      { type: 'release' },
    ]);

  await phone.showPad(PADS.throwing, 3);
  await expect.poll(() => phone.tv.getReceived('gesture').at(-1)).toMatchObject({ scene: 3, gesture: { x: 0.5 } });
});

test('in motion mode, the pointer follows the gyroscope, recentres, and freezes during a throw', async () => {
  const phone = await openAimingPhone('motion');
  await phone.setSensorReading('gyroscope', { x: 0, y: 0, z: -0.2 });
  await expect.poll(() => phone.getLastPoint().x).toBeGreaterThan(0.9);
  await phone.setSensorReading('gyroscope', { x: 0, y: 0, z: 0 });
  const timestamps = phone.tv.getReceived('gesture').flatMap(({ stamp }) => stamp?.atMs ?? []);
  expect((timestamps.at(-1)! - timestamps[1]) / (timestamps.length - 2)).toBeGreaterThan(30);
  await expect
    .poll(async () => {
      await phone.getButton('Back to the middle').tap();
      return Math.abs(phone.getLastPoint().x);
    })
    .toBeLessThan(0.02);

  await phone.touchDown(await phone.getCentre('Throw'));
  await expect.poll(phone.getBallGestures).toHaveLength(1);
  const gestureCountAtPress = phone.tv.gestures.length;
  await dispatchSamples(phone.page, SAMPLES_AFTER_PRESS);
  await expect.poll(phone.getBallGestures).toMatchObject([{ type: 'press' }, { type: 'throw', ...EXPECTED_THROW }]);
  const gesturesDuringThrow = phone.tv.gestures.slice(gestureCountAtPress);
  expect(gesturesDuringThrow.filter(({ type }) => type === 'point')).toEqual([]);
  expect(gesturesDuringThrow[0]).toMatchObject({ type: 'value', widget: 'ball' });
  await phone.touchUp();
  await expect.poll(() => phone.getBallGestures().map(({ type }) => type)).toEqual(['press', 'throw', 'release']);
});

test('a touch held across a pause sends no throw, and the pointer and the next throw still work', async () => {
  const phone = await openAimingPhone('motion');
  const getGestureTypes = () => phone.getBallGestures().map(({ type }) => type);
  await phone.touchDown(await phone.getCentre('Throw'));
  await expect.poll(getGestureTypes).toEqual(['press']);
  await phone.showPad({ widgets: [{ type: 'text', id: 'paused', text: 'Paused' }] }, 3);
  await expect.poll(getGestureTypes).toEqual(['press', 'release']);
  await phone.showPad(PADS.throwing, 4);
  await dispatchSamples(phone.page, SAMPLES_AFTER_PRESS);
  await expect.poll(phone.getLastPoint).not.toMatchObject({ x: 0, y: 0 });
  await phone.touchUp();

  await phone.touchDown(await phone.getCentre('Throw'));
  await expect.poll(getGestureTypes).toEqual(['press', 'release', 'press']);
  await dispatchSamples(phone.page, SAMPLES_AFTER_PRESS);
  await expect.poll(getGestureTypes).toEqual(['press', 'release', 'press', 'throw']);
});

test('a motion throw survives the pointercancel of a rotation, and the pad then suggests the rotation lock', async () => {
  const phone = await openAimingPhone('motion');
  const getGestureTypes = () => phone.getBallGestures().map(({ type }) => type);
  const hint = phone.page.getByText('Turn on your phone’s rotation lock');
  // The 3 s timeout runs only when the test calls it, so that machine load cannot end a throw.
  await phone.page.evaluate(() => {
    const scheduleTimeout = window.setTimeout;
    window.setTimeout = (callback, delayMs, ...args) =>
      delayMs === 3000 ? void (window.expireGrace = callback) : scheduleTimeout(callback, delayMs, ...args);
  });
  async function pressAndCancel() {
    await phone.touchDown(await phone.getCentre('Throw'));
    await phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expect.poll(() => getGestureTypes().at(-1)).toBe('press');
  }
  expect(await hint.count()).toBe(0);
  await pressAndCancel();
  await dispatchSamples(phone.page, SAMPLES_AFTER_PRESS);
  await expect.poll(getGestureTypes).toEqual(['press', 'throw', 'release']);
  await hint.waitFor();
  await saveScreenshot(phone, 'phone-rotation-hint');

  await pressAndCancel();
  await phone.page.evaluate(() => window.expireGrace());
  await expect.poll(() => getGestureTypes().slice(3)).toEqual(['press', 'release']);

  await pressAndCancel();
  await phone.drag(await phone.getCentre('Throw'));
  await expect.poll(() => getGestureTypes().slice(5)).toEqual(['press', 'release', 'press', 'release']);
  await hint.waitFor({ state: 'detached' });
});

test('diagnostics shows a throw, and detectThrows finds the same throw in its recording', async () => {
  const phone = await openPhone();
  await phone.enableSensors();
  await phone.page.goto(`${phone.proxy.url}/diagnostics`);
  await phone.getButton('Hold and throw').scrollIntoViewIfNeeded();
  await phone.touchDown(await phone.getCentre('Hold and throw'));
  await phone.page.getByText('Held', { exact: true }).waitFor();
  await dispatchSamples(phone.page, SAMPLES_AFTER_PRESS);
  await phone.touchUp();
  await phone.page.getByText('Thrown', { exact: true }).waitFor();
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.getButton('Save recording').tap()]);
  const presses = detectThrows(readRecording(readFileSync(await download.path())));
  expect(presses).toMatchObject([{ style: 'underarm', thrown: { measures: EXPECTED_THROW } }]);
});
