// The TV's page and a home relay's copy, when one of them is stale or large.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serializeBackup } from '@swingcast/display/store/backup';
import { addPlayer, getMatchCounts, loadStore } from '@swingcast/display/store/store.fixture';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory } from '../integration/relay.fixture.ts';
import { startBrowserFixture } from './support/browser-fixture.ts';

async function openRoom(relayOptions = {}) {
  const room = await startBrowserFixture({ relay: relayOptions });
  onTestFinished(() => room.close());
  return room;
}

const readMatchCounts = async (tv) => getMatchCounts({ data: await tv.readSavedData() });

const appendChanges = ({ page }, ...changes) =>
  page.evaluate((values) => {
    for (const change of values) document.querySelector('tv-page').tv.session.dependencies.store.append(change);
  }, changes);

async function openPage({ page }, url) {
  await page.goto(url);
  await page.locator('tv-page main').waitFor();
}

test('neither the stale store of another origin nor an old export undoes a result or a rename', async () => {
  const room = await openRoom();
  const { tv } = room;
  const readCopy = async () => (await fetch(`${room.origin}/saved-copy`, { headers: { origin: room.origin } })).text();
  const store = await loadStore();
  const profileId = addPlayer(store, 'Adda', 'phone', 1);
  const exportPath = join(createTempDirectory(), 'old-export.json');
  writeFileSync(exportPath, serializeBackup(store.entries));
  await tv.dropFiles(exportPath);
  await expect.poll(readCopy).toContain('Adda');

  const { httpsPort } = await (await fetch(`${room.origin}/site`)).json();
  await openPage(tv, `https://127.0.0.1:${httpsPort}/`);
  await expect.poll(() => readMatchCounts(tv)).toEqual({ Adda: 1 });
  const { versus, results } = store.entries.at(-1);
  const rename = { type: 'update-profile', profileId, changes: { name: 'Ada' } };
  await appendChanges(tv, { type: 'result', versus, results }, rename);
  await expect.poll(readCopy).toContain('update-profile');

  await openPage(tv, room.origin);
  await expect.poll(() => readMatchCounts(tv)).toEqual({ Ada: 2 });
  await tv.dropFiles(exportPath);
  await tv.page.getByText(/Imported/).waitFor();
  const otherTv = await room.openTv();
  await otherTv.click('Open a separate room');
  for (const screen of [tv, otherTv]) await expect.poll(() => readMatchCounts(screen)).toEqual({ Ada: 2 });
  expect(room.errors).toEqual([]);
});

test('a version 1 copy with 1,001 profiles is restored, and its export is imported on a hosted TV', async () => {
  const store = await loadStore();
  for (let index = 0; index < 1001; index += 1) addPlayer(store, `Player ${index}`, `phone ${index}`, index);
  const dataDir = createTempDirectory();
  const backup = { format: 'swingcast-backup', version: 1, store: store.data };
  writeFileSync(join(dataDir, 'swingcast-backup.json'), JSON.stringify(backup));
  const { tv } = await openRoom({ dataDir });
  await expect.poll(() => readMatchCounts(tv)).toEqual(getMatchCounts(store));
  for (const label of ['Settings', 'Saved data']) await tv.click(label);
  const { path } = await tv.downloadFile('Export everything');

  const hostedRoom = await openRoom({ trustProxy: true });
  await hostedRoom.tv.dropFiles(path);
  await expect.poll(() => readMatchCounts(hostedRoom.tv)).toEqual(getMatchCounts(store));
});
