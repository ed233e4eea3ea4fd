// Tests misbehaving socket.io clients against a room in which two legitimate players have a match.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { connectClient, connectNonReadingClient, createSecret, joinRoom } from './relay.fixture.ts';
import { finishMatch, getSignedRecords, signName, test } from './signature-game.fixture.ts';
import { getInputs, getNotices } from './tv-test.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

const getRelayUrl = (harness) => `http://127.0.0.1:${harness.port}`;

async function joinRawClient(harness, target = { code: harness.code }) {
  const client = await joinRoom(getRelayUrl(harness), target);
  const sendMessage = (message) => client.socket.emit('to-tv', JSON.stringify(message));
  const getMessages = (type) =>
    client
      .getReceived('from-tv')
      .map(([payload]) => JSON.parse(payload))
      .filter((message) => message.type === type);
  /** Returns the name under which the TV seats the client, or the refusal reason. */
  async function sendHello(name) {
    sendMessage({ type: 'hello', name, mode: 'touch', page: createSecret() });
    await waitUntil(() => getMessages('pad').length + getMessages('refused').length > 0);
    return getMessages('refused')[0]?.reason ?? getMessages('seated').at(-1).identity.name;
  }
  return { ...client, sendMessage, getMessages, sendHello };
}

const fetchRoomId = async (harness) =>
  (await connectClient(getRelayUrl(harness)).sendRequest('host', { secret: createSecret(), polite: true })).roomId;
const joinLegitimatePlayers = async (harness) => [await harness.join('Ada'), await harness.join('Bo')];

/** Plays a match while `disrupt` runs, and expects no lost gesture and no pause. */
async function expectMatchUnaffected(harness, phones, disrupt) {
  await harness.startGame(phones[0], 'signatures', 'Signatures');
  const { match } = harness;
  let isOver = false;
  const disruption = disrupt().finally(() => (isOver = true));
  let signatureCount = 0;
  for (; !isOver || signatureCount < 3; signatureCount += 1) {
    for (const phone of phones) await signName(harness, phone);
    await sleep(100);
  }
  await disruption;
  expect(getNotices(harness)).not.toContain('paused');
  await finishMatch(harness, phones[0]);
  expect(match.outcome.results.slice(0, 2).map(({ score }) => score)).toEqual([signatureCount, signatureCount]);
  expect(getSignedRecords(harness)).toMatchObject({ Ada: ['Ada'], Bo: ['Bo'] });
}

test('an id-only client gets no seat and cannot display text on the TV, and no phone can confirm a move', async ({
  harness,
}) => {
  const phones = await joinLegitimatePlayers(harness);
  const roomId = await fetchRoomId(harness);
  const requester = await joinRawClient(harness, { roomId });
  await expectMatchUnaffected(harness, phones, async () => {
    const idOnlyClient = await joinRawClient(harness, { roomId });
    idOnlyClient.sendMessage({ type: 'hopping', name: 'Rude' });
    expect(await idOnlyClient.sendHello('Mal')).toBe('locked');
    expect(harness.session.namesAtWarning).toEqual([]);
    requester.sendMessage({ type: 'move-request' });
  });
  const [ada] = phones;
  await waitUntil(() => ada.findWidget('Keep it here'));
  ada.link.sendGesture({ type: 'press', widget: 'move' });
  await ada.press('Keep it here');
  await waitUntil(() => requester.getMessages('refused').length > 0);
  expect(requester.getMessages('handover')).toEqual([]);
});

test('a member rejoins by room id after both the relay and the TV restart', async ({ harness }) => {
  const [ada, bo] = await joinLegitimatePlayers(harness);
  await bo.openProfileMenu('Leave the room', 'Yes, leave');
  await waitUntil(() => bo.link.endReason === 'left');
  await harness.restartRelay(async () => {});
  await harness.loadTv();
  bo.link.join();
  await waitUntil(() => harness.session.members.present.length === 2 && bo.name);
  expect([ada.name, bo.name]).toEqual(['Ada', 'Bo']);
});

test('twenty unseated sockets flooding a locked room do not get the TV disconnected', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  harness.session.accessList.setLocked(true);
  const tvSocketId = harness.session.link.socket.id;
  await expectMatchUnaffected(harness, phones, async () => {
    const floodingClients = await Promise.all(Array.from({ length: 20 }, () => joinRawClient(harness)));
    for (let batchIndex = 0; batchIndex < 15; batchIndex += 1) {
      for (const { sendMessage } of floodingClients)
        for (let count = 0; count < 28; count += 1) sendMessage({ type: 'ping', sentMs: count });
      await sleep(100);
    }
  });
  expect(harness.session.link.socket.id).toBe(tvSocketId);
});

test('idle sockets do not prevent a seated player from reconnecting', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  phones[1].link.close();
  await waitUntil(() => harness.session.members.present.length === 1);
  for (let count = 0; count < 40; count += 1)
    await connectClient(getRelayUrl(harness)).sendRequest('join', { secret: createSecret(), code: harness.code });
  phones[1].reload();
  await waitUntil(() => phones[1].link.pad);
  await expectMatchUnaffected(harness, phones, async () => {});
});

test('repeated move requests never pause the match and are refused without a prompt', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  const roomId = await fetchRoomId(harness);
  await expectMatchUnaffected(harness, phones, async () => {
    const firstRequester = await joinRawClient(harness, { roomId });
    firstRequester.sendMessage({ type: 'move-request' });
    await waitUntil(() => harness.session.moveRequests.pending);
    firstRequester.socket.close();
    await waitUntil(() => !harness.session.moveRequests.pending);
    for (let count = 0; count < 5; count += 1) {
      const requester = await joinRawClient(harness, { roomId });
      requester.sendMessage({ type: 'move-request' });
      await waitUntil(() => requester.getMessages('refused').length > 0);
    }
  });
});

test('repeated joining and leaving creates a bounded number of profiles and devices', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  await expectMatchUnaffected(harness, phones, async () => {
    const client = await joinRawClient(harness);
    await client.sendHello('Mal');
    for (let count = 0; count < 60; count += 1) {
      client.sendMessage({ type: 'hello', name: `Mal ${count}`, mode: 'touch', page: createSecret(), resumes: false });
    }
    await waitUntil(() => client.getMessages('seated').at(-1).identity.name === 'Mal 59');
  });
  for (let count = 0; count < 40; count += 1) {
    const phone = await harness.join('Loop', { exactClock: false });
    await phone.openProfileMenu('Leave the room', 'Yes, leave');
    await waitUntil(() => phone.link.endReason === 'left');
  }
  const { profiles, devices } = harness.store.data;
  expect(Math.max(profiles.length, devices.length)).toBeLessThanOrEqual(21);
});

test('swing gestures are rate-limited before they are recorded in the replay', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  const mal = await harness.join('Mal');
  const axes = { x: 0, y: 0, z: 1 };
  await expectMatchUnaffected(harness, phones, async () => {
    await mal.waitUntilPlaying();
    const startMs = performance.now();
    for (let batchIndex = 0; batchIndex < 15; batchIndex += 1) {
      for (let count = 0; count < 20; count += 1) {
        mal.link.sendGesture({ type: 'swing', strength: 20, tilt: axes, rotation: axes, direction: { x: 0, y: 1 } });
      }
      await sleep(100);
    }
    const swingCount = getInputs(harness).filter(({ gesture }) => gesture.type === 'swing').length;
    expect(swingCount).toBeGreaterThan(0);
    expect(swingCount).toBeLessThanOrEqual(61 + (performance.now() - startMs) / 100);
  });
});

test('refuses a removed player with any secret temporarily, and with their own secret until readmitted', async ({
  harness,
}) => {
  const phones = await joinLegitimatePlayers(harness);
  const [ada] = phones;
  const mal = await harness.join('Mal');
  const { secret } = mal.link.ticket;
  await ada.press('Settings', 'Players', 'Remove Mal', 'Yes, remove them', 'Let Mal back in');
  await waitUntil(() => mal.link.endReason === 'removed' && !ada.findWidget('Let Mal back in'));
  mal.link.join();
  await ada.press('Remove Mal', 'Yes, remove them', 'Back');
  await waitUntil(() => harness.title === 'Settings' && ada.findWidget('Players'));
  await ada.press('Back');
  await expectMatchUnaffected(harness, phones, async () => {
    for (const [credentials, expectedReason, name = 'Mal'] of [
      [{ secret }, 'removed'],
      [{}, 'removed'],
      [{}, 'locked', 'Someone else'],
    ]) {
      const rejoiningClient = await joinRawClient(harness, { code: harness.code, ...credentials });
      rejoiningClient.sendMessage({ type: 'hopping', name: 'Rude' });
      expect(await rejoiningClient.sendHello(name)).toBe(expectedReason);
      expect(harness.session.namesAtWarning).toEqual([]);
    }
  });
});

test('a removed player cannot take a seat offered in a locked room', async ({ harness }) => {
  const [ada, bo] = await joinLegitimatePlayers(harness);
  const mal = await harness.join('Mal');
  harness.session.membership.banMember(harness.getMember(mal));
  harness.session.accessList.setLocked(true);
  await harness.startGame(ada, 'signatures', 'Signatures');
  bo.link.hide();
  await ada.press('Give Bo’s seat to another phone');
  await waitUntil(() => harness.session.match.offeredSeat !== null);
  expect(
    await (await joinRawClient(harness, { code: harness.code, secret: mal.link.ticket.secret })).sendHello('Mal'),
  ).toBe('removed');
  expect(await (await joinRawClient(harness)).sendHello('Mal')).toBe('removed');
  bo.link.show();
  await signName(harness, bo);
  await finishMatch(harness, ada);
  expect(getSignedRecords(harness).Bo).toEqual(['Bo']);
});

test('one socket occupies at most one seat', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  await expectMatchUnaffected(harness, phones, async () => {
    const client = await joinRawClient(harness);
    for (const name of ['One', 'Two', 'Three']) {
      await client.sendRequest('join', { secret: createSecret(), code: harness.code });
      await client.sendHello(name);
    }
    await waitUntil(() => client.getMessages('seated').length > 0);
    expect(harness.session.members.all).toHaveLength(3);
  });
});

test("joining with an absent player's name does not claim their profile until the captain confirms", async ({
  harness,
}) => {
  const phones = await joinLegitimatePlayers(harness);
  const [ada, bo] = phones;
  await expectMatchUnaffected(harness, phones, async () => {});
  await ada.press('All games');
  await waitUntil(() => bo.link.pad.widgets[0].text === 'You’re in!');
  await bo.openProfileMenu('Leave the room', 'Yes, leave');
  await waitUntil(() => bo.link.endReason === 'left');

  const mal = await harness.join('Bo');
  expect([mal.name, mal.findWidget('Yes, Bo 2 is Bo')]).toEqual(['Bo 2', undefined]);
  await ada.press('No, someone else');
  await bo.rejoin('Bo', harness.code);
  expect(bo.name).toBe('Bo');

  bo.link.close();
  const newPhone = await harness.join('Bo');
  await ada.press('Yes, Bo 3 is Bo');
  await waitUntil(() => newPhone.name === 'Bo');
  expect(getSignedRecords(harness)).toEqual({ Ada: ['Ada'], Bo: ['Bo'], 'Bo 2': [] });
});

test('non-reading clients do not affect a match', async ({ harness }) => {
  const phones = await joinLegitimatePlayers(harness);
  const pings = Array(25)
    .fill(`42${JSON.stringify(['to-tv', JSON.stringify({ type: 'ping', sentMs: 1 })])}`)
    .join('\x1e');
  await expectMatchUnaffected(harness, phones, async () => {
    const nonReadingClients = await Promise.all(
      Array.from({ length: 20 }, () => connectNonReadingClient(getRelayUrl(harness))),
    );
    for (const client of nonReadingClients) await client.join(harness.code);
    for (const client of nonReadingClients) await client.post(pings);
  });
});
