// Checks a party's TV screens and pads with eight long names.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { freezeCountdowns } from './support/fast-forward.ts';
import { toPseudo } from './support/languages.ts';
import { GAME_IDS, NAMES, ShellFixture } from './support/shell-fixture.ts';

let room, tv, captain, lastPhone;

beforeAll(async () => {
  room = await ShellFixture.open();
  tv = room.tv;
  captain = await room.join(NAMES[0]);
  await room.fillRoom(7);
  lastPhone = await room.join(NAMES[7]);
});
afterAll(() => room.close());

const expectTextFits = (name, tvLandmark, ...phones) => room.expectTextFits(name, tvLandmark, ...phones);
const tapButton = (phone, englishText) => phone.tap(toPseudo(englishText));

/** Scores the current heat in seat order, or with equal ranks if `isTie`. */
const scoreRound = (isTie = false) =>
  tv.evaluateShell(({ session: { party, gameRegistry, profiles } }, isTied) => {
    const { meta } = gameRegistry.find('rally');
    const [heat, bench] = [party.queue.slice(0, 4), party.queue.slice(4)];
    const attributedResults = heat.map((member, index) => ({
      holderId: member.profileId,
      player: { ...profiles.getForMember(member), seat: index },
      result: {
        seat: index,
        rank: isTied ? 1 : index + 1,
        awards: [{ id: member.profileId, title: meta.medals[0].title, detail: meta.medals[0].goal, merit: 1 }],
      },
    }));
    const benchIds = bench.map(({ profileId }) => profileId);
    // An equal step would not replace the previous round's standings screen.
    party.enterStep({ kind: 'vote', gameIds: [meta.id] });
    party.finishRound({ gameId: meta.id, outcome: { headline: meta.tagline }, attributedResults, benchIds });
  }, isTie);

async function startParty() {
  await tv.evaluateShell(async (shell) => {
    shell.session.endParty();
    shell.navigateHome();
    (await shell.session.prepareParty())();
    const { party, members } = shell.session;
    // Replace the random heat draw with a fixed one: the first four seats, then the other four.
    const getQueue = () => (party.party.rounds.length % 2 === 0 ? members.bySeat : members.bySeat.reverse());
    if (!('queue' in party)) throw new Error('cannot stub key "queue": PartySession has no such property');
    Object.defineProperty(party, 'queue', { get: getQueue });
  });
  await tv.page.evaluate(freezeCountdowns);
}

test('text fits through a party of eight', async () => {
  await room.navigateTo('party-setup');
  await expectTextFits('party-setup-8', 'Everyone plays heats', [captain, 'Length']);
  await startParty();
  for (const phoneClient of room.phones) await phoneClient.press('Rally');
  await tapButton(lastPhone, 'Rally');
  await expect.poll(() => tv.page.locator('.ballots .avatar').count()).toBe(7);
  const [tile, ballot] = await Promise.all(
    ['.tile', '.ballots .avatar'].map((selector) => tv.page.locator(selector).first().boundingBox()),
  );
  expect(ballot.x).toBeGreaterThan(tile.x);
  expect(ballot.y + ballot.height).toBeLessThan(tile.y + tile.height);
  await expectTextFits('vote-8', 'Voted', [captain, 'End the party'], [lastPhone, 'Round']);
  for (const [gameCount, landmark] of Object.entries({ 6: 'Vote for', 1: 'One game left' })) {
    await tv.evaluateShell(({ session: { party, gameRegistry } }, length) => {
      const listings = [...gameRegistry.games, ...gameRegistry.games].slice(0, length);
      party.enterStep({ kind: 'vote', gameIds: listings.map(({ meta }) => meta.id) });
      for (const member of party.queue) party.recordVote(member, 'rally');
    }, Number(gameCount));
    await expectTextFits(`vote-among-${gameCount}`, landmark);
  }
  for (const gameId of GAME_IDS) {
    await tv.evaluateShell(
      ({ session: { party, gameRegistry, members } }, id) =>
        party.selectGame(gameRegistry.find(id)).then(() => party.markReady(members.captain)),
      gameId,
    );
    await expectTextFits(`ready-8-${gameId}`, 'Ready!');
  }
  await expectTextFits('ready-8', null, [captain, 'Waiting for the others'], [lastPhone, 'You watch this round']);
  await scoreRound();
  await expectTextFits('standings-4', 'After round', [captain, 'Next round'], [lastPhone, 'Your turn is coming']);
  await scoreRound();
  await scoreRound();
  await expectTextFits('standings-8', 'gets their average', [captain, 'You are'], [lastPhone, 'You are']);
  await tapButton(captain, 'Next round');
  await expectTextFits('vote-final', 'The final', [captain, 'The final']);
  await tv.evaluateShell(({ session: { party, gameRegistry } }) => party.selectGame(gameRegistry.find('bowling')));
  await expectTextFits('ready-final', 'Say Ready');
  await scoreRound();
  await tv.evaluateShell(({ session: { bench, members } }) => bench.rotate([], [], [members.captain.profileId]));
  await tapButton(captain, 'To the podium');
  await expectTextFits('podium-8', 'Talent spotter', [captain, 'You came']);
  expect(await tv.page.locator('.awards li').count()).toBe(8);

  await tapButton(lastPhone, 'Picture of the night');
  await expectTextFits('picture', null, [lastPhone, 'Save the picture']);
  const saveLink = lastPhone.page.getByRole('link', { name: toPseudo('Save the picture') });
  const [download] = await Promise.all([lastPhone.page.waitForEvent('download'), saveLink.tap()]);
  expect(download.suggestedFilename()).toMatch(/^swingcast-\d{4}-\d\d-\d\d\.png$/);
  expect(PNG.sync.read(readFileSync(await download.path()))).toMatchObject({ width: 1500, height: 1580 });
  await tapButton(lastPhone, 'Back');
});

test('text fits when a party ends in a tie or its last round is ended early', async () => {
  await startParty();
  for (let round = 0; round < 4; round += 1) await scoreRound(true);
  await tapButton(captain, 'To the podium');
  await expectTextFits('podium-tie', 'win the party', [captain, 'win the party']);
  await startParty();
  for (let round = 0; round < 3; round += 1) await scoreRound();
  await tv.evaluateShell(async ({ session: { party, gameRegistry } }) => {
    await party.selectGame(gameRegistry.find('rally'));
    await party.beginRound();
  });
  await tapButton(captain, 'Pause');
  await tapButton(captain, 'End the match');
  await expectTextFits('end-the-round', 'the round pays no points', [captain, 'the round pays no points']);
  await tapButton(captain, 'Yes, end it');
  await expectTextFits('standings-unfinished', 'No points for');
  await tapButton(captain, 'To the podium');
  await expectTextFits('podium-no-champion', 'No champion', [captain, 'No champion']);
  expect(room.browserFixture.errors).toEqual([]);
});
