// Measures the time from a phone page becoming visible to its first timestamped ping, which needs a seat, a pad and
// five clock pings. Requires a build.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { computePercentile } from '@swingcast/shared/clock/estimator.fixture';
import { launchChromium } from '@swingcast/tests/browser/support/chromium';
import { Phone } from '@swingcast/tests/browser/support/phone';
import { FakeTv } from '@swingcast/tests/integration/fake-tv.fixture';
import { startTcpProxy } from '@swingcast/tests/integration/tcp-proxy.fixture';

const WAKE_COUNT = 5;
const SETTLE_MS = 700;
/** Delay between wakes, so that the previous wake's pending poll requests have timed out. */
const POLL_TIMEOUT_WAIT_MS = 7000;
const READY_TIMEOUT_MS = 30_000;

const dataDir = mkdtempSync(join(tmpdir(), 'swingcast-'));
const relay = await startRelay({ host: '127.0.0.1', pages: PAGE_DIRECTORIES, dataDir });
const tv = await new FakeTv(`http://127.0.0.1:${relay.httpPort}`).open();
const browser = await launchChromium();

async function measureReadyDelayMs(sinceMs: number) {
  while (tv.now() - sinceMs < READY_TIMEOUT_MS) {
    const ping = tv.getReceived('ping').find(({ quiet, arrivedMs }) => quiet && arrivedMs > sinceMs);
    if (ping) return ping.arrivedMs - sinceMs;
    await setTimeout(20);
  }
  return Infinity;
}

async function measureWakeLatency(failureMode: 'destroyConnections' | 'blackholeConnections', pollingOnly: boolean) {
  const proxy = await startTcpProxy(relay.httpPort);
  proxy.shouldRefuse = (text) => pollingOnly && text.includes('transport=websocket');
  const page = await browser.newPage();
  const phone = new Phone(page, await page.context().newCDPSession(page));
  await page.goto(`${proxy.url}/join?room=${tv.code}`);
  await page.getByRole('button', { name: 'Play with touch' }).click();
  await page.getByRole('button', { name: 'Go' }).waitFor();
  const timesMs: number[] = [];
  for (let wakeIndex = 0; wakeIndex < WAKE_COUNT; wakeIndex++) {
    await setTimeout(pollingOnly && failureMode === 'blackholeConnections' ? POLL_TIMEOUT_WAIT_MS : SETTLE_MS);
    await phone.setHidden(true);
    await setTimeout(100);
    proxy[failureMode]();
    const wokeAtMs = tv.now();
    await phone.setHidden(false);
    timesMs.push(await measureReadyDelayMs(wokeAtMs));
  }
  await page.close();
  proxy.close();
  return `median ${computePercentile(timesMs, 0.5).toFixed(0)} ms, slowest ${Math.max(...timesMs).toFixed(0)} ms`;
}

for (const pollingOnly of [false, true]) {
  const transport = pollingOnly ? 'Polling only' : 'WebSocket';
  console.log(`${transport}, connections closed: ${await measureWakeLatency('destroyConnections', pollingOnly)}`);
  console.log(
    `${transport}, connections silently dead: ${await measureWakeLatency('blackholeConnections', pollingOnly)}`,
  );
}
await browser.close();
tv.close();
await relay.close();
rmSync(dataDir, { recursive: true });
