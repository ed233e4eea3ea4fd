import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLICK_SAMPLES } from '@swingcast/games/rhythm/music/decode/click-samples.fixture';
import { createBeatmap, createSimfile } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-library-'));
afterAll(() => rmSync(tempDirectory, { recursive: true, force: true }));

const TITLE_TERMS =
  'Amber Blue Comet Dancing Écho Fever Golden Harbour Island Jungle Kite Lantern Midnight Neon Ocean Paper Quiet River Summer Thunder Under Velvet Wild Yellow Zebra'.split(
    ' ',
  );
const getTitleTerm = (index) => TITLE_TERMS[Math.floor(index) % TITLE_TERMS.length];

function writeTempFile(path, content) {
  mkdirSync(join(tempDirectory, path, '..'), { recursive: true });
  writeFileSync(join(tempDirectory, path), content);
}

async function openRoom(options) {
  const room = await startBrowserFixture(options);
  onTestFinished(() => room.close());
  return room;
}

/**
 * Mocks the listing, because a real directory of `songCount` files is too slow to create and scan on a loaded machine.
 */
async function openWithSongs(songCount) {
  const titles = Array.from(
    { length: songCount },
    (_, index) => `${getTitleTerm(index)} ${getTitleTerm(index / 25)} ${getTitleTerm(index / 625 + 7)}`,
  );
  const songs = titles.map((title, index) => ({
    path: `${index}.mp3`,
    title,
    artist: `The ${getTitleTerm(7 * index)}s`,
    bytes: 1,
    modifiedMs: index,
  }));
  const listingRequests = [];
  const prepare = (page) =>
    page.route('**/songs', (route) => listingRequests.push(1) && route.fulfill({ json: { songs } }));
  const room = await openRoom({ tv: { prepare } });
  return { room, tv: room.tv, listingRequests, titles: titles.sort((a, b) => a.localeCompare(b)) };
}

/**
 * Navigates to the tile of `title` with the arrow keys, using only visible text, and returns the number of key presses.
 */
async function navigateToSong({ page }, title) {
  const readTiles = () =>
    page.locator('.music-tile').evaluateAll((tiles) =>
      tiles.map((tile) => ({
        names: [...tile.querySelectorAll('strong')].map((name) => name.textContent),
        isFocused: tile === document.activeElement,
      })),
    );
  for (let pressCount = 0; pressCount < 30; pressCount += 1) {
    const tiles = await readTiles();
    const focusedIndex = tiles.findIndex(({ isFocused }) => isFocused);
    const targetIndex = tiles.findIndex(({ names }) => title.localeCompare(names.at(-1)) <= 0);
    if (tiles[focusedIndex].names.join() === title) return pressCount;
    const columnDelta = (targetIndex % 3) - (focusedIndex % 3);
    const key = columnDelta
      ? ['ArrowLeft', 'ArrowRight'][Number(columnDelta > 0)]
      : ['ArrowUp', 'Enter', 'ArrowDown'][Math.sign(targetIndex - focusedIndex) + 1];
    await page.keyboard.press(key);
  }
  return Infinity;
}

test('a remote selects any of 5,000 songs within 12 presses, with one listing request', async () => {
  const { room, tv, listingRequests, titles } = await openWithSongs(5000);
  await tv.click('Your music');
  await tv.page.locator('.music-tile:focus').waitFor();
  await saveScreenshot(tv, 'library-5000');
  for (const title of [titles[0], titles[3333], titles[4999]]) {
    const totalPressCount = (await navigateToSong(tv, title)) + 1;
    expect(totalPressCount).toBeLessThanOrEqual(12);
    expect(listingRequests).toHaveLength(1);
    await saveScreenshot(tv, 'library-5000-songs');
    listingRequests.length = 0;
    await tv.reloadInLobby();
    await tv.click('Your music');
    await tv.page.locator('.music-tile:focus').waitFor();
  }
  expect(room.errors).toEqual([]);
});

test('150 songs can be sorted, filtered by letter and searched by typing', async () => {
  const { room, tv } = await openWithSongs(150);
  const getVisibleTitles = () => tv.page.locator('.music-tile strong').allInnerTexts();
  const ada = await room.join('Ada', 'touch');
  await ada.tap('Your music');
  await ada.setStepper('Sort', 'Newest');
  await expect.poll(async () => (await getVisibleTitles())[0]).toBe('Zebra Fever Harbour');
  await ada.setStepper('Sort', 'Title');
  await saveScreenshot(tv, 'library-150');
  await saveScreenshot(ada, 'library-150-phone');
  await tv.page.locator('.music-tile').first().click();
  await saveScreenshot(tv, 'library-150-songs');
  await tv.click('Back');
  await ada.tap('A to Z');
  await ada.getButton('E').waitFor();
  await saveScreenshot(tv, 'library-letters');
  await ada.tap('E');
  await expect.poll(getVisibleTitles).toEqual(Array(6).fill(expect.stringMatching(/^Écho /)));
  await tv.page.keyboard.type('kite echo under');
  await expect.poll(getVisibleTitles).toEqual(['Kite Écho Harbour']);
  await saveScreenshot(tv, 'library-search');
  await tv.page.keyboard.press('Enter');
  await tv.page.getByText('The file is no longer in the songs folder').waitFor();
  expect(room.errors).toEqual([]);
});

test('a click decodes at the same offset as in the source game, for each MP3 header type', async () => {
  const expectedClicksMs = {};
  for (const { header, path, stepManiaMs, trimmedMs } of CLICK_SAMPLES) {
    writeTempFile(`songs/${header}/click.mp3`, readFileSync(path));
    writeTempFile(`songs/${header}/a.sm`, createSimfile({ TITLE: `sm ${header}`, MUSIC: 'click.mp3' }));
    expectedClicksMs[`sm ${header}`] = stepManiaMs;
    if (!['none', 'info'].includes(header)) continue;
    writeTempFile(`songs/${header}/b.osu`, createBeatmap({ title: `osu ${header}`, audio: 'click.mp3' }));
    expectedClicksMs[`osu ${header}`] = trimmedMs - 20;
  }
  const { tv } = await openRoom({ relay: { songs: join(tempDirectory, 'songs') } });
  await tv.click('Your music');
  await tv.page.getByRole('button', { name: 'sm xing' }).waitFor();
  const actualClicksMs = await tv.page.evaluate(async () => {
    const game = await document.querySelector('tv-page').tv.session.gameRegistry.find('rhythm').load();
    const clicksMs = {};
    for (const { value, label } of (await game.listChoices()).song.filter((song) => song.value.startsWith('folder'))) {
      const options = { song: value };
      const content = await game.load(options, [{}]);
      const { track } = await game.loadMusic({ options, content, lags: { audioLagMs: 0 } });
      clicksMs[label] = (1000 * track.channels[0].findIndex((sample) => Math.abs(sample) > 0.4)) / track.sampleRate;
    }
    return clicksMs;
  });
  expect(actualClicksMs).toEqual(
    Object.fromEntries(Object.entries(expectedClicksMs).map(([name, ms]) => [name, expect.closeTo(ms, 0)])),
  );
});
