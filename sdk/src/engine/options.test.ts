import { expect, test } from 'vitest';
import { parseOption, resolveOptions, resolvePersonOptions, stepOption } from './options.ts';

const spinOption = { key: 'spin', label: 'Spin', kind: 'switch', default: false };
const roundsOption = { key: 'rounds', label: 'Rounds', kind: 'number', default: 5, min: 1, max: 10, step: 1 };
const modeOption = {
  key: 'mode',
  label: 'Mode',
  kind: 'choice',
  default: 'a',
  choices: [
    { value: 'a', label: 'A' },
    { value: 'b', label: 'B' },
  ],
};

test('resolveOptions replaces an invalid stored value with the default', () => {
  expect(
    resolveOptions([spinOption, roundsOption, modeOption], {
      spin: true,
      rounds: 2.5,
      mode: 'unknown',
      obsoleteKey: 1,
    }),
  ).toEqual({
    spin: true,
    rounds: 5,
    mode: 'a',
  });
});

test('parseOption parses valid text, and otherwise throws with the allowed range', () => {
  expect([parseOption(spinOption, 'true'), parseOption(roundsOption, '3'), parseOption(modeOption, 'b')]).toEqual([
    true,
    3,
    'b',
  ]);
  expect(() => parseOption(roundsOption, '')).toThrow('rounds cannot be ""; it takes 1 to 10');
  expect(() => parseOption(modeOption, 'c')).toThrow('it takes a, b');
});

test('stepOption wraps choices and clamps numbers', () => {
  expect([stepOption(modeOption, 'a', -1), stepOption(roundsOption, 10, 1), stepOption(spinOption, false, -1)]).toEqual(
    ['b', 10, true],
  );
});

test('resolvePersonOptions uses personDefault unless a value is chosen', () => {
  const spec = [{ key: 'guide', label: 'Guide', kind: 'switch', default: false, personDefault: true }];
  expect(resolveOptions(spec)).toEqual({ guide: false });
  expect(resolvePersonOptions(spec)).toEqual({ guide: true });
  expect(resolvePersonOptions(spec, { guide: false })).toEqual({ guide: false });
});
