// Checks the TV screens and pads before, during and after a match, with one, four and eight long names.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fastForwardMatch } from './support/fast-forward.ts';
import { toPseudo } from './support/languages.ts';
import { runInDetails } from './support/result-details.ts';
import { GAME_IDS, NAMES, ShellFixture, toPseudoPattern } from './support/shell-fixture.ts';

const LANDMARK_BY_ROUTE = {
  settings: 'High contrast',
  calibration: 'Picture lag',
  cast: 'A cable',
  'saved-data': 'Export everything',
  bindings: 'Use the defaults',
  profiles: 'Pick one',
  tunnel: 'Turn it on',
};

let room, tv, captain, lastPhone;

beforeAll(async () => {
  room = await ShellFixture.open();
  tv = room.tv;
  captain = await room.join(NAMES[0]);
});
afterAll(() => room.close());

const expectTextFits = (name, tvLandmark, ...phones) => room.expectTextFits(name, tvLandmark, ...phones);
const expectDetailsFit = (name) => runInDetails(tv, () => expectTextFits(`details-${name}`, 'Watch replay'));
const tapButton = (phone, englishText, values?) => phone.tap(toPseudo(englishText, values));

/** Starts a match with its clock stopped. */
async function startMatch(gameId, options = {}, botCount = 0) {
  await tv.evaluateShell(
    async ({ session }, [id, request]) => {
      const listing = session.gameRegistry.find(id);
      (await listing.load()).pace = () => 0;
      await session.matches.start({ listing, seed: 1, ...request });
    },
    [gameId, { options, botCount }],
  );
  await tv.waitUntilPlaying();
}

/** Simulates the match with bots and skips the delay before the results. */
async function finishMatch() {
  await fastForwardMatch(tv);
  await tv.evaluateShell(
    ({ session }) => session.match && window.assignExisting(session.match.state, { endedAtMs: -Infinity }),
  );
}

const setAbsentMembersControl = (control) =>
  tv.evaluateShell(({ session }, value) => {
    for (const member of session.members.all) if (!member.present) member.control = value;
  }, control);

const endMatchEarly = () => tv.evaluateShell(({ session }) => session.match.end());

test('text fits on the loading cards', async () => {
  for (const [name, gameId] of [
    ['loading', 'rally'],
    ['loading-song', 'rhythm'],
  ]) {
    await tv.evaluateShell(({ session }, id, page) => {
      const { outputs } = page.ownership;
      const { loadPresentation } = outputs;
      outputs.loadPresentation = () => new Promise(() => (outputs.loadPresentation = loadPresentation));
      void session.matches.start({ listing: session.gameRegistry.find(id) });
    }, gameId);
    await tv.page.locator('.loading .how-to').waitFor();
    await expectTextFits(name, /\S/, [captain, 'Get ready']);
    await tv.evaluateShell(({ session }) => delete session.matches.loading.match);
    await expectTextFits(`${name}-early`, /\S/);
    await tv.evaluateShell(({ session }) => session.matches.cancelLoading());
  }
  await tv.evaluateShell(({ session }) =>
    window.assignExisting(session.matches, {
      loadingState: { meta: session.gameRegistry.find('rally').meta, hasSafetyWarning: true },
    }),
  );
  await expectTextFits('make-room', 'Hold tight', [captain, 'Make room around you']);
  await tv.evaluateShell(({ session }) => session.matches.cancelLoading());
});

test.each(GAME_IDS)("text fits on one player's results in %s, unplayed and played", async (gameId) => {
  await startMatch(gameId);
  await endMatchEarly();
  await expectTextFits(`results-1-${gameId}-unplayed`, 'Rematch');
  await startMatch(gameId, { rounds: 1, frames: 3, excerpt: true });
  await finishMatch();
  await expectTextFits(`results-1-${gameId}`, 'Rematch', [captain, 'You scored']);
  await expectDetailsFit(`1-${gameId}`);
});

test('text fits on the game error screen', async () => {
  await startMatch('rally');
  await tv.evaluateShell(({ session: { match } }) => {
    match.match.notice = () => {};
    match.end();
  });
  await expectTextFits('failure', 'it gave no outcome', [captain, 'Carry on']);
  await tapButton(captain, 'Carry on');
});

test("text fits in a lobby of four, and on each game's setup with all medals earned", async () => {
  await room.fillRoom(4);
  await expectTextFits('lobby-4', 'pick a game', [captain, 'Pick a game']);
  await tv.evaluateShell(({ session }) => {
    for (const { meta } of session.gameRegistry.games) {
      const progress = { rating: 1000, earned: meta.medals.map(({ id }) => id) };
      for (const profile of session.profiles.all) profile.progress[meta.id] = progress;
    }
  });
  for (const gameId of GAME_IDS) {
    await room.navigateTo('game', gameId);
    await expectTextFits(`setup-4-${gameId}`, 'More settings');
  }
});

test.each([
  ['doubles', 'rally', { mode: 'classic' }],
  ['team', 'rally', { mode: 'auto' }],
  ['plinko', 'plinko', { mode: 'rush', rounds: 1 }],
  ['rhythm', 'rhythm', { excerpt: true, strict: true }],
  ['bowling', 'bowling', { mode: 'trainer' }],
])("text fits on four players' results: %s", async (name, gameId, options) => {
  await tv.evaluateShell(({ session }) => session.profiles.all.forEach((profile) => (profile.progress = {})));
  await startMatch(gameId, options);
  await finishMatch();
  await expectTextFits(`results-4-${name}`, 'Rematch', [captain, 'Rematch']);
  await expectDetailsFit(`4-${name}`);
});

test('text fits on results with every medal, suggested lessons and a four-way tie', async () => {
  await tv.evaluateShell(({ session: { matches, gameRegistry } }) => {
    const { report } = matches;
    const { medals } = gameRegistry.find('rally').meta;
    const attributedResults = report.attributedResults.map((attributedResult, index) => ({
      ...attributedResult,
      newMedals: medals.slice(index),
      isNewBest: true,
    }));
    const outcome = { ...report.outcome, suggests: ['rally-how-to-play', 'warm-up'] };
    matches.context.state.update({ report: { ...report, attributedResults, outcome } });
  });
  await expectTextFits('results-4-medals', 'Warm-up', [captain, 'Warm-up']);
  await expectDetailsFit('4-medals');
  await startMatch('plinko');
  await tv.evaluateMatch((match) => match.notice({ type: 'ended' }));
  await expectTextFits('results-4-tie', 'Rematch', [captain, 'Rematch']);
});

test('text fits with absent players and their substitutes', async () => {
  await startMatch('rhythm');
  await tv.evaluateShell(({ session }) => (session.match.match.game.needs = () => true));
  lastPhone = await room.join(NAMES[7]);
  await expectTextFits('bench-playing', null, [lastPhone, 'Who will win']);
  for (const { link } of room.phones) link.close();
  await expectTextFits(
    'wake',
    'Let a bot play for',
    [captain, 'seat to another phone'],
    [lastPhone, 'Wake your phone'],
  );
  await room.runWithStubs('tv.session.link', { state: { status: 'offline' } }, () =>
    expectTextFits('reconnecting', 'is down'),
  );
  await setAbsentMembersControl('local');
  await expectTextFits('gamepad-away', 'Reconnect your gamepad');
  await setAbsentMembersControl('touch');
  await tapButton(captain, 'Give {name}’s seat to another phone', { name: NAMES[1] });
  await expectTextFits('seat-offered', 'The next phone to join');
  await tv.evaluateShell(({ session: { match } }) => {
    match.offerSeat(null);
    match.pause(match.match.game.meta.tagline);
  });
  await expectTextFits('paused-waiting', 'Waiting for', [captain, 'Resume']);
  await tapButton(lastPhone, 'Leave the room');
  await expectTextFits('leave-match', null, [lastPhone, 'A bot will finish']);
  await tapButton(lastPhone, 'No, stay');
  await tv.evaluateShell(({ session: { match, members } }) => {
    match.substituteMember(1, members.findBySeat(4));
    match.substituteBot(2);
    match.substituteBot(3);
    match.resume();
  });
  await expectTextFits('absences', 'A bot plays for');
  await tv.evaluateShell(({ session: { match } }) => {
    match.match.game.needs = () => false;
    match.slots[3].presence = 'away';
    window.assignExisting(match.presenceTracker, { updatePresence: () => false });
  });
  await expectTextFits('absences-away', 'is away');
  await tv.evaluateShell(({ session }) => session.membership.remove(session.members.findBySeat(3), 'left'));
  await endMatchEarly();
  await expectTextFits('results-substitutes', 'Played for', [lastPhone, 'You scored']);
  await tv.evaluateShell((shell) => {
    shell.navigateHome();
    shell.session.membership.remove(shell.session.members.findBySeat(4), 'left');
  });
  await expectTextFits('lobby-away', 'Away');
  for (const phoneClient of room.phones) phoneClient.reload();
  await expect.poll(() => tv.page.locator('.seat:not(.away, .empty)').count()).toBe(4);
});

test('text fits with eight members in the lobby, on the bench and in the results', async () => {
  await room.fillRoom(7);
  await lastPhone.join(room.browserFixture.joinUrl, NAMES[7], 'touch');
  await tv.evaluateShell(({ session }) => session.bench.setSittingOut(session.members.findBySeat(6), true));
  await expectTextFits('lobby-8', 'Sitting out', [lastPhone, 'picks the game']);
  for (const gameId of GAME_IDS) {
    await room.navigateTo('game', gameId);
    await expectTextFits(`setup-8-${gameId}`, 'Take turns');
  }
  await tv.evaluateShell(({ session }) => session.bench.setRotation('winner-stays'));
  await expectTextFits('setup-8', 'Winner stays on', [captain, 'Winner stays on'], [lastPhone, 'Sit one out']);
  await tv.evaluateShell(({ session }) => session.bench.setRotation('turns'));
  await startMatch('rally', { mode: 'knockout' });
  await lastPhone.tap(await tv.evaluateMatch((match) => match.setup.players[0].name));
  await tv.evaluateShell(({ session }) =>
    window.stubProperties(session, 'matches.spectators', { isPredictionOpen: false }),
  );
  await expectTextFits('bench-backing', /\S/, [lastPhone, 'You are backing']);
  await tv.evaluateShell(({ session }) =>
    window.assignExisting(session.matches.spectators, { getPredictorIds: () => [session.members.all[7].profileId] }),
  );
  await finishMatch();
  await expectTextFits('results-8', 'Up next', [captain, 'Next match'], [lastPhone, 'You backed the winner']);
  await lastPhone.page.getByRole('button', { name: toPseudoPattern('Sit one out') }).tap();
  await expectTextFits('sitting-out', null, [lastPhone, 'Tap again to play']);
  await startMatch('rally');
  await expectTextFits('bench-calls', null, [lastPhone, 'Winners backed']);
  await endMatchEarly();
  await expectTextFits('results-8-unplayed', 'Up next');
  await startMatch('rhythm', { excerpt: true });
  await finishMatch();
  await expectTextFits('results-8-rhythm', 'Up next');
});

test('text fits on leaderboards, records and settings with eight members', async () => {
  await tv.evaluateShell(({ session }) => {
    const records = session.profiles.all.flatMap((profile) => profile.records);
    const longCategoryRecord = records.find(({ categoryId }) => categoryId.includes('strict'));
    for (const profile of session.profiles.all) {
      profile.records = [
        { ...longCategoryRecord, played: 100, wins: 50 },
        { ...longCategoryRecord, categoryId: 'another' },
      ];
      profile.progress.rhythm = { rating: 1000, earned: [] };
    }
  });
  await room.navigateTo('leaderboards');
  await expectTextFits('leaderboard-8', 'Strict', [captain, 'Strict'], [lastPhone, 'is choosing']);
  await tapButton(captain, 'Profile');
  await tapButton(captain, 'Your records');
  await expectTextFits('records', null, [captain, 'Rating']);
  await tapButton(captain, 'Back');
  await tapButton(captain, 'Done');
  for (const [route, landmark] of Object.entries(LANDMARK_BY_ROUTE)) {
    await room.navigateTo(route);
    await expectTextFits(`${route}-8`, landmark);
  }
  await room.navigateTo('players');
  await expectTextFits('players-8', 'Remove', [captain, 'Remove']);
  expect(room.browserFixture.errors).toEqual([]);
});
