import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory } from '../integration/relay.fixture.ts';
import { findFreePort } from '../integration/relay-process.fixture.ts';
import { createFakeTunnel } from '../integration/tunnel.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

async function openRoom(relayOptions) {
  const room = await startBrowserFixture({ relay: relayOptions });
  onTestFinished(() => room.close());
  return room;
}

test('the TV enables the tunnel, and when the tunnel exits a phone regains its seat over the local network', async () => {
  const fakeTunnel = await createFakeTunnel();
  const room = await openRoom({ tunnelProgram: fakeTunnel.program });
  const { tv } = room;
  for (const name of ['Settings', 'Internet link']) await tv.click(name);
  await tv.getHeading('Internet link').waitFor();
  await saveScreenshot(tv, 'tunnel-off');
  await tv.click('Turn it on');
  await tv.page.getByText('The link is on.', { exact: true }).waitFor();
  await saveScreenshot(tv, 'tunnel-on');
  await tv.click('Back');
  await tv.getHeading('Settings').waitFor();
  await tv.click('Back');
  await tv.getHeading('Your phone is the controller').waitFor();
  expect(await tv.scanQrCode()).toMatch(/^https:\/\/127\.0\.0\.1:\d+\/join\?t=/);

  const ada = await room.join('Ada', 'motion');
  expect(ada.page.url()).toMatch(/^https:/);
  const noticeShown = tv.page.getByText('The internet link broke.').waitFor();
  fakeTunnel.signal('SIGKILL');
  await noticeShown;
  await saveScreenshot(tv, 'tunnel-lost');
  expect(await tv.scanQrCode()).toContain(`${room.origin}/join?t=`);

  const localLink = ada.page.getByRole('link', { name: 'Play over Wi-Fi' });
  await localLink.waitFor();
  await saveScreenshot(ada, 'tunnel-lost-phone');
  await localLink.tap();
  await ada.page.waitForURL(`${room.origin}/play`);
  await ada.waitUntilSeated();
  await ada.getButton('Rally').waitFor();
  expect(await tv.getPlayerNames()).toEqual(['Ada']);
  expect(room.errors).toEqual([]);
});

async function expectThreeTapsStartMatch(room, phoneOptions = {}) {
  const phone = await room.createPhone(phoneOptions);
  await phone.page.goto(await room.tv.scanQrCode());
  for (const label of ['Play with touch', 'Rally', 'Start']) await phone.tap(label);
  await room.tv.waitUntilPlaying();
  expect(await room.tv.getPlayerNames()).toHaveLength(1);
}

test('three taps after a scan start a match through the tunnel', async () => {
  const room = await openRoom({ tunnelProgram: (await createFakeTunnel()).program });
  for (const name of ['Settings', 'Internet link', 'Turn it on']) await room.tv.click(name);
  await room.tv.page.getByText('The link is on.', { exact: true }).waitFor();
  await room.tv.evaluateShell((tv) => tv.navigateHome());
  await expectThreeTapsStartMatch(room);
});

test('three taps after a scan start a match on a public relay, from another address', async () => {
  const port = await findFreePort();
  const room = await openRoom({ port, publicUrl: `http://127.0.0.1:${port}`, trustProxy: true });
  await expectThreeTapsStartMatch(room, { extraHTTPHeaders: { 'X-Forwarded-For': '203.0.113.7' } });
  const getConnections = () => [...document.querySelector('tv-page').tv.session.room.connections.values()];
  expect(await room.tv.page.evaluate(getConnections)).toContainEqual(expect.objectContaining({ isRemote: true }));
});

test('a TV without cloudflared shows install instructions, and stays connected through an 8 s freeze', async () => {
  const room = await openRoom({
    tunnelProgram: { command: join(createTempDirectory(), 'absent'), args: [], connectTimeoutMs: 1000 },
  });
  const { tv } = room;
  const ada = await room.join('Ada');
  for (const name of ['Settings', 'Internet link', 'Turn it on']) await tv.click(name);
  await tv.page.getByText('brew install cloudflared').waitFor();
  await saveScreenshot(tv, 'tunnel-missing');

  const getSocketId = () => tv.page.evaluate(`document.querySelector('tv-page').tv.session.link.socket.id`);
  const initialSocketId = await getSocketId();
  await tv.page.evaluate('for (const endMs = performance.now() + 8000; performance.now() < endMs; );');
  await ada.tap('Back');
  await tv.getHeading('Settings').waitFor();
  expect(await getSocketId()).toBe(initialSocketId);
});

test("a version 1 copy and later results return by themselves after the site's data is cleared, and in another browser", async () => {
  const dataDir = createTempDirectory();
  const sample = readFileSync(new URL('../contract/samples/backup-1.json', import.meta.url), 'utf8');
  writeFileSync(join(dataDir, 'swingcast-backup.json'), sample);
  const room = await openRoom({ dataDir });
  const readCopy = async () => (await fetch(`${room.origin}/saved-copy`, { headers: { origin: room.origin } })).text();
  const zed = await room.join('Zed');
  await zed.tap('Rally');
  await zed.tap('Start');
  await room.tv.waitForFirstFrames();
  for (const label of ['Hard lob', 'Pause', 'End the match', 'Yes, end it', 'All games']) await zed.tap(label);
  await expect.poll(readCopy).toContain('"type":"result"');
  const savedData = await room.tv.readSavedData();
  expect(savedData.profiles).toMatchObject([
    ...JSON.parse(sample).store.profiles,
    { name: 'Zed', records: [{ played: 1 }] },
  ]);

  await room.tv.clearSiteData();
  await room.tv.page.reload();
  await room.tv.getHeading('Zed, pick a game').waitFor();
  expect(await room.tv.readSavedData()).toEqual(savedData);
  await room.tv.page.close();

  const otherTv = await room.openTv();
  await expect.poll(() => otherTv.readSavedData()).toEqual(savedData);
  for (const label of ['Settings', 'Profiles', 'Zed', 'Delete']) await otherTv.click(label);
  await saveScreenshot(otherTv, 'profile-delete');
  for (const label of ['Yes, delete them', 'Undo']) await otherTv.click(label);
  await saveScreenshot(otherTv, 'profile-undo');
  await otherTv.click('Bring back Zed');
  await expect.poll(() => otherTv.readSavedData()).toEqual(savedData);
  expect(room.errors).toEqual([]);
});
