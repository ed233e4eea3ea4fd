// Checks Rhythm Rail's panes, pads and results with 1 to 4 players, in the pseudo-language at both text sizes.
import { createChart, createNotesOfAllTypes, createTapNotes, getBeatMs } from '@swingcast/games/rhythm/match.fixture';
import { isOutside, splitScreen } from '@swingcast/games/rhythm/view/layout';
import { STAGE_WIDTH } from '@swingcast/sdk/stage/theme';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { annotateCanvasText, freezeView } from './rhythm-panes.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import {
  findTextErrors,
  PSEUDO_PHONE,
  PSEUDO_TV,
  runAtBothTextSizes,
  toPseudo,
  translateMessage,
  waitForText,
} from './support/languages.ts';
import { runInDetails } from './support/result-details.ts';

const TV_EXPRESSION = `document.querySelector('tv-page').tv`;
const PLAYERS = [
  { name: 'WWWWWWWWWWWWWWWW', control: 'touch', options: { difficulty: 'expert' } },
  { name: 'Wolfgang Amadeus', control: 'motion', options: { difficulty: 'hard' } },
  { name: 'Maximiliana Woww', control: 'touch', options: { difficulty: 'normal', oneThumb: true } },
  { name: 'Mohammed Mahmoud', control: 'touch', options: { difficulty: 'easy' } },
];
const TITLE = 'Midnight Lantern Dance (Extended Harbour Mix)';
const ARTIST = 'The Thunder Orchestra';
/** A title may be truncated with an ellipsis. */
const ALLOWED_UNTRANSLATED = [...PLAYERS.map(({ name }) => name), TITLE, /Midnight.*…/g, ARTIST];

const HINTS = {
  tap: 'TAP',
  slide: 'FLICK',
  hold: 'HOLD',
  critical: 'TAP BOTH',
  'slide-hold': 'FLICK, HOLD',
  'dual-slide': 'FLICK BOTH',
  scratch: 'RUB',
  beat: 'DRUM',
  'critical-hold': 'HOLD BOTH',
};
const FEATS = { clear: 'CLEAR', 'no-miss': 'NO MISS', 'full-chain': 'FULL CHAIN', perfect: 'PERFECT' };
const AWARDS = ['Perfect', 'Full chain', 'No miss', 'Metronome', 'Entranced', 'Improviser'];

/** One note of each type, a bar apart. `NOTES` appends enough taps to reach the trance tier. */
const FIRST_NOTES = [...Object.keys(HINTS), 'ad-lib'].map((type, index) => ({
  ...createNotesOfAllTypes(1).find((note) => note.type === type),
  beat: 4 + 4 * index,
}));
const NOTES = [...FIRST_NOTES, ...createTapNotes(70, 0.5).map((note) => ({ ...note, beat: 44 + note.beat }))];
const CHART = createChart(NOTES, {
  title: TITLE,
  artist: ARTIST,
  levels: Object.fromEntries(PLAYERS.map(({ options }) => [options.difficulty, { notes: NOTES }])),
});
const AFTER_LAST_NOTE_MS = getBeatMs(82);

const createHitEvent = (grade, errorMs, note = 'tap') => ({ type: 'note-hit', note, grade, errorMs });
/** Each entry has the expected texts, and the rider state and events that produce them. */
const VIEW_STATES = {
  fever: {
    expectedTexts: ['FEVER', 'COOL', 'early', 'away'],
    rider: { tier: 'fever', chain: 10, presence: 'away' },
    events: [{ type: 'tier-reached', tier: 'fever' }, createHitEvent('cool', -30)],
  },
  trance: {
    expectedTexts: ['TRANCE', 'GOOD', 'late', 'bot'],
    rider: { tier: 'trance', chain: 1000, score: 1_000_000, presence: 'bot' },
    events: [{ type: 'tier-reached', tier: 'trance' }, createHitEvent('good', 80)],
  },
  spoiled: {
    expectedTexts: ['MISS', 'Too many taps', 'CHAIN'],
    rider: { tier: 'normal', chain: 0 },
    events: [{ type: 'note-missed', isSpoiled: true }],
  },
  hidden: { expectedTexts: ['GREAT', 'HIDDEN NOTE'], events: [createHitEvent('great', 0, 'ad-lib')] },
  ...Object.fromEntries(
    Object.entries(FEATS).map(([clearType, expectedText]) => [
      clearType,
      {
        expectedTexts: [expectedText, 'RANK'],
        rider: { tier: 'trance', chain: 1000, finish: { clearType, rank: 'S++' } },
      },
    ]),
  ),
};

let room, tv;
const phones = [];
beforeAll(async () => {
  const prepare = (page) => Promise.all([PSEUDO_TV.prepare(page), page.addInitScript(annotateCanvasText)]);
  room = await startBrowserFixture({ tv: { ...PSEUDO_TV, prepare } });
  tv = room.tv;
  for (const { name, control } of PLAYERS) phones.push(await room.join(name, control, PSEUDO_PHONE));
  await tv.page.evaluate((players) => {
    const { data, members, profiles } = document.querySelector('tv-page').tv.session;
    data.setLags({ screenLagMs: 0, audioLagMs: 0 });
    members.bySeat.forEach(({ profileId }, seat) =>
      profiles.setSeatOptions(profileId, 'rhythm', players[seat].options),
    );
  }, PLAYERS);
});
afterAll(() => room.close());

/** Starts the real game on `CHART`, with no audio and a stopped clock. */
function startMatch(playerCount) {
  return tv.page.evaluate(
    async ({ chart, count }) => {
      const { gameRegistry, matches, members } = document.querySelector('tv-page').tv.session;
      const listing = gameRegistry.find('rhythm');
      const content = { chart, fromMs: 0, toMs: chart.durationMs };
      const game = { ...(await listing.load()), load: async () => content, loadMusic: undefined, pace: () => 0 };
      await matches.start({
        listing: { ...listing, load: async () => game },
        members: members.bySeat.slice(0, count),
        seed: 1,
      });
    },
    { chart: CHART, count: playerCount },
  );
}

/** Returns an error for each text box that crosses its pane's edge or overlaps another. */
function findLayoutErrors(textBoxes, playerCount) {
  const isDigit = ({ text }) => /^\d$/.test(text);
  const areOverlapping = (a, b) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  return textBoxes.flatMap((textBox, index) => {
    const pane = splitScreen(playerCount).find((candidate) => !isOutside(candidate, textBox, 0));
    if (!pane || Math.abs(textBox.x - pane.centre.x) + textBox.width / 2 > pane.width / 2)
      return `overflows its pane: ${textBox.text}`;
    const overlappedBox = textBoxes
      .slice(0, index)
      .find((otherBox) => !(isDigit(textBox) && isDigit(otherBox)) && areOverlapping(textBox, otherBox));
    return overlappedBox ? `overlaps "${overlappedBox.text}": ${textBox.text}` : [];
  });
}

async function showView(name, state) {
  const textBoxes = await tv.page.evaluate(freezeView, state);
  if (process.env.SWINGCAST_SHOTS) await tv.page.evaluate('drawFrozenView()');
  await saveScreenshot(tv, `rhythm-panes-${name}`);
  return textBoxes;
}

async function expectViewTextValid(name, state) {
  const textBoxes = await showView(name, state);
  expect.soft(await findTextErrors(tv, ALLOWED_UNTRANSLATED), name).toEqual([]);
  return textBoxes;
}

function expectTextValid(name, devices) {
  return runAtBothTextSizes(devices, async (size) => {
    for (const [index, device] of devices.entries()) {
      await saveScreenshot(device, `rhythm-panes-${name}-${size}-${index}`);
      expect.soft(await findTextErrors(device, ALLOWED_UNTRANSLATED), `${name}, ${size}, device ${index}`).toEqual([]);
    }
  });
}

const waitForTextOnAll = (devices, ...message) => Promise.all(devices.map((device) => waitForText(device, ...message)));

describe.each([
  [1, '{title} cleared'],
  [2, 'A tie on {title}'],
  [3, '{name} wins {title}'],
  [4, '{name} wins {title}'],
])('Rhythm Rail with %d players', (playerCount, headline) => {
  test("text fits on the title card and on each note type's hint", async () => {
    await startMatch(playerCount);
    await tv.waitUntilPlaying();
    await runAtBothTextSizes([tv], (size) => expectViewTextValid(`${playerCount}-title-${size}`, { matchMs: 0 }));
    for (const { type, beat } of FIRST_NOTES.filter((note) => note.type in HINTS)) {
      const textBoxes = await expectViewTextValid(`${playerCount}-${type}`, { matchMs: getBeatMs(beat - 1) });
      // The next note's hint is still partly off screen.
      const onScreenBoxes = textBoxes.filter(({ x, width }) => x + width / 2 < STAGE_WIDTH);
      expect.soft(onScreenBoxes.map(({ text }) => text)).toContain(toPseudo(HINTS[type]));
      expect.soft(findLayoutErrors(onScreenBoxes, playerCount), type).toEqual([]);
    }
  });

  test('text fits on each pad in every tier up to trance', async () => {
    const activePhones = phones.slice(0, playerCount);
    // Bots play every seat. Two players tie; with more, seat 0 wins.
    await tv.evaluateMatch((match) => {
      const { players } = match.setup;
      for (const { seat } of players) {
        match.advanceWatermark(seat, 1e9);
        match.addBot(seat, seat > 0 && players.length > 2 ? 0.8 : 1);
      }
    });
    for (const tier of ['normal', 'fever', 'trance']) {
      await tv.evaluateMatch(`(match) => { while (match.snapshot.riders[0].tier !== '${tier}') match.tick(); }`);
      await waitForText(activePhones[0], tier === 'normal' ? 'Expert' : tier.toUpperCase());
      if (playerCount < 4) continue;
      await Promise.all([waitForText(activePhones[1], 'Left thumb'), waitForText(activePhones[2], 'Tap here')]);
      await expectTextValid(`pad-${tier}`, activePhones.slice(0, 3));
    }
  });

  test('text fits for each grade and banner', () =>
    runAtBothTextSizes([tv], async (size) => {
      for (const [name, { expectedTexts, ...state }] of Object.entries(VIEW_STATES)) {
        const textBoxes = await expectViewTextValid(`${playerCount}-${name}-${size}`, {
          matchMs: AFTER_LAST_NOTE_MS,
          ...state,
        });
        for (const expectedText of expectedTexts) {
          const stem = toPseudo(expectedText).replace(/ñ+$/, '');
          const matchingBoxes = textBoxes.filter(({ text }) => text.includes(stem));
          expect.soft(matchingBoxes.length, expectedText).toBeGreaterThanOrEqual(playerCount);
        }
        expect.soft(findLayoutErrors(textBoxes, playerCount), `${name}, ${size}`).toEqual([]);
      }
    }));

  test('text fits on the results with each award', async () => {
    const activePhones = phones.slice(0, playerCount);
    await tv.evaluateMatch((match) => {
      match.removeBot(3);
      match.notice({ type: 'seat-away', seat: 3 });
      match.advanceTo(1e6);
    });
    await waitForTextOnAll([tv, phones[0]], 'Rematch');
    await waitForTextOnAll([tv, ...activePhones], headline, { name: PLAYERS[0].name, title: TITLE });
    await expectTextValid(`${playerCount}-results`, [tv, activePhones.at(-1)]);
    await runInDetails(tv, async () => {
      if (playerCount === 4) await waitForText(tv, 'Missed while away');
      await expectTextValid(`${playerCount}-details`, [tv]);
    });

    for (const award of playerCount === 4 ? AWARDS : []) {
      await tv.page.evaluate(`{
        for (const attributedResult of ${TV_EXPRESSION}.session.matches.report.attributedResults) {
          const Message = attributedResult.result.note.constructor;
          Object.assign(attributedResult, { newMedals: [], isNewBest: false });
          attributedResult.result.awards = [{ title: new Message('rhythm', '${award}') }];
        }
        ${TV_EXPRESSION}.notifyChange();
      }`);
      await waitForText(tv, award);
      await expectTextValid(`award-${award}`, [tv]);
    }
    expect(room.errors).toEqual([]);
  });
});

test('banners do not overlap the chain count with wider Japanese glyphs', async () => {
  await tv.page.goto(new URL('?lang=ja', tv.page.url()).href);
  await tv.page.locator('tv-page main').waitFor();
  await expect.poll(() => tv.page.evaluate(`${TV_EXPRESSION}.session.members.present.length`)).toBe(4);
  for (const playerCount of [1, 2, 4]) {
    await startMatch(playerCount);
    for (const name of ['fever', 'trance', 'full-chain']) {
      const textBoxes = await showView(`${playerCount}-${name}-ja`, {
        matchMs: AFTER_LAST_NOTE_MS,
        ...VIEW_STATES[name],
      });
      expect(textBoxes.map(({ text }) => text)).toContain(
        translateMessage('ja', 'rhythm', VIEW_STATES[name].expectedTexts[0]),
      );
      expect(findLayoutErrors(textBoxes, playerCount), name).toEqual([]);
    }
    await tv.page.evaluate(`${TV_EXPRESSION}.session.matches.abandon()`);
  }
});
