export function computeSum(values: ArrayLike<number>, from = 0, to = values.length): number {
  let total = 0;
  for (let index = Math.max(0, from); index < Math.min(to, values.length); index += 1) total += values[index] ?? 0;
  return total;
}

export function computeMean(values: ArrayLike<number>, from = 0, to = values.length): number {
  return computeSum(values, from, to) / Math.max(1, Math.min(to, values.length) - Math.max(0, from));
}

export function computeQuantile(values: ArrayLike<number>, fraction: number): number {
  return Float64Array.from(values).sort()[Math.floor(fraction * (values.length - 1))] ?? 0;
}

export function findMaxIndex(values: ArrayLike<number>, from = 0, to = values.length): number {
  let maxIndex = Math.max(0, from);
  for (let index = maxIndex; index < Math.min(to, values.length); index += 1) {
    if ((values[index] ?? 0) > (values[maxIndex] ?? 0)) maxIndex = index;
  }
  return maxIndex;
}

/** Interpolates linearly between samples. Returns 0 if `position` is outside `curve`. */
export function sampleAt(curve: Float32Array, position: number): number {
  if (position < 0 || position > curve.length - 1) return 0;
  const index = Math.floor(position);
  const fraction = position - index;
  return (curve[index] ?? 0) * (1 - fraction) + (fraction > 0 ? (curve[index + 1] ?? 0) * fraction : 0);
}

export function computeMovingMean(curve: Float32Array, radius: number): Float32Array {
  const means = new Float32Array(curve.length);
  let total = computeSum(curve, 0, radius);
  for (let index = 0; index < curve.length; index += 1) {
    if (index + radius < curve.length) total += curve[index + radius] ?? 0;
    if (index > radius) total -= curve[index - radius - 1] ?? 0;
    means[index] = total / (Math.min(curve.length, index + radius + 1) - Math.max(0, index - radius));
  }
  return means;
}

/** Subtracts `meanFactor` times the moving mean from `curve`, clamping at 0. */
export function subtractLocalMean(curve: Float32Array, radius: number, meanFactor = 1): Float32Array {
  const result = computeMovingMean(curve, radius);
  for (let index = 0; index < result.length; index += 1)
    result[index] = Math.max(0, (curve[index] ?? 0) - meanFactor * (result[index] ?? 0));
  return result;
}

export function computeRms(curve: Float32Array): number {
  let energy = 0;
  for (let index = 0; index < curve.length; index += 1) {
    const value = curve[index] ?? 0;
    energy += value * value;
  }
  return Math.sqrt(energy / Math.max(1, curve.length));
}

/** Equivalent to `Map.groupBy`, which Chrome 76 lacks. */
export function groupBy<Item, Key>(items: Item[], getKey: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
