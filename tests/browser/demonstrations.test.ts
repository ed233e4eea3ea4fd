// Checks each game's card and first-turn prompt with all text hidden. Set SWINGCAST_SHOTS to save screenshots.
import { join } from 'node:path';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

function hideText() {
  for (const Context of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    Context.prototype.fillText = () => {};
    Context.prototype.strokeText = () => {};
  }
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { -webkit-text-fill-color: transparent; text-shadow: none !important }');
  document.adoptedStyleSheets = [sheet];
}

let room, tv, ada, ben;
beforeAll(async () => {
  room = await startBrowserFixture({
    relay: { games: openGameDirectories([join(import.meta.dirname, '../../examples')]) },
    tv: { prepare: (page) => page.addInitScript(hideText) },
  });
  tv = room.tv;
  ada = await room.join('Ada');
  ben = await room.join('Ben', 'motion');
  for (const phone of [ada, ben]) await phone.page.evaluate(hideText);
  await tv.page.emulateMedia({ reducedMotion: 'reduce' });
  await tv.markCalibrated();
});
afterAll(() => room.close());

const getDemonstratedMoves = (selector) =>
  tv.page.locator(`${selector} .demonstration`).evaluateAll((elements) => elements.map(({ dataset }) => dataset.move));

async function endMatch() {
  await ada.tap('Pause');
  await ada.tap('End the match');
  await ada.tap('Yes, end it');
}

test.each([
  ['Rally', ['swing', 'tap'], ['swing', 'tap']],
  ['Plinko', ['tilt', 'tap', 'flick', 'drag', 'swipe-across'], ['drag']],
  ['Rhythm Rail', ['tap'], ['tap']],
  ['Bowling', ['point', 'throw-underarm', 'drag', 'swipe-up'], ['point', 'throw-underarm', 'drag', 'swipe-up']],
  ['Darts', ['point', 'throw-overarm', 'drag', 'swipe-up'], ['drag', 'swipe-up']],
])(
  '%s demonstrates its moves on its card and on the first turn',
  async (title, expectedCardMoves, expectedPromptMoves) => {
    await ada.tap(title);
    await expect.poll(() => getDemonstratedMoves('.game-card')).toEqual(expectedCardMoves);
    await saveScreenshot(tv, `wordless-${title}-1-card`);
    await saveScreenshot(ada, `wordless-phone-${title}-menu`);
    await ada.tap('Start');
    await tv.waitUntilPlaying();
    await expect.poll(() => getDemonstratedMoves('.turn-prompt')).toEqual(expectedPromptMoves);
    if (process.env.SWINGCAST_SHOTS) await tv.waitForFirstFrames();
    await saveScreenshot(tv, `wordless-${title}-2-first-turn`);
    await saveScreenshot(ada, `wordless-phone-${title}-touch`);
    await saveScreenshot(ben, `wordless-phone-${title}-motion`);
    await endMatch();
    await ada.getButton('Rematch').waitFor();
    await saveScreenshot(tv, `wordless-${title}-3-results`);
    await ada.tap('All games');
    expect(room.errors).toEqual([]);
  },
);

test('a warm-up with no swings shows no confetti', async () => {
  await ada.tap('Rally');
  await ada.tap('Warm-up');
  await tv.waitUntilPlaying();
  await tv.evaluateMatch(({ game }) => void (game.pace = () => 8));
  await tv.getHeading('No swings to measure').waitFor();
  await saveScreenshot(tv, 'wordless-Warm-up-3-results');
  expect(await tv.page.locator('.confetti').count()).toBe(0);
  await ada.tap('Done');
  await ada.tap('Back');
});

test('demonstrations animate unless reduced motion is set, and a prompt disappears after its move is made', async () => {
  const getPoses = () =>
    tv.page
      .locator('.demonstration path')
      .evaluateAll((elements) => elements.map((path) => path.getCTM().e.toFixed(1)).join());
  await ada.tap('Rally');
  await expect.poll(() => getDemonstratedMoves('.game-card')).toHaveLength(2);
  expect(await tv.page.locator('animate, animateTransform').count()).toBe(0);

  await tv.page.emulateMedia({ reducedMotion: 'no-preference' });
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  const initialPoses = await getPoses();
  await expect.poll(getPoses).not.toBe(initialPoses);
  await ada.tap('Soft lob');
  await expect.poll(() => getDemonstratedMoves('.turn-prompt')).toEqual([]);
});
