// npm run bench:display -- [sizes] [response] [scenes] [frames] [memory]
import { getCompressedKb, SIZE_BUDGETS } from '@swingcast/tests/browser/compat/built-pages';
import { measureMemory } from './display/memory.ts';
import { measureResponse } from './display/response.ts';
import { measureFrames, measureScenes } from './display/scenes.ts';
import { formatVerdict, printHeader, printRow, runNamedBenchmarks } from './report.ts';

function measureSizes() {
  printHeader('Script', 'gzip, kB', 'Brotli, kB', 'At most');
  for (const { title, getFiles, maxKb } of SIZE_BUDGETS) {
    const { gzip, brotli } = getCompressedKb(getFiles());
    printRow(title, gzip, brotli, formatVerdict(maxKb, gzip <= maxKb));
  }
}

const BENCHMARKS = {
  sizes: measureSizes,
  response: measureResponse,
  scenes: measureScenes,
  frames: measureFrames,
  memory: measureMemory,
};
await runNamedBenchmarks(BENCHMARKS, process.argv.slice(2));
