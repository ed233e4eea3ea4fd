import { afterEach, expect, test } from 'vitest';
import { getEntryScripts } from './compat/built-pages.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room;
afterEach(() => room.close());

/** Blocks the scripts that index.html does not reference. Returns a function that unblocks them. */
async function blockLazyScripts(page) {
  const entryScriptNames = getEntryScripts('display', 'index.html').map(({ name }) => name);
  let unblock;
  const unblocked = new Promise((resolve) => (unblock = resolve));
  const isLazyScript = ({ pathname }) =>
    pathname.endsWith('.js') && !entryScriptNames.some((name) => pathname.endsWith(name));
  await page.route(isLazyScript, (route) => unblocked.then(() => route.continue()));
  return unblock;
}

test('the entry scripts show the QR code, and a phone that scans before the lazy scripts load is seated', async () => {
  let unblock;
  const prepare = async (page) => (unblock = await blockLazyScripts(page));
  room = await startBrowserFixture({ tv: { prepare, started: false } });

  const joinUrl = await room.tv.scanQrCode({ started: false });
  await saveScreenshot(room.tv, 'first-card');
  const ada = await room.createPhone();
  await ada.page.goto(joinUrl);
  await ada.page.getByRole('textbox', { name: /name/i }).fill('Ada');
  await ada.tap('Play with touch');
  await ada.page.locator('main[data-status]').waitFor();
  expect(await room.tv.getPlayerNames()).toEqual([]);

  unblock();
  await ada.waitUntilSeated();
  await expect.poll(() => room.tv.getPlayerNames()).toEqual(['Ada']);
  expect(await room.tv.scanQrCode()).toBe(joinUrl);
  expect(await room.tv.page.getByRole('img', { name: 'QR code to join' }).count()).toBe(1);
  expect(room.errors).toEqual([]);
});

test('a reload during a match parses the saved room once, and receives what another tab writes meanwhile', async () => {
  room = await startBrowserFixture();
  const { page } = room.tv;
  const ada = await room.join('Ada');
  for (const name of ['Plinko', 'Start']) await ada.tap(name);
  await room.tv.waitForFirstFrames();
  await page.addInitScript(() => {
    const { parse } = JSON;
    window.parsedFormats = [];
    JSON.parse = (text, reviver) => {
      const value = parse(text, reviver);
      if (/^swingcast-room$/.test(value?.format)) window.parsedFormats.push(value.format);
      return value;
    };
  });
  const gameListRequests = [];
  page.on('request', (request) => request.url().endsWith('/games') && gameListRequests.push(request));
  await page.reload();
  await room.tv.page.locator('tv-page').waitFor({ state: 'attached' });
  await room.tv.waitUntil(() => true);
  expect(await page.evaluate('parsedFormats')).toEqual(['swingcast-room']);
  expect(gameListRequests).toHaveLength(1);

  const [{ id: profileId }] = (await room.tv.readSavedData()).profiles;
  const unblock = await blockLazyScripts(page);
  await page.reload();
  await room.tv.scanQrCode({ started: false });
  await page.evaluate(() => addEventListener('storage', () => (window.hasStorageEvent = true)));
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${room.origin}/healthz`);
  const entry = { id: 'a'.repeat(32), atMs: Date.now(), type: 'update-profile', profileId, changes: { name: 'Zed' } };
  await otherTab.evaluate((value) => (localStorage[`swingcast.entry.${value.id}`] = JSON.stringify(value)), entry);
  await otherTab.close();
  await expect.poll(() => page.evaluate('window.hasStorageEvent')).toBe(true);
  unblock();
  await ada.page.getByRole('heading', { name: 'Zed' }).waitFor();
  expect(room.errors).toEqual([]);
});
