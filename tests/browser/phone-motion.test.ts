import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTempDirectory } from '../integration/relay.fixture.ts';
import { PADS } from './phone-pads.fixture.ts';
import { openPhone, useChromium } from './phone.fixture.ts';
import { expectAccessible } from './support/accessibility.ts';

useChromium();

type PhoneFixture = Awaited<ReturnType<typeof openPhone>>;

async function openGrippedPhone() {
  const phone = await openPhone();
  await phone.enableSensors();
  await phone.join('motion');
  await phone.showPad(PADS.racket);
  await expect.poll(() => phone.tv.getReceived('pose').length).toBeGreaterThan(0);
  return phone;
}

async function expectTouchOffered({ page, tv, getButton }: PhoneFixture, expectedText: string) {
  await page.getByRole('alert').getByText(expectedText).waitFor();
  await expect.poll(() => tv.mode).toBe('touch');
  await getButton('Go').tap();
  await expect.poll(() => tv.gestures).toEqual([{ type: 'press', widget: 'go' }]);
  await getButton('Play with touch').tap();
  await page.getByRole('alert').waitFor({ state: 'detached' });
}

describe('phone with motion sensors', () => {
  test('sends swings only while the pad requests them, with timestamps after the last watermark', async () => {
    const phone = await openGrippedPhone();
    await phone.showPad(PADS.menu);
    await phone.swing();
    await phone.showPad(PADS.racket);
    const probeTimer = setInterval(() => phone.tv.sendMessage({ type: 'probe' }), 20);
    await phone.swing().finally(() => clearInterval(probeTimer));
    await expect.poll(() => phone.tv.gestures).toMatchObject([{ type: 'swing', strength: expect.closeTo(40, -1) }]);
    const [swing] = phone.tv.getReceived('gesture');
    const earlierPings = phone.tv.getReceived('ping').filter(({ arrivedMs }) => arrivedMs <= swing.arrivedMs);
    expect(earlierPings.at(-1)!.quiet!.atMs).toBeLessThan(swing.stamp!.atMs);
  });

  test('the grip lock blocks presses; a slide unlocks the buttons until the next swing', async () => {
    const phone = await openGrippedPhone();
    const getPresses = () => phone.tv.gestures.filter(({ type }) => type === 'press');
    const knobCentre = await phone.getCentre('Unlock the buttons');
    for (const name of ['Pause', 'Skip', 'Unlock the buttons']) await phone.drag(await phone.getCentre(name));
    await phone.drag(knobCentre, { x: 60, y: 0 });
    await phone.drag(knobCentre, { x: 280, y: -200 });
    await expectAccessible(phone);
    await phone.drag(await phone.getCentre('Skip'));
    await phone.drag(knobCentre, { x: 280, y: 0 });
    await phone.getButton('Pause').tap();
    await expect.poll(getPresses).toEqual([{ type: 'press', widget: 'pause' }]);
    await phone.swing();
    expect(await phone.getButton('Unlock the buttons').count()).toBe(1);
    await phone.showPad({ ...PADS.racket, motion: { swings: true, touchable: true } });
    await phone.getButton('Skip').tap();
    await expect.poll(getPresses).toHaveLength(2);
  });

  test('tilt moves a slider, and a stationary phone leaves it at the dragged value', async () => {
    const phone = await openGrippedPhone();
    await phone.showPad(PADS.aim);
    const getSliderValue = () => phone.page.getByRole('slider').getAttribute('aria-valuenow');
    await phone.drag(await phone.getCentre('Aim', 'slider'), { x: -170, y: 0 });
    await phone.page.waitForTimeout(200);
    expect(await getSliderValue()).toBe('0');
    await phone.setSensorReading('accelerometer', { x: -6, y: 0, z: 7.7 });
    await expect.poll(async () => Number(await getSliderValue())).toBeGreaterThan(90);
    expect(phone.tv.gestures.at(-1)).toMatchObject({ type: 'value', widget: 'aim' });
  });

  test('diagnostics shows the link and swings, and saves a recording in which `swingcast detect` finds them', async () => {
    const phone = await openGrippedPhone();
    const { page } = phone;
    await phone.showPad(PADS.menu);
    await page.getByRole('link', { name: 'Diagnostics' }).tap();
    await page.getByText('0.0 · 0.0 · 9.8').waitFor();
    await phone.swing();
    await expect
      .poll(() => page.locator('main').innerText())
      .toMatch(/Swings seen\s+1\s.*Rate\s+\d+ Hz.*WebSocket\s+Round trip\s+[\d.]+ ms\s+Clock error\s+at most/s);
    await expectAccessible(phone);
    const [download] = await Promise.all([page.waitForEvent('download'), phone.getButton('Save recording').tap()]);
    const file = join(createTempDirectory(), download.suggestedFilename());
    await download.saveAs(file);
    const stdout = execFileSync(process.execPath, ['bin/swingcast.js', 'detect', file, '--json']);
    expect(JSON.parse(String(stdout)).swings).toHaveLength(1);
    await page.getByRole('link', { name: 'Back to the game' }).tap();
    await phone.waitUntilSeated();
    expect(phone.tv.seats).toHaveLength(1);
  });
});

describe('motion failure', () => {
  test('seats the phone and offers touch when permission is denied', async () => {
    const phone = await openPhone({ permissions: [] });
    await phone.join('motion');
    await phone.page.getByRole('alert').waitFor();
    await expectAccessible(phone);
    await expectTouchOffered(phone, 'Motion was refused');
  });

  test('seats the phone and offers touch when there is no gyroscope', async () => {
    const phone = await openPhone();
    await phone.enableSensors(['accelerometer']);
    await phone.join('motion');
    await expectTouchOffered(phone, 'No gyroscope');
  });

  test('offers touch when permission is granted but events have no rotation and then stop', async () => {
    const phone = await openPhone();
    await phone.page.addInitScript(`
      if (window.DeviceMotionEvent) DeviceMotionEvent.requestPermission = async () => 'granted';
      window.addEventListener = function (type, ...listenerArguments) {
        EventTarget.prototype.addEventListener.call(window, type, ...listenerArguments);
        if (type !== 'devicemotion') return;
        for (const rotationRate of [null, { alpha: null, beta: null, gamma: null }]) {
          const readings = { rotationRate, acceleration: null, accelerationIncludingGravity: { x: 0, y: 0, z: -9.8 } };
          setTimeout(() => dispatchEvent(Object.assign(new Event('devicemotion'), readings)), 50);
        }
      };`);
    await phone.join('motion');
    await expectTouchOffered(phone, 'No gyroscope');
  });

  test('offers touch on an HTTP page with no HTTPS origin available', async () => {
    const phone = await openPhone();
    await phone.page.route('**/site', (route) => route.abort());
    await phone.join('motion', phone.plainUrl);
    await expectTouchOffered(phone, 'only over HTTPS');
  });

  test('switches to touch while sensor events stop, and back to motion when they resume', async () => {
    const phone = await openPhone();
    await phone.page.addInitScript(
      `addEventListener('devicemotion', (event) => window.isSensorMuted && event.stopImmediatePropagation())`,
    );
    await phone.enableSensors();
    await phone.join('motion');
    await phone.showPad(PADS.racket);
    await expect.poll(() => phone.tv.getReceived('pose').length).toBeGreaterThan(0);
    await phone.page.evaluate('window.isSensorMuted = true');
    await expect.poll(() => phone.tv.mode).toBe('touch');
    expect(await phone.getButton('Unlock the buttons').count()).toBe(0);
    await phone.showPad(PADS.menu);
    await phone.page.getByRole('alert').getByText('Motion has stopped').waitFor();
    await phone.page.evaluate('window.isSensorMuted = false');
    await expect.poll(() => phone.tv.mode).toBe('motion');
  });
});

describe('browser that grants motion permission only during a tap, per origin', () => {
  const SAFARI_PERMISSION_SCRIPT = `
    if (window.DeviceMotionEvent) DeviceMotionEvent.requestPermission = async () => {
      if (window.event?.type !== 'click' && !sessionStorage.granted) throw new DOMException('', 'NotAllowedError');
      return (sessionStorage.granted = 'granted');
    };`;

  test.each([
    ['needs "Enable motion" after the HTTPS redirect', true],
    ['needs no extra tap on a secure site', false],
  ])('%s', async (_, isRedirected) => {
    const phone = await openPhone();
    await phone.page.addInitScript(SAFARI_PERMISSION_SCRIPT);
    await phone.enableSensors();
    await phone.join('motion', isRedirected ? phone.plainUrl : phone.proxy.url);
    if (isRedirected) await phone.getButton('Enable motion').tap();
    await phone.showPad(PADS.racket);
    await expect.poll(() => phone.tv.getReceived('pose').length).toBeGreaterThan(0);
    expect(phone.tv.mode).toBe('motion');
    expect(await phone.getButton('Enable motion').count()).toBe(0);
  });

  test.each([
    ['Enable motion', 'motion'],
    ['Play with touch', 'touch'],
  ])('prompts during a match too, and "%s" reveals the pad', async (buttonLabel, mode) => {
    const phone = await openPhone();
    await phone.page.addInitScript(SAFARI_PERMISSION_SCRIPT);
    await phone.enableSensors();
    await phone.join('motion', phone.plainUrl);
    await phone.showPad(PADS.aim);
    await phone.getButton(buttonLabel).tap();
    await phone.getButton('Drop').tap();
    await expect.poll(() => phone.tv.gestures).toContainEqual({ type: 'press', widget: 'drop' });
    expect(phone.tv.mode).toBe(mode);
  });
});
