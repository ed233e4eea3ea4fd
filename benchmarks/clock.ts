// Measures clock error with 10 to 70 ms of uniform random delay each way: simulated, then with `PhoneLink` over real
// sockets.
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { PhoneLink } from '@swingcast/controller/link';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { computePercentile, simulateClockErrorsMs } from '@swingcast/shared/clock/estimator.fixture';
import { FakeTv } from '@swingcast/tests/integration/fake-tv.fixture';
import { startTcpProxy } from '@swingcast/tests/integration/tcp-proxy.fixture';

const TARGET_MS = 5;
const ROUND_COUNT = 10;
const PHONE_COUNT = 20;

const formatSummary = (errorsMs: number[]) =>
  `p50 ${computePercentile(errorsMs, 0.5).toFixed(1)} ms, p95 ${computePercentile(errorsMs, 0.95).toFixed(1)} ms`;

async function syncOnce(url: string, tv: FakeTv) {
  const ticket = { secret: randomBytes(16).toString('hex'), name: '', mode: 'touch', code: tv.code } as const;
  const link = new PhoneLink({ url, ticket, watchOnly: true, socket: { transports: ['websocket'] } });
  link.join();
  while (!link.clock.hasConverged && !link.endReason) await setTimeout(10);
  const { estimate } = link.clock;
  if (!estimate) throw new Error(`A phone could not join: ${link.endReason}`);
  link.close();
  return Math.abs(estimate.offsetMs - tv.toTvTime(0));
}

async function measureSocketErrorsMs() {
  const dataDir = mkdtempSync(join(tmpdir(), 'swingcast-'));
  const relay = await startRelay({
    host: '127.0.0.1',
    pages: PAGE_DIRECTORIES,
    dataDir,
    limits: { phonesPerRoom: 2 * PHONE_COUNT },
  });
  const tv = await new FakeTv(`http://127.0.0.1:${relay.httpPort}`).open();
  const proxy = await startTcpProxy(relay.httpPort);
  proxy.getDelayMs = () => 10 + 60 * Math.random();
  const errorsMs: number[] = [];
  for (let round = 0; round < ROUND_COUNT; round++)
    errorsMs.push(...(await Promise.all(Array.from({ length: PHONE_COUNT }, () => syncOnce(proxy.url, tv)))));
  tv.close();
  proxy.close();
  await relay.close();
  rmSync(dataDir, { recursive: true });
  return errorsMs;
}

for (const pingCount of [5, 12, 24, 32]) {
  const { fastestOneWay, fastestRoundTrip } = simulateClockErrorsMs(pingCount, 10_000);
  console.log(
    `${pingCount} pings, 10,000 simulated syncs: ${formatSummary(fastestOneWay)} (fastest round trip: ${formatSummary(fastestRoundTrip)})`,
  );
}
const errorsMs = await measureSocketErrorsMs();
const verdict = computePercentile(errorsMs, 0.95) <= TARGET_MS ? 'met' : 'MISSED';
console.log(
  `24 pings, ${errorsMs.length} syncs through the relay: ${formatSummary(errorsMs)}; target of ${TARGET_MS} ms ${verdict}`,
);
