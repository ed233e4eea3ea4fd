// npm run bench:aiming [-- DIRECTORY]: measures the pointer and throw detection on a simulated hand and on recordings
// of ordinary movement.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  createPointingPhone,
  measureErrorAfterPlay,
  measureSlowTurnError,
  measureStationaryDrift,
  measureThrowErrors,
  type Trial,
} from '@swingcast/controller/motion/aiming-trials.fixture';
import { detectThrows } from '@swingcast/controller/motion/detect-throws';
import { SENSOR_FAULTS } from '@swingcast/controller/motion/sensor-faults.fixture';
import { getQuantile } from './report.ts';
import { loadRecordings, type Recording } from './swings/recordings.ts';

const createTrials = (count: number, applyFault?: Trial['injectFault']): Trial[] =>
  Array.from({ length: count }, (_, index) => ({
    seed: 1000 + index,
    platform: index % 8 < 4 ? 'android' : 'ios',
    injectFault: applyFault,
  }));
const computePercentTrue = (flags: boolean[]) => Math.round((1000 * flags.filter(Boolean).length) / flags.length) / 10;
const getRoundedPercentile = (values: number[], fraction: number) => Number(getQuantile(values, fraction).toFixed(2));
const summarizeDistribution = (values: number[], target: number) => ({
  median: getRoundedPercentile(values, 0.5),
  p95: getRoundedPercentile(values, 0.95),
  worst: getRoundedPercentile(values, 1),
  target,
  'within, %': computePercentTrue(values.map((value) => value <= target)),
});

function measurePointer() {
  console.log('The pointer, for 40 simulated hands:');
  console.table({
    'held still for 30 s, °': summarizeDistribution(createTrials(40).map(measureStationaryDrift), 1),
    'a turn of 2°/s, % off': summarizeDistribution(
      createTrials(40).map((trial) => 100 * measureSlowTurnError(trial)),
      10,
    ),
    'a minute of play after 3 s at rest, °': summarizeDistribution(
      createTrials(40).map((trial) => measureErrorAfterPlay(trial)),
      3,
    ),
    'a minute of play after 10 s at rest, °': summarizeDistribution(
      createTrials(40).map((trial) => measureErrorAfterPlay(trial, 10)),
      3,
    ),
  });
}

function buildThrowRow(style: 'underarm' | 'overarm', trials: Trial[]) {
  const errors = trials.map((trial) => measureThrowErrors(style, trial));
  const detectedThrows = errors.filter(({ count }) => count > 0);
  return {
    throws: trials.length,
    'once, %': computePercentTrue(errors.map(({ count }) => count === 1)),
    'speed in 10%': computePercentTrue(errors.map(({ speed }) => speed <= 0.1)),
    'direction in 2°': computePercentTrue(errors.map(({ direction }) => direction <= 2)),
    'p95, °': getRoundedPercentile(
      detectedThrows.map(({ direction }) => direction),
      0.95,
    ),
    'twist side, %': computePercentTrue(errors.map(({ isTwistSignCorrect }) => isTwistSignCorrect)),
    'wait p50, ms': getRoundedPercentile(
      detectedThrows.map(({ waitMs }) => Math.round(waitMs)),
      0.5,
    ),
  };
}

function measureThrows() {
  const rows = (['underarm', 'overarm'] as const).flatMap((style) => [
    [style, buildThrowRow(style, createTrials(200))],
    ...['30 Hz', 'no gravity-free reading'].map((name) => [
      `${style}, ${name}`,
      buildThrowRow(style, createTrials(40, SENSOR_FAULTS[name])),
    ]),
  ]);
  console.table(Object.fromEntries(rows));
}

/** Measures pointer movement while walking, and false throws with a press held for 2 s in every 4 s. */
function buildRecordingRow(recordings: Recording[]) {
  const stepsDeg = recordings.flatMap(({ samples }) => {
    const positions = createPointingPhone().trackPointer(samples);
    if (positions.some(({ x, y }) => !Number.isFinite(x + y))) throw new Error('the pointer position is not finite');
    return positions.slice(1).map(({ x, y }, index) => Math.hypot(x - positions[index].x, y - positions[index].y));
  });
  const presses = recordings.flatMap(({ samples }) =>
    detectThrows(samples.map((sample) => ({ ...sample, thumb: sample.atMs % 4000 < 2000 ? 'underarm' : undefined }))),
  );
  return {
    files: recordings.length,
    'pointer step p50, °': getRoundedPercentile(stepsDeg, 0.5),
    'p99, °': getRoundedPercentile(stepsDeg, 0.99),
    presses: presses.length,
    'thrown, %': computePercentTrue(presses.map(({ thrown }) => thrown !== null)),
  };
}

function measureRecordings(directory: string) {
  const recordings = loadRecordings(directory);
  const rows = ['phone-walk', 'texting', 'aiming'].map((kind) => [
    kind,
    buildRecordingRow(recordings.filter(({ file }) => file.includes(kind))),
  ]);
  console.log('Real phones, carried by people who are walking:');
  console.table(Object.fromEntries(rows));
}

const [directory] = process.argv.slice(2);
if (directory && !existsSync(join(directory, 'index.json'))) {
  console.error(`no index.json in ${directory}; pass the directory of recordings`);
  process.exit(1);
}
measurePointer();
measureThrows();
if (directory) measureRecordings(directory);
