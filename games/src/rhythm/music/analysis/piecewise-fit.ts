/** A breakpoint must reduce the squared error by this much: as much as eight average pulses that are 10 ms off. */
const BREAKPOINT_COST = 8 * 10 ** 2;
const MIN_SEGMENT_LENGTH = 4;

type RegressionSums = [weight: number, x: number, y: number, xx: number, xy: number, yy: number];

interface LinearFit {
  evaluate(index: number): number;
  error: number;
}

/** Returns a function that fits any index range of `times` by weighted least squares, in constant time. */
function createLineFitter(times: number[], weights: number[]): (from: number, to: number) => LinearFit {
  const prefixSums: RegressionSums[] = [[0, 0, 0, 0, 0, 0]];
  // Subtracting the mean slope keeps the sums small enough to avoid precision loss.
  const trend = ((times[times.length - 1] ?? 0) - (times[0] ?? 0)) / Math.max(1, times.length - 1);
  times.forEach((time, x) => {
    const [w, y] = [weights[x] ?? 0, time - trend * x];
    const terms = [w, w * x, w * y, w * x * x, w * x * y, w * y * y];
    prefixSums.push(terms.map((term, k) => term + (prefixSums[x]?.[k] ?? 0)) as RegressionSums);
  });
  return (from, to) => {
    const rangeSums = (prefixSums[to] ?? []).map((total, k) => total - (prefixSums[from]?.[k] ?? 0));
    const [w = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0] = rangeSums;
    const covariance = xy - (x * y) / w;
    const slope = to - from < 2 ? 0 : covariance / (xx - (x * x) / w);
    const error = yy - (y * y) / w - slope * covariance;
    return { evaluate: (index) => y / w + slope * (index - x / w) + trend * index, error };
  };
}

/** Fits `timesMs` with as few linear segments as possible, so that a constant-tempo song has one tempo. */
export function fitPiecewiseLinear(timesMs: number[], weights: number[]): number[] {
  const fitLine = createLineFitter(timesMs, weights);
  const fitSegments = (from: number, to: number): number[] => {
    const singleFit = fitLine(from, to);
    let bestSplit = { index: -1, error: singleFit.error - BREAKPOINT_COST };
    for (let index = from + MIN_SEGMENT_LENGTH; index <= to - MIN_SEGMENT_LENGTH; index += 1) {
      const error = fitLine(from, index).error + fitLine(index, to).error;
      if (error < bestSplit.error) bestSplit = { index, error };
    }
    if (bestSplit.index >= 0) return [...fitSegments(from, bestSplit.index), ...fitSegments(bestSplit.index, to)];
    return Array.from({ length: to - from }, (_, index) => singleFit.evaluate(from + index));
  };
  return fitSegments(0, timesMs.length);
}
