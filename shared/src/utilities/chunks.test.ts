import { expect, test } from 'vitest';
import { decodeBase64, encodeBase64, splitIntoChunks } from './chunks.ts';

test.each([
  ['', []],
  ['abcdef', ['abc', 'def']],
  ['abcdefg', ['abc', 'def', 'g']],
])('splitIntoChunks splits %j into %j with a chunkLength of 3', (text, expectedChunks) => {
  expect(splitIntoChunks(text, 3)).toEqual(expectedChunks);
});

test('splitIntoChunks splits a byte array into byte arrays', () => {
  expect(splitIntoChunks(Uint8Array.of(1, 2, 3), 2)).toEqual([Uint8Array.of(1, 2), Uint8Array.of(3)]);
});

test('encodeBase64 matches the native encoder for every byte value, and decodeBase64 inverts it', () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
  expect(encodeBase64(bytes)).toBe(bytes.toBase64());
  expect(decodeBase64(bytes.toBase64())).toEqual(bytes);
});
