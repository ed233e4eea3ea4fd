import { simulateForehands } from '@swingcast/controller/motion/arm.fixture';
import { detectSwings } from '@swingcast/controller/motion/detect-swings';
import { toCsv } from '@swingcast/controller/motion/sample';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRecording } from './read-recording.ts';

const CELLS = toCsv(simulateForehands([{ atMs: 1500, strength: 30 }]).slice(70, 110)).split(/([,\n])/);
const INVALID_CELLS = [
  '',
  '0',
  '-9999',
  '1e15',
  '1e308',
  '1.234,5',
  'NaN',
  't_ms',
  'thumb',
  '"',
  ';',
  '\t',
  '\n',
  '#',
  '\0',
];

/** Returns no swings on a validation error (a plain `Error`). Rethrows anything else, such as a `TypeError`. */
function tryDetectSwings(text) {
  try {
    return detectSwings(readRecording(Buffer.from(text)));
  } catch (error) {
    if (error.name === 'Error') return [];
    throw error;
  }
}

test('a corrupted recording yields finite swings or throws a plain Error', async () => {
  const editsArbitrary = fc.array(fc.tuple(fc.nat(CELLS.length), fc.constantFrom(...INVALID_CELLS)), { maxLength: 3 });
  const expectFiniteSwings = (changes) => {
    const cells = [...CELLS];
    for (const [index, invalidCell] of changes) cells[index] = invalidCell;
    const swings = tryDetectSwings(cells.join(''));
    expect(swings.filter(({ atMs, swing }) => !Number.isFinite(atMs + swing.strength))).toEqual([]);
  };
  await fc.assert(fc.property(editsArbitrary, expectFiniteSwings), {
    seed: 19,
    numRuns: Number(process.env.SWINGCAST_FUZZ_RUNS ?? 150),
  });
});
