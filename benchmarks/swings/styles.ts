import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { detectSwings } from '@swingcast/controller/motion/detect-swings';
import { SENSOR_FAULTS } from '@swingcast/controller/motion/sensor-faults.fixture';
import { createSwingGesture, readSwing } from '@swingcast/games/rally/rules/shots';
import { measureLimits } from '@swingcast/games/warm-up/rules/measure';
import { createRandom } from '@swingcast/sdk/engine';
import { computeQuantile } from '@swingcast/sdk/swing-style/limits';
import {
  adaptSwingStyle,
  applyMeasuredLimits,
  getMinSwingStrength,
  normalizeSwing,
  STANDARD_STYLE,
  type SwingStyle,
} from '@swingcast/sdk/swing-style/swing-style';
import type { Swing } from '@swingcast/shared/pad';
import { measureShotAccuracy, STANDARD_ARM } from '@swingcast/tests/integration/motion.fixture';
import { parse } from 'csv-parse/sync';
import type { Recording } from './recordings.ts';

const SPLIT_COUNT = 200;
const createSwing = (strength: number): Swing => ({ ...createSwingGesture({ cell: 4, spin: null }), strength });
const toPercent = (fraction: number) => Math.round(100 * fraction);

/** Counts the peaks classified as soft, medium and hard. Peaks below the style's minimum strength are excluded. */
function countByStrength(peaks: number[], style: SwingStyle): number[] {
  const detectedPeaks = peaks.filter((peak) => peak >= getMinSwingStrength(style));
  const peakColumns = detectedPeaks.map((peak) => readSwing(normalizeSwing(createSwing(peak), style)).cell % 3);
  return [0, 1, 2].map((column) => peakColumns.filter((peakColumn) => peakColumn === column).length);
}

/** The peaks are unlabelled, so the median of each tertile is used as the soft, medium and hard warm-up swing. */
function createWarmUpStyle(peaks: number[]): SwingStyle {
  const [soft, medium, hard] = [1 / 6, 1 / 2, 5 / 6].map((fraction) => createSwing(computeQuantile(peaks, fraction)));
  return applyMeasuredLimits(STANDARD_STYLE, 'right', measureLimits({ soft, medium, hard }));
}

export function measureStrengths(directory: string): void {
  const rows: Record<string, string>[] = parse(readFileSync(join(directory, 'phone-stroke-peaks.csv')), {
    columns: true,
  });
  const subjectRows = [...new Set(rows.map(({ subject }) => subject))].map((subjectId) => {
    const peaks = rows.filter(({ subject }) => subject === subjectId).map((row) => Number(row.lin_acc_peak));
    const random = createRandom(subjectId);
    const splits = Array.from({ length: SPLIT_COUNT }, () => random.shuffle(peaks));
    const trainingSize = Math.round(peaks.length / 3);
    const evaluateCalibration = (calibrate: (trainingPeaks: number[]) => SwingStyle) => {
      const counts = splits.map((split) =>
        countByStrength(split.slice(trainingSize), calibrate(split.slice(0, trainingSize))),
      );
      const ratios = [0, 1, 2].map(
        (index) =>
          counts.reduce((sum, columnCounts) => sum + columnCounts[index], 0) /
          SPLIT_COUNT /
          (peaks.length - trainingSize),
      );
      return `${toPercent(counts.filter((columnCounts) => columnCounts.every(Boolean)).length / SPLIT_COUNT)}% (${ratios.map(toPercent).join('/')})`;
    };
    // The peaks have no tilt data, so cycle through the three rows of Rally's grid.
    const createAdaptedStyle = (trainingPeaks: number[]) =>
      trainingPeaks
        .map((strength, index) => ({ ...createSwingGesture({ cell: 3 * (index % 3), spin: null }), strength }))
        .reduce(adaptSwingStyle, STANDARD_STYLE);
    return [
      subjectId,
      {
        standard: evaluateCalibration(() => STANDARD_STYLE),
        'warmed up': evaluateCalibration(createWarmUpStyle),
        adapted: evaluateCalibration(createAdaptedStyle),
      },
    ];
  });
  console.log(
    `Calibrated on a random third of a person's phone peaks: of ${SPLIT_COUNT} splits, those in which the rest`,
  );
  console.log('reach all three strengths (and the mean % read as soft/medium/hard):');
  console.table(Object.fromEntries(subjectRows));
}

/** Each table tennis recording repeats one stroke, so adaptation should not change its classification. */
export function measureAdaptationStability(recordings: Recording[]): void {
  const changes = recordings
    .filter(({ group }) => group.startsWith('tt'))
    .flatMap(({ samples }) => {
      let style = STANDARD_STYLE;
      return detectSwings(samples).map(({ swing }) => {
        const hasChanged = readSwing(normalizeSwing(swing, style)).cell !== readSwing(swing).cell;
        style = adaptSwingStyle(style, swing);
        return hasChanged;
      });
    });
  console.log(`Repeated strokes whose cell adapting changed: ${changes.filter(Boolean).length} of ${changes.length}\n`);
}

export function measureShots(): void {
  const conditions: typeof SENSOR_FAULTS = { 'as simulated': (samples) => samples, ...SENSOR_FAULTS };
  const rows = Object.entries(conditions).map(([name, applyFault]) => {
    const [right, left] = (['right', 'left'] as const).map((hand) =>
      measureShotAccuracy(STANDARD_ARM, { hand }, { ...STANDARD_STYLE, hand }, (samples) =>
        detectSwings(applyFault(samples)).map(({ swing }) => swing),
      ),
    );
    const accuracyEntries = (['strength', 'shape', 'spin'] as const).map((attribute) => [
      `${attribute} %`,
      toPercent((right[attribute] + left[attribute]) / 2),
    ]);
    return [name, Object.fromEntries(accuracyEntries)];
  });
  console.log('Simulated forehands, 9 cells by 9 spins in each hand, read as meant:');
  console.table(Object.fromEntries(rows));
}
