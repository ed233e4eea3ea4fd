import type { PiecewiseScale } from '../tuning.ts';

/** Interpolates linearly between the points of `scale`, and clamps outside them. */
export function interpolateScale(scale: PiecewiseScale, value: number): number {
  let [previousInput, previousOutput] = scale[0] ?? [0, 0];
  if (!(value > previousInput)) return previousOutput;
  for (const [input, output] of scale) {
    if (value < input)
      return previousOutput + ((output - previousOutput) * (value - previousInput)) / (input - previousInput);
    previousInput = input;
    previousOutput = output;
  }
  return previousOutput;
}
