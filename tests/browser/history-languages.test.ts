// Checks the screens of a match's ending, History, Rivals and the daily challenge, with long names.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fastForwardMatch } from './support/fast-forward.ts';
import { toPseudo } from './support/languages.ts';
import { NAMES, ShellFixture } from './support/shell-fixture.ts';

/** The browser formats dates, so the pseudo-language does not change them. */
const DATE_PATTERN = /\d+ \w+ \d{4}/g;

let room, tv, captain;

beforeAll(async () => {
  room = await ShellFixture.open();
  tv = room.tv;
  room.allowedUntranslated.push(DATE_PATTERN, ...'Pip Lofty Basher Twirl Brick Edge Zigzag Maestro'.split(' '));
  captain = await room.join(NAMES[0]);
  await room.fillRoom(4);
});
afterAll(() => room.close());

const expectTextFits = (name, tvLandmark, ...phones) => room.expectTextFits(name, tvLandmark, ...phones);
const clickButton = (englishText) => tv.click(toPseudo(englishText));

test('text fits in Rivals and the daily challenge', async () => {
  await room.navigateTo('rivals', 'rally');
  await expectTextFits('rivals', 'pats every ball', [captain, 'Player']);
  await room.navigateTo('daily');
  await expectTextFits('daily', 'or more', [captain, 'Daily challenge']);
});

test('text fits on a highlight, a replay and the details of a match', async () => {
  await tv.evaluateShell(({ session: { matches, gameRegistry } }) =>
    matches.start({ listing: gameRegistry.find('bowling'), options: { frames: 3 } }),
  );
  await fastForwardMatch(tv);
  await clickButton('Details');
  await expectTextFits('details', 'Watch replay', [captain, 'Watch replay']);
  await clickButton('Watch replay');
  await clickButton('Pause');
  await expectTextFits('replay', 'Slow motion', [captain, 'Slow motion']);
  await clickButton('Back');
  await clickButton('Back');
  await tv.evaluateShell(async ({ session: { matches } }, _, page) => {
    window.assignExisting(page.ownership.outputs, { canAutoplay: () => true });
    // Playback is stopped, so that the overlay remains.
    matches.reel.advance = () => {};
    matches.reel.autoplay([matches.report.highlight], () => {});
  });
  await tv.page.locator('.reel.rolling').waitFor();
  await expectTextFits('highlight', 'Rematch', [captain, 'Skip']);
});

test('text fits in History, and in the lobby with a head-to-head', async () => {
  await room.navigateTo('history');
  await expectTextFits('history', 'Head-to-heads', [captain, 'Evening']);
  await tv.page.locator('.past-match').click();
  await expectTextFits('past-match', 'Watch replay', [captain, 'Watch replay']);
  await clickButton('Back');
  await clickButton('Head-to-heads');
  await tv.page.locator('.head-to-head').waitFor();
  await expectTextFits('head-to-head', 'Best moment', [captain, 'Best moment']);
  await tv.evaluateShell((shell) => shell.navigateHome());
  await expectTextFits('lobby-rivalry', 'leads');
  expect(room.browserFixture.errors).toEqual([]);
});
