import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openPhone, useChromium } from './phone.fixture.ts';
import { expectAccessible } from './support/accessibility.ts';
import { assignExisting } from './support/stubs.ts';

useChromium();

const EDITABLE_SELECTOR = 'input, textarea, select, [contenteditable]';

describe('landing page', () => {
  test('carries the name across the HTTPS redirect, and retains the seat across reloads, rescans and mode changes', async () => {
    const phone = await openPhone();
    const { page, tv } = phone;
    await phone.enableSensors();
    await page.goto(`${phone.plainUrl}/join?room=${tv.code}`);
    expect(await page.getByLabel('Your name').inputValue()).toMatch(/^\w+ \w+$/);
    await page.getByLabel('Your name').fill('<b>Ada</b> & co');
    await page.getByText('warn you once').waitFor();
    expect(tv.seats).toEqual([]);
    await phone.getButton('Play with motion').tap();
    await page.getByRole('heading', { name: '<b>Ada</b> & co' }).waitFor();
    expect(page.url()).toBe(`https://phone.test:${phone.relay.httpsPort}/play`);
    expect(tv.getReceived('hopping')).toMatchObject([{ name: '<b>Ada</b> & co' }]);
    expect(await page.locator(EDITABLE_SELECTOR).count()).toBe(0);
    expect(tv.mode).toBe('motion');

    await phone.getButton('Switch to touch').tap();
    await expect.poll(() => tv.mode).toBe('touch');
    await page.reload();
    await phone.waitUntilSeated();
    expect(tv.mode).toBe('touch');

    await phone.join('touch', phone.plainUrl);
    await phone.getButton('Switch to motion').tap();
    await page.waitForURL(/^https:/);
    await phone.waitUntilSeated();
    expect(tv.getReceived('hello').at(-1)).toMatchObject({ name: '<b>Ada</b> & co', mode: 'motion' });
    expect(tv.seats).toHaveLength(1);
  });

  test('requires a room code, reports an unknown one, and accepts a valid one case-insensitively', async () => {
    const phone = await openPhone();
    const { page, tv } = phone;
    await page.goto(`${phone.plainUrl}/play`);
    await phone.getButton('Play with touch').tap();
    await page.getByRole('alert').getByText('Type the room code').waitFor();
    await page.getByLabel('Room code').fill(tv.code === 'BBBB' ? 'CCCC' : 'BBBB');
    await page.getByRole('alert').getByText('No room has that code').waitFor();
    await expectAccessible(phone);
    await page.getByLabel('Room code').fill(` ${tv.code.toLowerCase()}`);
    await phone.getButton('Play with touch').tap();
    await phone.waitUntilSeated();
  });

  test('shows the name length limit, replaces an invisible name, and sends resumes: false on a new join', async () => {
    const phone = await openPhone();
    const { page, tv } = phone;
    await page.goto(`${phone.plainUrl}/join?room=${tv.code}`);
    await page.getByLabel('Your name').fill('Ada 🇬🇧');
    await page.getByText('5/16').waitFor();
    await page.getByLabel('Your name').fill('Augusta Ada King-Noel');
    await page.getByText('The TV will show Augusta Ada King', { exact: true }).waitFor();
    await expectAccessible(phone);
    await page.getByLabel('Your name').fill('\u3164\u200b');
    await phone.getButton('Play with touch').tap();
    await phone.waitUntilSeated();
    const [{ name, resumes }] = tv.getReceived('hello');
    expect([name, resumes]).toEqual([expect.stringMatching(/^\w+ \w+$/), false]);

    await page.reload();
    await phone.waitUntilSeated();
    expect(tv.getReceived('hello').at(-1)!.resumes).toBe(true);
    await phone.join('touch', phone.plainUrl);
    expect(tv.getReceived('hello').at(-1)).toMatchObject({ name, resumes: false });
  });

  test('joins and reloads with localStorage blocked', async () => {
    const phone = await openPhone();
    await phone.page.addInitScript(
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`,
    );
    await phone.join('touch');
    await phone.page.reload();
    await phone.waitUntilSeated();
    expect(phone.tv.seats).toHaveLength(1);
  });

  test('loads under 60 kB of gzipped script together with the play page, all from the relay', async () => {
    const phone = await openPhone();
    const urls = new Set<string>();
    phone.page.on('request', (request) => urls.add(request.url()));
    await phone.join('touch');
    expect([...urls].filter((url) => !url.startsWith(phone.proxy.url))).toEqual([]);
    const scripts = [...urls].filter((url) => url.endsWith('.js'));
    const sizes = await Promise.all(scripts.map(async (url) => gzipSync(await (await fetch(url)).text()).length));
    expect(scripts.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
  });
});

describe('play page', () => {
  test('shows a message and a retry button for each refusal reason', async () => {
    const phone = await openPhone();
    await phone.join('touch');
    for (const [reason, expectedText, buttonLabel] of [
      ['full', 'full', 'Try again'],
      ['locked', 'locked', 'Try again'],
      ['removed', 'removed', 'Join again'],
      ['replaced', 'another tab', 'Play here'],
      ['left', 'left the room', 'Join again'],
    ] as const) {
      phone.tv.sendMessage({ type: 'refused', reason });
      await phone.page.getByRole('alert').getByText(expectedText).waitFor();
      await phone.getButton(buttonLabel).tap();
      await phone.waitUntilSeated();
    }
    phone.tv.sendMessage({ type: 'refused', reason: 'full' });
    await phone.getButton('Try again').waitFor();
    await expectAccessible(phone);
  });

  test('shows a status when the TV or the network is disconnected', async () => {
    const phone = await openPhone();
    await phone.join('touch');
    phone.proxy.shouldRefuse = () => true;
    phone.proxy.destroyConnections();
    await phone.page.getByRole('heading', { name: 'Reconnecting' }).waitFor();
    phone.proxy.shouldRefuse = () => false;
    await phone.waitUntilSeated();
    phone.tv.close();
    await phone.page.getByRole('heading', { name: 'Waiting for the TV' }).waitFor();
    await expectAccessible(phone);
  });

  test('reconnects on becoming visible if the socket is half-open', async () => {
    const phone = await openPhone();
    const { tv, proxy } = phone;
    await phone.join('touch');
    await phone.setHidden(true);
    await expect.poll(() => tv.getReceived('hidden')).toHaveLength(1);
    proxy.blackholeConnections();
    const helloCount = tv.getReceived('hello').length;
    const connectionAttempts: string[] = [];
    phone.page.on(
      'request',
      (request) => /polling(?!.*sid=)/.test(request.url()) && connectionAttempts.push(request.url()),
    );
    await phone.setHidden(false);
    await expect.poll(() => tv.getReceived('hello').length).toBeGreaterThan(helloCount);
    await phone.waitUntilSeated();
    expect(tv.seats).toHaveLength(1);
    // Each dead connection in the browser's pool could cost one attempt.
    expect(connectionAttempts.length).toBeLessThanOrEqual(2);
  });

  test('retries a denied wake lock on the next tap, and requests it again after being hidden', async () => {
    const phone = await openPhone();
    await phone.page.addInitScript(`
      window.locks = [];
      WakeLock.prototype.request = async () => {
        if (!window.event?.isTrusted && locks.length === 0) throw new DOMException('', 'NotAllowedError');
        return locks[locks.push(new EventTarget()) - 1];
      };`);
    await phone.join('touch');
    await phone.getButton('Go').tap();
    await phone.getButton('Go').tap();
    expect(await phone.page.evaluate('locks.length')).toBe(1);
    await phone.setHidden(true);
    await phone.page.evaluate(`locks[0].dispatchEvent(new Event('release'))`);
    await phone.setHidden(false);
    expect(await phone.page.evaluate('locks.length')).toBe(2);
  });

  test('prompts for a reload on a protocol version mismatch', async () => {
    const phone = await openPhone();
    await phone.join('touch');
    await phone.page.route('**/socket.io/**', (route) =>
      route.continue({
        postData: route
          .request()
          .postData()
          ?.replace(/"protocol":\d+/, '"protocol":0'),
      }),
    );
    await phone.page.evaluate(`window.dispatchEvent(new Event('online'))`);
    await phone.getButton('Reload').waitFor();
    await phone.page.unrouteAll({ behavior: 'ignoreErrors' });
    await phone.getButton('Reload').tap();
    await phone.waitUntilSeated();
    expect(phone.tv.seats).toHaveLength(1);
  });

  test.each([
    ['refuses', 'shouldRefuse'],
    ['stalls', 'shouldStall'],
  ])('falls back to polling when the network %s the WebSocket upgrade', async (_, predicateName) => {
    const phone = await openPhone();
    assignExisting(phone.proxy, { [predicateName]: (text) => text.includes('transport=websocket') });
    await phone.join('touch');
    await phone.getButton('Go').tap();
    await expect.poll(() => phone.tv.gestures).toEqual([{ type: 'press', widget: 'go' }]);
    await phone.page.getByRole('link', { name: 'Diagnostics' }).tap();
    await phone.page.getByText('at most').waitFor();
    await phone.page.getByText('Long-polling').waitFor();
  });
});
