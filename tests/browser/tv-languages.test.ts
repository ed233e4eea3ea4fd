// Checks that all text on the TV's shell screens and their pads, from lobby to results, is translatable and fits.
import { join } from 'node:path';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo, waitForText } from './support/languages.ts';

let room, tv, ada, bo, allowedUntranslated;
beforeAll(async () => {
  const games = openGameDirectories([join(import.meta.dirname, 'tap-race')]);
  room = await startBrowserFixture({ tv: PSEUDO_TV, relay: { games } });
  tv = room.tv;
  room.joinUrl = await tv.scanQrCode();
  // `Intl.ListFormat` supplies the "and" in a list of names.
  allowedUntranslated = ['Ada', 'Bo', ' and ', new URL(room.joinUrl).searchParams.get('room')];
});
afterAll(() => room.close());

const tapButton = (phone, englishText) => phone.tap(toPseudo(englishText));

async function expectTextValid(name, devices) {
  for (const [index, device] of devices.entries()) {
    await saveScreenshot(device, `tv-pseudo-${name}-${index}`);
    expect.soft(await findTextErrors(device, allowedUntranslated), `${name} ${index}`).toEqual([]);
  }
}

test('text fits in the lobby', async () => {
  await expectTextValid('lobby-empty', [tv]);
  ada = await room.join('Ada', 'touch', PSEUDO_PHONE);
  bo = await room.join('Bo', 'touch', PSEUDO_PHONE);
  await waitForText(bo, 'You’re in!');
  expect(await tv.getPlayerNames()).toEqual(['Ada', 'Bo']);
  await expectTextValid('lobby', [tv, ada, bo]);
});

test("text fits on a game's setup screens", async () => {
  await tapButton(ada, 'Tap Race');
  await ada.setStepper(toPseudo('Bots'), /\b1$/);
  await waitForText(tv, 'Bot strength');
  await expectTextValid('setup', [tv, ada, bo]);
  await ada.setStepper(toPseudo('Bots'), /^\D+$/, 'Previous');
  await tapButton(ada, 'More settings');
  await waitForText(tv, 'Use the defaults');
  await expectTextValid('more-settings', [tv]);
  await tapButton(ada, 'Back');
});

test('text fits on the pause and results screens', async () => {
  await tapButton(ada, 'Start');
  await tv.waitUntilPlaying();
  await tapButton(bo, 'Pause');
  await waitForText(tv, '{name} paused the match.', { name: 'Bo' });
  await waitForText(ada, 'End the match');
  await expectTextValid('paused', [tv, ada]);
  await tapButton(ada, 'End the match');
  await waitForText(tv, 'End the match?');
  await expectTextValid('end-the-match', [tv]);
  await tapButton(ada, 'No, keep playing');
  await tapButton(bo, 'Resume');
  await ada.page.getByRole('button', { name: '2' }).tap();
  await ada.page.getByRole('button', { name: '1' }).tap();
  await Promise.all([waitForText(tv, 'Rematch'), waitForText(ada, 'Rematch')]);
  await expectTextValid('results', [tv, ada]);
});

test("text fits on the leaderboards and a phone's profile menus", async () => {
  await tapButton(ada, 'All games');
  await tapButton(ada, 'Leaderboards');
  await tv.page.locator('.board').waitFor();
  await expectTextValid('leaderboards', [tv]);
  await tapButton(bo, 'Profile');
  await waitForText(bo, 'Your profile');
  await expectTextValid('profile', [bo]);
  for (const item of ['Your records', 'Pass the phone on', 'Share this phone']) {
    await bo.page.getByRole('button', { name: toPseudo(item) }).tap();
    await bo.getButton(toPseudo('Back')).waitFor();
    await expectTextValid(item.replaceAll(' ', '-'), [bo]);
    await tapButton(bo, 'Back');
  }
});

test('text fits when a second screen requests the room', async () => {
  const secondTv = await room.openTv(PSEUDO_TV);
  await secondTv.click(toPseudo('Move the game here'));
  await waitForText(tv, 'Move the game to another screen?');
  await expectTextValid('moving', [tv, secondTv]);
  expect(room.errors).toEqual([]);
});
