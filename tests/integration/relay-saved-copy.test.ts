import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RelayOptions } from '@swingcast/relay/server/options';
import { expect, onTestFinished, test } from 'vitest';
import { connectClient, createSecret, createTempDirectory, openRelay, sendRawRequest } from './relay.fixture.ts';
import { startTcpProxy } from './tcp-proxy.fixture.ts';

const SAMPLE_BACKUP = readFileSync(new URL('../contract/samples/backup-1.json', import.meta.url), 'utf8');

const createEntry = (number: number) => ({ id: String(number).padStart(32, 'a'), atMs: number, name: 'Zoë 😀' });
const createBackup = (...numbers: number[]) =>
  JSON.stringify({ format: 'swingcast-backup', version: 2, entries: numbers.map(createEntry) });

async function openBackupClient(options: RelayOptions = {}) {
  const dataDir = options.dataDir ?? createTempDirectory();
  const relay = await openRelay({ ...options, dataDir });
  const sendRequest = (method: string, body?: string) =>
    fetch(`${relay.url}/saved-copy`, { method, body, headers: { origin: relay.url } });
  return {
    ...relay,
    dataDir,
    sendRequest,
    file: join(dataDir, 'swingcast.db'),
    sync: async (request) => (await sendRequest('POST', JSON.stringify(request))).json(),
    saveBackup: async (backup: string) => (await sendRequest('PUT', backup)).status,
    readBackup: async () => (await sendRequest('GET')).text(),
  };
}

test('stores the union of all backups in an owner-only file that persists across restarts', async () => {
  const firstClient = await openBackupClient();
  expect((await firstClient.sendRequest('GET')).status).toBe(204);
  for (const backup of [createBackup(1, 2), createBackup(), createBackup(1), createBackup(3)])
    expect(await firstClient.saveBackup(backup)).toBe(204);
  await firstClient.close();
  expect(await (await openBackupClient({ dataDir: firstClient.dataDir })).readBackup()).toBe(createBackup(1, 2, 3));
  expect(statSync(firstClient.file).mode & 0o077).toBe(process.platform === 'win32' ? 0o066 : 0);
});

test('rejects a malformed or newer backup, a malformed sync request and DELETE without changing the copy', async () => {
  const { saveBackup, readBackup, sendRequest } = await openBackupClient();
  await saveBackup(createBackup(1));
  const invalidEntries = createBackup(2).replace(']', ',{"id":"short"}]');
  for (const body of ['', 'null', '{}', invalidEntries, '{"format":"swingcast-backup","version":9}']) {
    expect([await saveBackup(body), (await sendRequest('POST', body)).status]).toEqual([400, 400]);
  }
  expect((await sendRequest('DELETE')).status).toBe(405);
  expect(await readBackup()).toBe(createBackup(1));
});

test('a sync request with IDs returns the entries that each side lacks', async () => {
  const { sync } = await openBackupClient();
  const [first, second, third] = [1, 2, 3].map(createEntry);
  const { digest } = await sync({ entries: [first, second] });
  expect(await sync({ entries: [], ids: [second.id, third.id] })).toEqual({
    digest,
    entries: [first],
    missingIds: [third.id],
  });
  expect((await sync({ entries: [third] })).digest).not.toBe(digest);
});

test('migrates a version 1 copy once, and leaves its file unchanged', async () => {
  const dataDir = createTempDirectory();
  writeFileSync(join(dataDir, 'swingcast-backup.json'), SAMPLE_BACKUP);
  for (let startCount = 0; startCount < 2; startCount += 1) {
    const { readBackup, saveBackup, close } = await openBackupClient({ dataDir });
    expect(JSON.parse(await readBackup()).entries).toMatchObject([
      { type: 'baseline', store: JSON.parse(SAMPLE_BACKUP).store },
    ]);
    expect(await saveBackup(SAMPLE_BACKUP)).toBe(204);
    await close();
  }
  expect(readFileSync(join(dataDir, 'swingcast-backup.json'), 'utf8')).toBe(SAMPLE_BACKUP);
});

test('writes a dated backup, retains the latest 30, and rebuilds a corrupt database from them', async () => {
  const { saveBackup, close, dataDir, file } = await openBackupClient();
  const backupDirectory = join(dataDir, 'backups');
  await saveBackup(createBackup(1, 2));
  mkdirSync(backupDirectory);
  for (let year = 1970; year < 2010; year += 1)
    writeFileSync(join(backupDirectory, `swingcast-backup-${year}-01-01.json`), '');
  await close();
  const fileNames = readdirSync(backupDirectory).sort();
  expect([fileNames.length, readFileSync(join(backupDirectory, fileNames.at(-1)), 'utf8')]).toEqual([
    30,
    createBackup(1, 2),
  ]);

  writeFileSync(file, 'corrupt'.repeat(1000));
  expect(await (await openBackupClient({ dataDir })).readBackup()).toBe(createBackup(1, 2));
  expect(readdirSync(dataDir).filter((name) => name.includes('corrupt'))).toHaveLength(1);
});

test('rejects an oversized backup by Content-Length, and reports a file system error', async () => {
  const { url, sendRequest, file } = await openBackupClient();
  const oversizedResponse = await sendRawRequest(
    url,
    '/saved-copy',
    { origin: url, 'content-length': '64000001' },
    'PUT',
  );
  expect(oversizedResponse.status).toBe(413);
  mkdirSync(file);
  expect(await (await sendRequest('PUT', createBackup(1))).text()).toContain('it is a directory');
});

test('returns 403 for other origins, proxied requests and hosted relays, and omits keepsCopy for their TVs', async () => {
  const { url, httpPort, saveBackup, readBackup } = await openBackupClient();
  await saveBackup(createBackup(1));
  const proxy = await startTcpProxy(httpPort);
  onTestFinished(() => proxy.close());
  const hostedRelay = await openRelay({ publicUrl: 'https://play.example' });
  const forbiddenRequests: [string, Record<string, string>][] = [
    [url, {}],
    [url, { origin: 'http://127.0.0.1:1' }],
    [url, { origin: 'null', referer: url }],
    [url, { referer: 'https://other.example/' }],
    [url, { origin: url, 'x-forwarded-for': '127.0.0.1' }],
    [proxy.url, { origin: proxy.url }],
    [hostedRelay.url, { origin: hostedRelay.url }],
  ];
  for (const [baseUrl, headers] of forbiddenRequests) {
    for (const method of ['GET', 'PUT', 'POST']) {
      expect((await sendRawRequest(baseUrl, '/saved-copy', headers, method)).status, JSON.stringify(headers)).toBe(403);
    }
  }
  expect(await readBackup()).toBe(createBackup(1));

  const isBackupOffered = async (baseUrl: string) =>
    (await connectClient(baseUrl).sendRequest('host', { secret: createSecret() })).site.keepsCopy;
  expect(await Promise.all([url, proxy.url, hostedRelay.url].map(isBackupOffered))).toEqual([
    true,
    undefined,
    undefined,
  ]);
});
