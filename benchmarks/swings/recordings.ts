import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecording } from '@swingcast/cli/recording/read-recording';
import type { SwingReport } from '@swingcast/controller/motion/detect-swings';
import type { MotionSample } from '@swingcast/controller/motion/sample';
import { getQuantile } from '../report.ts';

export interface Recording {
  file: string;
  group: string;
  samples: MotionSample[];
  strokesMs: number[];
  /** Times of the soft strokes that follow hard ones in a spliced recording. */
  softStrokesMs: number[];
}

export function loadRecordings(directory: string): Recording[] {
  return JSON.parse(readFileSync(join(directory, 'index.json'), 'utf8')).map((entry) => ({
    file: entry.file,
    group: entry.group,
    samples: readRecording(readFileSync(join(directory, entry.file))),
    strokesMs: entry.swing_times_ms,
    softStrokesMs: entry.soft_times_ms ?? [],
  }));
}

const MATCH_TOLERANCE_MS = 300;

/** Assigns each report to the nearest labelled stroke, and counts it as a detection if it is within 300 ms. */
export function scoreDetections(results: { recording: Recording; reports: SwingReport[] }[]) {
  const counts = {
    strokeCount: 0,
    detectedOnceCount: 0,
    softCount: 0,
    softDetectedCount: 0,
    falsePositiveCount: 0,
    minutes: 0,
  };
  const errorsMs: number[] = [];
  const waitsMs: number[] = [];
  for (const { recording, reports } of results) {
    const { strokesMs, softStrokesMs, samples } = recording;
    if (strokesMs.length === 0) {
      counts.falsePositiveCount += reports.length;
      counts.minutes += (samples.at(-1)!.atMs - samples[0].atMs) / 60_000;
    }
    const findNearestStroke = (atMs: number) =>
      strokesMs.reduce((a, b) => (Math.abs(b - atMs) < Math.abs(a - atMs) ? b : a));
    for (const strokeMs of softStrokesMs.length > 0 ? softStrokesMs : strokesMs) {
      const strokeReports = reports.filter(({ atMs }) => findNearestStroke(atMs) === strokeMs);
      const matchingReport = strokeReports.find(({ atMs }) => Math.abs(atMs - strokeMs) <= MATCH_TOLERANCE_MS);
      if (softStrokesMs.length > 0) {
        counts.softCount += 1;
        if (matchingReport) counts.softDetectedCount += 1;
      } else {
        counts.strokeCount += 1;
        if (matchingReport && strokeReports.length === 1) counts.detectedOnceCount += 1;
        if (matchingReport) errorsMs.push(Math.abs(matchingReport.atMs - strokeMs));
        if (matchingReport) waitsMs.push(matchingReport.reportedMs - strokeMs);
      }
    }
  }
  const delaysMs = results.flatMap(({ reports }) => reports.map(({ atMs, reportedMs }) => reportedMs - atMs));
  return { ...counts, errorsMs, delaysMs, waitsMs };
}

const formatValue = (value: number, digits: number) => (Number.isFinite(value) ? Number(value.toFixed(digits)) : '-');

export function buildTableRow(result: ReturnType<typeof scoreDetections>) {
  return {
    'once %': formatValue((100 * result.detectedOnceCount) / result.strokeCount, 1),
    'soft %': formatValue((100 * result.softDetectedCount) / result.softCount, 1),
    'false/min': formatValue(result.falsePositiveCount / result.minutes, 2),
    'error p50 ms': formatValue(getQuantile(result.errorsMs, 0.5), 0),
    'error p90 ms': formatValue(getQuantile(result.errorsMs, 0.9), 0),
    'delay p95 ms': formatValue(getQuantile(result.delaysMs, 0.95), 0),
    'wait p50 ms': formatValue(getQuantile(result.waitsMs, 0.5), 0),
    'wait p95 ms': formatValue(getQuantile(result.waitsMs, 0.95), 0),
    'early %': formatValue((100 * result.waitsMs.filter((waitMs) => waitMs < 0).length) / result.waitsMs.length, 1),
  };
}
