import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { connectClient, createSecret, createTempDirectory, openRelay, sendRawRequest } from './relay.fixture.ts';

const PROTECTED_PATHS = ['/songs', '/songs/a.mp3', '/saved-copy', '/metrics'];

function createSongDirectory(files = { 'a.mp3': 'audio' }) {
  const directory = createTempDirectory();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return directory;
}

/** A browser with a cookie jar. A page that is opened by host name is not paired, even on the relay's machine. */
class ScreenClient {
  cookie = '';

  constructor(relay, hostName = 'tv.test') {
    this.relay = relay;
    this.hostName = hostName;
  }

  get headers() {
    const host = `${this.hostName}:${this.relay.httpPort}`;
    return { host, origin: `http://${host}`, cookie: this.cookie };
  }

  async sendCommand(command, headers = {}) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const options = { method: 'POST', headers: { ...this.headers, ...headers }, agent: false };
    request(`${this.relay.url}/pairing`, options, resolve).on('error', reject).end(JSON.stringify(command));
    const response = await promise;
    this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
    const body = await text(response);
    return response.statusCode === 200 ? JSON.parse(body) : response.statusCode;
  }

  getStatusCodes(paths = PROTECTED_PATHS) {
    return Promise.all(paths.map(async (path) => (await sendRawRequest(this.relay.url, path, this.headers)).status));
  }

  async getSite() {
    const client = connectClient(this.relay.url, { extraHeaders: this.headers });
    return (await client.sendRequest('host', { secret: createSecret() })).site;
  }
}

test('an unpaired screen gets no song, profile, metric or tunnel until it enters the code', async () => {
  const options = { songs: createSongDirectory(), dataDir: createTempDirectory() };
  const screen = new ScreenClient(await openRelay(options));
  expect(await screen.getStatusCodes()).toEqual([403, 403, 403, 403]);
  const site = await screen.getSite();
  expect([site.isPaired, site.tunnel, site.keepsCopy]).toEqual([false, undefined, undefined]);
  expect(await screen.sendCommand({ type: 'code', code: '' })).toMatchObject({ isPaired: false, error: 'wrong-code' });

  expect(await screen.sendCommand({ type: 'code', code: screen.relay.pairingCode })).toMatchObject({ isPaired: true });
  await screen.relay.close();
  screen.relay = await openRelay(options);
  expect(await screen.getStatusCodes()).toEqual([200, 200, 204, 200]);
  expect(await screen.getSite()).toMatchObject({ isPaired: true, tunnel: { status: 'off' }, keepsCopy: true });
  expect(readFileSync(join(options.dataDir, 'paired-screens.txt'), 'utf8')).not.toContain(screen.cookie.split('=')[1]);
});

test("ignores an unpaired TV's request for the tunnel", async () => {
  const tunnelStates = [];
  const relay = await openRelay({ onTunnel: (state) => tunnelStates.push(state) });
  const client = connectClient(relay.url, { extraHeaders: new ScreenClient(relay).headers });
  await client.sendRequest('host', { secret: createSecret() });
  client.socket.emit('tunnel', true);
  await client.sendRequest('host', { secret: createSecret() });
  expect(tunnelStates).toEqual([]);
});

test('only a paired screen approves a request, and unpairing revokes it', async () => {
  const relay = await openRelay();
  const [tv, laptop] = [new ScreenClient(relay), new ScreenClient(relay, '127.0.0.1')];
  const { requestId } = await tv.sendCommand({ type: 'request' });
  for (const command of [{ type: 'approve', requestId }, { type: 'unpair-all' }])
    expect(await tv.sendCommand(command)).toBe(403);
  expect(await laptop.sendCommand({ type: 'approve', requestId }, { origin: 'http://other.test' })).toBe(403);
  expect(await laptop.sendCommand({ type: 'approve', requestId: 'none' })).toMatchObject({
    error: 'no-request',
    pendingRequestIds: [requestId],
  });
  expect(await tv.getStatusCodes(['/saved-copy'])).toEqual([403]);
  expect(await laptop.sendCommand({ type: 'approve', requestId })).toMatchObject({ screenCount: 1 });
  expect(await tv.getStatusCodes(['/saved-copy'])).toEqual([204]);
  await laptop.sendCommand({ type: 'unpair-all' });
  expect(await tv.getStatusCodes(['/saved-copy'])).toEqual([403]);
});

test('refuses even the right code after ten wrong ones, and rejects a malformed command', async () => {
  const screen = new ScreenClient(await openRelay());
  for (let count = 0; count < 10; count += 1) await screen.sendCommand({ type: 'code', code: 'wrong' });
  const status = await screen.sendCommand({ type: 'code', code: screen.relay.pairingCode });
  expect(status).toMatchObject({ isPaired: false, error: 'too-many' });
  for (const command of [null, { type: 'code' }, { type: 'code', code: '1'.repeat(500) }])
    expect(await screen.sendCommand(command)).toBe(400);
});

test('publicSongs and publicMetrics open those routes, and never the saved copy', async () => {
  const relay = await openRelay({ songs: createSongDirectory(), publicSongs: true, publicMetrics: true });
  expect(await new ScreenClient(relay).getStatusCodes()).toEqual([200, 200, 403, 200]);
});

test('a request through a proxy on the same machine is not paired', async () => {
  const relay = await openRelay({ songs: createSongDirectory(), publicUrl: 'https://play.example' });
  for (const path of ['/songs', '/metrics'])
    expect((await sendRawRequest(relay.url, path, { 'x-forwarded-for': '203.0.113.7' })).status).toBe(403);
});

test("refuses a public name that begins with the machine's host name", async () => {
  const relay = await openRelay({ songs: createSongDirectory() });
  const screen = new ScreenClient(relay, `${hostname().split('.')[0]}.any-site.com`);
  expect(await screen.getStatusCodes()).toEqual([421, 421, 421, 421]);
});

test('lists and serves a zip only if it is mostly music', async () => {
  const createZip = (sizes) => zipSync(Object.fromEntries(sizes.map(([name, size]) => [name, new Uint8Array(size)])));
  const files = {
    'album.zip': createZip(Object.entries({ '1.flac': 900, 'cover.jpg': 300, 'notes.txt': 50 })),
    'pack.zip': createZip(Object.entries({ 'a/a.sm': 10, 'a/a.ogg': 100, 'a/video.avi': 900 })),
    'tax.zip': createZip(Object.entries({ 'return.pdf': 900, 'voicemail.mp3': 100 })),
    'photos.zip': createZip(Object.entries({ '1.jpg': 900, 'memo.m4a': 100 })),
    'damaged.zip': 'not a zip',
  };
  const { url } = await openRelay({ songs: createSongDirectory(files) });
  const { songs } = await (await fetch(`${url}/songs`)).json();
  expect(songs.map(({ path }) => path).sort()).toEqual(['album.zip', 'pack.zip']);
  const responses = await Promise.all(Object.keys(files).map((name) => sendRawRequest(url, `/songs/${name}`)));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 404, 404, 404]);
});
