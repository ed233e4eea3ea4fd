// Tests real WebRTC between real pages. This file re-runs itself inside a network namespace, where its tests execute.
import { describe, expect, onTestFinished, test } from 'vitest';
import { startRelayProcess } from '../integration/relay-process.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { isInNamespace } from './support/namespace.ts';
import { testInNamespace } from './support/test-in-namespace.ts';

testInNamespace('the direct link works', import.meta.filename, 4);

async function openRoom(options) {
  const room = await startBrowserFixture({ directLink: true, ...options });
  onTestFinished(() => room.close());
  return room;
}

const getTransport = ({ page }) => page.evaluate(() => document.querySelector('play-page').phone.link.transport);

async function startRally({ tv }, phone) {
  await tv.setGameOptions('rally', { knockUp: false });
  for (const label of ['Rally', 'Start']) await phone.tap(label);
  await tv.waitForFirstFrames();
}

/** Serves and returns the ball. The match is throttled meanwhile, so that a loaded machine hits in time. */
async function expectServeAndReturn({ tv }, phone) {
  const countHits = async () => (await tv.getLog()).filter((line) => line.startsWith('Ada hit')).length;
  const initialHitCount = await countHits();
  await tv.throttleMatchWhile(({ ball }) => Boolean(ball) && window.isReturnWindowOpen);
  await phone.tap('Hard lob');
  await tv.waitUntil(({ snapshot: { ball }, nowMs }) => ball && (window.isReturnWindowOpen = nowMs >= ball.opensAtMs));
  await phone.tap('Soft lob');
  await expect.poll(countHits).toBe(initialHitCount + 2);
  expect(await tv.page.getByRole('heading', { name: /Reconnecting|Wake your phone/ }).count()).toBe(0);
}

describe.runIf(isInNamespace)('direct link in Chromium', () => {
  test('the TV and Diagnostics show the transport, and a rally continues after the relay is killed', async () => {
    const relay = await startRelayProcess();
    const room = await openRoom({ url: relay.url });
    const ada = await room.join('Ada');
    await expect.poll(() => getTransport(ada)).toBe('direct');
    for (const label of ['Settings', 'Players']) await room.tv.click(label);
    await expect.poll(() => room.tv.getPlayerTexts()).toEqual([expect.stringMatching(/Direct, \d+ ms/)]);
    await saveScreenshot(room.tv, 'direct-players');
    for (const _ of ['Players', 'Settings']) await room.tv.page.keyboard.press('Escape');

    const diagnostics = await ada.page.context().newPage();
    await diagnostics.goto(`${room.origin}/diagnostics`);
    await diagnostics.getByText('Direct to the TV').waitFor();
    await diagnostics.close();

    await startRally(room, ada);
    await relay.stop('SIGKILL');
    await room.tv.page.getByText('The connection to Swingcast is down').waitFor();
    await expectServeAndReturn(room, ada);
    expect(room.errors).toEqual([]);
  });

  test('a rally continues over the WebSocket when the data channel stops sending', async () => {
    const room = await openRoom();
    const ada = await room.join('Ada');
    await startRally(room, ada);
    await expect.poll(() => getTransport(ada)).toBe('direct');
    for (const { page } of [ada, room.tv]) await page.evaluate(() => void (RTCDataChannel.prototype.send = () => {}));
    await expectServeAndReturn(room, ada);
    await expect.poll(() => getTransport(ada)).toBe('websocket');
  });

  test('a page with a leftover "starting" flag disables the direct link, shows a notice and allows a retry', async () => {
    const prepare = (page) => page.addInitScript(() => localStorage.setItem('swingcast.direct-link.1', 'starting'));
    const room = await openRoom({ tv: { prepare } });
    await room.tv.page.getByText('This screen froze').waitFor();
    const ada = await room.join('Ada');
    for (const label of ['Settings', 'Players']) await ada.tap(label);
    await expect.poll(() => room.tv.getPlayerTexts()).toEqual([expect.stringMatching(/Relay, \d+ ms/)]);
    await ada.setStepper('Direct link', 'On');
    await expect.poll(() => getTransport(ada)).toBe('direct');
  });

  test('a phone without WebRTC plays through the relay', async () => {
    const room = await openRoom();
    const ada = await room.createPhone();
    await ada.page.addInitScript(() => delete window.RTCPeerConnection);
    await ada.join(await room.tv.scanQrCode(), 'Ada', 'touch');
    await startRally(room, ada);
    await expectServeAndReturn(room, ada);
    expect([await getTransport(ada), room.errors]).toEqual(['websocket', []]);
  });
});
