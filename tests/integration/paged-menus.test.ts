import { GameRegistry } from '@swingcast/display/registry/game-registry';
import { expect } from 'vitest';
import { signatureListing } from './signature-game.fixture.ts';
import { test as base } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const GAME_COUNT = 400;

const titles = Array.from({ length: GAME_COUNT }, (_, index) => `A game with a rather long title, number ${index}`);
const listings = titles.map((title, index) => {
  const meta = { ...signatureListing.meta, id: `game-${index}`, title, menuOrder: index };
  return { meta, load: async () => ({ ...(await signatureListing.load()), meta }) };
});
const test = base.extend({ registry: new GameRegistry(listings, []) });

test('a phone reaches every game of a long lobby by pages, and the TV stays connected', async ({ harness }) => {
  const socketId = harness.session.link.socket.id;
  const ada = await harness.join('Ada');
  const seenLabels = [];
  for (;;) {
    seenLabels.push(...ada.link.pad.widgets.map(({ label }) => label));
    if (ada.findWidget(titles.at(-1))) break;
    await ada.stepOption('Page');
  }
  expect(seenLabels.filter((label) => titles.includes(label))).toEqual(titles);
  await ada.press(titles.at(-1));
  await waitUntil(() => harness.title === titles.at(-1));
  expect(harness.session.link.socket.id).toBe(socketId);
});
