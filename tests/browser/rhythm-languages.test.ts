// Checks that all TV and phone text of Rhythm Rail and the two drills is translatable and fits in the pseudo-language.
import { getSongEndMs } from '@swingcast/games/rhythm/course';
import { BUILT_IN_SONGS } from '@swingcast/games/rhythm/music/originals';
import { getCueTimes } from '@swingcast/games/tap-along/metronome';
import { FINDINGS_DISPLAY_MS, IDLE_TIMEOUT_MS, PARTS } from '@swingcast/games/tap-along/tuning';
import { LEAD_IN_MS, REST_MS, TARGET_MESSAGES, TARGETS } from '@swingcast/games/warm-up/tuning';
import { english } from '@swingcast/shared/text';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { leaveMatch } from './stage.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, translateMessage } from './support/languages.ts';

const TV_EXPRESSION = `document.querySelector('tv-page').tv`;

let room, tv, ada, allowedUntranslated;
beforeAll(async () => {
  room = await startBrowserFixture({ tv: PSEUDO_TV });
  tv = room.tv;
  ada = await room.join('Ada', 'motion', PSEUDO_PHONE);
  allowedUntranslated = [
    'Ada',
    ...BUILT_IN_SONGS.map(({ title }) => title),
    new URL(room.joinUrl).searchParams.get('room'),
  ];
  await tv.page.evaluate(`${TV_EXPRESSION}.session.updateBotSettings({ count: 2, skill: 1 })`);
});
afterAll(() => room.close());

const translate = (namespace, englishText, values?) =>
  translateMessage(PSEUDO_PHONE.locale, namespace, englishText, values);
const waitForText = ({ page }, ...message) =>
  page
    .getByText(translate(...message))
    .first()
    .waitFor();
const waitForCanvasText = (...message) =>
  expect
    .poll(() => tv.page.evaluate(() => [...window.drawnTexts]), { timeout: 30_000 })
    .toContain(translate(...message));

async function expectTextValid(name, devices = [tv, ada]) {
  for (const [index, device] of devices.entries()) {
    await saveScreenshot(device, `rhythm-pseudo-${name}-${index}`);
    expect.soft(await findTextErrors(device, allowedUntranslated), `${name} ${index}`).toEqual([]);
  }
}

/** Waits for the game `gameId` to start and stops its clock, so that each screen persists until it is checked. */
async function stopClock(gameId) {
  await tv.waitUntil(`({ game }) => game.meta.id === '${gameId}' && (game.pace = () => 0)`);
}

/** Runs every tick up to `matchMs` immediately. */
async function skipTo(matchMs) {
  await tv.page.evaluate(`${TV_EXPRESSION}.session.match.clock.lastSample.matchMs = ${matchMs}`);
  await tv.waitUntil(`(match) => match.outcome || match.nowMs > ${matchMs - 20}`);
}

test('text fits on the setup screens', async () => {
  await tv.setGameOptions('rhythm', { excerpt: true, strict: true });
  await ada.tap(translate('rhythm', 'Rhythm Rail'));
  await waitForText(ada, 'rhythm', 'Difficulty');
  await expectTextValid('setup');
  await ada.tap(translate('tv', 'More settings'));
  await waitForText(tv, 'rhythm', 'Strict timing');
  await expectTextValid('more-settings');
  await ada.tap(translate('tv', 'Back'));
});

test('text fits in the tap-along', async () => {
  await Promise.all([stopClock('tap-along'), ada.tap(translate('tv', 'Start'))]);
  await Promise.all([waitForCanvasText('tap-along', 'Three, then a rest'), waitForText(ada, 'tap-along', 'Skip')]);
  await expectTextValid('flashes');

  await tv.evaluateMatch(
    `(match) => [${getCueTimes('flash')}].forEach((atMs) => match.input(0, { type: 'press', widget: 'right' }, atMs, atMs))`,
  );
  await skipTo(PARTS.click.firstCueMs);
  await waitForCanvasText('tap-along', 'Now listen, and tap with each click');
  await expectTextValid('clicks');

  const measuredAtMs = PARTS.click.firstCueMs + IDLE_TIMEOUT_MS + 100;
  await skipTo(measuredAtMs);
  await waitForCanvasText('tap-along', 'All set');
  await expectTextValid('lags');
  await Promise.all([
    stopClock('rhythm'),
    tv.page.evaluate(`${TV_EXPRESSION}.session.match.clock.lastSample.matchMs += ${FINDINGS_DISPLAY_MS}`),
  ]);
});

test('text fits during a song and on its results', async () => {
  await waitForText(ada, 'rhythm', 'Left thumb');
  const { content } = await tv.evaluateMatch((match) => match.setup);
  await skipTo(4000);
  await waitForCanvasText('rhythm', 'TAP');
  await expectTextValid('first-notes');

  await skipTo(30_000);
  // A miss is judged only after the phone's watermark advances, which requires a running clock.
  await tv.evaluateMatch(({ game }) => delete game.pace);
  await Promise.all(['GREAT', 'MISS', 'FEVER'].map((word) => waitForCanvasText('rhythm', word)));
  await stopClock('rhythm');
  await expectTextValid('fever');

  await skipTo(getSongEndMs(content));
  await tv.evaluateMatch(({ game }) => (game.pace = ({ riders }) => (riders.every(({ finish }) => finish) ? 0 : 1)));
  await waitForCanvasText('rhythm', 'RANK {rank}', { rank: 'D' });
  await expectTextValid('finish', [tv]);

  await tv.evaluateMatch(({ game }) => delete game.pace);
  await Promise.all([waitForText(tv, 'tv', 'Rematch'), waitForText(ada, 'tv', 'Rematch')]);
  await expectTextValid('results');
});

test('text fits in the warm-up', async () => {
  await leaveMatch(tv);
  await tv.page.evaluate(
    `void ${TV_EXPRESSION}.session.matches.start({ listing: ${TV_EXPRESSION}.session.gameRegistry.find('warm-up'), botCount: 2 })`,
  );
  await stopClock('warm-up');
  await skipTo(LEAD_IN_MS + REST_MS);
  await waitForText(ada, 'warm-up', 'A gentle swing, with the screen to the TV');
  await expectTextValid('first-target');

  // A bot swings for Ada, so that her detected hand can be corrected.
  await tv.evaluateMatch((match) => match.addBot(0, 1));
  for (const target of TARGETS.slice(1)) {
    await tv.evaluateMatch(`(match) => { while (match.snapshot.lanes[0].target !== '${target}') match.tick(); }`);
    await skipTo(await tv.evaluateMatch((match) => match.nowMs));
    await waitForCanvasText('warm-up', english(TARGET_MESSAGES[target].title));
    await expectTextValid(target, [tv]);
  }
  await tv.evaluateMatch((match) => {
    while (!match.snapshot.isSummaryPhase) match.tick();
  });
  await waitForCanvasText('warm-up', 'Wrong hand? Change it on your phone');
  await expectTextValid('hands');

  await tv.page.evaluate(`${TV_EXPRESSION}.session.match.end()`);
  await waitForText(tv, 'warm-up', 'Power of your hard swing');
  await expectTextValid('warmed-up');
  expect(room.errors).toEqual([]);
});
