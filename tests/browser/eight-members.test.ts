// Checks the TV's screens at 720p with eight long names. One phone is a real page and the others are Node clients.
import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PhoneClient } from '../integration/tv-harness.fixture.ts';
import { waitUntil } from '../integration/wait.fixture.ts';
import { expectAccessible } from './support/accessibility.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { fastForwardAfterStart, freezeCountdowns } from './support/fast-forward.ts';

const NAMES = [
  'Wilhelmina Mumba',
  'Maximiliano José',
  'Bartholomew Wumm',
  'Anastasia Romano',
  'Christopher Wang',
  'Guadalupe Moreno',
  'Oluwaseun Adeyem',
];
let room, tv, phone;
const phoneClients = [];

beforeAll(async () => {
  room = await startBrowserFixture();
  tv = room.tv;
  const code = (room.joinUrl = await tv.scanQrCode()).slice(-4);
  for (const name of NAMES) {
    phoneClients.push(
      new PhoneClient({ secret: randomBytes(16).toString('hex'), name, mode: 'touch', code }, { url: room.origin }, {}),
    );
    await waitUntil(() => phoneClients.at(-1).link.pad);
  }
  phone = await room.join('Gwendolyn Mwangi');
  await tv.markCalibrated();
});
afterAll(async () => {
  for (const { link } of phoneClients) link.close();
  await room.close();
});

/** Asserts that no name is truncated and no item leaves the screen or overlaps another. */
async function expectNoClipping(name, selector) {
  await saveScreenshot(tv, `eight-${name}`);
  const errors = await tv.page.locator(selector).evaluateAll((items) => {
    const boxes = items.map((item) => item.getBoundingClientRect());
    const areOverlapping = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return items.flatMap((item, index) => {
      const isTruncated = [...item.querySelectorAll('strong, .name')].some(
        (text) => text.scrollWidth > text.clientWidth + 1,
      );
      const isOverflowing =
        boxes[index].bottom > innerHeight ||
        boxes.slice(index + 1).some((otherBox) => areOverlapping(boxes[index], otherBox));
      return isTruncated || isOverflowing ? item.textContent.trim() : [];
    });
  });
  expect.soft(errors, name).toEqual([]);
}

test('the lobby lists eight members as up next or on the bench', async () => {
  expect((await tv.getPlayerTexts()).map((text) => /Up next|On the bench/.exec(text)[0])).toEqual([
    ...Array(4).fill('Up next'),
    ...Array(4).fill('On the bench'),
  ]);
  await expectNoClipping('lobby', '.seat');
  await expectAccessible(tv);
});

test('bench members back a winner, cheer in the margins and play the next match', async () => {
  await tv.setGameOptions('rally', { mode: 'knockout' });
  await phoneClients[0].press('Rally');
  await tv.getHeading('Rally').waitFor();
  await expectNoClipping('setup', '.seat');
  await phoneClients[0].press('Start');
  await tv.waitUntilPlaying();
  await tv.throttleMatchWhile(() => true);
  await phone.tap(NAMES[0]);
  await saveScreenshot(phone, 'eight-phone-bench');
  // A cheer is short-lived, so record its position as soon as it is inserted.
  const cheerOffset = tv.page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(
          () => document.querySelector('.cheer') && resolve(document.querySelector('.cheer').offsetLeft),
        ).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await phone.tap('Hooray');
  expect(await cheerOffset).toBeGreaterThanOrEqual(1824);
  await phoneClients[4].press('Love it');
  await saveScreenshot(tv, 'eight-cheers');
  await tv.evaluateMatch((match) => (match.game.pace = () => 1));
  await fastForwardAfterStart(tv);
  await tv.page.locator('.results').waitFor();
  // Players can tie for first place. If all four do, nobody has won.
  const winnerTexts = await tv.page.locator('.finisher.won').allInnerTexts();
  const hasBackedWinner = winnerTexts.length < 4 && winnerTexts.some((text) => text.includes(NAMES[0]));
  await phone.page.getByText(hasBackedWinner ? 'You backed the winner!' : 'Watch the TV.').waitFor();
  expect(await tv.page.locator('.next-up').innerText()).toContain('Gwendolyn Mwangi');
  await expectNoClipping('results', '.finisher, .next-up, .menu');
  await phoneClients[0].press('All games');
});

test('the party standings and podium fit all eight members', async () => {
  await phoneClients[0].press('Party', 'Start');
  await tv.getHeading('Vote for the next game').waitFor();
  await tv.page.evaluate(freezeCountdowns);
  await expectNoClipping('vote', '.seat, .tile');
  for (let round = 0; round < 4; round += 1) {
    await tv.page.evaluate(() => {
      const { party, gameRegistry } = document.querySelector('tv-page').tv.session;
      return party.selectGame(gameRegistry.find('rally'));
    });
    await expectNoClipping('ready', '.seat');
    await phoneClients[0].press('Begin without waiting');
    await fastForwardAfterStart(tv);
    await tv.page.getByRole('list', { name: 'Standings' }).waitFor();
    await expectNoClipping(`standings-${round}`, '.standings li, .menu');
    await phoneClients[0].press(round < 3 ? 'Next round' : 'To the podium');
    await tv.page.getByRole('list', { name: 'Standings' }).waitFor({ state: 'hidden' });
  }
  expect(await tv.page.locator('.steps li, .runners-up li').count()).toBe(8);
  await expectNoClipping('podium', '.steps li, .runners-up li, .awards li, .menu');
  await expectAccessible(tv);
  await phoneClients[0].press('All games');
});

test('a name is typed on a phone, and the TV shows whom to pass the phone to', async () => {
  for (const phoneClient of phoneClients) {
    await waitUntil(() => phoneClient.findWidget('Plinko'));
    await phoneClient.openProfileMenu('Leave the room', 'Yes, leave');
  }
  await phone.getButton('Plinko').waitFor();
  for (const label of ['Profile', 'Share this phone', 'Someone new']) await phone.tap(label);
  await phone.submitName('Zoe');
  await phone.getButton('Zoe').waitFor();
  for (const label of ['Back', 'Done', 'Plinko', 'Start']) await phone.tap(label);
  await tv.page.getByText('Pass the phone to Zoe').waitFor();
  await saveScreenshot(tv, 'eight-pass-the-phone');
  expect(room.errors).toEqual([]);
});
