// Tests a remote's Back button, the screensaver notice and a gamepad.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { connectFakeGamepad, GAMEPAD_BUTTONS, pressGamepadButton } from './support/gamepad.ts';

let room, tv;
beforeAll(async () => {
  // Simulate a TV's built-in browser on plain HTTP, which has no Wake Lock API.
  const prepare = (page) => page.addInitScript(() => delete Navigator.prototype.wakeLock);
  room = await startBrowserFixture({ tv: { prepare } });
  tv = room.tv;
  await tv.scanQrCode();
  await tv.markCalibrated();
});
afterAll(() => room.close());

const pressButton = (name) => tv.page.evaluate(pressGamepadButton, GAMEPAD_BUTTONS[name]);
const getFocusedText = () => tv.page.evaluate(() => document.activeElement.textContent);
const hasHistoryGuard = () => tv.page.evaluate(() => history.state !== null);

/** Presses `buttonName` until the item with `text` has focus. Menus briefly ignore the gamepad after play. */
const moveFocusTo = (text, buttonName) =>
  expect
    .poll(async () => (await getFocusedText()).includes(text) || pressButton(buttonName), { interval: 600 })
    .toBe(true);

async function navigateBack() {
  await expect.poll(hasHistoryGuard).toBe(true);
  await tv.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => history.state !== null && resolve());
        history.back();
      }),
  );
}

test('a gamepad alone starts, pauses and ends a match, which waits while it is unplugged', async () => {
  await tv.page.evaluate(connectFakeGamepad);
  await moveFocusTo('Rhythm Rail', 'right');
  await pressButton('a');
  await expect.poll(getFocusedText).toContain('Start');
  await pressButton('a');
  await tv.waitUntilPlaying();
  expect(await tv.evaluateMatch(({ setup }) => setup.players.map(({ name }) => name))).toEqual(['Gamepad']);
  await pressButton('b');
  expect(await tv.getHeading('Paused').count()).toBe(0);

  await tv.page.evaluate(() => (window.gamepad = null));
  await tv.getHeading('Reconnect your gamepad').waitFor();
  await saveScreenshot(tv, 'gamepad-unplugged');
  await tv.page.evaluate(connectFakeGamepad);
  await tv.waitUntilPlaying();

  await pressButton('menu');
  await tv.getHeading('Paused').waitFor();
  await moveFocusTo('End the match', 'down');
  await pressButton('a');
  await moveFocusTo('Yes, end it', 'down');
  await pressButton('a');
  await tv.page.getByRole('button', { name: 'All games' }).waitFor();
  await moveFocusTo('Rhythm Rail', 'b');
});

test("shows the screensaver notice, and the browser's Back pauses without leaving the page", async () => {
  const noticeShown = tv.page.getByText('Turn off the screensaver').waitFor();
  const ada = await room.join('Ada');
  await noticeShown;
  await saveScreenshot(tv, 'screensaver');
  for (const name of ['Plinko', 'Start']) await ada.tap(name);
  await tv.waitUntilPlaying();
  await navigateBack();
  await tv.getHeading('Paused').waitFor();
  await navigateBack();
  await tv.waitUntilPlaying();
  expect(room.errors).toEqual([]);
});

test('a Back delivered as both a key event and a popstate counts once', async () => {
  await tv.page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('popstate', () => history.state !== null && resolve());
        dispatchEvent(new KeyboardEvent('keydown', { keyCode: 461 }));
        history.back();
      }),
  );
  await expect.poll(() => tv.getHeading('Paused').count()).toBe(1);
});

test('Back navigates away from an empty lobby', async () => {
  await tv.page.evaluate(() => {
    const { tv: shell } = document.querySelector('tv-page');
    shell.session.endParty();
    shell.session.membership.remove(shell.session.members.captain, 'left');
    shell.navigateHome();
  });
  await tv.getHeading('Your phone is the controller').waitFor();
  await expect
    .poll(
      () =>
        tv.page
          .evaluate(() => history.back())
          .catch(() => {})
          .then(() => tv.page.url()),
      { interval: 1000 },
    )
    .toBe('about:blank');
});
