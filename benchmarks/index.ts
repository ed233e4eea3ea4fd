// npm run bench -- [--rows stream,rooms,memory,poses,clock,display] [--runs 5] [--seconds 4] [--profile DIR]
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { LoadGenerator } from './relay/load-generator.ts';
import { type MedianMetrics, type Metrics, RELAY_SCENARIOS, type Scenario } from './relay/rows.ts';
import { type ServerKind, startServer } from './relay/servers.ts';
import { computeSum, formatVerdict, getQuantile, printRow } from './report.ts';

const ROOT = new URL('..', import.meta.url);
const ROW_NAMES = [...Object.keys(RELAY_SCENARIOS), 'clock', 'display'];

function readOptions() {
  const stringOption = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { rows: stringOption, runs: stringOption, seconds: stringOption, profile: stringOption },
  });
  const [rows, runCount, seconds] = [
    values.rows?.split(',') ?? ROW_NAMES,
    Number(values.runs ?? 5),
    Number(values.seconds ?? 4),
  ];
  if (!rows.every((name) => ROW_NAMES.includes(name))) throw new Error(`--rows takes ${ROW_NAMES.join(', ')}`);
  if (!Number.isInteger(runCount) || runCount < 1 || runCount > 25)
    throw new Error('--runs takes a whole number from 1 to 25');
  if (!(seconds >= 1 && seconds <= 60)) throw new Error('--seconds takes 1 to 60');
  return { rows, runCount, seconds, profile: values.profile };
}
type Options = ReturnType<typeof readOptions>;

function runScript(path: string) {
  const { status } = spawnSync(process.execPath, [path], { cwd: ROOT, stdio: 'inherit' });
  if (status !== 0) throw new Error(`${path} exited with status ${status}`);
}

async function measureOnce(row: Scenario, serverKind: ServerKind, { seconds, profile }: Options) {
  const server = await startServer(serverKind, profile);
  const load = new LoadGenerator(server);
  try {
    return await row.measure(load, server, seconds);
  } finally {
    load.close();
    await server.stop();
  }
}

/** Takes the median of each metric, except `lost`, which is summed because a median would hide a run with losses. */
function summarizeRuns(results: Metrics[]): Metrics {
  const aggregateValues = (key: string, values: number[]) =>
    key === 'lost' ? computeSum(values) : getQuantile(values, 0.5);
  return Object.fromEntries(
    Object.keys(results[0]).map((key) => [
      key,
      aggregateValues(
        key,
        results.map((run) => run[key]),
      ),
    ]),
  );
}

async function measureRow(row: Scenario, options: Options) {
  const { serverKinds } = row;
  const results: Metrics[][] = serverKinds.map(() => []);
  for (let run = 0; run < options.runCount; run++) {
    for (let offset = 0; offset < serverKinds.length; offset++) {
      // Rotate the order so that each server kind runs first in turn.
      const index = (run + offset) % serverKinds.length;
      results[index].push(await measureOnce(row, serverKinds[index], options));
    }
  }
  return Object.fromEntries(
    serverKinds.map((serverKind, index) => [serverKind, summarizeRuns(results[index])]),
  ) as MedianMetrics;
}

function printScenario({ reportLines }: Scenario, medians: MedianMetrics) {
  for (const [key, title, target, isMet] of reportLines) {
    const values = [medians.Swingcast, medians.bare, medians.Colyseus].map((metrics) => metrics?.[key]);
    const verdict = isMet ? formatVerdict(target, isMet(medians)) : '';
    printRow(title, ...values, verdict);
  }
}

async function runBenchmarks(options: Options) {
  runScript('scripts/build.ts');
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}.`,
  );
  const relayRows = options.rows.flatMap((name) => RELAY_SCENARIOS[name] ?? []);
  if (relayRows.length > 0) {
    console.log(`Medians of ${options.runCount} interleaved runs of ${options.seconds} s.\n`);
    console.log('| What | Swingcast | Bare socket.io | Colyseus | At most |\n|---|---|---|---|---|');
  }
  for (const row of relayRows) printScenario(row, await measureRow(row, options));
  for (const name of options.rows.filter((rowName) => !(rowName in RELAY_SCENARIOS)))
    runScript(`benchmarks/${name}.ts`);
}

try {
  await runBenchmarks(readOptions());
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exit(1);
}
