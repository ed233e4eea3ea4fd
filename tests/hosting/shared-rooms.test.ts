import type { RelayOptions } from '@swingcast/relay/server/options';
import { expect, test } from 'vitest';
import { startRelayProcess } from '../integration/relay-process.fixture.ts';
import {
  type Client,
  connectClient,
  createSecret,
  expectExchange,
  getMetric,
  hostRoom,
  joinRoom,
  openRelay,
  sendRawRequest,
} from '../integration/relay.fixture.ts';
import { waitUntil } from '../integration/wait.fixture.ts';
import { openStore } from './store.fixture.ts';

async function openRelays(options: RelayOptions = {}) {
  const store = await openStore();
  const [urlA, urlB, urlC] = await Promise.all(
    [1, 2, 3].map(async () => (await openRelay({ redis: store.url, ...options })).url),
  );
  return { store, urlA, urlB, urlC };
}

const expectStoreUp = (expectedValue: number, ...urls: string[]) =>
  Promise.all(urls.map((url) => expect.poll(() => getMetric(url, 'swingcast_store_up')).toBe(expectedValue)));

/** Resends until both payloads arrive, because messages can be lost while the relays resynchronise. */
async function expectReconnected(tv: Client, phone: Client) {
  const payload = createSecret();
  await waitUntil(() => {
    phone.socket.emit('to-tv', payload);
    tv.socket.emit('to-phone', phone.socket.id, payload);
    return (
      tv.getReceived('from-phone').some(([id, text]) => id === phone.socket.id && text === payload) &&
      phone.getReceived('from-tv').some(([text]) => text === payload)
    );
  });
}

test('phones on other relays join by code or room id, and their messages arrive in order after phone-joined', async () => {
  const { urlA, urlB, urlC } = await openRelays();
  const tv = await hostRoom(urlA);
  const phones = [
    await joinRoom(urlB, { code: tv.code }),
    await joinRoom(urlC, { roomId: tv.roomId }, { transports: ['polling'] }),
  ];
  const burst = Array.from({ length: 200 }, (_, index) => String(index));
  for (const payload of burst) for (const { socket } of phones) socket.emit('to-tv', payload);

  await tv.waitForEvents('from-phone', 400);
  for (const phone of phones) {
    const [firstEvent, ...laterEvents] = tv.events.filter(([, id]) => id === phone.id);
    expect([firstEvent[0], phone.tvPresent]).toEqual(['phone-joined', true]);
    expect(laterEvents.map(([, , payload]) => payload)).toEqual(burst);
    await expectExchange(tv, phone);
    expect(phone.events).toHaveLength(1);
  }
  phones[0].socket.close();
  expect(await tv.waitForEvents('phone-left')).toEqual([[phones[0].id]]);
  expect(
    await connectClient(urlB).sendRequest('join', { secret: createSecret(), roomId: createSecret() }),
  ).toMatchObject({
    error: 'no-room',
  });
});

test('messages within one relay bypass the store, even if the room spans relays', async () => {
  const { store, urlA, urlB } = await openRelays();
  const tv = await hostRoom(urlA);
  const remotePhone = await joinRoom(urlB, { code: tv.code });
  await expectExchange(tv, remotePhone);
  const initialPublishCount = await store.getPublishCount();
  const localPhone = await joinRoom(urlA, { code: tv.code });
  for (let round = 0; round < 10; round++) await expectExchange(tv, localPhone);
  await expectExchange(tv, remotePhone);
  expect(await store.getPublishCount()).toBe(initialPublishCount + 2);
});

test("a relay subscribes to a room's channel only while it has a client in that room", async () => {
  const { store, urlA, urlB, urlC } = await openRelays();
  const tv = await hostRoom(urlA);
  await hostRoom(urlC);
  expect(await store.getSubscriberCount(tv.roomId)).toBe(1);
  const phone = await joinRoom(urlB, { code: tv.code });
  expect(await store.getSubscriberCount(tv.roomId)).toBe(2);
  phone.socket.close();
  await expect.poll(() => store.getSubscriberCount(tv.roomId)).toBe(1);
  await hostRoom(urlB, { secret: tv.secret });
  await tv.waitForEvents('replaced');
  await expect.poll(() => store.getSubscriberCount(tv.roomId)).toBe(1);
});

test('a relay receives messages after it has unsubscribed from every channel, and ignores malformed ones', async () => {
  const { store, urlA, urlB } = await openRelays();
  const tv = await hostRoom(urlA);
  (await joinRoom(urlB, { code: tv.code })).socket.close();
  await expect.poll(() => store.getSubscriberCount(tv.roomId)).toBe(1);
  const phone = await joinRoom(urlB, { code: tv.code });
  for (const text of ['{', 'null', '{"relayId":"other","message":["hosting"]}']) {
    expect(await store.client.spublish(`swingcast:1:room:${tv.roomId}`, text)).toBe(2);
  }
  await expectExchange(tv, phone);
  expect(phone.events).toHaveLength(1);
});

test('leases a code to only one of several concurrent host requests', async () => {
  const { urlA, urlB, urlC } = await openRelays();
  const codes = (
    await Promise.all([urlA, urlB, urlC, urlA, urlB, urlC].map((url) => hostRoom(url, { code: 'BCDF' })))
  ).map(({ code }) => code);
  expect(codes).toContain('BCDF');
  expect(new Set(codes).size).toBe(6);
});

test('a TV that moves to another relay retains its code and its phones, except dismissed ones', async () => {
  const { urlA, urlB, urlC } = await openRelays();
  const tv = await hostRoom(urlA);
  const [localPhone, remotePhone, dismissedPhone] = await Promise.all(
    [urlA, urlB, urlB].map((url) => joinRoom(url, { code: tv.code })),
  );
  await tv.waitForEvents('phone-joined', 3);
  tv.socket.emit('dismiss', dismissedPhone.id);
  await tv.waitForEvents('phone-left');
  expect(await connectClient(urlC).sendRequest('host', { secret: tv.secret, polite: true })).toMatchObject({
    error: 'room-open',
  });

  const movedTv = await hostRoom(urlC, { secret: tv.secret });
  await tv.waitForEvents('replaced');
  tv.socket.close();
  expect(movedTv.code).toBe(tv.code);
  await movedTv.waitForEvents('phone-joined', 2);
  for (const phone of [localPhone, remotePhone]) await expectExchange(movedTv, phone);
  expect(new Set(movedTv.getReceived('phone-joined').map(([id]) => id))).toEqual(
    new Set([localPhone.id, remotePhone.id]),
  );
  expect(remotePhone.getReceived('tv-left')).toEqual([]);
});

test('a room without a TV stays joinable on every relay until it expires from the store', async () => {
  const { store, urlA, urlB, urlC } = await openRelays({ limits: { absentTvSeconds: 3 } });
  const tv = await hostRoom(urlA);
  const phone = await joinRoom(urlB, { code: tv.code });
  tv.socket.close();
  await phone.waitForEvents('tv-left');
  expect((await joinRoom(urlC, { code: tv.code })).tvPresent).toBe(false);
  await phone.waitForEvents('room-closed');
  await expect.poll(() => store.client.keys('swingcast:[cr]o*')).toEqual([]);
});

test('when a relay is killed, the others drop its clients and can host its rooms', async () => {
  const { store, urlB } = await openRelays();
  const killedRelay = await startRelayProcess(['--redis', store.url]);
  const [lostTv, survivingTv] = [await hostRoom(killedRelay.url), await hostRoom(urlB)];
  const [survivingPhone, lostPhone] = [
    await joinRoom(urlB, { code: lostTv.code }),
    await joinRoom(killedRelay.url, { code: survivingTv.code }),
  ];
  await survivingTv.waitForEvents('phone-joined');
  await killedRelay.stop('SIGKILL');

  await survivingPhone.waitForEvents('tv-left');
  expect(await survivingTv.waitForEvents('phone-left')).toEqual([[lostPhone.id]]);
  const rehostedTv = await hostRoom(urlB, { secret: lostTv.secret, polite: true });
  expect(rehostedTv.code).toBe(lostTv.code);
  await expectExchange(rehostedTv, survivingPhone);
});

test('single-relay rooms survive a store outage, and multi-relay rooms reconnect after the store restarts empty', async () => {
  const { store, urlA, urlB, urlC } = await openRelays();
  const tv = await hostRoom(urlA, { code: 'CDFG' });
  const [localPhone, remotePhone] = [await joinRoom(urlA, { code: tv.code }), await joinRoom(urlB, { code: tv.code })];
  await tv.waitForEvents('phone-joined', 2);
  await store.stop('SIGKILL');

  await remotePhone.waitForEvents('tv-left');
  expect(await tv.waitForEvents('phone-left')).toEqual([[remotePhone.id]]);
  await expectExchange(tv, localPhone);
  await expectExchange(tv, await joinRoom(urlA, { code: tv.code }));
  expect(await connectClient(urlC).sendRequest('join', { secret: createSecret(), code: tv.code })).toMatchObject({
    error: 'unavailable',
  });
  expect(await sendRawRequest(urlA, '/healthz')).toMatchObject({
    status: 200,
    body: Buffer.from('{"status":"no-store"}'),
  });
  const duplicateCodeTvs = [await hostRoom(urlB, { code: 'BCDF' }), await hostRoom(urlC, { code: 'BCDF' })];
  expect(duplicateCodeTvs.map(({ code }) => code)).toEqual(['BCDF', 'BCDF']);

  const restartedStore = await openStore(store.port);
  await expectStoreUp(1, urlA, urlB, urlC);
  await expect.poll(() => restartedStore.client.get('swingcast:code:CDFG')).toBe(tv.roomId);
  await expectReconnected(tv, await joinRoom(urlC, { code: tv.code }));
  await expectReconnected(tv, remotePhone);
  expect(remotePhone.getReceived('tv-joined')).not.toEqual([]);
  expect(localPhone.events).toHaveLength(1);

  await expect.poll(() => duplicateCodeTvs.filter(({ socket }) => socket.disconnected)).toHaveLength(1);
  const disconnectedTv = duplicateCodeTvs.find(({ socket }) => socket.disconnected)!;
  expect((await hostRoom(urlB, { secret: disconnectedTv.secret, code: disconnectedTv.code })).code).not.toBe('BCDF');
});

test('marks an unresponsive store as down and reconnects when it resumes', async () => {
  const { store, urlA, urlB } = await openRelays();
  const tv = await hostRoom(urlA);
  const [localPhone, remotePhone] = [await joinRoom(urlA, { code: tv.code }), await joinRoom(urlB, { code: tv.code })];
  store.child.kill('SIGSTOP');
  await expectExchange(tv, localPhone);
  await hostRoom(urlA);
  await remotePhone.waitForEvents('tv-left');
  await expectStoreUp(0, urlA, urlB);

  store.child.kill('SIGCONT');
  await expectStoreUp(1, urlA, urlB);
  await remotePhone.waitForEvents('tv-joined');
  await expectReconnected(tv, remotePhone);
});

test('reports a wrong store password without including it in the error', async () => {
  const store = await openStore();
  await store.client.config('SET', 'requirepass', 'right');
  const openPromise = openRelay({ redis: store.url.replace('//', '//:hunter2@') });
  await expect(openPromise).rejects.toThrow(/^cannot use the store at [\d.:]+: WRONGPASS(?!.*hunter2)/);
  await hostRoom((await openRelay({ redis: store.url.replace('//', '//:right@') })).url);
});
