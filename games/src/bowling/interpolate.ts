import { clamp, lerp } from 'swingcast/sdk';

/** Points of a piecewise linear function, in ascending order of `x`. */
type InterpolationTable = readonly (readonly [x: number, y: number])[];

/** Interpolates `table` linearly at `x`. Outside its range, returns the first or last `y`. */
export function interpolate(table: InterpolationTable, x: number): number {
  let y = table[0]?.[1] ?? 0;
  table.forEach(([toX, toY], index) => {
    const [fromX, fromY] = table[index - 1] ?? [Infinity, 0];
    if (x > fromX) y = lerp(fromY, toY, clamp((x - fromX) / (toX - fromX)));
  });
  return y;
}
