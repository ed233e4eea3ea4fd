import { execFileSync } from 'node:child_process';
import { copyFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectClient, createSecret, createTempDirectory, sendRawRequest } from '../integration/relay.fixture.ts';
import { BIN, launchProcess } from '../integration/relay-process.fixture.ts';
import { waitUntil } from '../integration/wait.fixture.ts';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { isInNamespace } from './support/namespace.ts';
import { testInNamespace } from './support/test-in-namespace.ts';

const PORT = 7700;
const SAMPLE_SONG = join(import.meta.dirname, '../integration/your-music-samples/two-seconds.wav');

const getProfileNames = (tv) =>
  tv.readSavedData().then(
    ({ profiles }) => profiles.map(({ name }) => name),
    () => 'the page is loading',
  );

async function openPairingScreen(tv) {
  await tv.page.getByText('Pair this screen in Settings').waitFor();
  await saveScreenshot(tv, 'pairing-lobby');
  await tv.click('Settings');
  await tv.click('Pair this screen');
}

test.runIf(!isInNamespace)('a screen is paired by approval on a paired one, and then has the scores', async () => {
  const room = await startBrowserFixture();
  onTestFinished(() => room.close());
  const laptop = room.tv;
  await room.join('Ada');
  const tv = await room.openTv();
  await tv.page.goto(room.origin.replace('127.0.0.1', 'phone.test'));
  await tv.click('Open a separate room');
  await openPairingScreen(tv);
  expect(await getProfileNames(tv)).toEqual([]);
  await tv.click('Ask a paired screen');
  const requestId = await tv.page.locator('.pairing-digits').innerText();
  await saveScreenshot(tv, 'pairing-request');
  for (const name of ['Settings', 'Paired screens']) await laptop.click(name);
  await laptop.page.getByRole('button', { name: `Allow ${requestId}` }).waitFor();
  await saveScreenshot(laptop, 'pairing-approval');
  await laptop.click(`Allow ${requestId}`);
  await tv.page.getByText('This screen is paired.').waitFor();
  await expect.poll(() => getProfileNames(tv)).toEqual(['Ada']);
  expect(room.errors).toEqual([]);
});

testInNamespace('pairs a TV on another host', import.meta.filename, 1);

/** Starts the relay in a namespace of its own, at the far end of this namespace's veth pair. */
async function startRelayHost(args) {
  const relay = launchProcess('unshare', ['--net', process.execPath, BIN, '--no-open', '--port', PORT, ...args]);
  const pid = String(relay.child.pid);
  await waitUntil(() => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync('/proc/self/ns/net'));
  execFileSync('ip', ['link', 'set', 'far', 'netns', pid]);
  const runIp = (command) => execFileSync('nsenter', ['--target', pid, '--net', 'ip', ...command.split(' ')]);
  runIp('link set far up');
  const [, code] = await waitUntil(() => /Pairing +(\d+ \d+)/.exec(relay.output.stdout));
  function setAddress(address) {
    runIp('address flush dev far');
    runIp(`address add ${address}/24 dev far`);
    return `http://${address}:${PORT}`;
  }
  return { code: code.replace(' ', ''), setAddress };
}

test.runIf(isInNamespace)('only a paired TV gets songs and scores, also at a new address', async () => {
  const songs = createTempDirectory();
  copyFileSync(SAMPLE_SONG, join(songs, 'Zither.wav'));
  const relayHost = await startRelayHost(['--songs', songs, '--data-dir', createTempDirectory()]);
  const url = relayHost.setAddress('192.168.77.2');
  for (const path of ['/songs', '/songs/Zither.wav', '/saved-copy', '/metrics'])
    expect((await sendRawRequest(url, path, { origin: url })).status, path).toBe(403);
  const client = connectClient(url);
  expect((await client.sendRequest('host', { secret: createSecret() })).site.tunnel).toBeUndefined();
  client.socket.close();

  const room = await startBrowserFixture({ url });
  onTestFinished(() => room.close());
  const { tv } = room;
  async function pairAndExpectSong(enterDigit) {
    await openPairingScreen(tv);
    await tv.click('Enter the code');
    await tv.page.locator('.keypad').waitFor();
    await expectAccessible(tv);
    await saveScreenshot(tv, 'pairing-keypad');
    for (const digit of relayHost.code) await enterDigit(digit);
    await tv.page.getByText('This screen is paired.').waitFor();
    for (const name of ['Back', 'Back', 'Your music']) await tv.click(name);
    await tv.page.getByRole('button', { name: 'Zither' }).waitFor();
  }
  await pairAndExpectSong((digit) => tv.click(digit));
  const phone = await room.join('Ada');
  await expect.poll(() => tv.page.evaluate(async () => (await fetch('/saved-copy')).text())).toContain('Ada');

  await Promise.all([tv.page.goto('about:blank'), phone.page.close()]);
  await tv.page.goto(relayHost.setAddress('192.168.77.3'));
  await pairAndExpectSong((digit) => tv.page.keyboard.press(digit));
  await expect.poll(() => getProfileNames(tv)).toEqual(['Ada']);
});
