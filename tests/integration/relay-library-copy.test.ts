import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory, openRelay } from './relay.fixture.ts';

async function openCopyClient(options = {}) {
  const dataDir = createTempDirectory();
  const { url } = await openRelay({ ...options, dataDir });
  const sendRequest = (method, name, body?, origin = url) =>
    fetch(`${url}/saved-copy/songs/${name}`, { method, body, headers: { origin } });
  return { dataDir, sendRequest, listFiles: async () => (await sendRequest('GET', '')).json() };
}

test('stores an owner-only song file, never overwrites it, and deletes it', async () => {
  const { dataDir, sendRequest, listFiles } = await openCopyClient();
  const name = 'song-a-5.audio';
  expect([await listFiles(), readdirSync(dataDir).includes('added-songs')]).toEqual([[], false]);
  for (const content of ['first', 'other']) expect((await sendRequest('PUT', name, content)).status).toBe(204);
  expect([await listFiles(), await (await sendRequest('GET', name)).text()]).toEqual([[name], 'first']);
  expect(statSync(join(dataDir, 'added-songs', name)).mode & 0o077).toBe(0);
  await sendRequest('DELETE', name);
  expect([await listFiles(), (await sendRequest('GET', name)).status]).toEqual([[], 404]);
});

test('rejects any other file name, another origin, and every request to a hosted relay', async () => {
  const { sendRequest, listFiles } = await openCopyClient();
  for (const name of ['..%2Fswingcast.db', 'song-a.html', 'song-a/b.json', ''])
    expect((await sendRequest('PUT', name, 'x')).status).toBe(400);
  expect((await sendRequest('PUT', 'song-a.json', 'x', 'http://example.test')).status).toBe(403);
  expect(await listFiles()).toEqual([]);
  const hostedClient = await openCopyClient({ publicUrl: 'https://example.test' });
  expect((await hostedClient.sendRequest('GET', '')).status).toBe(403);
});
