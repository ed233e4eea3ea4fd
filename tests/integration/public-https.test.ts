import { parseTrustedProxies } from '@swingcast/relay/server/trusted-proxies';
import { expect, test } from 'vitest';
import { createRenewableCertificate, getServedFingerprint } from './certificate.fixture.ts';
import { expectExchange, hostRoom, joinRoom, openRelay, sendRawRequest } from './relay.fixture.ts';

const PUBLIC_URL = 'https://play.example.com';
const PUBLIC_HOST = { host: 'play.example.com' };
/** Creating a symbolic link needs a privilege on Windows. */
const isUnix = process.platform !== 'win32';

async function openPublicRelay(options = {}) {
  const certificate = await createRenewableCertificate();
  return { ...(await openRelay({ publicUrl: PUBLIC_URL, tls: certificate.paths, ...options })), certificate };
}

test.runIf(isUnix)('the HTTP port of a public HTTPS relay redirects to publicUrl and refuses sockets', async () => {
  const { url } = await openPublicRelay();
  for (const path of ['/', '/join?room=BCDF', '//other.example', '/socket.io/?EIO=4&transport=polling']) {
    const expectedResponse = { status: 301, headers: { location: PUBLIC_URL + path } };
    expect(await sendRawRequest(url, path, PUBLIC_HOST)).toMatchObject(expectedResponse);
  }
  expect((await sendRawRequest(url, '*', { host: 'other.example' }, 'OPTIONS')).headers.location).toBe(
    `${PUBLIC_URL}/`,
  );
  const upgradeHeaders = { ...PUBLIC_HOST, connection: 'upgrade', upgrade: 'websocket' };
  expect((await sendRawRequest(url, '/socket.io/?EIO=4&transport=websocket', upgradeHeaders)).status).toBe(403);
  expect((await sendRawRequest(url, '/healthz', PUBLIC_HOST)).status).toBe(200);
  expect((await sendRawRequest(url, '/')).status).toBe(200);
});

test.runIf(isUnix).each([
  ['from a trusted proxy', { trustProxy: true }, 200],
  ['from a peer that trustProxy does not name', { trustProxy: parseTrustedProxies('192.0.2.1') }, 301],
  ['to a relay without a certificate', { tls: undefined }, 200],
  ['to a relay with an HTTP publicUrl', { publicUrl: 'http://play.example.com' }, 200],
])('responds to an HTTP request %s', async (_, options, expectedStatus) => {
  const { url } = await openPublicRelay(options);
  expect((await sendRawRequest(url, '/join', PUBLIC_HOST)).status).toBe(expectedStatus);
});

test.runIf(isUnix)('loads a renewed certificate once its key matches, and keeps open connections', async () => {
  const logEntries = [];
  const { secureUrl, certificate } = await openPublicRelay({
    log: (_, event, fields) => event.startsWith('certificate-') && logEntries.push({ event, ...fields }),
  });
  const tv = await hostRoom(secureUrl);
  const phone = await joinRoom(secureUrl, { code: tv.code });

  const renewal = await certificate.issueCertificate();
  renewal.installFile('cert');
  const expectedFailure = { event: 'certificate-failed', cause: expect.stringContaining('does not match') };
  await expect.poll(() => logEntries).toEqual([expectedFailure]);
  expect(await getServedFingerprint(secureUrl)).toBe(certificate.initialFingerprint);

  renewal.installFile('key');
  await expect.poll(() => logEntries).toEqual([expectedFailure, { event: 'certificate-reloaded' }]);
  expect(await getServedFingerprint(secureUrl)).toBe(renewal.fingerprint);
  await expectExchange(tv, phone);
});
