import { getCharacterLook } from '@swingcast/shared/pad';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

const CHARACTER = { shape: 'ghost', colour: 'green', eyes: 'glasses', mouth: 'teeth', hat: 'cap', outfit: 'dungarees' };
const { colour, shape } = getCharacterLook(CHARACTER);
const NAME = 'Wolfgang Amadeus';

let room, tv, phone;
const scriptUrls = [];
beforeAll(async () => {
  room = await startBrowserFixture();
  tv = room.tv;
  phone = await room.createPhone();
  phone.page.on('request', (request) => scriptUrls.push(request.url()));
  await phone.join((room.joinUrl = await tv.scanQrCode()), NAME, 'touch');
});
afterAll(() => room.close());

const getEditorButton = ({ page }, name) => page.locator('character-editor').getByRole('button', { name, exact: true });
const readCharacter = async () => (await tv.readSavedData()).profiles.find(({ name }) => name === NAME).character;
const getLobbyHead = () =>
  tv.page.getByRole('listitem').filter({ hasText: NAME }).locator(`path[d="${shape}"][fill="${colour}"]`).first();

async function selectItem(editorPhone, tabName, itemName) {
  await getEditorButton(editorPhone, tabName).tap();
  await getEditorButton(editorPhone, itemName).tap();
  await expect.poll(() => getEditorButton(editorPhone, itemName).getAttribute('aria-pressed')).toBe('true');
}

test('the editor is fetched when opened, and a character built in it appears on the TV', async () => {
  await phone.tap('Profile');
  await phone.getButton('My character').waitFor();
  expect(scriptUrls.filter((url) => url.includes('character-editor'))).toEqual([]);
  await phone.tap('My character');
  for (const [tabName, itemName] of [
    ['Shape', 'Ghost'],
    ['Colour', 'Green'],
    ['Eyes', 'Glasses'],
    ['Mouth', 'Big teeth'],
    ['Outfit', 'Dungarees'],
    ['Hair and hats', 'Cap'],
  ]) {
    await selectItem(phone, tabName, itemName);
    await saveScreenshot(phone, `editor-${itemName}`);
  }
  expect(scriptUrls.filter((url) => url.includes('character-editor'))).not.toEqual([]);
  expect(await readCharacter()).toEqual(CHARACTER);
  await getLobbyHead().waitFor();
});

test('a locked item is previewed with its goal, and is not worn', async () => {
  await getEditorButton(phone, 'Crown').tap();
  const status = phone.page.locator('character-editor').getByRole('status');
  await expect.poll(() => status.innerText()).toMatch(/^Crown\s+\S/);
  await saveScreenshot(phone, 'editor-locked');
  await phone.page.setViewportSize({ width: 640, height: 360 });
  await saveScreenshot(phone, 'editor-landscape');
  await phone.page.setViewportSize({ width: 360, height: 640 });
  await phone.page.reload();
  await getEditorButton(phone, 'Cap').waitFor();
  expect(await readCharacter()).toEqual(CHARACTER);
  await phone.tap('Done');
  await phone.getButton('My character').waitFor();
});

test('the character is the same in another seat after the TV and the phone reload', async () => {
  await tv.evaluateShell(({ session }) => session.membership.remove(session.members.all[0], 'left'));
  await expect.poll(() => tv.getPlayerNames()).toEqual([]);
  await room.join('Maximiliane WWWW', 'motion');
  await tv.page.reload();
  await phone.join(room.joinUrl, NAME, 'touch');
  await getLobbyHead().waitFor();
  await phone.page.getByRole('img', { name: 'Player 2, ghost' }).waitFor();
  expect(await phone.page.locator('.phone').evaluate(({ style }) => style.getPropertyValue('--seat'))).toBe(colour);
  await saveScreenshot(tv, 'characters-lobby');
  await saveScreenshot(phone, 'characters-phone');
  expect(room.errors).toEqual([]);
});
