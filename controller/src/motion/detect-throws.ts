import type { ThrowStyle } from '@swingcast/shared/pad';
import { AttitudeTracker } from './attitude-tracker.ts';
import { GravityTracker } from './gravity-tracker.ts';
import type { MotionSample } from './sample.ts';
import { type DetectedThrow, ThrowReader } from './throw-reader.ts';

export interface PressReport {
  pressedMs: number;
  style: ThrowStyle;
  /** Null if the throw was cancelled. */
  thrown: DetectedThrow | null;
}

/** Replays `samples` through `ThrowReader`, and returns the result of each thumb press. */
export function detectThrows(samples: readonly MotionSample[]): PressReport[] {
  if (!samples.some(({ thumb }) => thumb)) return [];
  const gravityTracker = new GravityTracker();
  const attitudeTracker = new AttitudeTracker();
  const reports: PressReport[] = [];
  let activePress: { report: PressReport; reader: ThrowReader } | null = null;
  for (const sample of samples) {
    const attitude = attitudeTracker.update(gravityTracker.processSample(sample));
    if (activePress && activePress.report.style !== sample.thumb) {
      activePress.report.thrown ??= activePress.reader.handleLift();
      activePress = null;
    }
    if (!activePress && sample.thumb) {
      const report: PressReport = { pressedMs: sample.atMs, style: sample.thumb, thrown: null };
      reports.push(report);
      activePress = { report, reader: new ThrowReader(sample.thumb) };
    }
    if (activePress) activePress.report.thrown ??= activePress.reader.push(attitude);
  }
  return reports;
}
