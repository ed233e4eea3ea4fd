import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { getClientAddress } from './client-address.ts';
import { CodeAttemptLimiter } from './code-attempt-limiter.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { createLog } from './log.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

test('allows another code attempt within a second after an address exhausts its limits', () => {
  const limiter = new CodeAttemptLimiter(DEFAULT_LIMITS);
  const scopes = Array.from({ length: 400 }, () => limiter.beginAttempt({}, '192.0.2.1')?.scope);
  expect([scopes.indexOf('sameAddress'), scopes.indexOf(undefined)]).toEqual([30, 330]);
  limiter.evictIdleAddresses();
  vi.advanceTimersByTime(100);
  expect(limiter.beginAttempt({}, '192.0.2.1')?.scope).toBe('sameAddress');
  vi.advanceTimersByTime(900);
  expect(limiter.beginAttempt({}, '192.0.2.1')?.scope).toBe('global');
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8:0:1:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:0DB8::1:0:0:0:9', '2001:db8:0:1::/64'],
  ['::1', 'loopback'],
])('getClientAddress normalizes %s to %s', (remoteAddress, expectedAddress) => {
  expect(getClientAddress({ headers: {}, socket: { remoteAddress } } as IncomingMessage, true)).toBe(expectedAddress);
});

test.each([
  ['192.0.2.1:50123', '192.0.2.1'],
  ['198.51.100.7, 192.0.2.1:50123', '192.0.2.1'],
  ['[2001:db8:0:1::9]:50123', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::9]', '2001:db8:0:1::/64'],
  ['2001:db8:0:1::80', '2001:db8:0:1::/64'],
  ['[::ffff:192.0.2.1]:80', '192.0.2.1'],
  ['unknown:80', 'loopback'],
])('getClientAddress resolves X-Forwarded-For %s to %s', (forwardedHeader, expectedAddress) => {
  const request = { headers: { 'x-forwarded-for': forwardedHeader }, socket: { remoteAddress: '127.0.0.1' } };
  expect(getClientAddress(request as never, true)).toBe(expectedAddress);
});

test('drops log lines above the rate limit, and reports the count in `skipped` on the next line', () => {
  const lines: string[] = [];
  const log = createLog('warn', (line) => lines.push(line));
  log('info', 'below the level');
  for (let lineIndex = 0; lineIndex < 2500; lineIndex++) log('warn', 'refused');
  vi.advanceTimersByTime(1000);
  log('warn', 'refused');
  expect(lines).toHaveLength(2001);
  expect(JSON.parse(lines[2000])).toMatchObject({ level: 'warn', event: 'refused', skipped: 500 });
});

test('docs/hosting.md lists every limit with its default value', () => {
  const hostingDoc = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');
  for (const [name, value] of Object.entries(DEFAULT_LIMITS)) {
    expect(hostingDoc).toMatch(new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en')} `));
  }
});
