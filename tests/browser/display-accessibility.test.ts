import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, tv, ada;
beforeAll(async () => {
  room = await startBrowserFixture();
  tv = room.tv;
  ada = await room.join('Ada');
});
afterAll(() => room.close());

const getStyle = ({ page }, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property);

/** Returns the smallest font size of the visible text, in px. */
const getMinFontSize = ({ page }) =>
  page.evaluate(() => {
    const hasText = ({ childNodes }) =>
      [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const textElements = [...document.querySelectorAll('main *')].filter(
      (element) => hasText(element) && !element.closest('.unseen'),
    );
    return Math.min(...textElements.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  });

test('larger text and high contrast apply per phone and persist across a reload', async () => {
  const initialFontSize = await getMinFontSize(ada);
  for (const name of ['Larger text', 'High contrast']) await ada.page.getByRole('switch', { name }).tap();
  await ada.page.reload();
  await ada.getButton('Rally').waitFor();
  expect(await getMinFontSize(ada)).toBeGreaterThan(1.2 * initialFontSize);
  expect(await getStyle(ada, 'main', 'backgroundColor')).toBe('rgb(255, 255, 255)');
  expect(await getMinFontSize(tv)).toBe(24);
  await saveScreenshot(ada, 'comfort-phone-lobby');
  await expectAccessible(ada);
});

test('larger text and high contrast apply to the TV, including its headings', async () => {
  await ada.tap('Settings');
  await tv.getHeading('Settings').waitFor();
  expect(await getStyle(tv, 'h1', 'fontSize')).toBe('72px');
  for (const label of ['Larger text', 'High contrast']) await ada.setStepper(label, 'On');
  await expect.poll(() => getStyle(tv, 'h1', 'fontSize')).toBe('84px');
  await saveScreenshot(tv, 'comfort-tv-settings');
  await tv.reloadInLobby();
  await expect.poll(() => tv.getPlayerNames()).toEqual(['Ada']);
  expect(await getMinFontSize(tv)).toBeGreaterThanOrEqual(30);
  expect(await getStyle(tv, '#tv', 'backgroundColor')).toBe('rgb(0, 0, 0)');
  await saveScreenshot(tv, 'comfort-tv-lobby');
  await expectAccessible(tv);
});

test('the weak-signal notice neither covers nor moves the pad', async () => {
  await ada.tap('Rally');
  await ada.getButton('Start').waitFor();
  await saveScreenshot(tv, 'comfort-tv-setup');
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  await saveScreenshot(tv, 'comfort-tv-match');
  const padBox = await ada.page.locator('.pad').boundingBox();
  const cdp = await tv.page.context().newCDPSession(tv.page);
  await cdp.send('Debugger.enable');
  await cdp.send('Debugger.pause');
  const noticeBox = await ada.page.locator('.weak').boundingBox();
  expect(await ada.page.locator('.pad').boundingBox()).toEqual(padBox);
  await saveScreenshot(ada, 'comfort-phone-weak');
  await cdp.detach();
  expect(noticeBox.y + noticeBox.height).toBeLessThanOrEqual(padBox.y);
  expect(room.errors).toEqual([]);
});
