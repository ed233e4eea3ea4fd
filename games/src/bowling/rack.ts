// Standard pin numbering: 1 is the head pin, and 7 to 10 are the back row from left to right.
import type { Vec2 } from 'swingcast/sdk';
import { LANE, PIN } from './tuning.ts';

export const FULL_RACK: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const ROW_DEPTH = (PIN.spacing * Math.sqrt(3)) / 2;
const FIRST_PIN_BY_ROW = [1, 2, 4, 7];

/** Returns the row of `pin` (0 at the front) and its column, in half pin spacings from the lane centre. */
export function getPinGridPosition(pin: number): { row: number; column: number } {
  const row = FIRST_PIN_BY_ROW.filter((firstPin) => firstPin <= pin).length - 1;
  return { row, column: 2 * (pin - (FIRST_PIN_BY_ROW[row] ?? 1)) - row };
}

export function getPinSpot(pin: number): Vec2 {
  const { row, column } = getPinGridPosition(pin);
  return { x: (column * PIN.spacing) / 2, y: LANE.headPinY + row * ROW_DEPTH };
}

/** True if the head pin is down and an empty column separates the `standing` pins. */
export function isSplit(standing: readonly number[]): boolean {
  if (standing.length < 2 || standing.includes(1)) return false;
  const columns = new Set(standing.map((pin) => getPinGridPosition(pin).column));
  return Math.max(...columns) - Math.min(...columns) + 1 > columns.size;
}

export function mirrorPin(pin: number): number {
  return pin - getPinGridPosition(pin).column;
}
