// An exception in a game ends only that game's match.
import { runReplay } from '@swingcast/sdk/engine';
import { afterAll, beforeAll, describe, expect, vi } from 'vitest';
import {
  finishMatch,
  getLastRoundResults,
  getSignedRecords,
  sendPress,
  signatureListing,
  signName,
  startPartyRound,
  test,
} from './signature-game.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
afterAll(() => vi.restoreAllMocks());

async function expectNextMatchPlayable(harness, ada) {
  await ada.press('Carry on', 'Start');
  await signName(harness, ada);
  await finishMatch(harness, ada);
  expect(getSignedRecords(harness)).toEqual({ Ada: ['Ada'] });
}

describe.concurrent('an exception in a game', () => {
  test.for(['input', 'tick', 'pad', 'pace', 'bot', 'notice', 'needs', 'ended'])(
    'in %s ends the match, shows an error and leaves the room playable',
    async (memberName, { harness }) => {
      const ada = await harness.join('Ada');
      await ada.press('Signatures');
      await ada.stepOption('Bots');
      await ada.press('Start');
      await ada.waitUntilPlaying();
      sendPress(ada, `fail ${memberName}`);
      if (memberName === 'notice') ada.pause();
      if (memberName === 'ended') await ada.endMatch();
      if (memberName === 'needs') ada.link.hide();
      await waitUntil(() => harness.title === 'Signatures went wrong');
      if (memberName === 'needs') ada.link.show();
      await expectNextMatchPlayable(harness, ada);
    },
  );

  test.for(['input', 'tick'])(
    'in %s produces a replay that reproduces the exception',
    async (memberName, { harness }) => {
      const ada = await harness.join('Ada');
      await harness.startGame(ada, 'signatures', 'Signatures');
      sendPress(ada, `fail ${memberName}`);
      await ada.press('Save replay');
      await waitUntil(() => harness.downloads.length === 1);
      const game = await signatureListing.load();
      expect(() => runReplay(game, JSON.parse(harness.downloads[0].text))).toThrow(`injected error in ${memberName}`);
    },
  );

  test('in its view ends the match, which a TV reload does not restore', async ({ harness }) => {
    const { outputs } = harness;
    const throwOnDrawEvent = (eventName) => eventName === 'draw' && undefined.crash;
    const createPresentation = await outputs.loadPresentation();
    const loadPresentation = async () => () => ({ ...createPresentation(), handleEvent: throwOnDrawEvent });
    harness.outputs = { ...outputs, loadPresentation };
    await harness.loadTv();
    const ada = await harness.join('Ada');
    await harness.startGame(ada, 'signatures', 'Signatures');
    sendPress(ada, 'draw');
    await waitUntil(() => harness.title === 'Signatures went wrong');
    await harness.loadTv();
    expect(harness.session.isPlaying).toBe(false);
  });

  test('in a party ends only the current round', async ({ harness }) => {
    const phones = [await harness.join('Ada'), await harness.join('Bo')];
    await startPartyRound(harness, phones);
    await phones[0].waitUntilPlaying();
    sendPress(phones[0], 'fail tick');
    await phones[0].press('Carry on');
    await startPartyRound(harness, phones);
    await signName(harness, phones[1]);
    await finishMatch(harness, phones[0]);
    expect(getLastRoundResults(harness)).toEqual([
      ['Ada', 3],
      ['Bo', 5, 'Bo'],
    ]);
  });
});

test.concurrent.for(['getHeaderWidgets', 'getItems'])(
  'a screen that throws in %s is closed, and the menus continue to update',
  async (memberName, { harness }) => {
    const ada = await harness.join('Ada');
    harness.tv.open({ title: 'Broken', [memberName]: () => undefined.crash });
    await waitUntil(() => harness.session.notice?.startsWith('Something went wrong'));
    await ada.press('Settings');
    await waitUntil(() => ada.findWidget('Players'));
    expect(harness.title).toBe('Settings');
  },
);
