// Statistics and output shared by the benchmarks.

export const computeSum = (values) => values.reduce((total, value) => total + value, 0);
export const computeMean = (values) => computeSum(values) / values.length;
export const getQuantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))] ?? NaN;

/** Runs `task`, and returns its result and the CPU time that it took. */
export function measureCpuTime(task) {
  const startUsage = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(startUsage);
  return { result, cpuMs: (user + system) / 1000 };
}

export const formatPercent = (fraction, digitCount = 0) => `${(100 * fraction).toFixed(digitCount)}%`;
export const formatVerdict = (target, isMet) => `${target}: ${isMet ? 'met' : 'MISSED'}`;

/** Prints one metric, and sets exit code 1 if `isMet` is false. */
export function reportMetric(label, value, isMet = true) {
  console.log(`  ${label}: ${value}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

export function printRow(...cells) {
  const texts = cells.map((cell) => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell));
  console.log(`| ${texts.join(' | ')} |`);
}

export function printHeader(...titles) {
  console.log(`\n| ${titles.join(' | ')} |\n|${'---|'.repeat(titles.length)}`);
}

/** Runs the entries of `benchmarks` that `names` lists, or all of them if it is empty. */
export async function runNamedBenchmarks(benchmarks, names) {
  const unknownName = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknownName !== undefined) {
    console.error(`bench: unknown benchmark "${unknownName}"; expected one of ${Object.keys(benchmarks).join(', ')}`);
    process.exit(2);
  }
  for (const name of names.length > 0 ? names : Object.keys(benchmarks)) await benchmarks[name]();
}
