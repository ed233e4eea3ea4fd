// Launches a full Chromium with a second screen. A presentation never connects while Playwright is attached, so this
// uses the DevTools protocol directly.
import { waitUntil } from '../integration/wait.fixture.ts';
import { openCommandSocket } from './command-socket.ts';
import { EnginePage, TIMEOUT_MS } from './engine-page.ts';
import type { ProcessManager } from './process-manager.ts';

const SECOND_SCREEN_NAME = 'Display 2';

const CHROMIUM_FLAGS = [
  '--headless',
  '--screen-info={0,0 1280x720}{1280,0 1280x720}',
  // Debian's launcher disables casting.
  '--media-router=1',
  '--remote-debugging-port=0',
  '--force-prefers-reduced-motion',
  '--disable-gpu',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export async function launchTwoScreens(processes: ProcessManager) {
  const chromium = processes.start('chromium', [
    ...CHROMIUM_FLAGS,
    `--user-data-dir=${processes.homeDirectory}`,
    'about:blank',
  ]);
  const browserUrl = await chromium.waitForOutput(/DevTools listening on (ws:\S+)\s/);
  const sendToBrowser = await openCommandSocket(browserUrl);

  const findPage = async (urlSubstring) =>
    (await sendToBrowser('Target.getTargets')).targetInfos.find(({ url }) => url.includes(urlSubstring));

  /** Waits for a page whose URL contains `urlSubstring`, and attaches to it. */
  async function attach(urlSubstring) {
    const { targetId } = await waitUntil(() => findPage(urlSubstring), `a page at ${urlSubstring}`, TIMEOUT_MS);
    let sinkNames = [];
    const send = await openCommandSocket(new URL(`/devtools/page/${targetId}`, browserUrl), ({ method, params }) => {
      if (method === 'Cast.sinksUpdated') sinkNames = params.sinks.map(({ name }) => name);
    });
    const page = new EnginePage({
      async evaluate(expression) {
        const { result, exceptionDetails } = await send('Runtime.evaluate', { expression, userGesture: true });
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
      },
      captureScreenshot: async () => (await send('Page.captureScreenshot')).data,
    });
    return Object.assign(page, {
      send,
      /** Preselects the cast sink, so that the browser shows no device picker. */
      async selectSecondScreen(presentationUrl) {
        await send('Cast.enable', { presentationUrl });
        await waitUntil(() => sinkNames.includes(SECOND_SCREEN_NAME), `the sink ${SECOND_SCREEN_NAME}`, TIMEOUT_MS);
        await send('Cast.setSinkToUse', { sinkName: SECOND_SCREEN_NAME });
      },
      async pressKey(key, code, windowsVirtualKeyCode) {
        for (const type of ['keyDown', 'keyUp']) {
          await send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode });
        }
      },
    });
  }

  return { attach, findPage };
}
