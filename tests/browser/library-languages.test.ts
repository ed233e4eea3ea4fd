// Checks every music library screen on the TV and a phone, in the pseudo-language at both text sizes.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { createBeatmap, createSimfile, createSmChart } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { BUILT_IN_SONGS } from '@swingcast/games/rhythm/music/originals';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { blockWorker, changeStoredSong, findImportErrorMessages, WORKER_URL_PATTERN } from './library.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import {
  findTextErrors,
  PSEUDO_PHONE,
  PSEUDO_TV,
  runAtBothTextSizes,
  setTextSize,
  toPseudo,
  translateMessage,
  waitForText,
} from './support/languages.ts';

const LONG_NAME = `${'Midnight_Lantern_'.repeat(6)}.wav`;
/** Player, song and file names, and text quoted from the files. */
const ALLOWED_UNTRANSLATED = [
  /\w+\.(mp3|wav|osu|json|zip)/g,
  /Midnight\w+…/g,
  /Ada|Tune|Steps|soon|version/g,
  ...BUILT_IN_SONGS.map(({ title }) => title),
];

const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-library-languages-'));
let room, tv, ada;
beforeAll(async () => {
  room = await startBrowserFixture({ tv: PSEUDO_TV });
  tv = room.tv;
  ada = await room.join('Ada', 'touch', PSEUDO_PHONE);
});
afterEach(async () => {
  await tv.page.unrouteAll({ behavior: 'ignoreErrors' });
  await navigateHome();
});
afterAll(async () => {
  await room.close();
  rmSync(tempDirectory, { recursive: true, force: true });
});

function writeTempFile(name, content) {
  writeFileSync(join(tempDirectory, name), content);
  return join(tempDirectory, name);
}

const navigateHome = () => tv.page.evaluate(() => document.querySelector('tv-page').tv.navigateHome());
const clickButton = (englishText) => tv.click(toPseudo(englishText));

function expectCurrentTextValid(screenName, allowedUntranslated = []) {
  const checks = Object.entries({ tv, phone: ada }).map(async ([name, device]) => {
    await saveScreenshot(device, `library-pseudo-${screenName}-${name}`);
    expect
      .soft(await findTextErrors(device, [...allowedUntranslated, ...ALLOWED_UNTRANSLATED]), `${screenName}, ${name}`)
      .toEqual([]);
  });
  return Promise.all(checks);
}

/** `buttonLabel` names a button that the phone shows only on this screen. */
async function expectTextValid(screenName, buttonLabel, allowedUntranslated = []) {
  await ada.getButton(toPseudo(buttonLabel)).waitFor();
  await runAtBothTextSizes([tv, ada], (size) => expectCurrentTextValid(`${screenName}-${size}`, allowedUntranslated));
}

/** The TV shows an item's help text only while the item has focus. */
async function expectHelpTextValid(screenName, buttonLabel) {
  const itemsWithHelp = await tv.page.locator('.item[data-help]:not([data-help=""])').all();
  expect(itemsWithHelp.length).toBeGreaterThan(1);
  for (const [index, item] of itemsWithHelp.entries()) {
    await item.focus();
    await expectTextValid(`${screenName}-help-${index}`, buttonLabel);
  }
}

async function expectProgress(screenName, action, message, passThroughCount = 0) {
  const unblock = await blockWorker(tv, passThroughCount);
  await action();
  await Promise.all([tv, ada].map((device) => waitForText(device, ...message)));
  await expectTextValid(screenName, 'Cancel');
  unblock();
}

async function openLibraryWithListing(listing) {
  await tv.page.route('**/songs', (route) => (listing ? route.fulfill({ json: listing }) : route.abort()));
  await clickButton('Your music');
}

async function openSong(title) {
  await clickButton('Your music');
  await tv.click(title);
}

test.each([
  ['empty', { songs: [] }, 'Drop songs anywhere on this page'],
  ['being scanned', { songs: [], isReading: true }, 'Looking through the songs folder…'],
  ['truncated', { songs: [], isCut: true }, 'The songs folder is too big, so its deepest songs are not listed.'],
  ['unreachable', null, 'The songs folder cannot be reached. Trying again…'],
])('text fits on the first page when the songs directory is %s', async (state, listing, expectedText) => {
  await openLibraryWithListing(listing);
  await waitForText(tv, expectedText);
  await expectTextValid(`directory-${state}`, 'Back');
});

test('text fits with many songs: groups, each sort order, the letter index and search', async () => {
  const songs = Array.from('#ABCDEFGHIJKLMNOPQRSTUVWXYZÆÐÞΑΒΓΔΕΖΗΘΙΚΛΜ').flatMap((letter) =>
    [1, 2, 3].map((n) => ({
      path: `${letter}${n}.mp3`,
      title: `${letter} ${n}`,
      artist: 'Ada',
      bytes: 1,
      modifiedMs: n,
    })),
  );
  await openLibraryWithListing({ songs });
  await expectTextValid('runs', 'A to Z');
  await expectHelpTextValid('runs', 'A to Z');
  for (const [order, title] of [
    ['Title', 'Songs A to Z'],
    ['Artist', 'Artists A to Z'],
  ]) {
    await ada.setStepper(toPseudo('Sort'), toPseudo(order));
    await clickButton('A to Z');
    await waitForText(ada, title);
    await expectTextValid(`letters-${order}`, 'Back');
    await clickButton('Back');
  }
  await ada.setStepper(toPseudo('Sort'), toPseudo('Newest'));
  await expectTextValid('newest', 'A to Z');
  await tv.page.locator('.music-tile').first().click();
  await ada.getButton(toPseudo('A to Z')).waitFor({ state: 'detached' });
  await expectTextValid('run', 'Back');

  const song = tv.page.locator('.music-tile').first();
  const name = await song.getAttribute('aria-label');
  await tv.page.route('**/songs/*', (route) => route.fulfill({ body: '' }));
  await expectProgress('charting', () => song.click(), ['Charting {name}', { name }]);
  await waitForText(tv, 'the file is empty');
  await expectTextValid('directory-error', 'Back');

  await tv.page.keyboard.type('z');
  await waitForText(ada, 'Search');
  await expectTextValid('search', 'Back');
  await tv.page.keyboard.type('z');
  await waitForText(tv, 'No song has those words.');
  await expectTextValid('not-found', 'Back');
});

test('invalid audio and an invalid chart dropped together are each reported by name', async () => {
  const chart = writeTempFile('mine.json', JSON.stringify({ format: 'swingcast-chart', version: 0 }));
  const files = [writeTempFile(LONG_NAME, ''), writeTempFile('quiet.wav', toWav([new Float32Array(66_150)])), chart];
  const activityText = toPseudo('Reading {name}', { name: `${LONG_NAME.slice(0, 47)}…` });
  const progress = ['{doing} ({number} of {count})', { doing: activityText, number: 1, count: 2 }];
  await expectProgress('reading', () => tv.dropFiles(...files), progress, 1);
  await expectTextValid('bad-files', 'OK');
  expect(await tv.page.locator('.music-failures li').allInnerTexts()).toEqual([
    expect.stringContaining('mine.json'),
    expect.stringContaining(toPseudo('the file is empty')),
    expect.stringContaining(toPseudo('the audio is silent')),
  ]);
});

test('text fits when the worker fails to start or cannot read its file', async () => {
  await tv.page.route(WORKER_URL_PATTERN, (route) => route.abort(), { times: 1 });
  await tv.dropFiles(writeTempFile('gone.mp3', 'x'));
  await waitForText(tv, 'the analysis stopped; Swingcast may be offline or the TV out of memory');
  await expectTextValid('no-worker', 'OK');
  await clickButton('OK');

  const unblock = await blockWorker(tv);
  await tv.dropFiles(join(tempDirectory, 'gone.mp3'));
  await tv.page.getByRole('progressbar').waitFor();
  rmSync(join(tempDirectory, 'gone.mp3'));
  unblock();
  const [messagePrefix] = toPseudo('this browser could not read the file ({cause})', { cause: '' }).split('(');
  await tv.page.getByText(messagePrefix).waitFor();
  // The message quotes the browser's untranslated error text.
  await expectTextValid('unreadable', 'OK', [/\(.+\)/g]);
});

test('text fits for every import error in the source, with the longest on one page', async () => {
  const failures = findImportErrorMessages().map((cause) => ({ name: LONG_NAME, cause }));
  expect(failures.length).toBeGreaterThan(100);
  const body = `onmessage = () => postMessage(${JSON.stringify({ output: { sources: [], failures } })})`;
  await tv.page.route(WORKER_URL_PATTERN, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await tv.dropFiles(writeTempFile('any.mp3', 'x'));
  await waitForText(tv, '{count} files were not added', { count: failures.length });

  const nextButton = ada.getButton(toPseudo('Next {label}', { label: toPseudo('Page') }));
  await expectTextValid('import-errors', 'OK');
  await setTextSize([tv, ada], 'larger');
  let shownCount = 0;
  for (let page = 1; shownCount < failures.length; page += 1) {
    const { id, values } = failures[shownCount].cause;
    await Promise.all([tv, ada].map((device) => waitForText(device, id, values)));
    await expectCurrentTextValid(`import-errors-${page}`);
    shownCount += await tv.page.locator('.music-failures li').count();
    const previousText = await nextButton.locator('..').innerText();
    await nextButton.tap();
    await expect.poll(() => nextButton.locator('..').innerText(), { interval: 10 }).not.toBe(previousText);
  }
});

test('text fits for a song with an uncertain beat, for each alternative reading', async () => {
  await tv.dropFiles(writeTempFile('Tune.wav', toWav([synthesiseRecording({ seconds: 16, bpm: 205 }).samples])));
  await expectTextValid('uncertain-double', 'No, twice as fast');
  await expectProgress('charting-again', () => clickButton('No, twice as fast'), ['Charting it again']);
  await expectTextValid('uncertain-halve', 'No, half as fast');
  await navigateHome();
  await changeStoredSong(tv, { title: 'Tune', otherReading: 'shift-half' });
  await openSong('Tune');
  await expectTextValid('uncertain-shift', 'No, between the clicks');
  await clickButton('Yes, it is on the beat');
  await ada.getButton(toPseudo('No, between the clicks')).waitFor({ state: 'detached' });
  await expectTextValid('song', 'Fix the beat');
});

test("text fits on the beat correction screens, including each button's help", async () => {
  await openSong('Tune');
  await expectProgress('opening', () => clickButton('Fix the beat'), ['Opening the song']);
  await expectTextValid('fix', 'Tap the tempo');
  await expectHelpTextValid('fix', 'Tap the tempo');
  await expectProgress('fixing', () => clickButton('Half as fast'), ['Charting it again']);
  await clickButton('Tap the tempo');
  await expectTextValid('tap', 'Use this tempo');
  await clickButton('Tap');
  await waitForText(ada, 'Keep going');
  await expectTextValid('tapping', 'Use this tempo');
  await clickButton('Back');
  await clickButton('Keep this beat');
  await waitForText(tv, '{title} has its new beat.', { title: 'Tune' });
  await expectTextValid('fixed', 'Fix the beat');
});

test('text fits on the song offset, rename, export and remove screens', async () => {
  await openSong('Tune');
  await ada.getButton(toPseudo('Export')).waitFor();
  await expectHelpTextValid('song', 'Export');
  await expectProgress('packing', () => clickButton('Export'), ['Packing the song']);
  await clickButton('Song offset');
  await expectTextValid('offset', 'Keep this offset');
  for (const [direction, expectedText] of [
    ['Next', '{ms} ms later'],
    ['Previous', '{ms} ms earlier'],
  ]) {
    await ada.setStepper(toPseudo('Notes'), toPseudo(expectedText, { ms: 10 }), direction);
    await expectTextValid(`offset-${direction}`, 'Keep this offset');
  }
  await clickButton('Back');
  await clickButton('Rename');
  await tv.page.getByLabel(toPseudo('Title')).fill('');
  await clickButton('Save the name');
  await waitForText(tv, 'a song needs a title.');
  await expectTextValid('rename', 'Save the name');
  await clickButton('Back');
  await clickButton('Remove');
  await expectTextValid('remove', 'Keep it');
});

test('text fits for a chart with many warnings and no audio', async () => {
  const objects = [...Array(7).fill('0,0,soon,1,0'), '0,0,1500,1,0'];
  await tv.dropFiles(
    writeTempFile('Midnight_Lantern_Extended_Harbour_Mix_Hard.osu', createBeatmap({ title: 'Steps', objects })),
  );
  await waitForText(tv, 'And {more} more.', { more: 5 });
  await expectTextValid('warnings', 'Export');
});

test('text fits after a multi-song import and for a song in the songs directory', async () => {
  await tv.dropFiles(...[1, 2].map((n) => writeTempFile(`${n}.osu`, createBeatmap({ title: `Steps ${n}` }))));
  await waitForText(tv, '{count} songs are ready to play.', { count: 2 });
  await expectTextValid('list', 'A to Z');
  await navigateHome();

  await tv.page.route('**/songs/*', (route) => route.fulfill({ body: createSimfile({ TITLE: 'Steps 3' }) }));
  await openLibraryWithListing({ songs: [{ path: 'Steps 3.sm', bytes: 1, modifiedMs: 1 }] });
  await tv.click('Steps 3');
  await ada.getButton(toPseudo('Export')).waitFor();
  await expectHelpTextValid('directory-song', 'Export');
});

test('text fits for a backup that contains an unreadable song', async () => {
  await clickButton('Settings');
  await clickButton('Saved data');
  const { path } = await tv.downloadFile(toPseudo('Export everything'));
  const { 'swingcast-backup.json': json } = unzipSync(readFileSync(path));
  await tv.dropFiles(
    writeTempFile('backup.zip', zipSync({ 'swingcast-backup.json': json, 'song.zip': json }, { level: 0 })),
  );
  await waitForText(tv, 'the archive is damaged');
  await expectTextValid('backup', 'Back');
});

test('the placeholder for a missing title is translated, from the song list to the results', async () => {
  const charts = Array(5).fill(createSmChart(['1000 0100 0010 0001'], { level: '' }));
  await tv.dropFiles(writeTempFile(' .sm', createSimfile({ TITLE: '' }, charts)));
  await waitForText(tv, '{title} is ready to play.', { title: toPseudo('Untitled') });
  await expectTextValid('untitled', 'Export');
  await clickButton('Back');
  await expectTextValid('untitled-list', 'A to Z');
  const title = `${toPseudo('Untitled')} (${toPseudo('set {number}', { number: 2 })})`;
  await tv.click(title);
  await clickButton('Play');
  await expectTextValid('untitled-setup', 'Start');
  await clickButton('More settings');
  await ada.getButton(toPseudo('Use the defaults')).waitFor();
  await expectHelpTextValid('settings', 'Use the defaults');
  await clickButton('Back');
  await clickButton('Find a song');
  await expectTextValid('picker', 'A to Z');
  await tv.click(title);

  await tv.markCalibrated();
  await Promise.all([tv.waitUntil(({ game }) => (game.pace = () => 0)), clickButton('Start')]);
  await expect.poll(() => tv.page.evaluate(() => [...window.drawnTexts])).toContain(title);
  expect(await tv.evaluateMatch((match) => match.setup.content.chart.title)).toBe('Untitled (set 2)');
  await tv.page.evaluate(() => document.querySelector('tv-page').tv.session.match.end());
  await waitForText(tv, '{title} stopped', { title });
  await expectTextValid('untitled-results', 'Rematch');
});

test('stored warnings use the current language, and a newer database version shows an error', async () => {
  const url = new URL(tv.page.url());
  url.searchParams.set('lang', 'de');
  await tv.evaluateShell((shell) => shell.navigateHome());
  await tv.page.goto(url.href);
  await tv.click(translateMessage('de', 'rhythm', 'Your music'));
  await tv.click('Steps');
  await expect
    .poll(() => tv.page.locator('.music-warnings li').first().innerText())
    .toMatch(/^Ein Teil von \S+osu wurde ausgelassen: Zeile 20: die Zeit muss eine Zahl sein, nicht "soon".$/);

  url.searchParams.set('lang', PSEUDO_TV.locale);
  await tv.evaluateShell((shell) => shell.navigateHome());
  await tv.page.goto(url.href);
  await tv.page.evaluate(() => new Promise((resolve) => (indexedDB.open('swingcast-music', 99).onsuccess = resolve)));
  await clickButton('Your music');
  await waitForText(tv, 'your music was saved by a newer Swingcast');
  await expectTextValid('newer-store', 'Back');
  expect(room.errors).toEqual([]);
});
