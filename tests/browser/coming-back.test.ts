// Two evenings: a character wins on the first, and everything that it earned is there on the second.
import { createBodySvg } from '@swingcast/shared/character';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { Tv } from './support/tv.ts';

const NAME = 'Wilhelmina Mumba';
const BUILT_PARTS = { shape: 'ghost', colour: 'green', hat: 'cap' };

let room;
beforeAll(async () => (room = await startBrowserFixture({ tv: { reducedMotion: 'no-preference', frameGapMs: 400 } })));
afterAll(() => room.close());

const getEditorButton = ({ page }, name) => page.locator('character-editor').getByRole('button', { name, exact: true });
const readCharacter = async (tv) => (await tv.readSavedData()).profiles.find(({ name }) => name === NAME).character;
const listPaths = (svg) => [...svg.matchAll(/ d="([^"]*)"/g)].map(([, path]) => path);

async function wearItems(phone, ...tabsAndItems) {
  for (const label of ['Profile', 'My character']) await phone.tap(label);
  for (const [tabName, itemName] of tabsAndItems) {
    await getEditorButton(phone, tabName).tap();
    await getEditorButton(phone, itemName).tap();
    await expect.poll(() => getEditorButton(phone, itemName).getAttribute('aria-pressed')).toBe('true');
  }
  await phone.tap('Done');
  await phone.getButton('My character').waitFor();
  await phone.tap('Done');
}

/** Stops each highlight at its end, so that a slow machine cannot miss it. */
const holdHighlights = (tv) =>
  tv.evaluateShell(({ session }) => window.assignExisting(session.matches.reel, { advance() {} }));

/** Bots play from the first tick of a seeded match, so that the first player always wins. */
const winBowling = (tv) =>
  tv.evaluateShell(async ({ session }) => {
    const listing = session.gameRegistry.find('bowling');
    const game = await listing.load();
    const { pace } = game;
    game.pace = () => 0;
    await session.matches.start({ listing, options: { frames: 2 }, seed: 1 });
    game.pace = pace;
    const { match } = session.match;
    match.onEvent = () => {};
    for (const { seat } of match.setup.players) {
      match.addBot(seat, 1 - seat);
      match.advanceWatermark(seat, 1e9);
    }
    match.advanceTo(600_000);
  });

async function expectHighlightPlays(tv) {
  await tv.page.locator('.reel.rolling').getByText(NAME).first().waitFor();
  const readPlayback = () =>
    tv.page.evaluate(() => {
      const { failure, positionMs, startMs } = document.querySelector('tv-page').tv.session.matches.replay;
      return { failure, hasAdvanced: positionMs > startMs + 500 };
    });
  await expect.poll(readPlayback).toEqual({ failure: null, hasAdvanced: true });
  expect(await tv.page.locator('#stage canvas').isVisible()).toBe(true);
}

async function expectCelebrates(tv, character) {
  const figure = tv.page.locator('.finisher.won').filter({ hasText: NAME }).locator('.finisher-body');
  expect(listPaths(await figure.innerHTML())).toEqual(listPaths(createBodySvg(character, { animation: 'dance' })));
  expect(await figure.locator('animateTransform').count()).toBeGreaterThan(0);
}

/** Restarts the relay and opens a new TV page in the same browser, with no saved room. */
async function restartEverything(phones) {
  const context = room.tv.page.context();
  for (const { page } of phones) await page.goto('about:blank');
  await room.restartRelay(() => room.tv.page.close());
  const page = await context.newPage();
  await page.addInitScript(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('swingcast.room.')) localStorage.removeItem(key);
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(room.origin);
  room.tv = new Tv(page);
  return room.tv.scanQrCode();
}

test('a character, its unlock, its match and its highlight survive a restart of everything', async () => {
  const winner = await room.join(NAME);
  await wearItems(winner, ['Shape', 'Ghost'], ['Colour', 'Green'], ['Hair and hats', 'Cap']);
  const character = await readCharacter(room.tv);
  expect(character).toMatchObject(BUILT_PARTS);
  const loser = await room.join('Bo');
  await holdHighlights(room.tv);
  await winBowling(room.tv);
  await expectHighlightPlays(room.tv);
  await saveScreenshot(room.tv, 'coming-back-highlight');
  await winner.tap('Skip');
  await expectCelebrates(room.tv, character);
  await room.tv.page.getByText('Unlocked: Party hat').waitFor();
  await saveScreenshot(room.tv, 'coming-back-winner');

  const joinUrl = await restartEverything([winner, loser]);
  const { tv } = room;
  await loser.join(joinUrl, 'Bo', 'touch');
  await winner.join(joinUrl, NAME, 'touch');
  await winner.page.getByRole('img', { name: /^Player 2/ }).waitFor();
  await tv.page.getByText(`${NAME} leads 1–0`).waitFor();
  expect(await readCharacter(tv)).toEqual(character);
  await wearItems(winner, ['Hair and hats', 'Party hat']);
  expect(await readCharacter(tv)).toEqual({ ...character, hat: 'party-hat' });

  await tv.click('History');
  await tv.page.getByRole('button', { name: `${NAME} won` }).click();
  await holdHighlights(tv);
  await tv.click('Best moment');
  await expectHighlightPlays(tv);
  expect(room.errors).toEqual([]);
});
