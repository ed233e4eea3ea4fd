import { afterAll, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, tv, ada;
beforeAll(async () => {
  room = await startBrowserFixture({ lan: true, tv: { viewport: { width: 1920, height: 1080 } } });
  tv = room.tv;
});
afterAll(() => room.close());

const getFocusedId = () => tv.page.evaluate(() => document.activeElement.dataset.focus);
const pressKeys = async (...keys) => {
  for (const key of keys) await tv.page.keyboard.press(key);
};

/** Asserts that the screen is accessible, with no text under 24 px or outside the 5% safe margin. */
async function expectScreenValid(name) {
  await saveScreenshot(tv, name);
  await expectAccessible(tv);
  const errors = await tv.page.evaluate(() =>
    [...document.querySelectorAll('.screen *')].flatMap((element) => {
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
      if (!hasText || !element.checkVisibility() || element.closest('.unseen, .absences')) return [];
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const isOutsideSafeArea = left < 90 || right > 1830 || top < 48 || (bottom > 1032 && !element.closest('.menu'));
      return isOutsideSafeArea || parseFloat(getComputedStyle(element).fontSize) < 24
        ? [element.textContent.trim()]
        : [];
    }),
  );
  expect.soft(errors, name).toEqual([]);
}

test('an empty lobby shows the QR code, then connection help and the bot demo after 46 s', async () => {
  await tv.scanQrCode();
  await expectScreenValid('lobby-empty');
  await tv.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 46_000;
  });
  await tv.getHeading('Phone will not connect?').waitFor();
  await tv.page.locator('#stage.showing-demo canvas').waitFor();
  await expectScreenValid('lobby-stuck');
  expect(await tv.scanQrCode()).toMatch(/\/join\?t=[\w-]{16}&room=[A-Z]{4}$/);
  await tv.page.reload();
});

test('the TV shows instructions while a phone is at the certificate warning', async () => {
  const joinUrl = (await tv.scanQrCode()).replace('127.0.0.1', 'phone.test');
  const bo = await room.createPhone({ ignoreHTTPSErrors: false });
  await bo.page.goto(joinUrl);
  await bo.page.getByRole('textbox', { name: /name/i }).fill('<i>Bo</i>');
  await bo.tap('Play with motion');
  await tv.getHeading('<i>Bo</i>: your phone warns you once').waitFor();
  await expectScreenValid('lobby-hop');
  await bo.join(joinUrl, '<i>Bo</i>', 'touch');
  await expect.poll(() => tv.getHeading('your phone warns you').count()).toBe(0);
  expect(await tv.getPlayerTexts()).toEqual([expect.stringContaining('<i>Bo</i>')]);
});

test("a character in the lobby follows its phone's orientation", async () => {
  ada = await room.join('Ada', 'motion');
  const getHandTransform = () => tv.page.locator('[data-mirrored-seat] [data-bone=leftHand]').getAttribute('transform');
  const initialTransform = await getHandTransform();
  await ada.setSensorReadings({ gravity: [0, 9, 4] });
  await expect.poll(getHandTransform).not.toBe(initialTransform);
  await room.join('Cyrano de Berger');
  await room.join('Di');
  await expectScreenValid('lobby-full');
});

test('a remote’s arrows, OK and Back reach every menu', async () => {
  const focusIds = await tv.page
    .locator('[data-focus]')
    .evaluateAll((elements) => elements.map((element) => element.dataset.focus));
  const focusItem = (id) => tv.page.locator(`[data-focus="${id}"]`).focus();
  const reachedIds = new Set([focusIds[0]]);
  for (const startId of reachedIds) {
    for (const key of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp']) {
      await focusItem(startId);
      await pressKeys(key);
      reachedIds.add(await getFocusedId());
    }
  }
  expect(reachedIds).toEqual(new Set(focusIds));

  await focusItem(focusIds[0]);
  await pressKeys('Enter');
  await tv.getHeading('Rally').waitFor();
  expect(await getFocusedId()).toBe('start');
  await pressKeys('ArrowDown', 'ArrowRight');
  await expect
    .poll(() => tv.page.getByRole('spinbutton', { name: 'Mode' }).getAttribute('aria-valuetext'))
    .toMatch(/Classic/);
  await pressKeys('ArrowLeft', 'Escape');
  await tv.page.getByRole('navigation', { name: 'Games' }).waitFor();
});

test.each(
  [
    ['Rally'],
    ['Rally', 'More settings'],
    ['Plinko'],
    ['Rhythm Rail'],
    ['Bowling'],
    ['Party'],
    ['Rivals'],
    ['Daily challenge'],
    ['Leaderboards'],
    ['History'],
    ['History', 'Head-to-heads'],
    ['Cast to TV'],
    ['Settings'],
    ['Settings', 'Screen lag'],
    ['Settings', 'Players'],
    ['Settings', 'Profiles'],
    ['Settings', 'Profiles', 'Ada'],
    ['Settings', 'Keyboard and gamepad'],
    ['Settings', 'Saved data'],
  ].map((path) => [path.join(', '), path]),
)('the screen at %s is accessible, legible and inside the safe area', async (name, path) => {
  for (const label of path) await tv.click(label);
  await tv.page
    .locator('.framed h1')
    .filter({ hasText: new RegExp(path.at(-1).split(' ').at(-1), 'i') })
    .waitFor();
  await expectScreenValid(`menu-${name.replace(/\W+/g, '-')}`);
  await pressKeys(...path.map(() => 'Escape'));
});

test('the match, pause, results and leaderboard screens are accessible, legible and inside the safe area', async () => {
  await tv.click('Rally');
  await tv.click('Start');
  await tv.getHeading('Hold tight').waitFor();
  await saveScreenshot(tv, 'make-room');
  await tv.waitUntilPlaying();
  await expectScreenValid('match');
  await pressKeys('Escape');
  await tv.getHeading('Paused').waitFor();
  await expectScreenValid('paused');
  await tv.click('End the match');
  await expectScreenValid('end-the-match');
  await tv.click('Yes, end it');
  await tv.page.locator('.results').waitFor();
  await expectScreenValid('results');
  await tv.click('All games');
  await tv.click('Leaderboards');
  await expectScreenValid('leaderboard');
  expect(room.errors).toEqual([]);
});
