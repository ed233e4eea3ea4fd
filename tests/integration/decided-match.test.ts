// Ending a match after its results are final preserves the winner.
import { inEnglish } from '@swingcast/shared/text';
import { describe, expect } from 'vitest';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

/** Starts a two-player Bowling match, and lets bots of unequal skill run it up to the `finale` phase. */
async function startFinale(harness) {
  const phones = [await harness.join('Ada'), await harness.join('Bob')];
  await harness.startGame(phones[0], 'bowling', 'Bowling', { frames: 3 });
  advanceToFinale(harness);
  return phones;
}

function advanceToFinale(harness) {
  const { match } = harness;
  for (const { seat } of match.setup.players) {
    match.addBot(seat, 1 - seat);
    match.notice({ type: 'bot-took-over', seat });
  }
  while (match.snapshot.phase === 'playing') match.tick();
  harness.session.match.pause('Paused');
}

async function expectWinnerPreserved(harness) {
  const report = await waitUntil(() => harness.session.matches.report);
  expect(report).toMatchObject({ endedEarly: false, outcome: { versus: true } });
  expect(inEnglish(report.outcome)).toEqual((await harness.session.matches.replays.load(report.replayId)).outcome);
}

describe('a match in its finale', () => {
  test('offers Finish without a confirmation, and preserves the winner', async ({ harness }) => {
    const [ada] = await startFinale(harness);
    await waitUntil(() => ada.findWidget('Resume'));
    expect(ada.findWidget('End the match')).toBeUndefined();
    await ada.press('Finish');
    await expectWinnerPreserved(harness);
  });

  test('preserves the winner if the TV reloads after it is ended', async ({ harness }) => {
    await startFinale(harness);
    harness.session.match.end();
    await harness.loadTv();
    await expectWinnerPreserved(harness);
  });

  test("preserves a party's champion if its last round is ended", async ({ harness }) => {
    const [ada] = [await harness.join('Ada'), await harness.join('Bob')];
    await ada.press('Party', 'Start');
    const party = await waitUntil(() => harness.session.party);
    party.start({ ...party.party, roundCount: 1 });
    await party.selectGame(harness.registry.find('bowling'));
    await party.beginRound();
    advanceToFinale(harness);
    await ada.press('Finish');
    await waitUntil(() => party.step.kind === 'standings');
    expect(party.party.rounds[0].unfinished).toBeUndefined();
    const getPartyRecord = ({ records }) => records.find(({ game }) => game === 'party');
    expect(harness.store.data.profiles.map(getPartyRecord)).toMatchObject([{ played: 1 }, { played: 1 }]);
  });

  test('preserves the winner if every player leaves', async ({ harness }) => {
    for (const phone of await startFinale(harness)) await phone.press('Leave the room', 'Yes, leave');
    await expectWinnerPreserved(harness);
  });
});

test('a match that is ended before its finale has no winner after a TV reload', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.join('Bob');
  await harness.startGame(ada, 'bowling', 'Bowling');
  harness.session.match.end();
  await harness.loadTv();
  const report = await waitUntil(() => harness.session.matches.report);
  expect(report).toMatchObject({ endedEarly: true, outcome: { versus: false } });
});
