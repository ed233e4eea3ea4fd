import { join } from 'node:path';
import { openGameDirectories } from '@swingcast/cli/serve-games';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../contract/game-directory.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

/** Records the looping sources, and replaces the speech engine, which headless Chromium lacks. */
function installAudioProbes() {
  const probe = (window.audioProbe = { loops: new Map(), spokenTexts: [] });
  const { start, stop, connect } = AudioBufferSourceNode.prototype;
  Object.assign(AudioBufferSourceNode.prototype, {
    connect(destination) {
      this.destination = destination;
      return connect.call(this, destination);
    },
    start(when, offset, ...args) {
      if (this.loop) probe.loops.set(this, offset);
      start.call(this, when, offset, ...args);
    },
    stop(when) {
      probe.loops.delete(this);
      stop.call(this, when);
    },
  });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  Object.assign(speechSynthesis, {
    getVoices: () => [{ name: 'Test', lang: 'en-GB', localService: true, default: true }],
    speak(utterance) {
      probe.spokenTexts.push(utterance.text);
      setTimeout(() => utterance.onend?.());
    },
  });
}

let room, ada;

beforeAll(async () => {
  room = await startBrowserFixture({
    relay: { games: openGameDirectories([join(ROOT, 'examples')]) },
    tv: { prepare: (page) => page.addInitScript(installAudioProbes) },
  });
  await room.tv.page.mouse.click(2, 2);
  ada = await room.join('Ada', 'touch');
  await room.join('Bo', 'touch');
});

afterAll(() => room.close());

const getSpokenTexts = () => room.tv.page.evaluate(() => window.audioProbe.spokenTexts);
const getLoops = () =>
  room.tv.page.evaluate(() =>
    [...window.audioProbe.loops].map(([{ buffer, destination }, offset]) => ({
      seconds: Math.round(buffer.duration),
      gain: Math.round(destination.gain.value),
      offset,
    })),
  );

test('a card without a valid lineup shows touch players no motion instruction', async () => {
  await room.tv.setGameOptions('rally', { mode: 'solo' });
  await ada.tap('Rally');
  await ada.page.getByText('Solo is for one player').waitFor();
  expect(await room.tv.page.locator('.instruction').allInnerTexts()).toEqual([expect.stringMatching(/Tap/)]);
  await ada.tap('Back');
});

test('sandboxed Darts is announced, and its music follows a pause, the volume and the tension', async () => {
  const { tv } = room;
  await tv.setGameOptions('darts', { seconds: 60 });
  await ada.tap('Darts');
  await expect.poll(async () => (await getSpokenTexts()).slice(-2)).toEqual(['Darts', 'Aim, then swipe up']);
  await ada.tap('Start');
  await expect.poll(getSpokenTexts).toContain('Ada, your turn!');
  await expect.poll(getLoops).toEqual([1, 0, 0].map((gain) => ({ seconds: 55, gain, offset: 0 })));
  await ada.page.locator('.throwing .art-token path').first().waitFor({ state: 'attached' });
  await saveScreenshot(ada, 'darts-pad');

  await tv.page.evaluate(() => (document.querySelector('tv-page').tv.session.match.match.game.getTension = () => 1));
  await expect.poll(getLoops).toMatchObject([{ gain: 1 }, { gain: 1 }, { gain: 1 }]);
  await ada.tap('Pause');
  await expect.poll(getLoops).toEqual([]);
  await ada.tap('Resume');
  await expect.poll(async () => (await getLoops()).map(({ offset }) => offset > 0)).toEqual([true, true, true]);
  await tv.updateSettings({ musicVolume: 0 });
  await expect.poll(getLoops).toEqual([]);
  expect(room.errors).toEqual([]);
});
