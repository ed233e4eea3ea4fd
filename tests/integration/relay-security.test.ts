import { createLog } from '@swingcast/relay/server/log';
import { MAX_PHONE_PAYLOAD_CHARS, PROTOCOL_VERSION } from '@swingcast/shared/protocol';
import { describe, expect, test } from 'vitest';
import {
  type Client,
  connectClient,
  connectNonReadingClient,
  createSecret,
  expectExchange,
  getMetric,
  hostRoom,
  joinRoom,
  openRelay,
  sendRawRequest,
} from './relay.fixture.ts';

const HANDSHAKE_PATH = '/socket.io/?EIO=4&transport=polling';
const WRONG_CODE = 'ZZZZ';
/** Tests pass documentation-range addresses, which appear only in this header. */
const createForwardedOptions = (address: string) => ({ extraHeaders: { 'x-forwarded-for': address } });
const tryCode = async (client: Client, code: string) =>
  (await client.sendRequest('join', { secret: createSecret(), code })).error ?? 'ok';

async function tryWrongCodes(url: string, attemptCount: number, getAddress: (index: number) => string) {
  const responses = [];
  for (let index = 0; index < attemptCount; index++)
    responses.push(await tryCode(connectClient(url, createForwardedOptions(getAddress(index))), WRONG_CODE));
  return responses;
}

describe('wrong-code limits', () => {
  test('block a socket after concurrent wrong codes but still allow joining by room id', async () => {
    const { url } = await openRelay({ limits: { wrongCodesPerSocket: 2 } });
    const tv = await hostRoom(url, { code: 'BCDF' });
    const client = connectClient(url);
    const responses = await Promise.all(
      [WRONG_CODE, WRONG_CODE, WRONG_CODE, tv.code].map((code) => tryCode(client, code)),
    );
    expect(responses).toEqual(['no-room', 'no-room', 'too-many', 'too-many']);
    expect(await client.sendRequest('join', { secret: createSecret(), roomId: tv.roomId })).toMatchObject({ ok: true });
  });

  test("block an address from other addresses' rooms but not from its own", async () => {
    const { url } = await openRelay({ trustProxy: true, limits: { wrongCodesPerAddress: 2 } });
    const sameAddressTv = await hostRoom(url, { code: 'BCDF' }, createForwardedOptions('192.0.2.1'));
    const otherAddressTv = await hostRoom(url, { code: 'CDFG' }, createForwardedOptions('192.0.2.2'));
    expect(await tryWrongCodes(url, 3, () => '192.0.2.1')).toEqual(['no-room', 'no-room', 'too-many']);
    expect(await tryCode(connectClient(url, createForwardedOptions('192.0.2.1')), otherAddressTv.code)).toBe(
      'too-many',
    );
    expect(await tryCode(connectClient(url, createForwardedOptions('192.0.2.1')), sameAddressTv.code)).toBe('ok');
    expect(await tryCode(connectClient(url, createForwardedOptions('192.0.2.3')), otherAddressTv.code)).toBe('ok');
  });

  test('do not count correct codes', async () => {
    const { url } = await openRelay({ limits: { wrongCodesPerSocket: 1, wrongCodesPerAddress: 1 } });
    const [tv, phone] = [await hostRoom(url), connectClient(url)];
    for (let joinCount = 0; joinCount < 30; joinCount++) expect(await tryCode(phone, tv.code)).toBe('ok');
  });

  test.each([
    ['a proxy is not trusted', false, (index: number) => `192.0.2.${index}`],
    ['the client set the entry', true, (index: number) => `192.0.2.${index}, 198.51.100.7`],
  ])('ignore X-Forwarded-For when %s', async (_, trustProxy, getAddress) => {
    const { url } = await openRelay({ trustProxy, limits: { wrongCodesPerAddress: 1 } });
    expect(await tryWrongCodes(url, 2, getAddress)).toEqual(['no-room', 'too-many']);
  });
});

describe('cross-origin checks', () => {
  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])('reject a socket from %s', async (origin) => {
    const { url } = await openRelay();
    expect((await sendRawRequest(url, HANDSHAKE_PATH, { origin })).status).toBe(403);
    expect(await connectClient(url, { extraHeaders: { origin } }).waitForEvents('connect_error')).toHaveLength(1);
  });

  test('log the rejected origin and the --public-url remedy', async () => {
    const lines: string[] = [];
    const { url } = await openRelay({ log: createLog('warn', (line) => lines.push(line)) });
    await sendRawRequest(url, HANDSHAKE_PATH, { origin: 'https://games.example' });
    const expectedRemedy = expect.stringContaining('--public-url');
    expect(JSON.parse(lines[0])).toMatchObject({
      reason: 'origin',
      origin: 'https://games.example',
      cure: expectedRemedy,
    });
  });

  test('reject JSONP and cross-site handshakes', async () => {
    const { url } = await openRelay();
    expect((await sendRawRequest(url, `${HANDSHAKE_PATH}&j=0`)).status).toBe(403);
    expect((await sendRawRequest(url, HANDSHAKE_PATH, { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  });

  test('reject an unknown Host header on a home relay', async () => {
    const { url } = await openRelay();
    const createHostHeaders = (host: string) => ({ host, origin: `http://${host}` });
    expect((await sendRawRequest(url, HANDSHAKE_PATH, createHostHeaders('example.com:7700'))).status).toBe(421);
    expect((await sendRawRequest(url, '/songs', createHostHeaders('example.com'))).status).toBe(421);
    for (const host of ['laptop.local:7700', 'laptop', '[::1]:7700', '192.168.1.9']) {
      expect((await sendRawRequest(url, HANDSHAKE_PATH, createHostHeaders(host))).status, host).toBe(200);
    }
  });

  test("allow the relay's own origin and its publicUrl", async () => {
    const { url } = await openRelay({ publicUrl: 'https://play.example' });
    for (const origin of [url, 'https://play.example']) {
      expect((await sendRawRequest(url, HANDSHAKE_PATH, { origin })).status).toBe(200);
    }
  });
});

test.each([{ protocol: PROTOCOL_VERSION + 1 }, {}])('rejects auth %o with a protocol error', async (auth) => {
  const { url } = await openRelay();
  expect(await connectClient(url, { auth }).waitForEvents('connect_error')).toEqual([['protocol']]);
});

test('forwards messages only between a TV and the phones in its room', async () => {
  const { url } = await openRelay();
  const [tv, otherTv] = [await hostRoom(url), await hostRoom(url)];
  const [phone, otherPhone] = [await joinRoom(url, { code: tv.code }), await joinRoom(url, { code: tv.code })];
  for (const unauthorisedClient of [otherTv, otherPhone]) {
    unauthorisedClient.socket.emit('to-phone', phone.id, 'forged').emit('dismiss', phone.id).emit('from-tv', 'forged');
    await unauthorisedClient.sendRequest('join', 'a round trip');
  }
  await expectExchange(tv, phone);
  expect(phone.events).toHaveLength(1);
  expect(otherTv.events).toEqual([]);
});

describe.each(['websocket', 'polling'])('invalid input over %s', (transport) => {
  test.each<[string, (client: Client) => void]>([
    ['an oversized payload', ({ socket }) => socket.emit('to-tv', 'x'.repeat(MAX_PHONE_PAYLOAD_CHARS + 1))],
    ['an oversized packet', ({ socket }) => socket.emit('anything', 'x'.repeat(200_000))],
    ['a non-string payload', ({ socket }) => socket.emit('to-tv', { type: 'ping' })],
    ['binary data', ({ socket }) => socket.emit('to-tv', Buffer.from('x'))],
    ['a request without an ack callback', ({ socket }) => socket.emit('host', { secret: createSecret() })],
    ['a flood', ({ socket }) => Array.from({ length: 400 }, () => socket.emit('unknown'))],
  ])('%s disconnects the phone without affecting the room', async (_, sendInvalidInput) => {
    const { url } = await openRelay({ limits: { phoneMessagesPerSecond: 10 } });
    const tv = await hostRoom(url);
    const validPhone = await joinRoom(url, { code: tv.code });
    const misbehavingPhone = await joinRoom(url, { code: tv.code }, { transports: [transport] });
    sendInvalidInput(misbehavingPhone);
    expect(await tv.waitForEvents('phone-left')).toEqual([[misbehavingPhone.id]]);
    await expectExchange(tv, validPhone);
    expect(tv.getReceived('from-phone')).toHaveLength(1);
  });
});

test('disconnects a non-reading client that exceeds backlogMegabytes', async () => {
  const { url } = await openRelay({ limits: { backlogMegabytes: 1 } });
  const tv = await hostRoom(url);
  await (await connectNonReadingClient(url)).join(tv.code);
  const [[connectionId]] = await tv.waitForEvents('phone-joined');
  for (let chunkIndex = 0; chunkIndex < 80; chunkIndex++) tv.socket.emit('to-phone', connectionId, 'x'.repeat(16_000));
  await expect.poll(() => getMetric(url, 'swingcast_refusals_total{reason="backlog"}')).toBe(1);
  await tv.waitForEvents('phone-left');
});

test('enforces socket and room limits per address, and the phone limit per room', async () => {
  const { url } = await openRelay({
    trustProxy: true,
    limits: { socketsPerAddress: 2, roomsPerAddress: 1, phonesPerRoom: 1 },
  });
  const tv = await hostRoom(url, {}, createForwardedOptions('192.0.2.1'));
  const secondClient = connectClient(url, createForwardedOptions('192.0.2.1'));
  expect(await secondClient.sendRequest('host', { secret: createSecret() })).toEqual({ ok: false, error: 'too-many' });
  expect(await connectClient(url, createForwardedOptions('192.0.2.1')).waitForEvents('connect_error')).toEqual([
    ['too-many'],
  ]);
  expect(await tryCode(secondClient, tv.code)).toBe('ok');
  await expectExchange(tv, secondClient);
  expect(await tryCode(await hostRoom(url, {}, createForwardedOptions('192.0.2.2')), tv.code)).toBe('too-many');
  expect(await tv.sendRequest('host', { secret: tv.secret })).toMatchObject({ ok: true, code: tv.code });
});

test("omits secrets, room ids and codes from logs and metrics, and the phone's secret from TV events", async () => {
  const lines: string[] = [];
  const { url } = await openRelay({ log: createLog('info', (line) => lines.push(line)) });
  const tv = await hostRoom(url, { code: 'BCDF' });
  const phone = await joinRoom(url, { code: tv.code });
  await expectExchange(tv, phone);
  await phone.sendRequest('join', { secret: phone.secret, code: 'not a code' });

  expect(lines.map((line) => JSON.parse(line).event)).toEqual(['room-hosted', 'refused']);
  const output = lines.join() + String((await sendRawRequest(url, '/metrics')).body);
  for (const sensitiveValue of [tv.secret, phone.secret, tv.roomId, tv.code])
    expect(output).not.toContain(sensitiveValue);
  expect(JSON.stringify(tv.events)).not.toContain(phone.secret);
  expect(tv.roomId).not.toBe(tv.secret);
});
