// npm run bench:soak -- [SEED]: plays 100 full matches on loopback, through delaying proxies with random fault
// injection.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSoak } from '@swingcast/tests/integration/soak.fixture';

const [STABLE_ROOM_COUNT, RESTARTED_ROOM_COUNT, MATCHES_PER_ROOM] = [20, 5, 4];
const RESTART_INTERVAL_MS = 50_000;
const BIN = join(import.meta.dirname, '../bin/swingcast.js');
/** Forces garbage collection every second, so that /metrics reports the retained heap size. */
const FORCE_GC_FLAGS = ['--expose-gc', '--import', 'data:text/javascript,setInterval(gc,1000).unref()'];

const dataDir = mkdtempSync(join(tmpdir(), 'swingcast-soak-'));

async function spawnRelay(port = 0) {
  const flags = [
    '--no-open',
    '--host',
    '127.0.0.1',
    '--port',
    String(port),
    '--https-port',
    '0',
    '--data-dir',
    dataDir,
  ];
  const child = spawn(process.execPath, [...FORCE_GC_FLAGS, BIN, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  while (!/http:\/\/[\d.]+:\d+\D/.test(output)) await once(child.stdout, 'data');
  return { child, port: Number(/http:\/\/[\d.]+:(\d+)/.exec(output)[1]) };
}

// One relay runs throughout, to measure its memory. The other is killed and restarted periodically.
const stableRelay = await spawnRelay();
let restartedRelay = await spawnRelay();
let restartCount = 0;
const restartTimer = setInterval(async () => {
  restartedRelay.child.kill('SIGKILL');
  await once(restartedRelay.child, 'close');
  restartedRelay = await spawnRelay(restartedRelay.port);
  restartCount += 1;
}, RESTART_INTERVAL_MS);

const heapReadings = [];
async function recordHeap({ matchCount }) {
  if (matchCount % 10 !== 0) return;
  const metrics = await (await fetch(`http://127.0.0.1:${stableRelay.port}/metrics`)).text();
  const readMetric = (name) => Number(new RegExp(`^${name} (\\S+)`, 'm').exec(metrics)[1]);
  heapReadings.push(
    `${matchCount}: ${(readMetric('nodejs_heap_size_used_bytes') / 2 ** 20).toFixed(1)} MB, ${readMetric('swingcast_sockets')} sockets`,
  );
}

const ports = [
  ...Array(STABLE_ROOM_COUNT).fill(stableRelay.port),
  ...Array(RESTARTED_ROOM_COUNT).fill(restartedRelay.port),
];
const seed = Number(process.argv[2] ?? 1);
const stats = await runSoak({
  seed,
  ports,
  matchesPerRoom: MATCHES_PER_ROOM,
  maxMatchMs: 300_000,
  faultIntervalMs: 8000,
  afterMatch: recordHeap,
});
if (stableRelay.child.exitCode !== null) stats.errors.push('the relay crashed');

clearInterval(restartTimer);
for (const { child } of [stableRelay, restartedRelay]) child.kill('SIGKILL');
rmSync(dataDir, { recursive: true });
console.log({ ...stats, restarts: restartCount, 'relay heap after so many matches': heapReadings });
process.exit(stats.errors.length > 0 ? 1 : 0);
