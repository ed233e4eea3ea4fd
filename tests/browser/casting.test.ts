import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-cast-'));
let room, laptop, presentedTv, ada;

function writeTempFile(name, content) {
  writeFileSync(join(tempDirectory, name), content);
  return join(tempDirectory, name);
}

/** Fakes the Presentation API with one end of a connection. The test forwards its messages to the other page. */
function installFakePresentationApi() {
  const connection = Object.assign(new EventTarget(), {
    id: 'fake-connection',
    state: 'connected',
    send: (text) => void window.forwardMessage(text),
    terminate: () => void window.closePeer().then(() => connection.dispatchEvent(new Event('terminate'))),
  });
  window.receiveMessage = (data) => connection.dispatchEvent(new MessageEvent('message', { data }));
  window.PresentationRequest = class {
    constructor([url]) {
      this.url = url;
    }
    async start() {
      void window.openPresentation(this.url);
      return connection;
    }
  };
  const connectionList = Object.assign(new EventTarget(), { connections: [connection] });
  const receiver = location.search ? { connectionList: Promise.resolve(connectionList) } : null;
  Object.defineProperty(navigator, 'presentation', { value: { receiver } });
}

beforeAll(async () => {
  const pages = {};
  const createPageSetup = (localRole, peerRole) => async (page) => {
    pages[localRole] = page;
    let deliveryQueue = Promise.resolve();
    await page.exposeFunction('forwardMessage', (text) => {
      deliveryQueue = deliveryQueue
        .then(() => pages[peerRole].evaluate((data) => window.receiveMessage(data), text))
        .catch(() => {});
    });
    await page.exposeFunction('openPresentation', (url) => resolvePresentationQuery(new URL(url).search));
    await page.exposeFunction('closePeer', () => pages[peerRole].close());
    await page.addInitScript(installFakePresentationApi);
  };
  let resolvePresentationQuery;
  const presentedTvPromise = new Promise((resolve) => (resolvePresentationQuery = resolve)).then((query) =>
    room.openTv({ query, prepare: createPageSetup('tv', 'laptop') }),
  );
  room = await startBrowserFixture({ tv: { prepare: createPageSetup('laptop', 'tv') } });
  laptop = room.tv;
  ada = await room.join('Ada');
  await laptop.click('Cast to TV');
  await saveScreenshot(laptop, 'cast');
  await laptop.click('Choose a TV');
  presentedTv = await presentedTvPromise;
});

afterAll(async () => {
  await room.close();
  rmSync(tempDirectory, { recursive: true });
});

test('casting transfers the room and the store to the presented page, and the laptop saves its changes', async () => {
  await laptop.getHeading('Playing on the TV').waitFor();
  await laptop.page.getByText(/keeps? (this|the) computer awake/).waitFor();
  expect(await presentedTv.scanQrCode()).toBe(room.joinUrl);
  expect(await presentedTv.getPlayerNames()).toEqual(['Ada']);
  await room.join('Bo');
  await ada.waitUntilSeated();
  await ada.tap('Settings');
  await ada.tap('Screen lag');
  await ada.setStepper('Preset', 'Casting');
  await expect
    .poll(() => laptop.readSavedData())
    .toMatchObject({
      settings: { lags: { screenLagMs: 0 }, castLags: { screenLagMs: 300 } },
      profiles: [{ name: 'Ada' }, { name: 'Bo' }],
    });
  expect(
    await presentedTv.page.evaluate(async () => [
      localStorage.getItem('swingcast.screen-id'),
      await indexedDB.databases(),
    ]),
  ).toEqual([null, []]);
  await ada.tap('Back');
  await ada.getButton('Screen lag').waitFor();
  await ada.tap('Back');
});

test('a song dropped on the laptop is corrected and played on the TV, and an invalid file is reported by name', async () => {
  await laptop.dropFiles(writeTempFile('empty.mp3', ''));
  await laptop.page.getByText('empty.mp3 was not added: the file is empty.').waitFor();
  await laptop.dropFiles(writeTempFile('Borrowed.wav', toWav([synthesiseRecording({ seconds: 7, bpm: 112 }).samples])));
  await laptop.page.getByText('Borrowed is ready to play.').waitFor();
  await saveScreenshot(laptop, 'casting-song-added');

  for (const label of ['Your music', 'Borrowed', 'Fix the beat', 'Half as fast']) await ada.tap(label);
  await presentedTv.page.getByText('56 BPM').waitFor();
  for (const label of ['Keep this beat', 'Play', 'Start']) await ada.tap(label);
  await presentedTv.waitUntil((match) => match.setup.content?.chart?.title === 'Borrowed');
  await ada.getButton('Rematch').waitFor();
  await ada.tap('All games');
  expect(await presentedTv.page.evaluate(() => indexedDB.databases())).toEqual([]);
});

test('stopping the cast restores the room on the laptop with its changes', async () => {
  await laptop.click('Stop casting');
  await expect.poll(() => laptop.getPlayerNames()).toEqual(['Ada', 'Bo']);
  await laptop.click('Your music');
  await laptop.page.getByText('56 BPM · 0:07').waitFor();
  await ada.getButton('Borrowed').waitFor();
  expect(room.errors).toEqual([]);
});
