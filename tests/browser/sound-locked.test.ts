import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { synthesiseRecording, toWav } from '@swingcast/games/rhythm/music/analysis/recording.fixture';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

const songsDirectory = mkdtempSync(join(tmpdir(), 'swingcast-songs-'));
const TV_PROMPT = 'No sound yet! Press OK on the remote, or click here';
const PHONE_PROMPT = 'The TV has no sound yet.';
let room;

beforeAll(async () => {
  writeFileSync(join(songsDirectory, 'Hush.wav'), toWav([synthesiseRecording({ seconds: 5 }).samples]));
  room = await startBrowserFixture({
    relay: { songs: songsDirectory },
    tv: { started: false },
    browserArgs: ['--autoplay-policy=document-user-activation-required'],
  });
});

afterAll(async () => {
  await room.close();
  rmSync(songsDirectory, { recursive: true });
});

test('a song plays to its end on a TV whose audio is blocked, and the lobby asks for a click until it comes', async () => {
  // Playwright's evaluate counts as user activation, so use CDP directly.
  const cdp = await room.tv.page.context().newCDPSession(room.tv.page);
  const getTvText = async () =>
    (await cdp.send('Runtime.evaluate', { expression: 'document.body.innerText' })).result.value;
  await expect.poll(getTvText).toContain('Press OK or click for sound');
  const ada = await room.createPhone();
  const [, code] = /Room\s+([A-Z]{4})/.exec(await getTvText());
  await ada.join(`${room.origin}/join?room=${code}`, 'Ada', 'touch');
  await ada.page.getByText(PHONE_PROMPT).waitFor();
  expect(await getTvText()).toContain(TV_PROMPT);
  for (const label of ['Your music', 'Hush', 'Play', 'Start']) await ada.tap(label);
  await ada.getButton('Rematch').waitFor();
  await expect.poll(getTvText).toMatch(/Hush[^]*Press OK or click for sound/);

  await ada.tap('All games');
  await ada.page.getByText(PHONE_PROMPT).waitFor();
  await saveScreenshot(ada, 'sound-prompt-phone');
  await saveScreenshot(room.tv, 'sound-prompt-tv');
  await room.tv.page.mouse.click(2, 2);
  await ada.page.getByText(PHONE_PROMPT).waitFor({ state: 'detached' });
  await expect.poll(getTvText).not.toContain(TV_PROMPT);
  expect(room.errors).toEqual([]);
});
