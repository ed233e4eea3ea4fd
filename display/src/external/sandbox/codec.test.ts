import { isMessage, messagesOf } from '@swingcast/shared/text';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeValue, encodeValue } from './codec.ts';

const msg = messagesOf('test');
const roundTrip = (value) => decodeValue(structuredClone(encodeValue(value)));

test('any JSON value survives a round trip', async () => {
  const property = fc.property(fc.jsonValue(), (value) => JSON.stringify(roundTrip(value)) === JSON.stringify(value));
  await fc.assert(property, { seed: 1 });
});

test('nested messages remain translatable', () => {
  const { label } = roundTrip({ label: msg('{name} wins', { name: msg('The rival') }) });
  expect(isMessage(label)).toBe(true);
  expect(label).toMatchObject({ area: 'test', id: '{name} wins', values: { name: { id: 'The rival' } } });
});

test('values that JSON cannot represent survive, and functions are omitted', () => {
  const value = { numbers: [Infinity, NaN], samples: new Float32Array([0.5]), seats: new Set([1]) };
  expect(roundTrip({ ...value, applies() {} })).toEqual(value);
});

test('a value that contains itself is rejected', () => {
  const value = { parent: null };
  value.parent = value;
  expect(() => encodeValue(value)).toThrow('a value contains itself');
});
