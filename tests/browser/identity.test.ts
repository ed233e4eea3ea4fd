// Who a phone plays as, through the real pages. The landing page is on HTTP, and motion play is on HTTPS.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, phone, joinUrl;
beforeAll(async () => {
  room = await startBrowserFixture({ lan: true });
  joinUrl = (await room.tv.scanQrCode()).replace('127.0.0.1', 'phone.test');
  phone = await room.createPhone({ sensors: true });
  await playAsNewPlayer(phone, 'Ada');
});
afterAll(() => room.close());

async function playAsNewPlayer(device, name, mode = 'motion') {
  await device.page.goto(joinUrl);
  await device.tap('New player');
  await device.page.getByRole('textbox', { name: 'name' }).fill(name);
  await device.tap(`Play with ${mode}`);
  await device.waitUntilSeated();
}

async function expectSeatedAs(device, expectedName) {
  await device.waitUntilSeated();
  await expect.poll(() => device.page.getByRole('heading', { level: 1 }).innerText()).toBe(expectedName);
}

async function rescanAndPlay() {
  await phone.page.goto(joinUrl);
  await phone.tap('Play with motion');
}

async function goBackAndPlay() {
  await phone.page.goBack();
  await phone.tap('Play with motion');
}

async function tapAll(device, ...labels) {
  for (const label of labels) await device.tap(label);
}

const readMatchCounts = async () =>
  Object.fromEntries(
    (await room.tv.readSavedData()).profiles.map(({ name, records }) => [name, records[0]?.played ?? 0]),
  );

test('the owner who scans again after a loan is seated as the owner', async () => {
  await playAsNewPlayer(phone, 'Bo');
  await expectSeatedAs(phone, 'Bo');
  expect(phone.page.url()).toMatch(/^https:/);
  await rescanAndPlay();
  await expectSeatedAs(phone, 'Ada');
});

test('the landing page lists the people who have used the phone, and has a name field only for a new player', async () => {
  await phone.page.goto(joinUrl);
  await phone.page.getByRole('button', { name: 'Ada', pressed: true }).waitFor();
  expect(await phone.page.getByRole('group').first().getByRole('button').allInnerTexts()).toEqual([
    'Ada',
    'Bo',
    'New player',
  ]);
  expect(await phone.page.getByRole('textbox').count()).toBe(0);
  await expectAccessible(phone);
  await saveScreenshot(phone, 'identity-landing');
  await tapAll(phone, 'Bo', 'Play with motion');
  await expectSeatedAs(phone, 'Bo');
});

test('someone new gives a name before playing, and is credited with the match', async () => {
  await rescanAndPlay();
  await tapAll(phone, 'Profile', 'Pass the phone on', 'Someone new');
  await phone.submitName('Cy');
  await expectSeatedAs(phone, 'Cy');
  expect(await phone.page.locator('input').count()).toBe(0);
  await tapAll(phone, 'Done', 'Plinko', 'Start', 'Pause', 'End the match', 'Yes, end it', 'All games');
  expect(await readMatchCounts()).toEqual({ Ada: 0, Bo: 0, Cy: 1 });
});

test('a borrower who leaves and rejoins, reloads or presses Back remains the borrower', async () => {
  await rescanAndPlay();
  await tapAll(phone, 'Profile', 'Pass the phone on', 'I’m Bo', 'Leave the room', 'Yes, leave', 'Join again');
  await expectSeatedAs(phone, 'Bo');
  await phone.page.reload();
  await expectSeatedAs(phone, 'Bo');
  await rescanAndPlay();
  await tapAll(phone, 'Profile', 'Pass the phone on', 'I’m Cy', 'Done');
  await goBackAndPlay();
  await expectSeatedAs(phone, 'Cy');
});

test('a newcomer who types the former name of a renamed player gets a new profile', async () => {
  await rescanAndPlay();
  await tapAll(phone, 'Profile', 'Change my name');
  await phone.submitName('Bo');
  await phone.page.getByRole('alert').getByText('There is already a Bo').waitFor();
  await expectAccessible(phone);
  await saveScreenshot(phone, 'identity-rename');
  await phone.submitName('Augusta');
  await expectSeatedAs(phone, 'Augusta');
  await playAsNewPlayer(phone, 'Ada');
  await expectSeatedAs(phone, 'Ada');
  expect(await readMatchCounts()).toEqual({ Augusta: 0, Bo: 0, Cy: 1, Ada: 0 });
});

test('a player on a shared phone can have a name in any script', async () => {
  await tapAll(phone, 'Profile', 'Share this phone');
  for (const name of ['Jürgen', 'さくら']) {
    await phone.tap('Someone new');
    await phone.submitName(name);
    await phone.getButton(name).waitFor();
    await room.tv.page.getByRole('list', { name: 'Players' }).getByText(name).waitFor();
  }
  expect(await room.tv.getPlayerNames()).toEqual(expect.arrayContaining(['Jürgen', 'さくら']));
  await saveScreenshot(phone, 'identity-share');
  await tapAll(phone, 'Jürgen', 'さくら', 'Back', 'Done');
});

test('a profile from another phone is used after the captain approves, which a TV reload does not interrupt', async () => {
  const newPhone = await room.createPhone();
  await newPhone.page.goto(joinUrl);
  await newPhone.getButton('Played here on another phone?').waitFor();
  await saveScreenshot(newPhone, 'identity-new-phone');
  await newPhone.tap('Played here on another phone?');
  await saveScreenshot(newPhone, 'identity-others');
  await tapAll(newPhone, 'Cy', 'Play with touch');
  await newPhone.page.getByRole('heading', { name: 'Waiting for approval' }).waitFor();
  await room.tv.page.reload();
  await room.tv.page.getByText('Is this Cy, on a new phone?').waitFor();
  await phone.getButton('Allow').waitFor();
  await saveScreenshot(newPhone, 'identity-waiting');
  await saveScreenshot(phone, 'identity-captain');
  await saveScreenshot(room.tv, 'identity-tv-lobby');
  await room.tv.click('Settings');
  await room.tv.page.locator('.framed .approval-prompt').waitFor();
  await saveScreenshot(room.tv, 'identity-tv-menu');
  const isApprovalFocused = () => room.tv.page.locator('.approval-prompt :focus').isVisible();
  await expect.poll(() => room.tv.page.keyboard.press('ArrowDown').then(isApprovalFocused)).toBe(true);
  await tapAll(phone, 'Back', 'Plinko', 'Start');
  await room.tv.page.getByText('Pause to answer.').waitFor();
  await saveScreenshot(room.tv, 'identity-tv-match');
  await tapAll(phone, 'Pause', 'Allow');
  await expectSeatedAs(newPhone, 'Cy');
  expect(room.errors).toEqual([]);
});

test('a remote phone is seated at once by the QR code, and waits for approval with a typed code', async () => {
  // The relay treats a proxied client as remote.
  const options = { extraHTTPHeaders: { 'x-forwarded-for': '203.0.113.7' } };
  await room.join('Di', 'touch', options);
  const typingPhone = await room.createPhone(options);
  await typingPhone.page.goto(`${room.origin}/join`);
  await typingPhone.page.getByLabel('Room code').fill(joinUrl.slice(-4));
  await typingPhone.page.getByLabel('Your name').fill('Eve');
  await typingPhone.tap('Play with touch');
  await typingPhone.page.getByRole('heading', { name: 'Waiting for approval' }).waitFor();
  await room.tv.page.getByText('A phone on another network asks to join.').waitFor();
  expect(await room.tv.page.getByText('Eve', { exact: true }).count()).toBe(0);
  await room.tv.click('Allow');
  await expectSeatedAs(typingPhone, 'Eve');
});
