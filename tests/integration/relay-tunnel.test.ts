import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PhoneLink } from '@swingcast/controller/link';
import type { RelayOptions } from '@swingcast/relay/server/options';
import { expect, onTestFinished, test } from 'vitest';
import { launchRelay } from './relay-process.fixture.ts';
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
import { createFakeTunnel } from './tunnel.fixture.ts';
import { TvHarness } from './tv-harness.fixture.ts';

const HANDSHAKE_PATH = '/socket.io/?EIO=4&transport=polling';
const isUnix = process.platform !== 'win32';

const getLatestSite = (tv) => tv.getReceived('site-changed').at(-1)?.[0];

async function expectTunnel(tv, state: object) {
  await expect.poll(() => getLatestSite(tv)?.tunnel).toMatchObject(state);
  return getLatestSite(tv);
}

async function openTunnel(options: RelayOptions = {}) {
  const fakeTunnel = await createFakeTunnel();
  const relay = await openRelay({ tunnelProgram: fakeTunnel.program, ...options });
  const tv = await hostRoom(relay.url, { code: 'BCDF' });
  tv.socket.emit('tunnel', true).emit('tunnel', true);
  const site = await expectTunnel(tv, { status: 'open' });
  return { fakeTunnel, relay, tv, site, tunnelUrl: site.tunnel.url as string };
}

test('a TV starts and stops the tunnel, and phones connect through it on both transports', async () => {
  const { fakeTunnel, relay, tv, site, tunnelUrl } = await openTunnel();
  expect(tv.getReceived('site-changed').map(([changedSite]) => changedSite.tunnel.status)).toEqual([
    'starting',
    'open',
  ]);
  expect(site.origins.map(({ url }) => url)).toEqual([tunnelUrl, relay.url]);
  const phones = [];
  for (const transport of ['websocket', 'polling']) {
    const options = { transports: [transport], extraHeaders: { origin: tunnelUrl } };
    phones.push(await joinRoom(tunnelUrl, { code: tv.code }, options));
    await expectExchange(tv, phones.at(-1));
  }

  tv.socket.emit('tunnel', false);
  expect((await expectTunnel(tv, { status: 'off' })).origins).toEqual([site.origins[1]]);
  await tv.waitForEvents('phone-left', 2);
  await expect(sendRawRequest(fakeTunnel.getTargetUrl(), '/join')).rejects.toThrow('ECONNREFUSED');
  await fakeTunnel.waitForExit();
});

test("the tunnel serves an external game's translations but none of its other files", async () => {
  const paths = ['/games/race/locales/de.json', '/games/race/game.js'];
  const files = new Map(paths.map((path) => [path, Buffer.from('{}')]));
  const { fakeTunnel } = await openTunnel({ games: async () => [{ manifest: {}, files }] });
  const responses = await Promise.all(
    [...paths, '/games'].map((path) => sendRawRequest(fakeTunnel.getTargetUrl(), path)),
  );
  expect(responses.map(({ status }) => status)).toEqual([200, 404, 404]);
});

test('the tunnel listener serves only the phone pages', async () => {
  const songs = createTempDirectory();
  writeFileSync(join(songs, 'a.mp3'), 'song');
  const { fakeTunnel, relay } = await openTunnel({ songs });
  const requestPath = (path: string) =>
    sendRawRequest(fakeTunnel.getTargetUrl(), path, { origin: fakeTunnel.getTargetUrl() });

  for (const path of ['/join?room=BCDF', '/play', '/diagnostics'])
    expect((await requestPath(path)).status, path).toBe(200);
  expect(await requestPath('/')).toMatchObject({ status: 302, headers: { location: '/join' } });
  expect(JSON.parse(String((await requestPath('/site')).body)).origins).toEqual([]);
  const [tvScript] = /\/assets\/[^"]+\.js/.exec(String((await sendRawRequest(relay.url, '/')).body))!;
  const blockedPaths = ['/index.html', tvScript, '/songs', '/songs/a.mp3', '/metrics', '/healthz', '/saved-copy'];
  for (const path of [...blockedPaths, '/phone/../index.html', '/phone/../../../display/dist/pages/index.html']) {
    expect((await requestPath(path)).status, path).toBe(404);
  }
});

test('a tunnel client cannot host, obtain a room id, stop the tunnel or reuse a local session id', async () => {
  const { fakeTunnel, relay, tv } = await openTunnel();
  const tunnelClient = connectClient(fakeTunnel.getTargetUrl());
  for (const request of [{ secret: createSecret(), polite: true }, { secret: tv.secret }]) {
    expect(await tunnelClient.sendRequest('host', request)).toEqual({ ok: false, error: 'unavailable' });
  }
  const phone = await joinRoom(fakeTunnel.getTargetUrl(), { code: tv.code });
  phone.socket.emit('tunnel', false);
  await expectExchange(tv, phone);
  expect(getLatestSite(tv).tunnel.status).toBe('open');

  const { sid } = JSON.parse(String((await sendRawRequest(relay.url, HANDSHAKE_PATH)).body).slice(1));
  expect((await sendRawRequest(fakeTunnel.getTargetUrl(), `${HANDSHAKE_PATH}&sid=${sid}`)).status).toBe(400);
  expect(
    (await sendRawRequest(fakeTunnel.getTargetUrl(), HANDSHAKE_PATH, { origin: 'https://other.example' })).status,
  ).toBe(403);
});

test('applies limits to tunnel clients despite their loopback address, separately from local clients', async () => {
  const { fakeTunnel, relay, tv, tunnelUrl } = await openTunnel({
    limits: { socketsPerAddress: 1, wrongCodesPerAddress: 1 },
  });
  const tryCode = (client, code) => client.sendRequest('join', { secret: createSecret(), code });
  const guessingClient = connectClient(fakeTunnel.getTargetUrl(), { extraHeaders: { 'x-forwarded-for': '127.0.0.1' } });
  expect(await tryCode(guessingClient, 'ZZZZ')).toMatchObject({ error: 'no-room' });
  expect(await tryCode(guessingClient, tv.code)).toMatchObject({ error: 'too-many' });
  expect(await connectClient(fakeTunnel.getTargetUrl()).waitForEvents('connect_error')).toEqual([['too-many']]);

  await joinRoom(tunnelUrl, { code: tv.code });
  const spoofingClient = connectClient(tunnelUrl, { extraHeaders: { 'x-forwarded-for': '192.0.2.9' } });
  expect(await spoofingClient.waitForEvents('connect_error')).toEqual([['too-many']]);
  await joinRoom(relay.url, { code: tv.code });
});

test('one address may hold 40 sockets through the tunnel, and other addresses can still join', async () => {
  const { fakeTunnel, tv } = await openTunnel();
  const connectFrom = (url: string, address: string) =>
    connectClient(url, { extraHeaders: { 'x-forwarded-for': address } });
  const clients = Array.from({ length: 40 }, () => connectFrom(fakeTunnel.getTargetUrl(), '192.0.2.1'));
  await expect.poll(() => clients.every(({ socket }) => socket.connected)).toBe(true);
  const extraClient = connectFrom(fakeTunnel.getTargetUrl(), '192.0.2.1');
  expect(await extraClient.waitForEvents('connect_error')).toEqual([['too-many']]);
  await joinRoom(fakeTunnel.getTargetUrl(), { code: tv.code }, { extraHeaders: { 'x-forwarded-for': '192.0.2.2' } });
});

test.runIf(isUnix)(
  'origins track tunnel reconnection and failure, and a phone rejoins locally with the same device id',
  async () => {
    const { fakeTunnel, relay, tv, tunnelUrl } = await openTunnel();
    const secret = createSecret();
    const { localOrigin } = await connectClient(tunnelUrl).sendRequest('join', { secret, code: tv.code });
    fakeTunnel.signal('SIGHUP');
    expect((await expectTunnel(tv, { status: 'reconnecting' })).origins[0].url).toBe(relay.url);
    fakeTunnel.signal('SIGUSR2');
    expect((await expectTunnel(tv, { status: 'open' })).origins[0].url).toBe(tunnelUrl);
    fakeTunnel.signal('SIGKILL');
    expect((await expectTunnel(tv, { status: 'failed', cause: 'lost' })).origins[0].url).toBe(relay.url);

    await expectExchange(tv, await joinRoom(localOrigin, { secret, roomId: tv.roomId }));
    const [firstJoin, secondJoin] = tv.getReceived('phone-joined');
    expect(secondJoin[1]).toBe(firstJoin[1]);
    tv.socket.emit('tunnel', true);
    await expectTunnel(tv, { status: 'open' });
  },
);

test("a tunnel phone's localOrigin follows the origin selected for the QR code", async () => {
  const fakeTunnel = await createFakeTunnel();
  const relay = await openRelay({ tunnelProgram: fakeTunnel.program });
  const harness = await TvHarness.open(Number(new URL(relay.url).port));
  onTestFinished(() => harness.close());
  // Bypass the harness's TCP proxy, because the relay offers no tunnel to a proxied TV.
  harness.proxy.url = relay.url;
  await harness.loadTv();
  harness.session.tunnel.setEnabled(true);
  await expect.poll(() => harness.session.tunnel.url).toBeDefined();
  const token = harness.session.link.joinToken;
  const ticket = { secret: createSecret(), name: 'Ada', mode: 'touch', code: harness.code, token };
  const phone = new PhoneLink({ url: harness.session.tunnel.url, ticket, socket: { rejectUnauthorized: false } });
  onTestFinished(() => phone.close());
  phone.join();
  await expect.poll(() => phone.localOrigin).toBe(relay.url);

  // A relay bound to loopback has one origin, so add a second for the TV to select.
  const secondOrigin = { url: 'http://192.0.2.7:7700', label: 'Ethernet' };
  harness.session.link.site.origins.push(secondOrigin);
  harness.session.data.updateSettings({ origin: secondOrigin.url });
  await expect.poll(() => phone.localOrigin).toBe(secondOrigin.url);
});

test.each([
  ['refuse', 'refused', 60_000],
  ['refuse-before-2026.9', 'refused', 60_000],
  ['offline', 'unreachable', 60_000],
  ['hang', 'unreachable', 500],
] as const)('tunnel program behaviour "%s" is reported with cause %s', async (behaviour, cause, timeoutMs) => {
  const { url } = await openRelay({ tunnelProgram: (await createFakeTunnel(behaviour, timeoutMs)).program });
  const tv = await hostRoom(url);
  tv.socket.emit('tunnel', true);
  expect((await expectTunnel(tv, { status: 'failed', cause })).origins).toMatchObject([{ url }]);
});

test.each<[string, RelayOptions, object]>([
  ['behind a proxy', {}, { 'x-forwarded-for': '192.0.2.1' }],
  ['on a public relay', { publicUrl: 'https://play.example' }, {}],
])('a TV %s is not offered a tunnel and cannot start one', async (_, options, extraHeaders) => {
  const states = [];
  const { url } = await openRelay({ ...options, onTunnel: (state) => states.push(state) });
  const tv = connectClient(url, { extraHeaders: { ...extraHeaders } });
  expect((await tv.sendRequest('host', { secret: createSecret() })).site).not.toHaveProperty('tunnel');
  tv.socket.emit('tunnel', true);
  await tv.sendRequest('join', 'a round trip');
  expect(states).toEqual([]);
});

test.runIf(isUnix)(
  "the tunnel ignores the user's config file, connects without UDP, and deletes its own config file",
  async () => {
    const fakeTunnel = await createFakeTunnel('udp-blocked');
    const otherService = await openRelay();
    fakeTunnel.writeUserConfig(`loglevel: error\ningress:\n  - service: ${otherService.url}\n`);
    const tv = await hostRoom((await openRelay({ tunnelProgram: fakeTunnel.program })).url);
    tv.socket.emit('tunnel', true);
    const { tunnel } = await expectTunnel(tv, { status: 'open' });
    await joinRoom(tunnel.url, { code: tv.code });

    const configDirectory = dirname(fakeTunnel.getConfigPath());
    expect(statSync(configDirectory).mode & 0o777).toBe(0o700);
    tv.socket.emit('tunnel', false);
    await expectTunnel(tv, { status: 'off' });
    expect(existsSync(configDirectory)).toBe(false);
  },
);

test.runIf(isUnix)(
  '--tunnel runs cloudflared from PATH without TUNNEL_*, prints its URL and kills it on exit',
  async () => {
    const fakeTunnel = await createFakeTunnel();
    const directory = createTempDirectory();
    const command = [fakeTunnel.program.command, ...fakeTunnel.program.args]
      .map((argument) => `"${argument}"`)
      .join(' ');
    writeFileSync(join(directory, 'cloudflared'), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
    const relay = launchRelay(['--no-open', '--tunnel'], {
      PATH: directory,
      TUNNEL_NAME: 'office',
      TUNNEL_LOGLEVEL: 'error',
    });
    await expect.poll(() => relay.output.stdout).toMatch(/Tunnel +https:\/\/127\.0\.0\.1:\d+\/join/);
    expect(await relay.stop('SIGTERM')).toBe(0);
    await fakeTunnel.waitForExit();
  },
);

test('--tunnel without cloudflared prints installation instructions and still serves locally', async () => {
  const relay = launchRelay(['--no-open', '--tunnel'], { PATH: createTempDirectory() });
  await expect.poll(() => relay.output.stderr).toMatch(/^swingcast: the tunnel needs cloudflared.*brew.*winget.*\n$/);
  await hostRoom(/http:\/\/[\d.:]+/.exec(relay.output.stdout)![0]);
});
