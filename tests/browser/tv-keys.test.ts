// Tests the TV's keyboard and pointer input, and elements that must remain visible.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, tv;
beforeAll(async () => {
  room = await startBrowserFixture();
  tv = room.tv;
  await tv.scanQrCode();
});
afterAll(() => room.close());

const pressKey = (key) => tv.page.keyboard.press(key);
const getFocusedText = () => tv.page.evaluate(() => document.activeElement.textContent.trim());
const getButton = (name) => tv.page.getByRole('button', { name, exact: true });
const waitForLobby = () => tv.page.getByRole('navigation', { name: 'Games' }).waitFor();

async function returnToLobby(pressCount = 1) {
  for (let index = 0; index < pressCount; index += 1) await pressKey('Escape');
  await waitForLobby();
}

test('Back restores focus to the item that opened the screen', async () => {
  await tv.click('Settings');
  await tv.click('Saved data');
  await tv.getHeading('Saved data').waitFor();
  await pressKey('Escape');
  await expect.poll(getFocusedText).toBe('Saved data');
  await returnToLobby();
  expect(await getFocusedText()).toBe('Settings');
});

test('a menu key cannot be bound for play, and the hint names the bound key', async () => {
  await tv.click('Settings');
  await tv.click('Keyboard and gamepad');
  for (const key of ['Enter', 'Backspace', 'KeyF']) {
    await tv.click('Left: tap');
    await tv.page.getByText('Press a key or button').waitFor();
    await pressKey(key);
    await tv.page.getByText('Press a key or button').waitFor({ state: 'hidden' });
    const boundKey = await tv.page.getByRole('row', { name: 'Left: tap' }).getByRole('cell').nth(1).innerText();
    expect(boundKey).toBe(key === 'KeyF' ? 'F' : 'Space');
  }
  await returnToLobby(2);
  await tv.click('Rhythm Rail');
  await tv.page.getByText('No phone? Press F,').waitFor();
  await returnToLobby();
});

test('a notice does not cover the QR code', async () => {
  await tv.click('Plinko');
  await tv.getHeading('Plinko').waitFor();
  await tv.page.evaluate(() => document.querySelector('tv-page').tv.session.showNotice('A long notice. '.repeat(12)));
  const noticeBox = await tv.page.getByText('A long notice.').boundingBox();
  const qrCodeBox = await tv.page.getByRole('img', { name: 'QR code to join' }).boundingBox();
  await saveScreenshot(tv, 'notice');
  expect(noticeBox.y).toBeGreaterThan(qrCodeBox.y + qrCodeBox.height);
  await returnToLobby();
});

test('Space from a keyboard player neither resumes nor ends a paused match', async () => {
  await tv.markCalibrated();
  await tv.updateSettings({ bindings: { 'left-press': [{ type: 'key', code: 'Space' }] } });
  await tv.click('Rhythm Rail');
  await tv.click('Start');
  await tv.waitUntilPlaying();
  await pressKey('Escape');
  for (const name of ['Resume', 'End the match']) {
    await getButton(name).focus();
    await pressKey('Space');
    await tv.getHeading('Paused').waitFor();
  }
  await pressKey('Enter');
  await tv.getHeading('End the match?').waitFor();
  expect(await getFocusedText()).toBe('No, keep playing');
  await tv.click('Yes, end it');
  await tv.click('All games');
  await waitForLobby();
});

test('a double click on Remove removes nobody, and a profile can be renamed from the keyboard', async () => {
  const ada = await room.join('Adda');
  await tv.click('Settings');
  await tv.click('Players');
  await getButton('Remove Adda').dblclick({ delay: 50 });
  await tv.click('No, let them stay');
  await pressKey('Escape');
  for (const name of ['Profiles', 'Adda', 'Rename']) await tv.click(name);
  await tv.page.getByRole('textbox', { name: 'Name' }).waitFor();
  await tv.page.keyboard.type('Adaa');
  await pressKey('Backspace');
  await saveScreenshot(tv, 'rename');
  await pressKey('Enter');
  await ada.page.getByText('Ada', { exact: true }).first().waitFor();
  expect(await tv.getPlayerNames()).toEqual(['Ada']);
});

test("a phone that opens the TV's URL gets a join link on a page that fits its width", async () => {
  const { page } = await room.createPhone();
  await page.goto(room.origin);
  const link = page.getByRole('link', { name: 'Join as a player' });
  await link.waitFor();
  await saveScreenshot({ page }, 'phone-at-root');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await link.tap();
  await page.getByRole('textbox', { name: /name/i }).waitFor();
  expect(room.errors).toEqual([]);
});
