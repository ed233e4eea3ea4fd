import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { launchChromium, PERMISSIONS } from './chromium.ts';
import { Phone } from './phone.ts';
import { installStubHelpers } from './stubs.ts';
import { Tv } from './tv.ts';

const DEFAULT_CONTEXT_OPTIONS = {
  ignoreHTTPSErrors: true,
  permissions: PERMISSIONS,
  // Without a GPU, the pages' animations dominate the rendering cost.
  reducedMotion: process.env.SWINGCAST_SHOTS ? 'no-preference' : 'reduce',
};

/** Without a GPU, 60 frames per second would starve the phone pages of CPU. Matches run on a separate timer. */
function throttleAnimationFrames(delayMs) {
  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => setTimeout(() => requestFrame(callback), delayMs);
}

/**
 * Starts a real relay that serves the built pages, and a TV. Each TV and phone has its own browser context.
 * `lan` uses a host name on which plain HTTP is insecure, so motion requires the redirect to self-signed HTTPS.
 * `directLink` enables WebRTC; set it only inside a dedicated network namespace.
 * `url` selects an already running relay instead.
 */
export async function startBrowserFixture({
  lan = false,
  url = '',
  relay: relayOptions = {},
  tv: tvOptions = {},
  browserArgs = [],
  directLink = false,
} = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'swingcast-room-'));
  const launchRelay = (ports = {}) =>
    startRelay({ host: '127.0.0.1', dataDir, pages: PAGE_DIRECTORIES, ...relayOptions, ...ports });
  let relay = url ? null : await launchRelay();
  const origin = url || `http://127.0.0.1:${relay.httpPort}`;
  const browser = await launchChromium(browserArgs, { directLink });
  /** Uncaught exceptions, Content Security Policy violations and requests to other hosts, from every page. */
  const errors = [];

  async function createPage(options) {
    const context = await browser.newContext({ ...DEFAULT_CONTEXT_OPTIONS, ...options });
    if (!directLink) await context.addInitScript(() => delete window.RTCPeerConnection);
    await installStubHelpers(context);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (event) => errors.push(event.error().stack));
    context.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    context.on('request', (request) => {
      if (!/^(blob:|data:|\w+:\/\/(127\.0\.0\.1|localhost|phone\.test)\b)/.test(request.url()))
        errors.push(request.url());
    });
    return context.newPage();
  }

  const room = {
    origin,
    browser,
    errors,
    tv: null as Tv,
    /** `prepare` is called with the page before navigation. */
    async openTv({
      query = '',
      prepare = null,
      frameGapMs = 150,
      started = !query.includes('presented'),
      ...options
    } = {}) {
      const page = await createPage({ viewport: { width: 1280, height: 720 }, ...options });
      if (frameGapMs > 0) await page.addInitScript(throttleAnimationFrames, frameGapMs);
      await prepare?.(page);
      await page.goto(`${origin}/${query}`);
      if (started) await page.locator('tv-page, #too-old, .phone-visitor').waitFor({ state: 'attached' });
      return new Tv(page);
    },
    /** Creates a phone with a blank page. `polling` makes every WebSocket fail, as on an iPhone. */
    async createPhone({ sensors = false, polling = false, ...options } = {}) {
      const page = await createPage({
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
        ...options,
      });
      if (polling) await page.routeWebSocket(/./, (socket) => socket.close());
      const phone = new Phone(page, await page.context().newCDPSession(page));
      if (sensors) await phone.enableSensors();
      return phone;
    },
    /** Scans the TV's QR code, enters `name` and waits for a seat. */
    async join(name, mode = 'touch', options = {}) {
      const joinUrl = new URL((room.joinUrl ??= await room.tv.scanQrCode()));
      if (lan) joinUrl.hostname = 'phone.test';
      const phone = await room.createPhone({ sensors: mode === 'motion', ...options });
      await phone.join(joinUrl.href, name, mode);
      return phone;
    },
    joinUrl: null,
    async restartRelay(onRelayDown = async () => {}) {
      const { httpPort, httpsPort } = relay;
      await relay.close();
      await onRelayDown();
      relay = await launchRelay({ port: httpPort, httpsPort });
    },
    async close() {
      await browser.close();
      await relay?.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  room.tv = await room.openTv(tvOptions);
  return room;
}

/** Saves a screenshot for manual review if SWINGCAST_SHOTS names a directory. */
export async function saveScreenshot({ page }, name) {
  const outputDirectory = process.env.SWINGCAST_SHOTS;
  if (!outputDirectory) return;
  mkdirSync(outputDirectory, { recursive: true });
  await page.screenshot({ path: join(outputDirectory, `${name}.png`), animations: 'disabled' });
}
