import { expect, onTestFinished, test } from 'vitest';
import { startBrowserFixture } from '../browser/support/browser-fixture.ts';
import type { Phone } from '../browser/support/phone.ts';
import { getMetric } from '../integration/relay.fixture.ts';
import { startDocumentedDeployment } from './documented-deployment.fixture.ts';

/** Co-op Rally ends after this many unreturned serves. */
const LIFE_COUNT = 3;

/** Opens the TV through the proxy and identifies the relay that it was routed to. */
async function openHostedTv() {
  const { url, relays } = await startDocumentedDeployment();
  const room = await startBrowserFixture({ url });
  onTestFinished(() => room.close());
  const joinUrl = new URL(await room.tv.scanQrCode());
  const [tvRelay, otherRelay] = (await getMetric(relays[0].url, 'swingcast_rooms')) ? relays : relays.toReversed();
  return { url, room, joinUrl, tvRelay, otherRelay };
}

async function startRally({ tv }, [captain]: Phone[]) {
  await tv.setGameOptions('rally', { knockUp: false });
  await captain.tap('Rally');
  await captain.tap('Start');
}

async function findServingPhone(phones: Phone[]) {
  const isPromptVisible = await Promise.all(
    phones.map(({ page }) => page.getByText('Tap a shot to serve').isVisible()),
  );
  return phones[isPromptVisible.indexOf(true)];
}

/**
 * Loses one life to an unreturned serve and returns the remaining lives. Retries the tap, which is dropped during
 * reconnection.
 */
async function serveUntilLifeLost({ tv }, phones: Phone[]) {
  const getLives = () => tv.evaluateMatch((match) => match?.snapshot.team.lives ?? 0);
  await expect.poll(() => findServingPhone(phones)).toBeDefined();
  const initialLives = await getLives();
  async function serveIfPrompted() {
    const shotButton = (await findServingPhone(phones))?.getButton('Soft lob');
    await shotButton?.tap({ timeout: 2000 }).catch(() => {});
    return getLives();
  }
  await expect.poll(serveIfPrompted, { timeout: 60_000, interval: 400 }).toBeLessThan(initialLives);
  return getLives();
}

async function expectFinished(room, phones: Phone[]) {
  await phones[0].getButton('Rematch').waitFor();
  expect(room.errors).toEqual([]);
}

test("a match with the TV and phones on different relays finishes after the TV's relay is killed", async () => {
  const { room, joinUrl, tvRelay, otherRelay } = await openHostedTv();
  room.joinUrl = otherRelay.url + joinUrl.pathname + joinUrl.search;
  const phones = [await room.join('Ada'), await room.join('Bo')];
  await startRally(room, phones);
  expect(await serveUntilLifeLost(room, phones)).toBe(LIFE_COUNT - 1);
  expect(await getMetric(tvRelay.url, 'swingcast_messages_total{to="tv"}')).toBe(0);
  expect(await getMetric(otherRelay.url, 'swingcast_messages_total{to="phone"}')).toBe(0);

  await tvRelay.stop('SIGKILL');
  await expect.poll(() => otherRelay.output.stdout).toContain('room-hosted');
  expect(await serveUntilLifeLost(room, phones)).toBe(LIFE_COUNT - 2);
  expect(await serveUntilLifeLost(room, phones)).toBe(0);
  await expectFinished(room, phones);
});

test('a match finishes through the documented proxy, over WebSocket and polling, across a relay drain', async () => {
  const { url, room, joinUrl, tvRelay, otherRelay } = await openHostedTv();
  expect(joinUrl.origin).toBe(url);
  expect((await room.tv.page.request.get(`${url}/metrics`)).status()).toBe(404);

  const ada = await room.createPhone();
  const upgradePromise = ada.page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await ada.join(joinUrl.href, 'Ada', 'touch');
  await upgradePromise;
  const phones = [ada, await room.join('Bo', 'touch', { polling: true })];
  await startRally(room, phones);
  expect(await serveUntilLifeLost(room, phones)).toBe(LIFE_COUNT - 1);
  expect(await getMetric(otherRelay.url, 'swingcast_rooms')).toBe(0);

  expect(await tvRelay.stop('SIGTERM')).toBe(0);
  expect(await serveUntilLifeLost(room, phones)).toBe(LIFE_COUNT - 2);
  expect(await serveUntilLifeLost(room, phones)).toBe(0);
  await expectFinished(room, phones);
  expect(await getMetric(otherRelay.url, 'swingcast_sockets')).toBe(3);
});
