// Runs one checkout's relay and TV with its own Darts. The functions that run in the page support both releases.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '@swingcast/tests/browser/support/chromium';
import { waitUntil } from '@swingcast/tests/integration/wait.fixture';
import { computeSum } from '../report.ts';

const WARM_UP_MS = 1500;

/** Runs in the page. Starts `gameId` for one player at the keyboard. */
async function startMatch(gameId) {
  const { matches, membership, members, gameRegistry, catalogue } = document.querySelector('tv-page').tv.session;
  const registry = gameRegistry ?? catalogue;
  await registry.refresh();
  if (members.all.length === 0) (membership.seatLocalDevice ?? membership.seatLocal).call(membership, 'keyboard');
  await matches.start({ listing: registry.find(gameId), members: [...members.all], seed: 1 });
}

/** Runs in the page. Points about 20 times per second and throws every 1.5 s. Returns the times of points and frames. */
async function playDarts(durationMs) {
  const { match, members } = document.querySelector('tv-page').tv.session;
  const send = (gesture) =>
    (match.handleGesture ?? match.input).call(match, members.all[0], gesture, performance.now());
  const [pointTimesMs, frameTimesMs] = [[], []];
  const endMs = performance.now() + durationMs;
  requestAnimationFrame(function recordFrame(frameMs) {
    frameTimesMs.push(performance.timeOrigin + frameMs);
    if (frameMs < endMs) requestAnimationFrame(recordFrame);
  });
  // A gesture arrives when its timer is due, even if the page is busy then.
  let arrivalMs = performance.now();
  while (arrivalMs < endMs) {
    const count = pointTimesMs.push(performance.timeOrigin + arrivalMs);
    send({ type: 'point', widget: 'aim', x: 0.3 * Math.sin(count / 5), y: 0.3 * Math.cos(count / 7) });
    if (count % 30 === 0)
      send({ type: 'throw', widget: 'throw', speed: 4, directionDeg: 0, elevationDeg: 0, twistDeg: 0 });
    const delayMs = Math.round(35 + Math.random() * 30);
    arrivalMs = performance.now() + delayMs;
    await new Promise((resolve) => setTimeout(resolve, delayMs));
  }
  return { pointTimesMs, frameTimesMs };
}

/** Runs in the page. */
async function endMatch() {
  const { match, matches } = document.querySelector('tv-page').tv.session;
  match.end();
  while (!match.match.outcome) await new Promise((resolve) => setTimeout(resolve));
  const replayJson = JSON.stringify(match.match.toReplay());
  matches.abandon();
  matches.dismissReport();
  return replayJson;
}

/** `directory` receives the games and the relay's data. */
export async function openDartsTv(checkoutDirectory, directory) {
  const gamesDirectory = join(directory, 'games');
  const gameDirectory = join(gamesDirectory, 'probe');
  mkdirSync(gameDirectory, { recursive: true });
  cpSync(join(checkoutDirectory, 'examples/darts'), join(gameDirectory, 'darts'), { recursive: true });
  cpSync(join(gameDirectory, 'darts/swingcast.json'), join(gameDirectory, 'swingcast.json'));
  cpSync(join(import.meta.dirname, 'probe-game.js'), join(gameDirectory, 'index.js'));
  const binPath = join(checkoutDirectory, 'bin/swingcast.js');
  const flags = ['--host', '127.0.0.1', '--port', '0', '--https-port', '0', '--no-open', '--games', gamesDirectory];
  const relay = spawn(process.execPath, [binPath, ...flags, '--data-dir', join(directory, 'data')]);
  process.once('exit', () => relay.kill());
  const relayExit = once(relay, 'exit');
  let output = '';
  for (const stream of [relay.stdout, relay.stderr]) stream.on('data', (chunk) => (output += chunk));
  const findUrl = () => /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(output)?.[0];
  await waitUntil(() => findUrl() ?? relay.exitCode !== null, `${binPath} prints its URL`);
  const url = findUrl();
  if (!url) throw new Error(`${binPath} exited with code ${relay.exitCode}: ${output}`);

  // As in desktop Chromium, the sandbox gets its own process.
  const browser = await launchChromium(['--site-per-process']);
  const cdp = await browser.newBrowserCDPSession();
  // Reduced motion stops the lobby's animations, which would load the machine during the other build's turn.
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.addInitScript(() => delete window.RTCPeerConnection);
  await page.goto(url);
  await waitUntil(() => page.evaluate(() => document.querySelector('tv-page')?.tv.session.isOpen));
  const readCpuMs = async () =>
    1000 * computeSum((await cdp.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime));
  const readProbe = () =>
    page
      .frames()
      .at(-1)
      .evaluate(() => window.probe);

  return {
    binPath,
    gamesDirectory,
    page,
    startMatch: (gameId) => page.evaluate(startMatch, gameId),
    /** Returns the CPU time of all the browser's processes, the frames drawn, each gesture's latency and the replay. */
    async measureMatch(durationMs) {
      await this.startMatch('darts');
      await page.waitForTimeout(WARM_UP_MS);
      // Background music is synthesised once, in a worker of the page, and is not a cost of each frame.
      await waitUntil(() => !page.workers().some((worker) => worker.url().includes('render.worker')), 'music', 90_000);
      const [startCpuMs, startProbe] = await Promise.all([readCpuMs(), readProbe()]);
      const { pointTimesMs, frameTimesMs } = await page.evaluate(playDarts, durationMs);
      const [endCpuMs, { frameCount, pictures }] = await Promise.all([readCpuMs(), readProbe()]);
      const latencies = pointTimesMs.flatMap((pointMs, index) => {
        const picture = pictures.find(({ pointCount }) => pointCount > index);
        // The two clocks are rounded separately, so one frame's times may differ slightly.
        const isCounted = (frameMs) => frameMs > pointMs && frameMs < picture.atMs + 2;
        return picture
          ? { ms: picture.atMs - pointMs, frames: Math.max(1, frameTimesMs.filter(isCounted).length) }
          : [];
      });
      const replayJson = await page.evaluate(endMatch);
      return { cpuMs: endCpuMs - startCpuMs, frameCount: frameCount - startProbe.frameCount, latencies, replayJson };
    },
    async close() {
      await browser.close();
      relay.kill();
      await relayExit;
    },
  };
}
