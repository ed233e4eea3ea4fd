// npm run bench:sandbox -- BASE_DIRECTORY [ROUNDS]
// Compares Darts in the sandbox with Darts in the page. BASE_DIRECTORY is a built checkout of 8e93f76.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createCarelessGame, writeCarelessPack } from '@swingcast/tests/contract/careless-games.fixture';
import { computeMean, computeSum, getQuantile, printHeader, printRow, reportMetric } from './report.ts';
import { openDartsTv } from './sandbox/darts-tv.ts';

const ROUND_MS = 5000;
const MAX_COST_RATIO = 1.25;
const MAX_ADDED_FRAMES = 1;
const MAX_RECOVERY_MS = 5000;

function summarizeRounds(title, rounds) {
  const frameCount = computeSum(rounds.map((round) => round.frameCount));
  const frameCpuMs = computeSum(rounds.map(({ cpuMs }) => cpuMs)) / frameCount;
  const latencies = rounds.flatMap((round) => round.latencies);
  const latenciesMs = latencies.map(({ ms }) => ms);
  const latencyFrames = latencies.map(({ frames }) => frames);
  const medianFrames = getQuantile(latencyFrames, 0.5);
  const frameRate = frameCount / ((rounds.length * ROUND_MS) / 1000);
  printRow(title, frameCpuMs, frameRate, getQuantile(latenciesMs, 0.5), medianFrames, computeMean(latencyFrames));
  return { frameCpuMs, medianFrames };
}

function isReproducedInNode({ binPath, gamesDirectory }, replayJson, path) {
  writeFileSync(path, replayJson);
  const args = [binPath, 'replay', path, '--games', gamesDirectory, '--json', '--log'];
  const output = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const { log, outcome } = JSON.parse(replayJson);
  const getScores = ({ results }) => results.map(({ seat, rank, score }) => [seat, rank, score]);
  return log.length > 0 && isDeepStrictEqual([output.log, getScores(output)], [log, getScores(outcome)]);
}

/** Returns the time from the start of a match whose first tick never returns to the TV's failure screen. */
async function measureRecoveryMs(tv) {
  writeCarelessPack(tv.gamesDirectory, createCarelessGame('loop', 'rules', 'game.tick = () => { for (;;); };'));
  await tv.startMatch('loop');
  const startMs = performance.now();
  await tv.page.getByRole('heading', { name: 'went wrong' }).waitFor();
  return performance.now() - startMs;
}

const [baseDirectory, roundCount = 4] = process.argv.slice(2);
if (!baseDirectory) {
  console.error('bench: expected the path of a built checkout of 8e93f76');
  process.exit(2);
}
using directory = mkdtempDisposableSync(join(tmpdir(), 'swingcast-bench-'));
await using cleanup = new AsyncDisposableStack();
const openTv = async (checkoutDirectory, name) =>
  cleanup.adopt(await openDartsTv(checkoutDirectory, join(directory.path, name)), (tv) => tv.close());
const baseTv = await openTv(resolve(baseDirectory), 'base');
const sandboxTv = await openTv(join(import.meta.dirname, '..'), 'sandbox');

// The two builds alternate, so that other load on the machine affects both.
const [baseRounds, sandboxRounds] = [[], []];
for (let round = 0; round < Number(roundCount); round += 1) {
  baseRounds.push(await baseTv.measureMatch(ROUND_MS));
  sandboxRounds.push(await sandboxTv.measureMatch(ROUND_MS));
}

printHeader(
  'Darts',
  'CPU time a frame, ms',
  'Frames a second',
  'Gesture to picture, median ms',
  'Median frames',
  'Mean',
);
const base = summarizeRounds('In the page, at 8e93f76', baseRounds);
const sandbox = summarizeRounds('In the sandbox', sandboxRounds);
const costRatio = sandbox.frameCpuMs / base.frameCpuMs;
const addedFrames = sandbox.medianFrames - base.medianFrames;
const replayPath = join(directory.path, 'replay.json');
const isReproduced = sandboxRounds.every(({ replayJson }) => isReproducedInNode(sandboxTv, replayJson, replayPath));
const recoveryMs = await measureRecoveryMs(sandboxTv);
reportMetric(`cost of a frame, at most ${MAX_COST_RATIO}x`, `${costRatio.toFixed(2)}x`, costRatio <= MAX_COST_RATIO);
reportMetric(`frames added, at most ${MAX_ADDED_FRAMES}`, addedFrames, addedFrames <= MAX_ADDED_FRAMES);
reportMetric('each replay matches in Node', isReproduced, isReproduced);
reportMetric(
  'back in the menus after a loop in the rules',
  `${Math.round(recoveryMs)} ms`,
  recoveryMs <= MAX_RECOVERY_MS,
);
