import { expect, it } from 'vitest';
import { DIRECTIONS } from '../music/chart/index.ts';
import { getDirection, trackReversals } from './stick.ts';

const toUnitVector = (degrees) => ({ x: Math.cos((degrees * Math.PI) / 180), y: Math.sin((degrees * Math.PI) / 180) });

it('getDirection has eight sectors of 45°', () => {
  DIRECTIONS.forEach((direction, sector) => {
    for (const offsetDeg of [-22.4, 0, 22.4])
      expect(getDirection(toUnitVector(45 * sector + offsetDeg))).toBe(direction);
  });
});

it('getDirection has a dead zone of 0.35', () => {
  expect([0.35, 0.36].map((x) => getDirection({ x, y: 0 }))).toEqual([null, 'E']);
});

it('trackReversals counts a reversal only at a magnitude of 0.4 or more', () => {
  const axis = { side: 0, reversalsMs: [] };
  [0.9, -0.39, 0.9, -0.4, -1, 0.4].forEach((value, atMs) => trackReversals(axis, value, atMs));
  expect(axis.reversalsMs).toEqual([3, 5]);
});
