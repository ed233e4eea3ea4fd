// npm run bench:link -- [GESTURES]: measures gesture latency from a phone page to the TV page over each transport.
// Requires Linux and nft.
// The relay and TV run in one network namespace and the phone in another, connected by a veth pair.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser } from '@swingcast/scripts/find-programs';
import { startBrowserFixture } from '@swingcast/tests/browser/support/browser-fixture';
import { launchChromium } from '@swingcast/tests/browser/support/chromium';
import { buildNamespaceCommand, canCreateNamespace, isInNamespace } from '@swingcast/tests/browser/support/namespace';
import { Phone } from '@swingcast/tests/browser/support/phone';
import { startTcpProxy } from '@swingcast/tests/integration/tcp-proxy.fixture';
import { getQuantile } from './report.ts';

const GESTURE_COUNT = Number(process.argv[2] ?? 600);
const GESTURE_INTERVAL_MS = 50;
const [TV_ADDRESS, PHONE_ADDRESS] = ['192.168.77.1', '192.168.77.2'];
const LOSS_PERCENT = 5;
const TUNNEL_ROUND_TRIP_MS = 150;

if (!isInNamespace) {
  if (!canCreateNamespace() || spawnSync('nft', ['--version']).status !== 0) {
    console.error('bench: this needs Linux with network namespaces; on Debian, run: apt install iproute2 nftables');
    process.exit(1);
  }
  const { program, args, options } = buildNamespaceCommand(
    process.execPath,
    ...process.execArgv,
    ...process.argv.slice(1),
  );
  process.exit(spawnSync(program, args, { ...options, stdio: 'inherit' }).status);
}

const runShell = (script) => execFileSync('sh', ['-c', script]);
/** Both pages share the machine's clock, so each gesture carries its send time in its `widget` field. */
async function measureLatency(name, fixture, browser, joinUrl, transport) {
  const context = await browser.newContext({ hasTouch: true });
  if (transport !== 'direct') await context.addInitScript('delete window.RTCPeerConnection');
  const page = await context.newPage();
  await new Phone(page, null).join(joinUrl, name.slice(0, 8), 'touch');
  const linkExpression = `document.querySelector('play-page').phone.link`;
  while (
    !(await page.evaluate(`${linkExpression}.transport === '${transport}' && ${linkExpression}.clock.hasConverged`))
  )
    await sleep(200);
  await fixture.tv.page.evaluate(`{
    window.delays = [];
    document.querySelector('tv-page').tv.phoneMenus.handleGesture = (member, scene, { widget }) =>
      delays.push(performance.timeOrigin + performance.now() - Number(widget));
  }`);
  await page.evaluate(`(async () => {
    for (let count = 0; count < ${GESTURE_COUNT}; count += 1) {
      ${linkExpression}.sendGesture({ type: 'press', widget: String(performance.timeOrigin + performance.now()) });
      await new Promise((resolve) => setTimeout(resolve, ${GESTURE_INTERVAL_MS}));
    }
  })()`);
  await sleep(3000);
  const delays = await fixture.tv.page.evaluate('delays');
  await context.close();
  const result = {
    median: getQuantile(delays, 0.5),
    p99: getQuantile(delays, 0.99),
    lostCount: GESTURE_COUNT - delays.length,
  };
  console.log(
    `${name}: median ${result.median.toFixed(1)} ms, p99 ${result.p99.toFixed(1)} ms, ${result.lostCount} of ${GESTURE_COUNT} lost`,
  );
  return result;
}

const directory = mkdtempSync(join(tmpdir(), 'swingcast-link-'));
const namespaceProcess = spawn('unshare', ['--net', 'sleep', '1800']);
await sleep(500);
const nsenterCommand = `nsenter --target ${namespaceProcess.pid} --net`;
runShell(`ip link set far netns ${namespaceProcess.pid}`);
runShell(
  `${nsenterCommand} sh -c 'ip link set lo up && ip address add ${PHONE_ADDRESS}/24 dev far && ip link set far up && ip route add default via ${TV_ADDRESS}'`,
);
const remoteChromiumPath = join(directory, 'chromium');
writeFileSync(remoteChromiumPath, `#!/bin/sh\nexec ${nsenterCommand} '${findBrowser()}' "$@"\n`);
chmodSync(remoteChromiumPath, 0o755);

const fixture = await startBrowserFixture({ directLink: true, relay: { host: '0.0.0.0' }, tv: { frameGapMs: 1000 } });
const remoteBrowser = await launchChromium([], { directLink: true, executablePath: remoteChromiumPath });
// Suppress the idle lobby's demo: without a GPU it blocks the page for longer than the network latency.
await fixture.tv.page.evaluate(`setInterval(() => document.querySelector('tv-page').tv.resetIdleTimer(), 1000)`);
const joinUrl = await fixture.tv.scanQrCode();
const tunnel = await startTcpProxy(Number(new URL(fixture.origin).port));
try {
  const code = joinUrl.slice(-4);
  const localResult = await measureLatency(
    'at home, direct',
    fixture,
    fixture.browser,
    `${fixture.origin}/join?room=${code}`,
    'direct',
  );
  tunnel.getDelayMs = () => TUNNEL_ROUND_TRIP_MS / 2;
  const tunnelResult = await measureLatency(
    'behind the slow proxy, direct',
    fixture,
    fixture.browser,
    `${tunnel.url}/join?room=${code}`,
    'direct',
  );

  // Drop packets on ingress at each end, so that the sender gets no error for the loss.
  const buildDropCommand = (device) =>
    `nft 'add table inet loss; add chain inet loss in { type filter hook input priority 0; }; add rule inet loss in iifname ${device} numgen random mod 100 < ${LOSS_PERCENT} drop'`;
  runShell(buildDropCommand('near'));
  runShell(`${nsenterCommand} ${buildDropCommand('far')}`);
  const socketResult = await measureLatency(
    `${LOSS_PERCENT}% loss, socket`,
    fixture,
    remoteBrowser,
    joinUrl,
    'websocket',
  );
  const directResult = await measureLatency(`${LOSS_PERCENT}% loss, direct`, fixture, remoteBrowser, joinUrl, 'direct');
  const isMet =
    directResult.p99 <= socketResult.p99 / 3 &&
    directResult.lostCount === 0 &&
    Math.abs(tunnelResult.median - localResult.median) <= 5;
  console.log(isMet ? 'The targets are met.' : 'A target is MISSED.');
  process.exitCode = isMet ? 0 : 1;
} finally {
  tunnel.close();
  await Promise.all([remoteBrowser.close(), fixture.close()]);
  namespaceProcess.kill();
  rmSync(directory, { recursive: true });
}
