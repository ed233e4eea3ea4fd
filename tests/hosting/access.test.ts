import { expect, test } from 'vitest';
import { testRateLimits, testRoomAccess, testRoomCapacity } from '../integration/relay-access.fixture.ts';
import { connectClient, createSecret, getMetric, hostRoom, openRelay } from '../integration/relay.fixture.ts';
import { openStore } from './store.fixture.ts';

async function openRelaysWithStore(redis: string, limits = {}) {
  return Promise.all([1, 2, 3].map(async () => (await openRelay({ redis, limits })).url));
}

const openRelays = async (limits = {}) => openRelaysWithStore((await openStore()).url, limits);

testRoomAccess(openRelays);
testRateLimits(openRelays);
testRoomCapacity(openRelays);

test('a TV that hosts with the secret during a store outage is replaced by the owner after recovery', async () => {
  const store = await openStore();
  const [urlA, urlB] = await openRelaysWithStore(store.url);
  const claim = { ownerKey: createSecret(), exclusive: true };
  const owner = connectClient(urlA, { reconnection: true });
  const { secret } = await owner.sendRequest('host', claim);
  owner.socket.on('connect', () => owner.socket.emit('host', claim, () => {}));
  await store.stop('SIGKILL');
  await expect.poll(() => getMetric(urlA, 'swingcast_store_up')).toBe(0);
  expect(await connectClient(urlA).sendRequest('host', { secret })).toMatchObject({ error: 'room-open' });
  const otherTv = await hostRoom(urlB, { secret });

  await openStore(store.port);
  await otherTv.waitForEvents('replaced');
  expect(await otherTv.sendRequest('host', { secret })).toMatchObject({ error: 'room-open' });
  expect(owner.getReceived('replaced')).toEqual([]);
});
