import { expect, test } from 'vitest';
import { getClientAddress } from './client-address.ts';
import { parseTrustedProxies } from './trusted-proxies.ts';

const FORWARDED_ADDRESS = '198.51.100.7';

test.each([
  [true, '127.0.0.1', FORWARDED_ADDRESS],
  [true, '::ffff:127.0.0.1', FORWARDED_ADDRESS],
  [true, '::1', FORWARDED_ADDRESS],
  [true, '10.0.0.5', '10.0.0.5'],
  [true, '192.0.2.1', '192.0.2.1'],
  [true, undefined, ''],
  [false, '127.0.0.1', 'loopback'],
  ['10.0.0.5', '::ffff:10.0.0.5', FORWARDED_ADDRESS],
  ['10.0.0.5', '10.0.0.6', '10.0.0.6'],
  ['10.0.0.5', '127.0.0.1', 'loopback'],
  ['172.16.0.0/12, fd00::/8', '172.17.0.1', FORWARDED_ADDRESS],
  ['172.16.0.0/12, fd00::/8', 'fd12::1', FORWARDED_ADDRESS],
  ['172.16.0.0/12, fd00::/8', '172.32.0.1', '172.32.0.1'],
])('with trustProxy %s, the client address of the peer %s is "%s"', (setting, remoteAddress, expectedAddress) => {
  const request = { headers: { 'x-forwarded-for': FORWARDED_ADDRESS }, socket: { remoteAddress } };
  const proxies = typeof setting === 'string' ? parseTrustedProxies(setting) : setting;
  expect(getClientAddress(request as never, proxies)).toBe(expectedAddress);
});

test.each(['proxy.example', '10.0.0.5:80', '10.0.0.0/33', '10.0.0.0/', '10.0.0.0/8/8', '::/129', ''])(
  'parseTrustedProxies names the invalid entry "%s"',
  (entry) => {
    expect(() => parseTrustedProxies(`10.0.0.1,${entry}`)).toThrow(`got "${entry}"`);
  },
);
