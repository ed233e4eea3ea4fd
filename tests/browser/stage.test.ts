import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  captureStagePixels,
  countColours,
  getChangedPixelRatio,
  getRendererType,
  tapUntilAccepted,
} from './stage.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';

let room, tv, ada;
const requestedUrls = [];

beforeAll(async () => {
  const prepare = (page) => page.on('request', (request) => requestedUrls.push(request.url()));
  room = await startBrowserFixture({ tv: { query: '?renderer=webgl', frameGapMs: 400, prepare } });
  ({ tv } = room);
  ada = await room.join('Ada', 'touch');
});
afterAll(() => room.close());

test("a game's scripts are fetched only when it is selected", async () => {
  const getGameScriptUrls = () => requestedUrls.filter((url) => /\/(game-[\w-]{8}|[\w-]*view-[\w-]{8})\.js/.test(url));
  expect(getGameScriptUrls()).toEqual([]);
  for (const name of ['Rally', 'Start']) await ada.tap(name);
  await tapUntilAccepted(tv, ada, 'Soft lob');
  expect(getGameScriptUrls()).toHaveLength(2);
});

test.each([
  ['restores the context', { shouldRestore: true }, 'webgl'],
  ['never restores the context', {}, 'webgl'],
  ['can no longer create a WebGL context', { shouldDisableWebGl: true }, 'canvas'],
])(
  'WebGL context loss pauses the match, and rendering recovers when the browser %s',
  async (description, browserBehaviour, renderer) => {
    const initialPixels = await captureStagePixels(tv);
    expect(countColours(initialPixels)).toBeGreaterThan(300);

    const lostCanvas = await tv.page.evaluateHandle(({ shouldRestore, shouldDisableWebGl }) => {
      const canvas = document.querySelector('#stage canvas');
      const loseContextExtension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      if (shouldRestore)
        canvas.addEventListener('webglcontextlost', () => setTimeout(() => loseContextExtension.restoreContext(), 100));
      const { getContext } = Object.getPrototypeOf(canvas);
      if (shouldDisableWebGl) {
        HTMLCanvasElement.prototype.getContext = function (contextType, ...args) {
          return contextType === '2d' ? getContext.call(this, contextType, ...args) : null;
        };
      }
      loseContextExtension.loseContext();
      return canvas;
    }, browserBehaviour);
    await tv.page.getByText('The picture was lost').first().waitFor();
    const pausedState = await tv.evaluateMatch((match) => [match.snapshot, match.log]);

    await expect.poll(() => lostCanvas.evaluate((canvas) => canvas.isConnected)).toBe(false);
    await expect.poll(async () => getChangedPixelRatio(initialPixels, await captureStagePixels(tv))).toBeLessThan(0.05);
    expect(await getRendererType(tv)).toBe(renderer);
    expect(await tv.evaluateMatch((match) => [match.snapshot, match.log])).toEqual(pausedState);
    await saveScreenshot(tv, `context ${description}`);
    expect(room.errors).toEqual([]);
  },
);

test('the match resumes from the paused time after context loss', async () => {
  const pausedAtMs = await tv.evaluateMatch((match) => match.nowMs);
  expect(await tv.getLog()).toContain('Ada hit: SOFT LOB');
  await ada.tap('Resume');
  await tv.getHeading('Paused').waitFor({ state: 'detached' });
  await tv.waitUntil(`(match) => match.nowMs > ${pausedAtMs + 500}`);
  expect(room.errors).toEqual([]);
});
