// Checks that all TV and phone text of Rally, its lessons and the drills is translatable and fits in the
// pseudo-language.
import { ALL_BONUS_OPTIONS } from '@swingcast/games/rally/match.fixture';
import { RIVALS } from '@swingcast/games/rally/rivals';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RARE_BONUS_EVENTS, RARE_EVENTS, STATS_BY_AWARD } from './rally-events.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_PHONE, PSEUDO_TV, toPseudo, waitForText } from './support/languages.ts';
import { drainStageErrors, LONG_NAMES, playUntil, startManualClockMatch } from './support/manual-clock-match.ts';
import { runInDetails } from './support/result-details.ts';

const SMALL_PHONE = { ...PSEUDO_PHONE, viewport: { width: 320, height: 568 } };

let room, tv, allowedUntranslated;
/** Even indexes use touch and odd indexes use motion. */
const phones = [];
beforeAll(async () => {
  room = await startBrowserFixture({ tv: PSEUDO_TV });
  tv = room.tv;
  await tv.page.locator('tv-page main').waitFor();
  await tv.updateSettings({ largerText: true });
  room.joinUrl = await tv.scanQrCode();
  const code = new URL(room.joinUrl).searchParams.get('room');
  // `Intl.ListFormat` supplies the "and" in a list.
  allowedUntranslated = [
    ...LONG_NAMES.flatMap((name) => name.split(' ')),
    ...RIVALS.map(({ name }) => name),
    'Ace',
    ' and ',
    code,
  ];
});
afterAll(() => room.close());

const tapButton = (englishText) => phones[0].tap(toPseudo(englishText));

function setSecondSeatLevel() {
  const { profiles, members } = document.querySelector('tv-page').tv.session;
  profiles.setSeatOptions(members.findBySeat(1).profileId, 'rally', { level: 'medium' });
}

async function joinPhones(playerCount) {
  while (phones.length < playerCount) {
    const phone = await room.join(LONG_NAMES[phones.length], phones.length % 2 ? 'motion' : 'touch', SMALL_PHONE);
    await phone.page.evaluate(() => document.documentElement.classList.add('larger-text'));
    phones.push(phone);
    if (phones.length === 2) await tv.page.evaluate(setSecondSeatLevel);
  }
}

async function expectTextValid(name, devices = [tv, ...phones.slice(0, 2)]) {
  const checkDevice = async (device, index) => {
    await saveScreenshot(device, `rally-pseudo-${name}-${device === tv ? 'tv' : `phone-${index}`}`);
    expect.soft(await findTextErrors(device, allowedUntranslated), `${name} ${index}`).toEqual([]);
  };
  await Promise.all(devices.map(checkDevice));
}

/** Advances until the pad of seat 0 or 1 has text not seen before, and returns that seat and its widgets. */
async function playUntilNewPadText(untilMs) {
  const { match, matchSession } = window.manualMatch;
  const seenTexts = (window.seenPadTexts ??= new Set());
  const yieldAtMs = performance.now() + 500;
  while (!match.outcome && match.nowMs < untilMs) {
    for (const seat of [0, 1]) {
      const member = matchSession.getMemberAtSeat(seat);
      const json = JSON.stringify((member && matchSession.getPad(member)?.widgets) ?? []);
      const texts = json.replace(/\d+/g, '').match(/"(text|label|note|name)":"[^"]*"/g) ?? [];
      const newTexts = texts.filter((text) => !seenTexts.has(seat + text));
      for (const text of newTexts) seenTexts.add(seat + text);
      if (newTexts.length > 0) return { seat, widgets: JSON.parse(json) };
    }
    // Yield, or the phones' connection to the blocked TV would time out.
    if (performance.now() > yieldAtMs) return {};
    await window.manualMatch.step(30);
  }
  return null;
}

/** Checks the stage twice per second of match time, and a phone whenever it has new text. */
async function expectPlayTextValid(name, untilMs = Infinity) {
  for (let padUpdate; (padUpdate = await tv.page.evaluate(playUntilNewPadText, untilMs));) {
    if (!padUpdate.widgets) continue;
    const phone = phones[padUpdate.seat];
    const getPadWidgets = () => phone.page.evaluate(() => document.querySelector('play-page').phone.link.pad.widgets);
    await expect.poll(getPadWidgets, { interval: 10 }).toEqual(padUpdate.widgets);
    await expectTextValid(`${name}-${await tv.evaluateMatch(({ ticks }) => ticks)}-${padUpdate.seat}`, [phone]);
  }
  expect.soft(await drainStageErrors(tv), name).toEqual([]);
  await expectTextValid(`${name}-${untilMs}`, [tv]);
}

const addBots = (skill) =>
  tv.evaluateMatch(`(match) => manualMatch.matchSession.slots.forEach(({ seat }) => match.addBot(seat, ${skill}))`);

async function expectResultsTextValid(name) {
  await tv.page.evaluate(() => {
    window.manualMatch.match.notice({ type: 'ended' });
    window.assignExisting(window.manualMatch.matchSession.state, { endedAtMs: -Infinity });
  });
  await Promise.all([
    tv.page.locator('.results').waitFor(),
    ...phones.map(({ page }) => page.locator('.scrolls').waitFor()),
  ]);
  await expectTextValid(`${name}-results`);
  await runInDetails(tv, () => expectTextValid(`${name}-details`, [tv]));
}

async function expectMatchTextValid(name, options) {
  await startManualClockMatch(tv, 'rally', { options: { milliseconds: true, ...options } });
  await expectPlayTextValid(name, 1000);
  await addBots(0.5);
  await expectPlayTextValid(name, 30_000);
  await expectPlayTextValid(name, 400_000);
  await expectResultsTextValid(name);
}

/** Freezes the rally and emits each of `events` for the first seat, then for the last. */
async function injectEvents(events) {
  const { match } = window.manualMatch;
  window.assignExisting(match.state.referee, { tick() {} });
  for (const side of match.state.mode.sides ?? []) side.points = 10;
  for (const seat of new Set([0, match.setup.players.length - 1])) {
    for (const event of events) {
      match.state.pendingEvents.push({ ...event, seat });
      await window.manualMatch.step(30);
      await window.manualMatch.step(150);
    }
  }
}

function addIdenticalSwingBot(match) {
  const zeroVector = { x: 0, y: 0, z: 0 };
  const swing = {
    type: 'swing',
    strength: 20,
    tilt: { ...zeroVector, x: 9.8 },
    rotation: zeroVector,
    direction: { x: 0, y: 1 },
  };
  let handChangeCount = 0;
  match.bots.set(1, {
    act({ isSummaryPhase }) {
      if (match.ticks % 90 > 0) return [];
      if (!isSummaryPhase) return [{ gesture: swing }];
      handChangeCount += 1;
      return handChangeCount > 2 ? [] : [{ gesture: { type: 'press', widget: 'hand' } }];
    },
  });
}

async function setRallyOptions(options) {
  await tv.setGameOptions('rally', options);
  await tv.page.evaluate(() => document.querySelector('tv-page').tv.notifyChange());
}

test("text fits on each mode's setup and More settings screens", async () => {
  await joinPhones(1);
  await tapButton('Rally');
  for (const [mode, label] of Object.entries({
    auto: 'Together',
    classic: 'Classic',
    knockout: 'Knockout',
    ladder: 'Rivals',
    solo: 'Solo',
    coop: 'Co-op',
  })) {
    await setRallyOptions({ ...ALL_BONUS_OPTIONS, mode, partners: 'alternate' });
    await Promise.all([waitForText(tv, label), waitForText(phones[0], label)]);
    await expectTextValid(`setup-${mode}`);
    if (!['auto', 'classic', 'ladder'].includes(mode)) continue;
    await tapButton('More settings');
    await Promise.all([waitForText(tv, 'Gets harder'), waitForText(phones[0], 'Gets harder')]);
    await expectTextValid(`settings-${mode}`);
    await tapButton('Back');
    await waitForText(tv, 'More settings');
  }
});

test.each(RIVALS)('text fits on the advice for rival $name', async ({ id }) => {
  await startManualClockMatch(tv, 'rally', { options: { mode: 'ladder', rival: id }, members: [], botCount: 2 });
  await playUntil(tv, ({ nowMs }) => nowMs > 10_000, 180);
  await expectPlayTextValid(`rival-${id}`, 0);
});

test.each(Object.entries(STATS_BY_AWARD))('text fits on the results with award %s', async (name, stats) => {
  await startManualClockMatch(tv, 'rally', { options: { flightMs: '900' } });
  await tv.page.evaluate(({ eventCounts = [], ...otherStats }) => {
    const [{ playerStats }] = window.manualMatch.match.state.playerRecords;
    window.assignExisting(playerStats, { eventCounts: new Map(eventCounts), ...otherStats });
  }, stats);
  await expectResultsTextValid(`award-${name}`);
});

describe.each([
  [1, ['solo', 'ladder']],
  [2, ['coop', 'classic', 'knockout']],
  [4, ['coop', 'classic', 'knockout']],
])('Rally with %i players', (playerCount, modes) => {
  beforeAll(() => joinPhones(playerCount));

  test.each(modes)('text fits through a %s match', (mode) =>
    expectMatchTextValid(`${mode}-${playerCount}`, { ...ALL_BONUS_OPTIONS, mode }),
  );

  test.each(modes.slice(0, 2))('text fits for the rare events of a %s match', async (mode) => {
    const name = `rare-${mode}-${playerCount}`;
    const hasGrids = mode === modes[0];
    await startManualClockMatch(tv, 'rally', {
      options: { ...ALL_BONUS_OPTIONS, mode, milliseconds: playerCount === 4 },
    });
    await addBots(1);
    await playUntil(tv, ({ snapshot }) => snapshot.phase === 'rally');
    await tv.page.evaluate(injectEvents, [...RARE_EVENTS, ...(hasGrids ? RARE_BONUS_EVENTS : [])]);
    await expectPlayTextValid(name, 0);
    await expectResultsTextValid(name);
  });

  test('text fits on the results of a tied knockout', async () => {
    await startManualClockMatch(tv, 'rally', { options: { mode: 'knockout' } });
    await expectResultsTextValid(`tie-${playerCount}`);
  });

  test('text fits in practice', async () => {
    await startManualClockMatch(tv, 'rally-practice');
    await expectPlayTextValid(`practice-${playerCount}`, 500);
    await addBots(0);
    await expectPlayTextValid(`practice-${playerCount}`, 12_000);
    await expectPlayTextValid(`practice-${playerCount}`, 200_000);
  });

  test('text fits in the warm-up', async () => {
    await startManualClockMatch(tv, 'warm-up');
    // With 1 player nobody swings. With 2, one repeats an identical swing and then changes hands. With 4, one never
    // swings.
    if (playerCount === 2) await tv.evaluateMatch(addIdenticalSwingBot);
    if (playerCount === 4) await tv.evaluateMatch((match) => [0, 1, 2].forEach((seat) => match.addBot(seat, 1)));
    await expectPlayTextValid(`warm-up-${playerCount}`, 15_000);
    await expectPlayTextValid(`warm-up-${playerCount}`, 200_000);
    await expectResultsTextValid(`warm-up-${playerCount}`);
  });

  test('text fits in the tap-along', async () => {
    await startManualClockMatch(tv, 'tap-along', { options: { short: playerCount === 2 } });
    await expectPlayTextValid(`tap-along-${playerCount}`, 1000);
    if (playerCount > 1) await addBots(1);
    await expectPlayTextValid(`tap-along-${playerCount}`, 20_000);
    await expectPlayTextValid(`tap-along-${playerCount}`, 200_000);
    if (playerCount > 1) await expectResultsTextValid(`tap-along-${playerCount}`);
  });
});

test.each([
  [{ mode: 'solo' }, 'Solo is for one player, not {wanted}; choose co-op instead'],
  [{ mode: 'classic', format: 'singles' }, 'Singles is for two players, not {wanted}; choose doubles instead'],
])('text fits on the player-count error for four players with %j', async (options, errorText) => {
  await setRallyOptions(options);
  await tv.page.evaluate(() => {
    const { tv: shell } = document.querySelector('tv-page');
    return shell.navigate({ to: 'game', listing: shell.session.gameRegistry.find('rally') });
  });
  await Promise.all([tv, phones[0]].map((device) => waitForText(device, errorText, { wanted: 4 })));
  await expectTextValid(`player-count-error-${options.mode}`);
});

test.each(['rally-practice', 'rally-how-to-play', 'warm-up', 'tap-along'])(
  'text fits on the loading card of %s',
  async (id) => {
    await tv.page.evaluate(async (gameId) => {
      const { matches, gameRegistry } = document.querySelector('tv-page').tv.session;
      const listing = gameRegistry.find(gameId);
      const game = { ...(await listing.load()), loadView: () => new Promise(() => {}) };
      matches.abandon();
      void matches.start({ listing: { ...listing, load: async () => game } });
      while (!matches.loading?.match) await new Promise((resolve) => setTimeout(resolve, 10));
    }, id);
    await tv.page.locator('.loading .game-card').waitFor();
    await expectTextValid(`card-${id}`, [tv]);
  },
);

test('text fits in the how-to-play lesson', async () => {
  await startManualClockMatch(tv, 'rally-how-to-play');
  for (let untilMs = 20_000; untilMs < 200_000; untilMs += 20_000) await expectPlayTextValid('how-to-play', untilMs);
  expect(room.errors).toEqual([]);
});
