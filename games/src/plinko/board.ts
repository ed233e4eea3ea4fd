import { BOARD } from './tuning.ts';

/** A pin, or a bumper, which is a pin centred on a wall. */
export interface Pin {
  name: string;
  x: number;
  y: number;
}

interface Bucket {
  left: number;
  right: number;
  value: number;
}

function createPinRow(y: number, rowIndex: number): Pin[] {
  const isShort = rowIndex % 2 === 1;
  const offsets = isShort ? [-1.5, -0.5, 0.5, 1.5] : [-2, -1, 0, 1, 2];
  const xs = offsets.map((offset) => offset * BOARD.pinSpacing);
  const pins = xs.map((x, columnIndex) => ({ name: `pin ${rowIndex} ${columnIndex}`, x, y }));
  const bumpers = [-1, 1].map((side) => ({ name: `bumper ${rowIndex} ${side}`, x: side * BOARD.halfWidth, y }));
  return isShort ? [...pins, ...bumpers] : pins;
}

export const PINS: Pin[] = BOARD.rowHeights.flatMap(createPinRow);

export const LAST_ROW_Y = Math.min(...BOARD.rowHeights);

export const BUCKETS: Bucket[] = BOARD.bucketValues.map((value, index) => ({
  left: BOARD.dividerXs[index - 1] ?? -BOARD.halfWidth,
  right: BOARD.dividerXs[index] ?? BOARD.halfWidth,
  value,
}));

export const JACKPOT_BUCKET = 2;

export function getBucketIndex(x: number): number {
  let bucket = 0;
  for (const dividerX of BOARD.dividerXs) if (x > dividerX) bucket += 1;
  return bucket;
}

export function getBucketValue(bucket: number): number {
  return BUCKETS[bucket]?.value ?? 0;
}

/** Converts a slider value from 0 to 1 to the puck's x coordinate. */
export function toDropX(aim: number): number {
  return (2 * aim - 1) * BOARD.maxDropX;
}
