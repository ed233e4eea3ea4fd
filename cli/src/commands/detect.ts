import { readFile } from 'node:fs/promises';
import { detectSwings, type SwingReport } from '@swingcast/controller/motion/detect-swings';
import { detectThrows, type PressReport } from '@swingcast/controller/motion/detect-throws';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import { checkSwingsDetectable } from '../recording/check-units.ts';
import { readRecording } from '../recording/read-recording.ts';

const FILE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

const roundToTenths = (value: number): number => Math.round(value * 10) / 10;
const roundAxes = <Axes extends object>(axes: Axes, digitCount: number): object =>
  Object.fromEntries(Object.entries(axes).map(([axis, value]) => [axis, Number(Number(value).toFixed(digitCount))]));
const alignColumns = (rows: string[][]): string[] => rows.map((row) => row.map((cell) => cell.padStart(13)).join(''));

function formatSwingJson({ atMs, reportedMs, swing }: SwingReport): object {
  return {
    atMs: roundToTenths(atMs),
    reportedMs,
    peak: roundToTenths(swing.strength),
    tilt: roundAxes(swing.tilt, 1),
    rotation: roundAxes(swing.rotation, 0),
    direction: roundAxes(swing.direction, 2),
  };
}

function formatSwingTable(reports: SwingReport[]): string[] {
  const rows = reports.map(({ atMs, reportedMs, swing }) => [
    (atMs / 1000).toFixed(3),
    (reportedMs - atMs).toFixed(0),
    swing.strength.toFixed(1),
    swing.tilt.z.toFixed(1),
    swing.rotation.y.toFixed(0),
    swing.rotation.z.toFixed(0),
  ]);
  const header = ['at s', 'known ms on', 'peak m/s²', 'gravity z', 'gyro y °/s', 'gyro z °/s'];
  return rows.length === 0 ? [] : alignColumns([header, ...rows]);
}

function formatPressJson({ pressedMs, style, thrown }: PressReport): object {
  return { pressedMs, style, throw: thrown && { atMs: roundToTenths(thrown.atMs), ...thrown.measures } };
}

function formatPressTable(presses: PressReport[]): string[] {
  const rows = presses.map(({ pressedMs, style, thrown }) => {
    const press = [(pressedMs / 1000).toFixed(3), style];
    if (!thrown) return [...press, 'called off'];
    const { speed, directionDeg, elevationDeg, twistDeg } = thrown.measures;
    const measures = [speed, directionDeg, elevationDeg, twistDeg].map((value) => value.toFixed(1));
    return [...press, (thrown.atMs / 1000).toFixed(3), ...measures];
  });
  const header = ['pressed at s', 'style', 'thrown at s', 'speed m/s', 'direction °', 'elevation °', 'twist °'];
  return rows.length === 0 ? [] : [...alignColumns([header, ...rows]), ''];
}

type Analysis = { samples: MotionSample[]; reports: SwingReport[]; presses: PressReport[] };

function analyseRecording(bytes: Uint8Array): Analysis {
  const samples = readRecording(bytes);
  const reports = detectSwings(samples);
  const presses = detectThrows(samples);
  if (reports.length === 0 && !presses.some(({ thrown }) => thrown)) checkSwingsDetectable(samples);
  return { samples, reports, presses };
}

export async function runDetect(file: string, { json }: { json?: boolean }): Promise<void> {
  const { samples, reports, presses } = await readFile(file)
    .then(analyseRecording)
    .catch((error: NodeJS.ErrnoException) => {
      throw new Error(`cannot read ${file}: ${FILE_ERRORS[error.code ?? ''] ?? error.message}`);
    });
  const pressesJson = presses.length > 0 ? presses.map(formatPressJson) : undefined;
  if (json) return console.log(JSON.stringify({ swings: reports.map(formatSwingJson), presses: pressesJson }));
  const summary = `${reports.length} ${reports.length === 1 ? 'swing' : 'swings'} in ${samples.length} samples`;
  console.log([...formatPressTable(presses), ...formatSwingTable(reports), summary].join('\n'));
}
