import { expect, test } from 'vitest';
import { generateCandidateCodes } from './ids.ts';

test('generates codes without Q, D or G, but lists a requested code that has them first', () => {
  const generatedCodes = Array.from({ length: 20 }, () => generateCandidateCodes(undefined)).flat();
  expect(generatedCodes.join('')).toMatch(/^[^QDG]+$/);
  expect(generateCandidateCodes('BQDG')[0]).toBe('BQDG');
});
