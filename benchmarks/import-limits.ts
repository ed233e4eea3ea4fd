// npm run bench:import-limits: measures the time and memory used to reject songs, replays and backups that exceed their
// limits.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { createBeatmap, createSimfile, createSmChart } from '@swingcast/games/rhythm/music/import/charts.fixture';
import { Zip, zipSync } from 'fflate';

const BUDGET = { seconds: 2, megabytes: 500 };
const COMMAND = join(import.meta.dirname, '../bin/swingcast.js');
const SAMPLES_DIRECTORY = join(import.meta.dirname, '../tests/contract/samples');
/** No CLI command imports a backup, so these arguments run `openBackupFile` directly. */
const OPEN_BACKUP_ARGS = [
  '--input-type=module',
  '--eval',
  `import { openAsBlob } from 'node:fs';
   import { openBackupFile } from '${import.meta.resolve('@swingcast/display/platform/backup-files')}';
   await openBackupFile(await openAsBlob(process.argv[1])).catch(({ message }) => console.error(message));`,
];
const REPORT_USAGE_MODULE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

/** Uses Node's deflate, which is many times faster than fflate's. */
function createZeroFilledZip(byteCount) {
  const chunks = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  const entry = { filename: 'a.wav', size: byteCount, crc: 0, compression: 8 };
  archive.add(entry);
  entry.ondata(null, deflateRawSync(Buffer.alloc(byteCount)), true);
  archive.end();
  return Buffer.concat(chunks);
}

const createUncompressedZip = (files) => zipSync(files, { level: 0 });
const createStepRows = (count) => Array(count).fill('1000').join(' ');
const innerZip = createZeroFilledZip(200 * 2 ** 20);
const tenZips = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`${index}.zip`, innerZip]));

function mutateSample(name, mutate) {
  const sample = JSON.parse(readFileSync(join(SAMPLES_DIRECTORY, name), 'utf8'));
  mutate(sample);
  return JSON.stringify(sample);
}

const REPLAYS = {
  'day-of-ticks.json': mutateSample('replay-1-rhythm-2.json', (replay) => {
    replay.ticks = 24 * 3600 * 60;
    replay.setup.players[0].control = 'touch';
  }),
};

const mutateBackup = (mutate) => mutateSample('backup-1.json', ({ store }) => mutate(store));

const BACKUPS = {
  'long-name.json': mutateBackup(({ profiles }) => (profiles[0].name = 'a'.repeat(20_000))),
  'huge-count.json': mutateBackup(({ profiles }) => (profiles[0].records[0].played = Number.MAX_SAFE_INTEGER)),
};

const SONGS = {
  'zip-of-zips.zip': createUncompressedZip(tenZips),
  'backup-of-zips.zip': createUncompressedZip({ 'swingcast-backup.json': Buffer.from('{}'), ...tenZips }),
  'million-notes.osu': createBeatmap({ objects: Array(1e6).fill('0,0,1,1') }),
  'million-notes.sm': createSimfile({}, [createSmChart(Array(5000).fill(createStepRows(200)))]),
  'million-in-50-charts.sm': createSimfile({}, Array(50).fill(createSmChart(Array(100).fill(createStepRows(200))))),
  'million-notes.json': JSON.stringify({ levels: { easy: { notes: Array(1e6).fill({ type: 'tap', beat: 1 }) } } }),
  'two-hours.sm': createSimfile({}, [createSmChart(Array(3600).fill(createStepRows(4)))]),
};

const directory = mkdtempSync(join(tmpdir(), 'swingcast-limits-'));

function measureRejection(command, name, content) {
  writeFileSync(join(directory, name), content);
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE_MODULE, ...command, name], {
    cwd: directory,
    encoding: 'utf8',
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout.trim().split('\n').at(-1));
  const seconds = (userCPUTime + systemCPUTime) / 1e6;
  const megabytes = Math.round(maxRSS / 1024);
  console.log(`${seconds.toFixed(1)} s of CPU, ${megabytes} MB: ${stderr.trim() || `${name} was not refused`}`);
  if (!stderr.includes('limit') || seconds > BUDGET.seconds || megabytes > BUDGET.megabytes) process.exitCode = 1;
}

for (const [name, content] of Object.entries(SONGS)) measureRejection([COMMAND, 'chart'], name, content);
for (const [name, content] of Object.entries(REPLAYS)) measureRejection([COMMAND, 'replay'], name, content);
for (const [name, content] of Object.entries(BACKUPS)) measureRejection(OPEN_BACKUP_ARGS, name, content);
rmSync(directory, { recursive: true });
