import { detectSwings } from '@swingcast/controller/motion/detect-swings';
import { SENSOR_FAULTS } from '@swingcast/controller/motion/sensor-faults.fixture';
import { DEFAULT_STROKE_PARAMETERS, type StrokeParameters } from '@swingcast/controller/motion/stroke-classifier';
import { SwingDetector } from '@swingcast/controller/motion/swing-detector';
import { buildTableRow, type Recording, scoreDetections } from './recordings.ts';

type DetectionResults = Parameters<typeof scoreDetections>[0];

const detectAllSwings = (
  recordings: Recording[],
  parameters: StrokeParameters = DEFAULT_STROKE_PARAMETERS,
): DetectionResults =>
  recordings.map((recording) => ({
    recording,
    reports: detectSwings(recording.samples, new SwingDetector(parameters)),
  }));

/**
 * Assigns cross-validation folds: one per table tennis day and one for tennis. Other files have no date and are
 * assigned round-robin.
 */
function assignFolds(recordings: Recording[]): string[] {
  const days = recordings.map(({ file, group }) => (group.startsWith('tt') ? /\d{8}/.exec(file)?.[0] : undefined));
  const foldNames = [...new Set(days.filter((day) => day !== undefined)), 'tennis'].sort();
  return recordings.map(
    ({ group }, index) => days[index] ?? (group === 'tennis' ? group : foldNames[index % foldNames.length]),
  );
}

function computeErrorCost(results: DetectionResults): number {
  const { strokeCount, detectedOnceCount, softCount, softDetectedCount, falsePositiveCount } = scoreDetections(results);
  return strokeCount - detectedOnceCount + 2 * (softCount - softDetectedCount) + 2 * falsePositiveCount;
}

function crossValidate(recordings: Recording[]) {
  const folds = assignFolds(recordings);
  const candidates = [6, 6.5, 7, 7.5, 8, 9].flatMap((prominence) =>
    [0.3, 0.4, 0.5, 0.6, 0.7].map((reversal) => ({ prominence, reversal })),
  );
  const trials = candidates.map((parameters) => ({ parameters, results: detectAllSwings(recordings, parameters) }));
  const rows: Record<string, object> = {};
  const heldOutResults = [...new Set(folds)].sort().flatMap((fold) => {
    const getTrainingCost = ({ results }: (typeof trials)[number]) =>
      computeErrorCost(results.filter((_, index) => folds[index] !== fold));
    const { parameters, results } = trials.reduce((best, trial) =>
      getTrainingCost(trial) < getTrainingCost(best) ? trial : best,
    );
    const foldResults = results.filter((_, index) => folds[index] === fold);
    rows[`${fold} (fit ${parameters.prominence}, ${parameters.reversal})`] = buildTableRow(
      scoreDetections(foldResults),
    );
    return foldResults;
  });
  return { ...rows, 'all held out': buildTableRow(scoreDetections(heldOutResults)) };
}

export function measureDetection(allRecordings: Recording[]): void {
  const recordings = allRecordings.filter(({ group }) => group !== 'phone-running');
  const startUsage = process.cpuUsage();
  const results = detectAllSwings(recordings);
  const microseconds =
    process.cpuUsage(startUsage).user / recordings.reduce((sum, recording) => sum + recording.samples.length, 0);
  const faultRows = Object.entries(SENSOR_FAULTS).map(([name, applyFault]) => {
    const degradedRecordings = recordings.map((recording) => ({
      ...recording,
      samples: applyFault(recording.samples),
    }));
    return [name, buildTableRow(scoreDetections(detectAllSwings(degradedRecordings)))];
  });
  console.log(`The detector as shipped (${microseconds.toFixed(1)} µs of CPU a sample), then with each sensor fault:`);
  console.table({
    'as recorded': buildTableRow(scoreDetections(results)),
    'running (not scored)': buildTableRow(
      scoreDetections(detectAllSwings(allRecordings.filter((recording) => !recordings.includes(recording)))),
    ),
    ...Object.fromEntries(faultRows),
  });
  console.log('Each fold scored with the two fitted figures chosen on the other folds:');
  console.table(crossValidate(recordings));
}
