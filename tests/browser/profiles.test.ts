import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

function countPersistCalls() {
  window.persistCallCount = 0;
  StorageManager.prototype.persist = async () => Boolean((window.persistCallCount += 1));
}

let room, tv, ada;
beforeAll(async () => {
  // A proxied relay has no saved copy, so only the export can restore the data.
  room = await startBrowserFixture({
    relay: { trustProxy: true },
    tv: { prepare: (page) => page.addInitScript(countPersistCalls) },
  });
  tv = room.tv;
  ada = await room.join('Ada');
});
afterAll(() => room.close());

const readStoreText = () => tv.page.evaluate(() => localStorage.getItem('swingcast.store'));

async function openSavedData() {
  await tv.click('Settings');
  await tv.click('Saved data');
}

async function importFile(file) {
  const [chooser] = await Promise.all([tv.page.waitForEvent('filechooser'), tv.click('Import a file')]);
  await chooser.setFiles(file);
}

test('a profile requests persistent storage at its first result, and survives export, clearing and import', async () => {
  await ada.tap('Profile');
  for (const label of ['My character', 'Mouth', 'Whiskers', 'Done']) await ada.tap(label);
  await ada.getButton('My character').waitFor();
  await saveScreenshot(ada, 'phone-profile');
  await ada.tap('Done');
  expect(await tv.page.evaluate('persistCallCount')).toBe(0);
  await ada.tap('Rally');
  await ada.setStepper('Level', 'Gentle');
  await ada.tap('Start');
  await tv.waitForFirstFrames();
  for (const label of ['Hard lob', 'Pause', 'End the match', 'Yes, end it', 'All games']) await ada.tap(label);
  const { profiles } = await tv.readSavedData();
  expect(profiles).toMatchObject([
    { name: 'Ada', character: { mouth: 'whiskers' }, records: [{ game: 'rally', bestScore: 1 }] },
  ]);
  await expect.poll(() => tv.page.evaluate('persistCallCount')).toBe(1);
  await openSavedData();
  const backup = await tv.downloadFile('Export everything');
  expect(backup.text).not.toContain('secret');

  await tv.page.goto(`${room.origin}/healthz`);
  await tv.clearSiteData();
  await ada.page.getByText(/TV/).first().waitFor();
  await tv.page.goto(room.origin);
  await ada.join(await tv.scanQrCode(), 'Ada', 'touch');
  await openSavedData();
  await importFile({
    name: 'broken.json',
    mimeType: 'application/json',
    buffer: Buffer.from(backup.text.slice(0, 200)),
  });
  await tv.page.getByText(/broken.json was not imported/i).waitFor();
  const [{ id: newProfileId }] = (await tv.readSavedData()).profiles;
  await importFile(backup.path);
  await tv.page.getByText('Imported 1 profile').waitFor();
  const [mergedProfile, ...otherProfiles] = (await tv.readSavedData()).profiles;
  expect(new Set([mergedProfile.id, ...mergedProfile.formerIds])).toEqual(new Set([profiles[0].id, newProfileId]));
  expect([{ ...mergedProfile, formerIds: [] }, ...otherProfiles]).toEqual(profiles);

  for (const label of ['Profile', 'Your records']) await ada.tap(label);
  await expect.poll(() => ada.page.locator('.record-card dl div').first().textContent()).toMatch(/^\s*Best\s*1\s*$/);
  await saveScreenshot(ada, 'phone-records');
  for (const label of ['Back', 'Done']) await ada.tap(label);
  await tv.evaluateShell((shell) => shell.navigateHome());
  await ada.getButton('Rally').waitFor();
});

test('a store from a newer version shows a message and is not overwritten by play', async () => {
  const newerStoreText = JSON.stringify({ format: 'swingcast-store', version: 99, unknownField: true });
  await tv.page.evaluate((text) => localStorage.setItem('swingcast.store', text), newerStoreText);
  await tv.page.reload();
  await tv.page.getByText(/from a newer Swingcast/).waitFor();
  await saveScreenshot(tv, 'storage-newer');
  for (const label of ['Rally', 'Start', 'Hard lob', 'Pause', 'End the match', 'Yes, end it', 'All games'])
    await ada.tap(label);
  expect(await readStoreText()).toBe(newerStoreText);
  expect(room.errors).toEqual([]);
});

test('a version 1 song library opens, and its song plays', async () => {
  const library = JSON.parse(readFileSync(new URL('../contract/samples/music-1.json', import.meta.url), 'utf8'));
  await tv.page.evaluate(async ({ name, version, tables }) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [table, rows] of Object.entries(tables)) {
        const store = request.result.createObjectStore(table);
        for (const [key, row] of Object.entries(rows)) store.put(row, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, library);
  await ada.tap('Rhythm Rail');
  await ada.setStepper('Song', 'First Ride');
  await ada.tap('Start');
  await tv.waitUntil((match) => match.game.meta.id === 'rhythm');
  expect(await tv.evaluateMatch((match) => JSON.stringify(match.setup.content))).toContain('First Ride');
});
