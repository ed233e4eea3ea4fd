// The signature game marks no highlights, so each of its matches ends on its last seconds.
import { expect } from 'vitest';
import { finishMatch, signName, startPartyRound, test } from './signature-game.fixture.ts';
import { STUB_OUTPUTS } from './tv-harness.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

test('a party shows a highlight before each standings, and a reel before the podium', async ({ harness }) => {
  harness.outputs = { ...STUB_OUTPUTS, canAutoplay: () => true };
  await harness.loadTv();
  const phones = [await harness.join('Ada'), await harness.join('Bo')];
  const [ada] = phones;
  const { reel } = harness.session.matches;
  // Each clip is held until it is skipped.
  reel.advance = () => {};
  do {
    await startPartyRound(harness, phones);
    await signName(harness, ada);
    await finishMatch(harness, ada);
    await waitUntil(() => harness.title === 'Best moment');
    expect(reel.clip).toMatchObject({
      title: { id: 'The finish' },
      replayId: harness.party.rounds.at(-1).highlight.replayId,
    });
    await waitUntil(() => ada.findWidget('Skip'));
    await ada.press('Skip');
    await waitUntil(() => !ada.findWidget('Skip'));
  } while (harness.party.rounds.length < harness.party.roundCount);

  await harness.pressOnTv('To the podium');
  await waitUntil(() => harness.title === 'Highlights');
  const { clips } = reel.playlist;
  expect(clips).toHaveLength(Math.min(3, harness.party.roundCount));
  expect(harness.store.entries.at(-1).match).toMatchObject({ clips: JSON.parse(JSON.stringify(clips)) });
  delete reel.advance;
  await waitUntil(async () => {
    await harness.session.matches.replay?.seek(Infinity);
    return harness.title.endsWith('the party!');
  });
  expect(harness.session.matches.replay).toBeNull();
});
