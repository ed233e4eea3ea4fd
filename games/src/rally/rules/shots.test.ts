import { createRandom } from '@swingcast/sdk/engine';
import { expect, test } from 'vitest';
import { getInitialLevelStep } from '../options.ts';
import { CELLS } from '../tuning.ts';
import { createSwingGesture, readShot, SPINS } from './shots.ts';
import { computePace, computeShotTiming, getWindowOpenDelayMs } from './timing.ts';

const readTestSwing = (strength, z, rotation = {}) =>
  readShot({ type: 'swing', strength, tilt: { x: 0, y: 0, z }, rotation: { x: 0, y: 0, z: 0, ...rotation } });

function formatTiming({
  level = 'easy',
  options = {},
  solo = false,
  cell = 4,
  spin = null,
  serve = false,
  shrinkMs = 0,
  seed = 1,
}) {
  const pace = computePace(options, getInitialLevelStep({ level }), solo);
  const { flightMs, windowMs } = computeShotTiming(pace, { shot: { cell, spin }, serve, shrinkMs }, createRandom(seed));
  return `${flightMs}/${windowMs}`;
}

test('readShot maps strength to column, tilt to row and rotation to spin', () => {
  expect([9, 14, 23, 23.1, 44, 44.1].map((strength) => readTestSwing(strength, 0).cell)).toEqual([3, 3, 3, 4, 4, 5]);
  expect([5.1, 5, -5, -5.1].map((z) => readTestSwing(15, z).cell)).toEqual([0, 3, 3, 6]);
  const rotations = [{ y: -574 }, { y: 574 }, { z: 459 }, { z: -459 }, { y: 574, z: 459 }, { x: 900, y: 573, z: 458 }];
  const spins = rotations.map((rotation) => readTestSwing(15, 0, rotation).spin);
  expect(spins).toEqual(['top', 'back', 'right', 'left', 'back-right', null]);
});

test('readShot inverts createSwingGesture for every shot', () => {
  const shots = CELLS.flatMap((cell) => [null, ...SPINS].map((spin) => ({ cell, spin })));
  expect(shots.map((shot) => readShot(createSwingGesture(shot)))).toEqual(shots);
});

test('readShot maps a swipe to one of eight spins, and a tap to none', () => {
  const spins = [0, 1, 2, 3, 4, 5, 6, 7].map((sectorIndex) => {
    const angle = (sectorIndex * Math.PI) / 4 + 0.3;
    return readShot({ type: 'swipe', widget: 'shots', cell: 2, direction: { x: Math.cos(angle), y: Math.sin(angle) } })
      .spin;
  });
  expect(spins).toEqual(['right', 'top-right', 'top', 'top-left', 'left', 'back-left', 'back', 'back-right']);
  expect(readShot({ type: 'press', widget: 'shots', cell: 7 })).toEqual({ cell: 7, spin: null });
});

test('readShot returns null for an invalid cell or another widget', () => {
  for (const cell of [undefined, -1, 9, 1.5]) expect(readShot({ type: 'press', widget: 'shots', cell })).toBeNull();
  expect(readShot({ type: 'press', widget: 'other', cell: 1 })).toBeNull();
});

test.each([
  [{ level: 'easy' }, '1300/1170 1500/1425 1700/1700 1200/1200 1000/850 800/700 800/800 700/700 600/600'],
  [{ level: 'medium' }, '910/936 1050/1140 1190/1360 840/960 700/680 560/560 560/640 490/560 420/480'],
  [{ level: 'hard' }, '780/468 900/570 1020/680 720/480 600/340 480/300 480/320 420/300 360/300'],
  [
    { level: 'medium', solo: true },
    '1690/1738 1950/2117 2210/2526 1560/1783 1300/1263 1040/832 1040/951 910/728 780/535',
  ],
  [
    { level: 'gentle', shrinkMs: 400 },
    '1300/1300 1500/1500 1700/1700 1200/1200 1200/1200 1200/1200 1200/1200 1200/1200 1200/1200',
  ],
])('flight and window durations for %j', (overrides, expectedTable) => {
  expect(CELLS.map((cell) => formatTiming({ ...overrides, cell })).join(' ')).toBe(expectedTable);
});

test('spin scales flight and window, with independent random factors for side spin', () => {
  expect([formatTiming({ spin: 'top' }), formatTiming({ spin: 'back' })]).toEqual(['900/765', '1100/808']);
  const distinctTimings = new Set(
    Array.from({ length: 40 }, (_, seed) => formatTiming({ cell: 6, spin: 'top-left', seed })),
  );
  expect(distinctTimings).toEqual(new Set(['684/684', '684/756', '756/684', '756/756']));
});

test("a serve's window ignores shrink, cutPercent and spin", () => {
  expect(formatTiming({ cell: 8, serve: true, spin: 'top', shrinkMs: 500 })).toBe('2160/2400');
});

test('options override the base durations and can disable shrink', () => {
  expect(formatTiming({ options: { flightMs: '400', windowMs: '1200', soloExtraMs: 200 }, solo: true })).toBe(
    '600/1530',
  );
  expect([100, 5000].map((shrinkMs) => formatTiming({ shrinkMs }))).toEqual(['1000/765', '1000/300']);
  expect(formatTiming({ shrinkMs: 100, options: { shrink: false } })).toBe('1000/850');
});

test('the window opens 200 ms before the flight ends, and no sooner than 200 ms after launch', () => {
  expect([1000, 360].map(getWindowOpenDelayMs)).toEqual([800, 200]);
});
