import { expect } from 'vitest';
import { getLogLines, SERVE_GESTURE, test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

test.concurrent(
  'a reloaded phone regains its seat and score in a full room, and a ninth phone is refused',
  async ({ harness }) => {
    const [ada, bo] = [
      await harness.join('Ada'),
      await harness.join('Bo'),
      await harness.join('Cy'),
      await harness.join('Di'),
    ];
    for (const name of ['Flo', 'Gus', 'Hal', 'Ivy']) await harness.join(name, { exactClock: false });
    await harness.startGame(ada, 'rally', 'Rally');
    ada.link.sendGesture(SERVE_GESTURE);
    await waitUntil(() => harness.match.snapshot.team.score === 1);
    bo.link.close();
    await waitUntil(() => harness.title === 'Wake your phone, Bo');
    expect((await harness.join('Eve')).link.endReason).toBe('full');
    bo.reload();
    await waitUntil(() => harness.title === 'Rally' && bo.link.identity);
    expect(bo.link.identity).toMatchObject({ seat: 1, name: 'Bo' });
    expect(harness.match.snapshot.team).toMatchObject({ score: 1, lives: 3 });
  },
);

test.concurrent(
  'another phone can start a match while the captain’s phone is hidden in the lobby',
  async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    expect(bo.findWidget('Rally')).toBeUndefined();
    ada.proxy.blackholeConnections();
    ada.link.hide();
    await harness.startGame(bo, 'rally', 'Rally');
    expect(harness.match.setup.players).toMatchObject([{ seat: 1, name: 'Bo' }]);
    ada.link.show();
    await waitUntil(() => ada.link.identity?.captain && ada.link.pad.widgets[0].text === 'You are in the next match');
  },
);

test.concurrent(
  'a new page with the same secret takes over the seat, and closing the old page does not release it',
  async ({ harness }) => {
    const oldPage = await harness.join('Ada');
    const newPage = await harness.join('Ada', { secret: oldPage.link.ticket.secret, mode: 'motion' });
    await waitUntil(() => oldPage.link.endReason === 'replaced');
    oldPage.proxy.destroyConnections();
    await newPage.press('Rally');
    await waitUntil(() => harness.title === 'Rally');
    expect(harness.session.members.all).toMatchObject([{ seat: 0, present: true, control: 'motion' }]);
  },
);

test.concurrent(
  'only the captain controls the menus, and a press from a stale scene is ignored',
  async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    const lobbyScene = ada.link.scene;
    bo.link.sendGesture({ type: 'press', widget: ada.findWidget('Plinko').id });
    await ada.press('Rally');
    await waitUntil(() => ada.findWidget('Start') && bo.findWidget('Level'));
    ada.link.sendGesture({ type: 'press', widget: 'start' }, ada.now(), lobbyScene);
    bo.link.sendGesture({ type: 'press', widget: 'start' });
    await bo.stepOption('Level');
    await ada.stepOption('Bots');
    expect([harness.title, harness.match]).toEqual(['Rally', undefined]);
    await ada.press('Start');
    await waitUntil(() => harness.match);
    expect(harness.match.setup.players).toMatchObject([
      { options: { level: 'auto' } },
      { options: { level: 'gentle' } },
      { control: 'bot' },
    ]);
  },
);

test.concurrent(
  'the captain can lock the room and remove a player, and a seated phone can still reconnect',
  async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await ada.press('Settings');
    await ada.press('Players');
    await ada.stepOption('Room');
    await ada.press('Remove Bo', 'Yes, remove them');
    await waitUntil(() => bo.link.endReason === 'removed');
    bo.link.join();
    await waitUntil(() => bo.link.endReason === 'locked');
    ada.reload();
    await waitUntil(() => ada.link.status === 'seated');
    expect(harness.session.members.all).toHaveLength(1);
  },
);

test.concurrent('a player who joins mid-match spectates and plays in the next match', async ({ harness }) => {
  const ada = await harness.join('Ada');
  await harness.startGame(ada, 'rally', 'Rally');
  const bo = await harness.join('Bo');
  bo.link.sendGesture(SERVE_GESTURE);
  bo.pause();
  await ada.press('End the match', 'Yes, end it');
  await ada.press('Rematch');
  await waitUntil(() => harness.match?.setup.players.length === 2);
  expect(getLogLines(harness).filter((line) => line.startsWith('Bo'))).toEqual([]);
});

test.concurrent(
  'each profile retains its level, input offset and records when a phone is handed over and back',
  async ({ harness }) => {
    const phone = await harness.join('Ada');
    await phone.openProfileMenu();
    await phone.stepOption('Input offset');
    await phone.press('Done');
    await phone.press('Rally');
    await phone.stepOption('Level');
    await phone.press('Start');
    await waitUntil(() => phone.link.pad.corner?.id === 'pause');
    phone.link.sendGesture(SERVE_GESTURE);
    phone.pause();
    await phone.press('End the match', 'Yes, end it');
    await waitUntil(() => phone.findWidget('Rematch'));

    async function playAs(choice) {
      await phone.openProfileMenu();
      for (const label of ['Pass the phone on', choice, 'Done', 'Rematch']) await phone.press(label);
      await waitUntil(() => phone.link.pad.corner?.id === 'pause');
      const [player] = harness.match.setup.players;
      phone.pause();
      await phone.press('End the match', 'Yes, end it');
      await waitUntil(() => phone.findWidget('Rematch'));
      return player;
    }
    expect(await playAs('Someone new')).toMatchObject({ name: 'Guest', inputOffsetMs: 0, options: { level: 'auto' } });
    phone.reload();
    await waitUntil(() => phone.findWidget('Rematch') && phone.link.identity.name === 'Guest');
    expect(await playAs('I’m Ada')).toMatchObject({ name: 'Ada', inputOffsetMs: 5, options: { level: 'gentle' } });
    expect(harness.store.data.profiles).toMatchObject([
      { name: 'Ada', records: [{ played: 2, bestScore: 1 }] },
      { name: 'Guest', records: [{ played: 1, bestScore: 0 }] },
    ]);

    await phone.openProfileMenu();
    await phone.press('Leave the room', 'Yes, leave');
    await waitUntil(() => phone.link.endReason === 'left');
    expect(harness.session.members.all).toEqual([]);
  },
);

test.concurrent(
  'a party continues after a TV reload, and a late joiner plays in the next round',
  async ({ harness }) => {
    const ada = await harness.join('Ada');
    for (const label of ['Party', 'Start', 'Plinko', 'Ready']) await ada.press(label);
    await waitUntil(() => harness.match);
    expect(harness.match.setup.players.map(({ control }) => control)).toEqual(['touch', 'bot']);
    const bo = await harness.join('Bo');
    await harness.loadTv();
    for (const label of ['End the match', 'Yes, end it', 'Next round']) await ada.press(label);
    await waitUntil(() => bo.findWidget('Rally'));
    expect(bo.findWidget('Plinko')).toBeUndefined();
    for (const label of ['Rally', 'Ready']) for (const phone of [ada, bo]) await phone.press(label);
    await waitUntil(() => harness.match);
    expect(harness.match.setup).toMatchObject({
      options: { mode: 'knockout' },
      players: [{ name: 'Ada' }, { name: 'Bo', seat: 2 }],
    });
    expect(harness.party.rounds).toHaveLength(1);
  },
);
