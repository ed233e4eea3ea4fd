import type { Swing } from '@swingcast/shared/pad';
import { GravityTracker } from './gravity-tracker.ts';
import type { MotionSample } from './sample.ts';
import { toSwing } from './stroke.ts';
import { SwingDetector } from './swing-detector.ts';

export interface SwingReport {
  swing: Swing;
  atMs: number;
  /** The time of the sample at which the swing was detected. */
  reportedMs: number;
}

/** Replays `samples` through `detector` one at a time, assuming portrait orientation. */
export function detectSwings(samples: readonly MotionSample[], detector = new SwingDetector()): SwingReport[] {
  const gravityTracker = new GravityTracker();
  return samples.flatMap((sample) => {
    const stroke = detector.push(gravityTracker.processSample(sample));
    return stroke ? [{ swing: toSwing(stroke, 0), atMs: stroke.atMs, reportedMs: sample.atMs }] : [];
  });
}
