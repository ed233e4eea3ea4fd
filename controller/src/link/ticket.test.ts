import { sanitizeName } from '@swingcast/shared/protocol';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTicket, writeTicket } from './ticket.ts';

const secret = '0123456789abcdef'.repeat(2);

test('readTicket parses a version 1 ticket', () => {
  expect(readTicket(`v=1&secret=${secret}&name=Ada+L&mode=motion&code=BCDF&room=${secret}`)).toEqual({
    secret,
    name: 'Ada L',
    mode: 'motion',
    code: 'BCDF',
    roomId: secret,
  });
});

test('any name round-trips through a URL fragment', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (rawName) => {
      const ticket = {
        secret,
        name: sanitizeName(rawName),
        mode: 'touch',
        code: 'BCDF',
        profile: secret,
        visit: 'v',
        token: 'a-_b',
      } as const;
      expect(readTicket(new URL(`http://a/#${writeTicket(ticket)}`).hash.slice(1))).toEqual(ticket);
    }),
    { seed: 1 },
  );
});

test.each([null, '', '%', 'v=1&secret=short', `v=2&secret=${secret}`, { secret }])(
  'readTicket returns null for %j',
  (text) => {
    expect(readTicket(text)).toBeNull();
  },
);
