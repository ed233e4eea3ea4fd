import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSeatCourse } from '@swingcast/games/rhythm/course';
import { synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { createSimfile } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { createTouchPlayer, waitForMatchTime } from './support/rhythm-player.ts';

const SAMPLES_DIRECTORY = join(import.meta.dirname, '../../games/src/rhythm/music/decode/samples');
const tempDirectory = mkdtempSync(join(tmpdir(), 'swingcast-music-'));
const [songsDirectory, dropDirectory] = [join(tempDirectory, 'songs'), join(tempDirectory, 'drop')];
const createWav = (options) => toWav([synthesiseRecording(options).samples]);

let room, tv, ada;

function writeTempFile(directory, name, content) {
  mkdirSync(join(directory, name, '..'), { recursive: true });
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}

const getSelectedSongText = ({ page }) => page.locator('.music-song, .choices [aria-pressed=true]').innerText();
const readLibrary = ({ page }) =>
  page.evaluate(async () => {
    const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await toPromise(indexedDB.open('swingcast-music'));
    const readTable = (table) => toPromise(database.transaction(table).objectStore(table).getAll());
    const [entries, audio] = [await readTable('entries'), await readTable('audio')];
    database.close();
    return { titles: entries.map(({ title }) => title).sort(), audioCount: audio.length };
  });

beforeAll(async () => {
  writeTempFile(songsDirectory, 'Live #1/Zed - Zither 100%.WAV', createWav({ seconds: 6, bpm: 140 }));
  room = await startBrowserFixture({ relay: { songs: songsDirectory } });
  tv = room.tv;
  ada = await room.join('Ada', 'touch');
});

afterAll(async () => {
  await room.close();
  rmSync(tempDirectory, { recursive: true, force: true });
});

test('a dropped song is charted, and a phone plays it to the end and scores', async () => {
  await saveScreenshot(tv, 'music-lobby');
  await tv.dropFiles(writeTempFile(dropDirectory, 'Ada - Étude 猫.wav', createWav({ seconds: 7, bpm: 112 })));
  await tv.page.getByText('Étude 猫 is ready to play.').waitFor();
  expect(await getSelectedSongText(tv)).toMatch(/Étude 猫\s+Ada\s+112 BPM · 0:07/);
  await saveScreenshot(tv, 'music-list');
  await saveScreenshot(ada, 'music-phone');
  await ada.tap('Play');
  await ada.tap('Start');
  await ada.tap('Skip');
  await tv.waitUntil((match) => match.setup.content?.chart?.title === 'Étude 猫');
  const touchPlayer = await createTouchPlayer(ada);
  for (const note of buildSeatCourse(await tv.evaluateMatch((match) => match.setup), 0).notes) {
    if (note.atMs < (await tv.evaluateMatch((match) => match.nowMs))) continue;
    const pressEpochMs = await waitForMatchTime(tv, note.atMs);
    await touchPlayer.pressNote(note, pressEpochMs);
    await touchPlayer.releaseNote(note, pressEpochMs + 40);
  }
  await saveScreenshot(tv, 'music-playing');
  await ada.getButton('Rematch').waitFor();
  const storeJson = JSON.stringify(await tv.readSavedData());
  expect(Number(/"bestScore":(\d+)/.exec(storeJson)[1])).toBeGreaterThan(50_000);
  await ada.tap('All games');
});

test('invalid files are reported by name and cause, and leave the library unchanged', async () => {
  const initialLibrary = await readLibrary(tv);
  await tv.dropFiles(
    writeTempFile(dropDirectory, 'empty.mp3', ''),
    writeTempFile(dropDirectory, 'notes.ogg', 'Buy milk.'),
    writeTempFile(dropDirectory, 'quiet.wav', toWav([new Float32Array(66_150)])),
  );
  await tv.page.getByText('empty.mp3 was not added: the file is empty.').waitFor();
  await tv.page.getByText('notes.ogg was not added: unknown kind of file').waitFor();
  await tv.page.getByText('quiet.wav was not added: the audio is silent.').waitFor();
  await saveScreenshot(tv, 'music-failures');
  expect(await readLibrary(tv)).toEqual(initialLibrary);
});

test('cancelling terminates the worker and stores nothing', async () => {
  const initialLibrary = await readLibrary(tv);
  const loopSamples = synthesiseRecording({ seconds: 8, leadInMs: 0 }).samples;
  const longSamples = Float32Array.from(
    { length: 60 * loopSamples.length },
    (_, index) => loopSamples[index % loopSamples.length],
  );
  await tv.dropFiles(writeTempFile(dropDirectory, 'Long.wav', toWav([longSamples])));
  await tv.page.getByRole('progressbar', { name: 'Charting Long.wav' }).waitFor();
  await saveScreenshot(tv, 'music-progress');
  await tv.page.keyboard.press('Escape');
  await ada.getButton('Étude 猫').waitFor();
  await expect.poll(() => tv.page.workers().length).toBe(0);
  expect(await readLibrary(tv)).toEqual(initialLibrary);
});

test("the captain's beat correction is saved", async () => {
  await ada.tap('Étude 猫');
  await ada.tap('Fix the beat');
  await ada.tap('Half as fast');
  await tv.page.getByText('56 BPM').waitFor();
  await saveScreenshot(tv, 'music-fix');
  await saveScreenshot(ada, 'music-fix-phone');
  await ada.tap('Tap the tempo');
  for (let tapCount = 0; tapCount < 4; tapCount += 1) {
    await ada.tap('Tap');
    await ada.page.waitForTimeout(300);
  }
  await tv.page.getByText(/^\d+ BPM$/).waitFor();
  await saveScreenshot(tv, 'music-tap');
  await ada.tap('Back');
  await ada.tap('Keep this beat');
  await expect.poll(() => getSelectedSongText(tv)).toContain('56 BPM');
});

test("a song in the relay's songs directory is listed automatically and charted only once", async () => {
  for (const label of ['Play', 'Find a song', 'Zither 100%']) await ada.tap(label);
  await tv.getHeading('Rhythm Rail').waitFor();
  await saveScreenshot(tv, 'music-setup');
  expect(await getSelectedSongText(tv)).toMatch(/Zither 100%[^]*140 BPM/);
  await tv.reloadInLobby();
  await tv.click('Your music');
  await tv.click('Zither 100%');
  await tv.page.getByText('140 BPM · 0:06').waitFor();
  await tv.click('Back');
  expect(await readLibrary(tv)).toEqual({ titles: ['Zither 100%', 'Étude 猫'], audioCount: 1 });
});

test('the file picker accepts every format, and a dropped directory pairs a simfile with its audio', async () => {
  const [picker] = await Promise.all([tv.page.waitForEvent('filechooser'), tv.click('Add songs')]);
  await picker.setFiles(
    ['band.mp3', 'band.ogg', 'band.opus', 'band.flac'].map((name) => join(SAMPLES_DIRECTORY, name)),
  );
  await tv.page.getByText('4 songs are ready to play.').waitFor();
  writeTempFile(dropDirectory, 'Pack/steps.SM', createSimfile({ TITLE: 'Steps', MUSIC: 'Track.wav' }));
  writeTempFile(dropDirectory, 'Pack/TRACK.WAV', createWav({ seconds: 5 }));
  writeTempFile(dropDirectory, 'Pack/cover.png', await tv.page.screenshot());
  writeTempFile(dropDirectory, 'Pack/steps.sm.old', createSimfile());
  await tv.dropFiles(join(dropDirectory, 'Pack'));
  await tv.page.getByText('Steps is ready to play.').waitFor();
  await saveScreenshot(tv, 'music-many');
  expect(await getSelectedSongText(tv)).toMatch(/120 BPM · 0:05$/);
  await tv.page.locator('.music-song .picture').waitFor();
});

test('a song retains its name, offset and cover through export, removal and re-import', async () => {
  await tv.click('Rename');
  await tv.page.getByLabel('Artist').fill('<b>Bo</b>');
  await saveScreenshot(tv, 'music-rename');
  await tv.page.keyboard.press('Enter');
  await ada.tap('Song offset');
  await ada.setStepper('Notes', '10 ms later');
  await saveScreenshot(tv, 'music-offset');
  await saveScreenshot(ada, 'music-offset-phone');
  await ada.tap('Keep this offset');
  const initialLibrary = await readLibrary(tv);
  const { path, name } = await tv.downloadFile('Export');
  expect(name).toBe('Steps.swingcast.zip');
  await tv.click('Remove');
  await saveScreenshot(tv, 'music-remove');
  await tv.click('Remove it');
  await expect.poll(async () => (await readLibrary(tv)).audioCount).toBe(initialLibrary.audioCount - 1);
  await tv.dropFiles(writeTempFile(dropDirectory, name, readFileSync(path)));
  await expect.poll(() => readLibrary(tv)).toEqual(initialLibrary);
  expect(await getSelectedSongText(tv)).toContain('<b>Bo</b>');
  await tv.page.locator('.music-song .picture').waitFor();
  await tv.click('Song offset');
  await tv.page.getByRole('status').getByText('10 ms later').waitFor();
});

test('one backup transfers profiles, songs and corrections to another TV', async () => {
  await tv.reloadInLobby();
  await tv.click('Settings');
  await tv.click('Saved data');
  const { path, name } = await tv.downloadFile('Export everything');
  const secondTv = await room.openTv();
  await secondTv.click('Open a separate room');
  await secondTv.click('Your music');
  await secondTv.getHeading('Your music').waitFor();
  await secondTv.dropFiles(writeTempFile(dropDirectory, name, readFileSync(path)));
  expect(await secondTv.page.locator('.toast').innerText()).toBe('Imported 1 profile and 6 songs.');
  const { titles, audioCount } = await readLibrary(tv);
  expect(await readLibrary(secondTv)).toEqual({
    titles: titles.filter((title) => title !== 'Zither 100%'),
    audioCount,
  });
  await secondTv.click('Étude 猫');
  expect(await getSelectedSongText(secondTv)).toContain('56 BPM');
  expect(room.errors).toEqual([]);
});

test('a non-captain uploads an AIFF song from a phone, and an uncertain beat is changed in one tap', async () => {
  await tv.reloadInLobby();
  const bo = await room.join('Bo', 'touch');
  await ada.tap('Your music');
  await bo.getButton('Send a song').waitFor();
  await saveScreenshot(bo, 'music-guest-phone');
  const [picker] = await Promise.all([bo.page.waitForEvent('filechooser'), bo.tap('Send a song')]);
  await picker.setFiles(join(import.meta.dirname, '../integration/your-music-samples/pcm.aiff'));
  await tv.getHeading('Bo has a song').waitFor();
  await saveScreenshot(tv, 'music-offer');
  await saveScreenshot(ada, 'music-offer-phone');
  await ada.tap('Yes, add it');
  await tv.page.getByText('pcm is ready to play.').waitFor();
  expect(await getSelectedSongText(tv)).toContain('0:06');
  expect(await bo.page.locator('input').count()).toBe(0);

  await ada.tap('Back');
  await tv.dropFiles(writeTempFile(dropDirectory, 'Fast.wav', createWav({ bpm: 205, seconds: 16 })));
  await tv.page.getByText('Is it on the beat?').waitFor();
  await ada.tap('No, twice as fast');
  await ada.getButton('No, half as fast').waitFor();
  await saveScreenshot(tv, 'music-uncertain');
  await saveScreenshot(ada, 'music-uncertain-phone');
  await ada.tap('Yes, it is on the beat');
  await expect.poll(() => getSelectedSongText(tv)).toMatch(/205 BPM · 0:16$/);
  expect(room.errors).toEqual([]);
});

test("added songs return from the relay's copy after the site's data is cleared, with their fixes", async () => {
  const { titles, audioCount } = await readLibrary(tv);
  const expectedLibrary = { titles: titles.filter((title) => title !== 'Zither 100%'), audioCount };
  const otherTv = await room.openTv();
  await otherTv.click('Open a separate room');
  await otherTv.click('Your music');
  await otherTv.getHeading('Your music').waitFor();
  await expect.poll(() => readLibrary(otherTv)).toEqual(expectedLibrary);
  await otherTv.page.goto(`${room.origin}/healthz`);
  await otherTv.clearSiteData();
  await otherTv.page.goto(room.origin);
  await otherTv.click('Open a separate room');
  await otherTv.click('Your music');
  await otherTv.page.getByRole('button', { name: 'Étude 猫' }).click();
  expect(await getSelectedSongText(otherTv)).toContain('56 BPM');
  await expect.poll(() => readLibrary(otherTv)).toEqual(expectedLibrary);
  expect(room.errors).toEqual([]);
});
