import { once } from 'node:events';
import { connect as connectTcp } from 'node:net';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  connectClient,
  createSecret,
  createTempDirectory,
  expectExchange,
  hostRoom,
  joinRoom,
  openRelay,
  sendRawRequest,
} from './relay.fixture.ts';

// The relay runs in this process, so any uncaught exception or unhandled rejection fails the run.
const FUZZ_OPTIONS = { seed: 8, numRuns: 250, endOnFailure: true };
const POLLING_PATH = '/socket.io/?EIO=4&transport=polling';
const EVENT_NAMES = [
  'host',
  'join',
  'to-tv',
  'to-phone',
  'dismiss',
  'members',
  'tunnel',
  'error',
  'from-phone',
  '__proto__',
];

async function openActiveRoom() {
  const loggedEvents: string[] = [];
  const { url, httpPort, httpsPort } = await openRelay({
    songs: createTempDirectory(),
    log: (_, event) => loggedEvents.push(event),
  });
  const tv = await hostRoom(url, { code: 'BCDF' });
  const phone = await joinRoom(url, { code: tv.code });
  async function expectRoomUnaffected() {
    await expectExchange(tv, phone);
    expect(phone.events).toHaveLength(1);
    expect(loggedEvents).not.toContain('request-failed');
    for (const values of tv.getReceived('from-phone')) expect(values).toEqual([expect.any(String), expect.any(String)]);
  }
  return { url, ports: [httpPort, httpsPort!], tv, phone, expectRoomUnaffected };
}

test('fuzzed events from an unjoined socket, a phone and a TV do not affect an active room', async () => {
  const { url, tv, phone, expectRoomUnaffected } = await openActiveRoom();
  const plausibleValue = fc.constantFrom(createSecret(), tv.roomId, tv.code, phone.id, '', 'x'.repeat(2000));
  const field = fc.oneof(plausibleValue, fc.jsonValue({ maxDepth: 1 }));
  const request = fc.record(
    { secret: field, code: field, roomId: field, polite: field, ownerKey: field },
    { requiredKeys: [] },
  );
  const argument = fc.oneof(field, request, fc.uint8Array());
  const event = fc.tuple(fc.constantFrom(...EVENT_NAMES), fc.array(argument, { maxLength: 3 }), fc.boolean());
  const clientFactories = [() => connectClient(url), () => joinRoom(url, { roomId: tv.roomId }), () => hostRoom(url)];

  await fc.assert(
    fc.asyncProperty(
      fc.nat(clientFactories.length - 1),
      fc.array(event, { minLength: 1, maxLength: 4 }),
      async (factoryIndex, events) => {
        const { socket, sendRequest } = await clientFactories[factoryIndex]();
        for (const [name, values, expectsAck] of events)
          socket.emit(name, ...values, ...(expectsAck ? [() => {}] : []));
        await sendRequest('join', null).catch(() => {});
        socket.close();
      },
    ),
    FUZZ_OPTIONS,
  );
  await expectRoomUnaffected();
});

test('fuzzed engine.io packets do not affect an active room', async () => {
  const { url, expectRoomUnaffected } = await openActiveRoom();
  const packetPrefixes = fc.constantFrom(
    '',
    '0',
    '1',
    '2',
    '3',
    '40',
    '41',
    '42',
    '421',
    '43',
    '431',
    '44',
    '451-',
    '459999999-',
    '46',
    '40/x,',
    '5',
    '6',
    'b',
  );
  const names = fc.constantFrom(...EVENT_NAMES, 'disconnect', 'connect', 7, { toString: 1 });
  const bodies = fc.oneof(
    fc.string(),
    fc.json(),
    fc.tuple(names, fc.jsonValue()).map((event) => JSON.stringify(event)),
  );
  const packet = fc.tuple(packetPrefixes, bodies).map((parts) => parts.join(''));

  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.array(packet, { minLength: 1, maxLength: 4 }),
      async (sendsHandshake, packets) => {
        const { sid } = JSON.parse(String((await sendRawRequest(url, POLLING_PATH)).body).slice(1));
        const postPacket = async (body: string) =>
          (await fetch(`${url}${POLLING_PATH}&sid=${sid}`, { method: 'POST', body })).text();
        if (sendsHandshake) await postPacket('40{"protocol":1}');
        await postPacket(packets.join('\x1e'));
        await postPacket('1');
      },
    ),
    FUZZ_OPTIONS,
  );
  await expectRoomUnaffected();
});

test('fuzzed HTTP requests to every route get a status below 500', async () => {
  const { url, expectRoomUnaffected } = await openActiveRoom();
  const routes = [
    '/',
    '/join',
    '/play',
    '/phone/',
    '/assets/',
    '/site',
    '/songs',
    '/songs/',
    '/healthz',
    '/metrics',
    '/saved-copy',
    '/socket.io/',
    `${POLLING_PATH}&`,
  ];
  const pathFragments = [
    '..',
    '/',
    '\\',
    '%',
    '%00',
    '%2e',
    '%ff',
    '?',
    '#',
    '&',
    'sid=',
    'sid=__proto__',
    'EIO=3',
    'transport=websocket',
    'b64=1',
    '.mp3',
    'constructor',
    'a'.repeat(300),
  ];
  const path = fc.tuple(fc.constantFrom(...routes), fc.array(fc.constantFrom(...pathFragments), { maxLength: 5 }));
  const headerNames = ['host', 'origin', 'accept-encoding', 'x-forwarded-for', 'range', 'cookie', 'sec-fetch-site'];
  const headers = fc.dictionary(fc.constantFrom(...headerNames), fc.string({ minLength: 1 }));
  const method = fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'DELETE');

  await fc.assert(
    fc.asyncProperty(path, headers, method, async ([route, fragments], requestHeaders, httpMethod) => {
      expect((await sendRawRequest(url, route + fragments.join(''), requestHeaders, httpMethod)).status).toBeLessThan(
        500,
      );
    }),
    { ...FUZZ_OPTIONS, numRuns: 600 },
  );
  await expectRoomUnaffected();
});

test('random bytes and malformed upgrades on both ports do not affect an active room', async () => {
  const { ports, expectRoomUnaffected } = await openActiveRoom();
  const createUpgradeRequest = (path: string) =>
    `GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
    `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}\r\n\r\n`;
  const paths = [
    '/',
    '/socket.io/',
    '/socket.io/?EIO=4&transport=websocket',
    '/socket.io/?EIO=4&transport=websocket&sid=x',
    POLLING_PATH,
  ];
  const requestPrefix = fc.constantFrom(
    '',
    'GET ',
    'GET / HTTP/1.1\r\n',
    'GET // HTTP/1.0\r\n\r\n',
    ...paths.map(createUpgradeRequest),
  );

  await fc.assert(
    fc.asyncProperty(fc.nat(1), requestPrefix, fc.uint8Array({ maxLength: 200 }), async (portIndex, text, bytes) => {
      const stream = connectTcp(ports[portIndex], '127.0.0.1').on('error', () => {});
      await once(stream, 'connect');
      await new Promise((resolve) => stream.write(Buffer.concat([Buffer.from(text), bytes]), resolve));
      await new Promise(setImmediate);
      stream.resetAndDestroy();
    }),
    FUZZ_OPTIONS,
  );
  await expectRoomUnaffected();
});
