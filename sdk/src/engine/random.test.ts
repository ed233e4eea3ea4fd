import { expect, test } from 'vitest';
import { createRandom } from './random.ts';

const generateValues = (random, count = 20_000) => Array.from({ length: count }, () => random.next());
const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('a seed produces the sequence that saved replays depend on', () => {
  expect(generateValues(createRandom(1).fork('game'), 3).map((value) => value * 2 ** 32)).toMatchInlineSnapshot(`
    [
      1163080335,
      939979813,
      2899261488,
    ]
  `);
});

test('fork is independent of the values already drawn from its parent', () => {
  const advancedRandom = createRandom(4);
  advancedRandom.next();
  expect(advancedRandom.fork('bot').next()).toBe(createRandom(4).fork('bot').next());
});

test('values are uniform, and adjacent seeds are uncorrelated', () => {
  const [firstValues, secondValues] = [generateValues(createRandom(1)), generateValues(createRandom(2))];
  expect(computeMean(firstValues)).toBeCloseTo(0.5, 1);
  expect(
    Math.abs(computeMean(firstValues.map((value, index) => (value - 0.5) * (secondValues[index] - 0.5)))),
  ).toBeLessThan(0.002);
  const firstRolls = Array.from({ length: 40_000 }, (_, seed) => createRandom(seed).int(4));
  for (const face of [0, 1, 2, 3])
    expect(Math.abs(firstRolls.filter((roll) => roll === face).length - 10_000)).toBeLessThan(300);
});

test('shuffle preserves every item', () => {
  expect(
    createRandom(9)
      .shuffle([0, 1, 2, 3, 4])
      .sort((a, b) => a - b),
  ).toEqual([0, 1, 2, 3, 4]);
});
