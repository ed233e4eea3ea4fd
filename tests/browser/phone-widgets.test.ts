import { expect, test } from 'vitest';
import { PADS } from './phone-pads.fixture.ts';
import { openPhone, useChromium } from './phone.fixture.ts';
import { findAccessibilityViolations } from './support/accessibility.ts';

useChromium();

async function openPhoneWithPad(padName: keyof typeof PADS) {
  const phone = await openPhone();
  await phone.join('touch');
  await expect.poll(() => phone.tv.getReceived('ping').some(({ quiet }) => quiet)).toBe(true);
  await phone.showPad(PADS[padName]);
  return phone;
}

test('a menu sends one gesture per tap, click or key, and none for a slide-off or a disabled button', async () => {
  const phone = await openPhoneWithPad('menu');
  await phone.drag(await phone.getCentre('Pucks'));
  await phone.drag(await phone.getCentre('Settings'), { x: 170, y: 0 });
  await phone.getButton('Start').tap();
  await phone.getButton('Next Level').click();
  await phone.page.waitForTimeout(50);
  await phone.getButton('Tennis').press('Enter');
  await phone.getButton('Previous Level').tap();
  await expect
    .poll(() => phone.tv.gestures)
    .toEqual([
      { type: 'press', widget: 'start' },
      { type: 'value', widget: 'level', value: 1 },
      { type: 'press', widget: 'one' },
      { type: 'value', widget: 'level', value: -1 },
    ]);
  const roleOptions = { name: 'Tennis', exact: true, description: 'One to four players', pressed: true };
  expect(await phone.page.getByRole('button', roleOptions).count()).toBe(1);
});

test('a tap counts once when the page stalls between pointerup and click', async () => {
  const phone = await openPhoneWithPad('menu');
  await phone.page.evaluate(() => {
    const blockMainThread = () => {
      for (const deadlineMs = performance.now() + 1200; performance.now() < deadlineMs;);
    };
    addEventListener('pointerup', blockMainThread, { once: true });
  });
  await phone.getButton('Next Level').tap();
  await phone.getButton('Start').tap();
  await expect.poll(() => phone.tv.gestures.map(({ widget }) => widget)).toEqual(['level', 'start']);
});

test('a newly shown menu ignores an immediate tap, and a gameplay pad does not', async () => {
  const phone = await openPhoneWithPad('grid');
  // Hit-test on every DOM mutation, so the result does not depend on machine load.
  await phone.page.evaluate(`
    window.isHittableByLabel = {};
    new MutationObserver(() => {
      for (const button of document.querySelectorAll('.pad button')) {
        const { x, y, width, height } = button.getBoundingClientRect();
        const name = button.querySelector('.label')?.textContent;
        isHittableByLabel[name] ??= button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }
    }).observe(document.body, { childList: true, subtree: true })`);
  await phone.showPad(PADS.menu, 2);
  await phone.getButton('Start').tap();
  await phone.showPad(PADS.aim, 3);
  expect(await phone.page.evaluate('isHittableByLabel')).toMatchObject({ Start: false, Drop: true });
  await expect.poll(() => phone.tv.getReceived('gesture')).toMatchObject([{ scene: 2, gesture: { widget: 'start' } }]);
});

test('a touch that began on the previous pad presses nothing on the menu that replaces it', async () => {
  const phone = await openPhoneWithPad('menu');
  const linkBox = (await phone.page.getByRole('link', { name: 'Diagnostics' }).boundingBox())!;
  const points = [await phone.getCentre('Start'), { x: linkBox.x + 20, y: linkBox.y + 20 }];
  for (const [index, point] of points.entries()) {
    await phone.showPad({ widgets: [{ type: 'text', id: 'wait', text: 'Get ready' }] }, 2 + 2 * index);
    await phone.touchDown(point);
    phone.tv.showPad(PADS.menu, 3 + 2 * index);
    await phone.getButton('Start').waitFor();
    await phone.touchUp();
  }
  await phone.getButton('Settings').tap();
  await expect.poll(() => phone.tv.gestures).toEqual([{ type: 'press', widget: 'settings' }]);
});

test('the first tap leaves audioSession.type unchanged, so iPhone background music continues', async () => {
  const phone = await openPhoneWithPad('menu');
  await phone.page.evaluate(`navigator.audioSession = { type: 'auto' }`);
  await phone.getButton('Start').tap();
  await phone.getButton('Settings').tap();
  await expect.poll(() => phone.tv.gestures).toHaveLength(2);
  expect(await phone.page.evaluate('navigator.audioSession.type')).toBe('auto');
});

test('dragging scrolls a long menu without pressing a button', async () => {
  const phone = await openPhoneWithPad('menu');
  const widgets = Array.from(
    { length: 14 },
    (_, index) => ({ type: 'button', id: `b${index}`, label: `Item ${index}` }) as const,
  );
  await phone.showPad({ scrolls: true, widgets });
  await phone.drag(await phone.getCentre('Item 5'), { x: 0, y: -200 });
  await expect.poll(() => phone.page.locator('.pad').evaluate((pad) => pad.scrollTop)).toBeGreaterThan(50);
  await phone.getButton('Item 13').press('Enter');
  await expect.poll(() => phone.tv.gestures).toEqual([{ type: 'press', widget: 'b13' }]);
});

test('a grid reports the cell and the scene in which the touch began', async () => {
  const phone = await openPhoneWithPad('grid');
  await phone.getButton('Hard lob').press('Enter');
  await phone.drag(await phone.getCentre('Soft flat'), { x: 10, y: 10 });
  await phone.drag(await phone.getCentre('Medium flat'), { x: 90, y: -120 });
  await phone.touchDown(await phone.getCentre('Soft lob'));
  await phone.showPad(PADS.grid, 2);
  await phone.touchUp();
  await expect
    .poll(() => phone.tv.getReceived('gesture'))
    .toMatchObject([
      { gesture: { type: 'press', widget: 'shots', cell: 6 } },
      { gesture: { type: 'press', cell: 1 } },
      { gesture: { type: 'swipe', cell: 4, direction: { x: 0.6, y: 0.8 } } },
      { gesture: { type: 'press', cell: 0 }, scene: 1 },
    ]);
});

test('two sticks track two touches across pad updates while a third touch presses Pause', async () => {
  const phone = await openPhoneWithPad('sticks');
  const [left, right] = [await phone.getCentre('Left'), await phone.getCentre('Right')];
  await phone.touchDown(left, 1);
  await phone.touchDown(right, 2);
  await phone.showPad({
    ...PADS.sticks,
    widgets: [{ type: 'text', id: 'new', text: 'Chain' }, ...PADS.sticks.widgets],
  });
  await phone.touchMove({ ...left, x: left.x + 150 }, 1);
  await phone.touchMove({ ...left, x: left.x + 151 }, 1);
  await phone.touchUp(1);
  await phone.touchMove({ ...right, y: right.y - 24 }, 2);
  await phone.drag(await phone.getCentre('Pause'), undefined, 3);
  await phone.touchUp(2);
  await expect
    .poll(() => phone.tv.gestures)
    .toEqual([
      { type: 'press', widget: 'left' },
      { type: 'press', widget: 'right' },
      { type: 'vector', widget: 'left', x: 1, y: 0 },
      { type: 'release', widget: 'left' },
      { type: 'vector', widget: 'right', x: 0, y: 0.5 },
      { type: 'press', widget: 'pause' },
      { type: 'release', widget: 'right' },
    ]);
});

test('a stick is released when its touch is cancelled, its pad is replaced or the page is hidden', async () => {
  const phone = await openPhoneWithPad('sticks');
  const left = await phone.getCentre('Left');
  const expectReleases = (releaseCount: number) =>
    expect
      .poll(() => phone.tv.gestures.map(({ type }) => type).join(' '))
      .toBe('press release '.repeat(releaseCount).trim());
  await phone.touchDown(left);
  await phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await expectReleases(1);
  await phone.touchDown(left);
  await phone.showPad(PADS.menu);
  await expectReleases(2);
  await phone.touchUp();
  await phone.showPad(PADS.sticks);
  await phone.touchDown(left);
  await phone.setHidden(true);
  await expectReleases(3);
});

test("a touch gesture carries the event's timestamp, not the handling time", async () => {
  const phone = await openPhoneWithPad('sticks');
  // Before 24 pings, the clock offset estimate can change between two timestamps.
  await expect.poll(() => phone.tv.getReceived('ping').length).toBeGreaterThan(24);
  // Chromium clamps event timestamps to the page's time origin.
  await phone.page.waitForFunction(() => performance.now() > 500);
  const touchPoints = [await phone.getCentre('Left')];
  // Dispatched together, so that only the event timestamps can differ.
  const timestamp = Date.now() / 1000;
  await Promise.all([
    phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp: timestamp - 0.3 }),
    phone.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints, timestamp }),
  ]);
  await expect.poll(() => phone.tv.gestures.map(({ type }) => type)).toEqual(['press', 'release']);
  const [press, release] = phone.tv.getReceived('gesture');
  expect(Math.abs(release.stamp!.atMs - press.stamp!.atMs - 300)).toBeLessThan(25);
  expect(press.arrivedMs - press.stamp!.atMs).toBeGreaterThan(250);
});

test('a slider and a swipe surface accept touch and keyboard input', async () => {
  const phone = await openPhoneWithPad('aim');
  await phone.drag(await phone.getCentre('Aim', 'slider'), { x: 170, y: 0 });
  await phone.page.getByRole('slider').press('ArrowLeft');
  await phone.page.getByRole('slider').press('Enter');
  await phone.drag(await phone.getCentre('Shove'));
  await phone.drag(await phone.getCentre('Shove'), { x: -80, y: 0 });
  await phone.getButton('Shove').press('ArrowDown');
  await expect
    .poll(() => phone.tv.gestures.slice(-6))
    .toMatchObject([
      { type: 'value', widget: 'aim', value: 1 },
      { type: 'release', widget: 'aim' },
      { type: 'value', value: 0.95 },
      { type: 'release' },
      { type: 'swipe', widget: 'shove', direction: { x: -1, y: 0 } },
      { type: 'swipe', direction: { x: 0, y: -1 } },
    ]);
});

test('a slider sends no release when its touch is interrupted', async () => {
  const phone = await openPhoneWithPad('aim');
  await phone.touchDown(await phone.getCentre('Aim', 'slider'));
  await phone.setHidden(true);
  await expect.poll(() => phone.tv.getReceived('hidden')).toHaveLength(1);
  expect(phone.tv.gestures).toMatchObject([{ type: 'value' }]);
});

test('double taps and pinches neither zoom nor scroll the page', async () => {
  const phone = await openPhoneWithPad('grid');
  expect(await phone.page.evaluate('getComputedStyle(document.documentElement).touchAction')).toBe('none');
  for (const pad of [PADS.grid, PADS.menu]) {
    await phone.showPad(pad);
    for (const point of [
      { x: 180, y: 300 },
      { x: 4, y: 300 },
    ]) {
      await phone.drag(point);
      await phone.drag(point);
    }
    await phone.cdp.send('Input.synthesizePinchGesture', {
      x: 180,
      y: 300,
      scaleFactor: 2,
      gestureSourceType: 'touch',
    });
    await phone.drag({ x: 180, y: 30 }, { x: 0, y: 400 });
    expect(await phone.page.evaluate('[visualViewport.scale, scrollX, scrollY]')).toEqual([1, 0, 0]);
  }
});

test('every pad is accessible and fits the smallest phone in both orientations with 44 px targets', async () => {
  const phone = await openPhoneWithPad('menu');
  for (const [name, pad] of Object.entries(PADS)) {
    await phone.showPad(pad);
    expect(await findAccessibilityViolations(phone), name).toEqual([]);
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await phone.page.setViewportSize(viewport);
      const invalidTargets = await phone.page.locator('button, [role=slider]').evaluateAll(
        (targets, scrolls) =>
          targets
            .filter((target) => {
              const { width, height, right, bottom } = target.getBoundingClientRect();
              return Math.min(width, height) < 44 || right > innerWidth || (!scrolls && bottom > innerHeight);
            })
            .map((target) => target.textContent.trim()),
        'scrolls' in pad,
      );
      expect(invalidTargets, `${name} at ${viewport.width}`).toEqual([]);
    }
  }
});

test('a haptic cue always plays a sound and vibrates, and flashes at most three times per second', async () => {
  const phone = await openPhoneWithPad('menu');
  await phone.getButton('Start').tap();
  await expect.poll(() => phone.tv.gestures).toHaveLength(1);
  await phone.page.evaluate(`
    window.hapticStats = { soundCount: 0, vibrationCount: 0, flashTimesMs: [] };
    navigator.vibrate = () => hapticStats.vibrationCount++;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (hapticStats.soundCount += 0.5);
    void (Element.prototype.animate = () => hapticStats.flashTimesMs.push(performance.now()));`);
  const readHapticStats = () =>
    phone.page.evaluate<{ soundCount: number; vibrationCount: number; flashTimesMs: number[] }>('hapticStats');
  await expect
    .poll(async () => {
      phone.tv.sendMessage({ type: 'buzz', feel: 'hit' });
      const { soundCount, vibrationCount, flashTimesMs } = await readHapticStats();
      return Math.min(soundCount, vibrationCount, flashTimesMs.length);
    })
    .toBeGreaterThan(1);
  const { flashTimesMs } = await readHapticStats();
  expect(flashTimesMs[1] - flashTimesMs[0]).toBeGreaterThan(1000 / 3);
});

test('a widget draws its game’s art, ignores any paint but a hex colour, and works if the renderer fails to load', async () => {
  const backdrop = [{ path: 'M0 0h100v100z', fill: 'url(/paint.svg#a)', stroke: '#fff' }, null];
  const art = { colour: '#123d2c', backdrop, token: 'not a list' };
  const pad = { widgets: [{ type: 'surface', id: 'tap', label: 'Tap', mode: 'stick', art }] };
  const phone = await openPhone();
  await phone.join('touch');
  await phone.showPad(pad);
  const shape = phone.page.locator('.art-backdrop path');
  expect([await shape.getAttribute('fill'), await shape.getAttribute('stroke')]).toEqual(['none', '#fff']);
  expect(await phone.page.locator('pad-art[move=tap] .art-thumb').count()).toBe(1);

  await phone.page.route(/pad-art.*\.js/, (route) => route.abort());
  await phone.page.reload();
  await phone.waitUntilSeated();
  await phone.showPad(pad);
  await phone.drag(await phone.getCentre('Tap'));
  await expect.poll(() => phone.tv.gestures.map(({ type }) => type)).toEqual(['press', 'release']);
  expect(await shape.count()).toBe(0);
});
