import { existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import {
  createTempDirectory,
  expectExchange,
  getMetric,
  hostRoom,
  joinRoom,
  openRelay,
  sendRawRequest,
} from './relay.fixture.ts';

const SCRIPT = 'console.log("rally");\n'.repeat(200);

function createDirectoryWithFiles(files: Record<string, string | Buffer>) {
  const directory = createTempDirectory();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  return directory;
}

const listOpenFiles = () =>
  readdirSync('/proc/self/fd')
    .map((name) => `/proc/self/fd/${name}`)
    .filter((link) => existsSync(link))
    .map((link) => readlinkSync(link));

const getJson = async (url: string, path: string) => JSON.parse(String((await sendRawRequest(url, path)).body));

describe('static pages', () => {
  function openRelayWithPages(fontBytes = 0) {
    const directory = createDirectoryWithFiles({
      'private.js': 'private',
      'tv/index.html': 'tv',
      'tv/assets/main-1a2b.js': SCRIPT,
      'tv/assets/main-1a2b.js.br': brotliCompressSync(SCRIPT),
      'tv/assets/main-1a2b.js.gz': gzipSync(SCRIPT),
      'tv/assets/long.woff2': Buffer.alloc(fontBytes),
      'phone/join.html': 'join',
      'phone/join.de.html': 'beitreten',
      'phone/play.html': 'play',
      'phone/diagnostics.html': 'diagnostics',
    });
    return openRelay({ pages: { tv: join(directory, 'tv'), phone: join(directory, 'phone') } });
  }

  test('are served at their short paths with a strict CSP and no-cache', async () => {
    const { url, httpPort } = await openRelayWithPages();
    const paths = {
      '/': 'tv',
      '/join?room=BCDF': 'join',
      '/join/': 'join',
      '/play': 'play',
      '/diagnostics': 'diagnostics',
    };
    for (const [path, text] of Object.entries(paths)) {
      const { body, headers } = await sendRawRequest(url, path);
      expect(String(body)).toBe(text);
      expect(headers).toMatchObject({ 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' });
      expect(headers['content-security-policy']).toMatch(
        new RegExp(`^default-src 'self';.* wss://127.0.0.1:${httpPort}`),
      );
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
      expect(headers).not.toHaveProperty('strict-transport-security');
    }
  });

  test.each([
    ['/join', 'de-AT, en;q=0.5', 'beitreten'],
    ['/join', 'fi, en;q=0.2, de;q=0.5', 'beitreten'],
    ['/join', 'en-GB, de;q=0.5', 'join'],
    ['/join', 'de;q=0, ../de, *', 'join'],
    ['/play', 'de', 'play'],
  ])('follow Accept-Language where a translation exists: %s for "%s"', async (path, acceptHeader, text) => {
    const { url } = await openRelayWithPages();
    const { body, headers } = await sendRawRequest(url, path, { 'accept-language': acceptHeader });
    expect(String(body)).toBe(text);
    expect(headers.vary).toBe('Accept-Encoding, Accept-Language');
  });

  test.each([
    ['gzip, deflate, br', 'br', brotliDecompressSync],
    ['gzip, deflate', 'gzip', gunzipSync],
    ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
    ['', undefined, (body: Buffer) => body],
  ])(
    'are compressed for "%s", and hashed assets are cached as immutable',
    async (acceptHeader, encoding, decompress) => {
      const { url } = await openRelayWithPages();
      const { body, headers } = await sendRawRequest(url, '/assets/main-1a2b.js', { 'accept-encoding': acceptHeader });
      expect(headers['content-encoding']).toBe(encoding);
      expect(headers).toMatchObject({
        vary: 'Accept-Encoding',
        'cache-control': 'public, max-age=31536000, immutable',
      });
      expect(headers['content-type']).toBe('text/javascript; charset=utf-8');
      expect(String(decompress(body))).toBe(SCRIPT);
    },
  );

  test('ignore the Range header', async () => {
    const { url } = await openRelayWithPages();
    expect(await sendRawRequest(url, '/join', { range: 'bytes=3-1' })).toMatchObject({
      status: 200,
      body: Buffer.from('join'),
    });
  });

  test.runIf(process.platform === 'linux')('have their file descriptor closed when the client aborts', async () => {
    const { url } = await openRelayWithPages(20e6);
    const countOpenDescriptors = () => listOpenFiles().filter((path) => path.endsWith('long.woff2')).length;
    const response = await fetch(`${url}/assets/long.woff2`);
    expect(countOpenDescriptors()).toBe(1);
    await response.body!.cancel();
    await expect.poll(() => countOpenDescriptors()).toBe(0);
  });

  test('reject path traversal, missing files, malformed paths and POST', async () => {
    const { url } = await openRelayWithPages();
    for (const path of [
      '/../private.js',
      '/%2e%2e/private.js',
      '/phone/..%2fprivate.js',
      '/assets',
      '/assets/old.js',
      '/%00',
    ]) {
      expect((await sendRawRequest(url, path)).status, path).toBe(404);
    }
    expect((await sendRawRequest(url, '/%zz')).status).toBe(400);
    expect((await sendRawRequest(url, '/', {}, 'POST')).status).toBe(405);
  });
});

describe('/songs', () => {
  const SONGS = ['A.MP3', 'Pack/夜 #1 100%.Ogg', 'Pack/deep/steps.SM', '...Ready.flac', 'set.osz'];

  function openRelayWithSongs() {
    const directory = createDirectoryWithFiles({
      ...Object.fromEntries(SONGS.map((path) => [`songs/${path}`, path])),
      'songs/empty.wav': '',
      'songs/notes.txt': 'private',
      'songs/._A.MP3': 'private',
      'songs/.hidden/b.mp3': 'private',
      'songs-private/c.mp3': 'private',
    });
    const songs = join(directory, 'songs');
    symlinkSync(join(directory, 'songs-private/c.mp3'), join(songs, 'out.mp3'));
    symlinkSync(join(directory, 'songs-private'), join(songs, 'elsewhere'));
    symlinkSync(join(songs, 'notes.txt'), join(songs, 'disguised.mp3'));
    symlinkSync(songs, join(songs, 'loop'));
    symlinkSync(songs, join(directory, 'link'));
    return openRelay({ songs: join(directory, 'link') });
  }

  test('lists and serves files from every subdirectory, with any letter case or script in their names', async () => {
    const { url } = await openRelayWithSongs();
    const { songs } = await getJson(url, '/songs');
    expect(new Set(songs.map(({ path }) => path))).toEqual(new Set([...SONGS, 'empty.wav']));
    for (const { path, bytes, modifiedMs } of songs) {
      const { body } = await sendRawRequest(url, `/songs/${path.split('/').map(encodeURIComponent).join('/')}`);
      expect([String(body), body.length]).toEqual([path === 'empty.wav' ? '' : path, bytes]);
      expect(modifiedMs).toBeGreaterThan(0);
    }
  });

  test('returns 404 for files outside the directory, hidden files and non-song files', async () => {
    const { url } = await openRelayWithSongs();
    const outsidePaths = [
      '../songs-private/c.mp3',
      '..%2fsongs-private%2fc.mp3',
      '..%5csongs-private%5cc.mp3',
      'out.mp3',
      'elsewhere/c.mp3',
    ];
    for (const path of [
      ...outsidePaths,
      'notes.txt',
      'disguised.mp3',
      '._A.MP3',
      '.hidden/b.mp3',
      'Pack',
      'notes.txt%00.mp3',
      '',
    ]) {
      expect((await sendRawRequest(url, `/songs/${path}`)).status, path).toBe(404);
    }
  });

  test('is empty when no songs directory is configured', async () => {
    const { url } = await openRelay();
    expect(await getJson(url, '/songs')).toEqual({ songs: [] });
    expect((await sendRawRequest(url, '/songs/a.mp3')).status).toBe(404);
  });
});

describe('/site', () => {
  const createIpv4Interface = (address: string) => [{ address, family: 'IPv4' as const, internal: false }];

  test('lists only the bound address when host is set', async () => {
    const { url, httpsPort } = await openRelay({ interfaces: () => ({ wlan0: createIpv4Interface('192.168.1.9') }) });
    expect(await getJson(url, '/site')).toEqual({
      origins: [{ url, label: '127.0.0.1' }],
      httpsPort,
      selfSigned: true,
      home: true,
    });
  });

  test('has no httpsPort and is not selfSigned with an HTTPS publicUrl', async () => {
    const { url, httpsPort } = await openRelay({ publicUrl: 'https://play.example' });
    const origins = [{ url: 'https://play.example', label: 'play.example' }];
    expect(await getJson(url, '/site')).toEqual({ origins, httpsPort: null, selfSigned: false, home: false });
    expect(httpsPort).toBeNull();
  });
});

test('metrics count sockets, rooms and messages', async () => {
  const { url } = await openRelay();
  const tv = await hostRoom(url);
  await expectExchange(tv, await joinRoom(url, { code: tv.code }));
  const names = ['sockets', 'rooms', 'messages_total{to="tv"}', 'messages_total{to="phone"}'];
  expect(await Promise.all(names.map((name) => getMetric(url, `swingcast_${name}`)))).toEqual([2, 1, 1, 1]);
});
