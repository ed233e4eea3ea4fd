import { describe, expect } from 'vitest';
import { finishMatch, sendPress, signName, test } from './signature-game.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];

async function joinPhones(harness, count) {
  const phones = [];
  for (const name of NAMES.slice(0, count)) phones.push(await harness.join(name, { exactClock: false }));
  return phones;
}

const getPlayerNames = (harness) => harness.match.setup.players.map(({ name }) => name).sort();

/** Finishes the current match, with `winner` winning if they are in it. Returns the players' names. */
async function playCurrentMatch(harness, phones, winner) {
  await waitUntil(() => harness.match);
  const names = getPlayerNames(harness);
  const activePhones = phones.filter(({ link }) => names.includes(link.ticket.name));
  for (const phone of activePhones) await waitUntil(() => phone.findWidget('Finish'));
  if (names.includes(winner))
    await signName(
      harness,
      activePhones.find(({ name }) => name === winner),
    );
  await finishMatch(harness, activePhones[0]);
  return names.join(' ');
}

async function playMatches(harness, phones, count, winner) {
  const lineups = [];
  await phones[0].press('Start');
  while (lineups.push(await playCurrentMatch(harness, phones, winner)) < count) await phones[0].press('Next match');
  return lineups;
}

describe.concurrent('player rotation outside a party', () => {
  test('rotates six members through matches without changing their seats', async ({ harness }) => {
    const phones = await joinPhones(harness, 6);
    await phones[0].press('Signatures');
    expect(await playMatches(harness, phones, 3, 'Ada')).toEqual(['Ada Bo Cy Di', 'Ada Bo Eve Flo', 'Cy Di Eve Flo']);
    await waitUntil(() => phones.every((phone, seat) => phone.link.identity.seat === seat));
    expect(
      harness.store.data.profiles.map(({ records }) => records.reduce((sum, { played }) => sum + played, 0)),
    ).toEqual(Array(6).fill(2));
  });

  test('retains the winner and rotates the other members across a TV reload', async ({ harness }) => {
    const phones = await joinPhones(harness, 8);
    await phones[0].press('Signatures');
    await phones[0].stepOption('Next match');
    expect(await playMatches(harness, phones, 2, 'Di')).toEqual(['Ada Bo Cy Di', 'Di Eve Flo Gus']);
    await harness.loadTv();
    await waitUntil(() => harness.session.members.present.length === 8);
    await phones[0].press('Change settings');
    expect(await playMatches(harness, phones, 1)).toEqual(['Ada Bo Di Hal']);
  });

  test('"Sit one out" excludes a member from exactly one match, also after a TV reload', async ({ harness }) => {
    const phones = await joinPhones(harness, 5);
    await phones[0].press('Signatures');
    await phones[1].press('Sit one out');
    await waitUntil(() => phones[1].findWidget('Sit one out').selected);
    await harness.loadTv();
    await waitUntil(() => harness.session.members.present.length === 5);
    expect(await playMatches(harness, phones, 2)).toEqual(['Ada Cy Di Eve', 'Ada Bo Cy Di']);
  });

  test('retains a winner prediction after a TV reload', async ({ harness }) => {
    const [ada, bo, , , eve] = await joinPhones(harness, 5);
    await harness.startGame(ada, 'signatures', 'Signatures');
    await eve.press('Bo');
    await waitUntil(() => eve.findWidget('Bo').selected);
    await harness.loadTv();
    await waitUntil(() => harness.match);
    expect(harness.session.matches.spectators.getPredictedSeat(harness.getMember(eve))).toBe(
      harness.getMember(bo).seat,
    );
  });

  test('scores correct winner predictions from the bench and rate-limits cheers', async ({ harness }) => {
    const phones = await joinPhones(harness, 6);
    const [ada, bo, , , eve, flo] = phones;
    await harness.startGame(ada, 'signatures', 'Signatures');
    await eve.press('Ada', 'Bo');
    await flo.press('Ada');
    await waitUntil(() => eve.findWidget('Bo').selected && flo.findWidget('Ada').selected);
    for (let count = 0; count < 30; count += 1) sendPress(eve, 'cheer heart');
    sendPress(ada, 'cheer heart');
    await signName(harness, bo);
    await waitUntil(() => harness.session.matches.spectators.cheers.length > 0);
    expect(harness.session.matches.spectators.cheers.length).toBeLessThan(5);
    await finishMatch(harness, ada);
    expect(
      harness.session.members.all.map(({ profileId }) => harness.session.bench.getCorrectPredictionCount(profileId)),
    ).toEqual([0, 0, 0, 0, 1, 0]);
  });
});

test.concurrent('eight phones finish a party, with one joining late and one leaving', async ({ harness }) => {
  const phones = await joinPhones(harness, 7);
  const [ada] = phones;
  await ada.press('Party');
  await ada.stepOption('Length');
  await ada.press('Start');
  const lineups = [];
  for (let round = 0; round < 8; round += 1) {
    await waitUntil(() => harness.session.party?.step.kind === 'ready');
    const heat = harness.session.party.heat.map(({ profileId }) => harness.session.profiles.find(profileId).name);
    for (const phone of phones.filter(({ name }) => heat.includes(name))) await phone.press('Ready');
    lineups.push(await playCurrentMatch(harness, phones, 'Cy'));
    if (round === 1) phones.push(await harness.join('Hal', { exactClock: false }));
    if (round === 4) await phones.splice(1, 1)[0].openProfileMenu('Leave the room', 'Yes, leave');
    await ada.press(round < 7 ? 'Next round' : 'To the podium');
  }
  await waitUntil(() => harness.title === 'Cy wins the party!');
  expect(lineups.map((names) => names.split(' ').length)).toEqual(Array(8).fill(4));
  const countHeats = (name) => lineups.slice(0, -1).filter((names) => names.includes(name)).length;
  const heatCounts = ['Ada', 'Cy', 'Di', 'Eve', 'Flo', 'Gus'].map(countHeats);
  expect(Math.max(...heatCounts) - Math.min(...heatCounts)).toBeLessThanOrEqual(1);
  expect(countHeats('Hal')).toBeGreaterThanOrEqual(2);
  expect(lineups.slice(5).join()).not.toContain('Bo');
  expect(harness.store.data.profiles.map(({ records }) => records.find(({ game }) => game === 'party').played)).toEqual(
    Array(8).fill(1),
  );
});
