// A game's setup screen shows only the bot options that affect its match.
import { expect } from 'vitest';
import { test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

test.concurrent.for([
  [{ mode: 'ladder' }, [], ['Ada', 'Pip']],
  [{ mode: 'solo' }, [], ['Ada']],
  [{ mode: 'classic', format: 'singles' }, ['Bot strength'], ['Ada', 'Pixel']],
  [{ mode: 'knockout' }, ['Bots', 'Bot strength'], ['Ada', 'Pixel', 'Gizmo']],
])(
  'Rally with %j shows the options %j and starts with a bot count of 2 selected',
  async ([options, expectedLabels, expectedNames], { harness }) => {
    const ada = await harness.join('Ada');
    harness.session.updateBotSettings({ count: 2 });
    harness.session.data.setGameOptions('rally', options);
    await ada.press('Rally');
    await waitUntil(() => ada.findWidget('Start'));
    expect(['Bots', 'Bot strength'].filter((label) => ada.findWidget(label))).toEqual(expectedLabels);
    await ada.press('Start');
    await ada.waitUntilPlaying();
    expect(harness.match.setup.players.map(({ name }) => name)).toEqual(expectedNames);
  },
);

test.concurrent('disables Start for Solo when two players are seated', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.join('Bo');
  harness.session.data.setGameOptions('rally', { mode: 'solo' });
  await ada.press('Rally');
  await waitUntil(() => ada.findWidget('Start'));
  expect(ada.findWidget('Start')).toMatchObject({
    disabled: true,
    note: 'Solo is for one player, not 2; choose co-op instead',
  });
});
