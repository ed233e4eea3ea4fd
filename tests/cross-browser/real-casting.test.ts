// Tests the real Presentation API with a second screen. Casting scans the network for TVs, so it runs in a network
// namespace.
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { isOnPath } from '@swingcast/scripts/find-programs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connectFakeGamepad, GAMEPAD_BUTTONS, pressGamepadButton } from '../browser/support/gamepad.ts';
import { isInNamespace } from '../browser/support/namespace.ts';
import { testInNamespace } from '../browser/support/test-in-namespace.ts';
import { ProcessManager } from './process-manager.ts';
import { launchTwoScreens } from './two-screens.ts';

describe.runIf(isOnPath('chromium') || process.env.CI)('full Chromium', () => {
  testInNamespace('casts to a second screen', import.meta.filename, 4);
});

/** These four functions run in a page. */
const hasText = (text) => document.body?.innerText.includes(text);
const getFocusedText = () => document.querySelector('[data-emulated-focus]')?.textContent.trim();
function blockMainThread(durationMs) {
  for (const endMs = performance.now() + durationMs; performance.now() < endMs;);
}
function clickButton(name) {
  const button = [...document.querySelectorAll('button')].find((element) => element.textContent.includes(name));
  button?.click();
  return button !== undefined;
}

describe.runIf(isInNamespace)('casting laptop', () => {
  let processes, relay, browser, laptop, tv;

  beforeAll(async () => {
    processes = new ProcessManager();
    relay = await startRelay({ host: '127.0.0.1', dataDir: processes.homeDirectory, pages: PAGE_DIRECTORIES });
    const origin = `http://127.0.0.1:${relay.httpPort}`;
    browser = await launchTwoScreens(processes);
    laptop = await browser.attach('about:blank');
    await laptop.send('Page.navigate', { url: origin });
    await laptop.waitUntil(() => document.querySelector('tv-page')?.tv.session.isOpen);
    await laptop.selectSecondScreen(`${origin}/?presented&lang=en`);
    for (const name of ['Cast to TV', 'Choose a TV']) await laptop.waitUntil(clickButton, name);
    await laptop.waitUntil(hasText, 'Playing on the TV');
    tv = await browser.attach('?presented');
    await tv.waitUntil(() => document.querySelector('tv-page')?.tv.session.isOpen);
    await tv.evaluateFunction(() => {
      window.session = document.querySelector('tv-page').tv.session;
      session.data.setLags({ screenLagMs: 0, audioLagMs: 0 });
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), 300);
    });
  });

  afterAll(async () => {
    await relay?.close();
    await processes.stop();
  });

  test("controls the TV's menus with its keyboard and gamepad", async () => {
    const initialFocusText = await tv.waitUntil(getFocusedText);
    await laptop.pressKey('ArrowRight', 'ArrowRight', 39);
    await expect.poll(() => tv.evaluateFunction(getFocusedText)).not.toBe(initialFocusText);
    await tv.saveScreenshot('cast-focus');
    await laptop.evaluateFunction(connectFakeGamepad);
    // A blocked TV receives the press and the release with no time between them.
    await Promise.all([
      tv.evaluateFunction(blockMainThread, 600),
      laptop.evaluateFunction(pressGamepadButton, GAMEPAD_BUTTONS.left),
    ]);
    await expect.poll(() => tv.evaluateFunction(getFocusedText)).toBe(initialFocusText);
    await laptop.pressKey('Enter', 'Enter', 13);
    await tv.waitUntil(() => !document.querySelector('tv-page').tv.isAtHome);
    await laptop.pressKey('Escape', 'Escape', 27);
    await tv.waitUntil(hasText, 'Cast to TV');
  });

  test('sends keyboard input to a match', async () => {
    for (const name of ['Rhythm Rail', 'Start']) await tv.waitUntil(clickButton, name);
    await tv.waitUntil(() => session.match?.match.ticks > 60);
    await laptop.pressKey(' ', 'Space', 32);
    const getGestureTypes = () =>
      tv.evaluateFunction(() => session.match.match.getEntriesFrom(0).map(({ input }) => input?.gesture.type));
    await expect.poll(getGestureTypes).toContain('press');
    await laptop.evaluateFunction(pressGamepadButton, GAMEPAD_BUTTONS.menu);
    await tv.waitUntil(hasText, 'Paused from the TV.');
  });

  test('can be reloaded without interrupting the TV', async () => {
    await laptop.evaluateFunction(() => (window.isBeforeReload = true));
    await laptop.send('Page.reload');
    await tv.evaluateFunction(() => session.data.updateSettings({ musicVolume: 0.3 }));
    await laptop.waitUntil(() => !window.isBeforeReload && document.body?.innerText.includes('Stop casting'));
    await laptop.saveScreenshot('cast-reloaded');
    await laptop.waitUntil(() => document.querySelector('tv-page').tv.session.data.settings.musicVolume === 0.3);
    await laptop.pressKey('Escape', 'Escape', 27);
    await tv.waitUntil(() => session.match.pauseReason === null);
    expect(await tv.evaluateFunction(() => session.link.state.status)).toBe('hosting');
  });

  test('restores the match when casting stops', async () => {
    await laptop.waitUntil(clickButton, 'Stop casting');
    await expect.poll(() => browser.findPage('?presented')).toBeUndefined();
    const gameId = await laptop.waitUntil(() => document.querySelector('tv-page').tv.session.match?.match.game.meta.id);
    expect(gameId).toBe('rhythm');
  });
});
