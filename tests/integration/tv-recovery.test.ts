// Tests each connection failure in each game: the TV reports it, no state is lost and the match resumes.
import { setTimeout as sleep } from 'node:timers/promises';
import { runReplay } from '@swingcast/sdk/engine';
import { describe, expect } from 'vitest';
import { getInputs, getLogLines, getNotices, SERVE_GESTURE, test } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const GAMES = [
  ['rally', 'Rally', SERVE_GESTURE],
  ['plinko', 'Plinko', { type: 'press', widget: 'drop' }],
  ['rhythm', 'Rhythm Rail', { type: 'press', widget: 'left' }],
];

const PHONE_FAILURES = {
  locks: [({ link }) => link.hide(), ({ link }) => link.show()],
  reloads: [({ link }) => link.close(), (phone) => phone.reload()],
  'changes network': [({ proxy }) => proxy.blackholeConnections(), ({ link }) => link.reconnect()],
  'goes silent until it reconnects': [({ proxy }) => proxy.blackholeConnections(), () => {}],
};

async function expectMatchResumes(harness, title) {
  await waitUntil(() => harness.title === title && getNotices(harness).at(-1) === 'resumed');
  const { ticks } = harness.match;
  await waitUntil(() => harness.match.ticks > ticks + 5);
  const replay = JSON.parse(JSON.stringify(harness.match.toReplay()));
  expect(runReplay(harness.match.game, replay).snapshot).toEqual(harness.match.snapshot);
}

describe.concurrent.each(GAMES)('recovery in %s', (id, title, firstGesture) => {
  async function startMatch(harness) {
    const ada = await harness.join('Ada');
    await harness.startGame(ada, id, title);
    await waitUntil(() => harness.match.nowMs > 300);
    ada.link.sendGesture(firstGesture);
    await waitUntil(() => getInputs(harness).length > 0);
    return ada;
  }

  test.for(Object.keys(PHONE_FAILURES))('pauses the match while its only phone %s', async (name, { harness }) => {
    const [injectFailure, recover] = PHONE_FAILURES[name];
    const ada = await startMatch(harness);
    injectFailure(ada);
    await waitUntil(() => !harness.session.members.findBySeat(0).present);
    await waitUntil(() => harness.title === 'Wake your phone, Ada');
    const { ticks } = harness.match;
    await sleep(300);
    expect(harness.match.ticks).toBe(ticks);
    recover(ada);
    await expectMatchResumes(harness, title);
    await waitUntil(() => ada.link.identity?.seat === 0);
    expect(getLogLines(harness).join('\n')).not.toMatch(/miss/i);
  });

  test('a reloaded TV restores the same room, seat and match, paused', async ({ harness }) => {
    const ada = await startMatch(harness);
    const { match: previousMatch, code } = harness;
    await harness.loadTv();
    expect([harness.title, harness.code]).toEqual(['Paused', code]);
    expect(harness.match.ticks).toBe(previousMatch.ticks);
    expect(getLogLines(harness)).toEqual(expect.arrayContaining(previousMatch.log.map(({ line }) => line)));
    await ada.press('Resume');
    await expectMatchResumes(harness, title);
  });

  test('after a relay restart, the room code is unchanged and the match resumes', async ({ harness }) => {
    await startMatch(harness);
    const { code } = harness;
    await harness.restartRelay(() => waitUntil(() => harness.title === 'Reconnecting'));
    await expectMatchResumes(harness, title);
    expect(harness.code).toBe(code);
  });
});

test.concurrent(
  'Rhythm Rail continues when one phone disconnects, and releases that phone’s held inputs',
  async ({ harness }) => {
    const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
    await harness.startGame(ada, 'rhythm', 'Rhythm Rail');
    await waitUntil(() => harness.match.nowMs > 300 && bo.link.scene === ada.link.scene);
    bo.link.sendGesture({ type: 'press', widget: 'left' });
    await waitUntil(() => getInputs(harness).length > 0);
    bo.proxy.blackholeConnections();
    await waitUntil(() => getNotices(harness).includes('seat-away'));
    const { ticks } = harness.match;
    await waitUntil(() => harness.match.ticks > ticks + 30);
    expect(getNotices(harness)).not.toContain('paused');
    expect(getInputs(harness)).toContainEqual(
      expect.objectContaining({ seat: 1, gesture: { type: 'release', widget: 'left' } }),
    );
  },
);

test.concurrent('Plinko pauses for an absent phone only on its turn', async ({ harness }) => {
  const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
  await harness.startGame(ada, 'plinko', 'Plinko');
  bo.link.hide();
  await waitUntil(() => getNotices(harness).includes('seat-away'));
  expect(harness.title).toBe('Plinko');
  await ada.press('Drop');
  await waitUntil(() => harness.title === 'Wake your phone, Bo');
});

test.concurrent('a bot replaces an absent phone until it reconnects', async ({ harness }) => {
  const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
  await harness.startGame(ada, 'rally', 'Rally');
  ada.link.hide();
  await bo.press('Let a bot play for Ada');
  await waitUntil(() => getLogLines(harness).some((line) => line.startsWith('Ada hit')));
  ada.link.show();
  await waitUntil(() => getNotices(harness).includes('seat-back'));
  expect(harness.session.match.slots[0].presence).toBe('present');
});

test.concurrent('an absent player’s seat can be given to another phone, even in a locked room', async ({ harness }) => {
  const [ada, bo] = [await harness.join('Ada'), await harness.join('Bo')];
  harness.session.accessList.setLocked(true);
  await harness.startGame(ada, 'rally', 'Rally');
  bo.link.close();
  await ada.press('Give Bo’s seat to another phone');
  await waitUntil(() => harness.session.match.offeredSeat === 1);
  const cy = await harness.join('Cy');
  await waitUntil(() => harness.title === 'Rally' && cy.link.pad.corner?.id === 'pause');
  cy.link.sendGesture(SERVE_GESTURE);
  await waitUntil(() => getInputs(harness).some(({ seat }) => seat === 1));
  expect(cy.link.identity.seat).toBe(1);
});
