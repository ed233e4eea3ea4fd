import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { testRateLimits, testRoomAccess, testRoomCapacity } from './relay-access.fixture.ts';
import {
  connectClient,
  connectNonReadingClient,
  createSecret,
  expectExchange,
  getMetric,
  hostRoom,
  joinRoom,
  openRelay,
} from './relay.fixture.ts';

const BACKLOG_REFUSALS = 'swingcast_refusals_total{reason="backlog"}';

async function openSingleRelay(limits = {}) {
  const { url } = await openRelay({ limits });
  return [url, url, url];
}

testRoomAccess(openSingleRelay);
testRateLimits(openSingleRelay);
testRoomCapacity(openSingleRelay);

test('after a restart, ownerKey reclaims the room from a TV that hosted first with the secret', async () => {
  const ownerKey = createSecret();
  const { secret } = await connectClient((await openRelay()).url).sendRequest('host', { ownerKey, exclusive: true });
  const { url } = await openRelay();
  const otherTv = await hostRoom(url, { secret });
  expect((await hostRoom(url, { ownerKey, exclusive: true })).roomId).toBe(otherTv.roomId);
  await otherTv.waitForEvents('replaced');
  expect(await otherTv.sendRequest('host', { secret })).toMatchObject({ error: 'room-open' });
});

test('disconnects a connection that repeats the socket.io handshake', async () => {
  const { url } = await openRelay();
  const client = await connectNonReadingClient(url);
  await client.post('41');
  await client.post('40{"protocol":1}');
  await expect.poll(() => getMetric(url, 'swingcast_refusals_total{reason="malformed"}')).toBe(1);
});

test('enforces totalBacklogMegabytes across non-reading clients without affecting a reading client', async () => {
  const { url } = await openRelay({ limits: { backlogMegabytes: 1, totalBacklogMegabytes: 2 } });
  const tv = await hostRoom(url);
  for (let count = 0; count < 5; count++) await (await connectNonReadingClient(url)).join(tv.code);
  const joinEvents = await tv.waitForEvents('phone-joined', 5);
  const player = await joinRoom(url, { code: tv.code });
  for (const [id] of joinEvents)
    for (let chunkIndex = 0; chunkIndex < 56; chunkIndex++) tv.socket.emit('to-phone', id, 'x'.repeat(16_000));
  await tv.waitForEvents('phone-left', 3);
  await expectExchange(tv, player);
  expect(await getMetric(url, BACKLOG_REFUSALS)).toBe(3);
});

test('applies the backlog limit to a WebSocket that stops reading', async () => {
  const { url } = await openRelay({ limits: { backlogMegabytes: 1 } });
  const tv = await hostRoom(url);
  const nonReadingSocket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`).on('error', () => {});
  onTestFinished(() => nonReadingSocket.terminate());
  nonReadingSocket.on('message', (packet: Buffer) => {
    if (packet.toString().startsWith('0')) nonReadingSocket.send('40{"protocol":1}');
    if (packet.toString().startsWith('40'))
      nonReadingSocket.send(`421${JSON.stringify(['join', { secret: createSecret(), code: tv.code }])}`);
  });
  const [[id]] = await tv.waitForEvents('phone-joined');
  nonReadingSocket.pause();
  // Kernel socket buffers absorb the first few megabytes.
  for (let chunkIndex = 0; chunkIndex < 800; chunkIndex++) tv.socket.emit('to-phone', id, 'x'.repeat(16_000));
  await tv.waitForEvents('phone-left');
  expect(await getMetric(url, BACKLOG_REFUSALS)).toBe(1);
});
