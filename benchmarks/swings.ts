// npm run bench:swings [-- DIRECTORY]: measures swing detection and swing styles on real recordings and a simulated
// arm.
// The last benchmark opens Chromium and requires `npm run build`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { measureDetection } from './swings/detection.ts';
import { loadRecordings } from './swings/recordings.ts';
import { measureServes } from './swings/serves.ts';
import { measureAdaptationStability, measureShots, measureStrengths } from './swings/styles.ts';

const directory = process.argv[2] ?? join(import.meta.dirname, '../../shared/data/swings');
if (!existsSync(join(directory, 'index.json'))) {
  console.error(`no index.json in ${directory}; pass the directory of recordings`);
  process.exit(1);
}

const recordings = loadRecordings(directory);
measureDetection(recordings);
if (existsSync(join(directory, 'phone-stroke-peaks.csv'))) measureStrengths(directory);
measureAdaptationStability(recordings);
measureShots();
await measureServes(recordings);
