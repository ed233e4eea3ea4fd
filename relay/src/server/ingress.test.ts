import { expect, test } from 'vitest';
import { createDirectIngress } from './ingress.ts';

function getZone(remoteAddress, headers = {}, options = {}, httpVersion = '1.1') {
  const socket = { remoteAddress, localAddress: '192.168.1.9', localPort: 7700 };
  const request = { socket, httpVersion, headers: { host: '192.168.1.9:7700', ...headers } };
  return createDirectIngress(options).identifyClient(request as never).zone;
}

test.each([
  ['::1', 'localhost'],
  ['::ffff:127.0.0.1', 'localhost'],
  ['192.168.1.9', 'localhost'],
  ['192.168.1.20', 'lan'],
  ['::ffff:10.1.2.3', 'lan'],
  ['fd00::7', 'lan'],
  ['192.0.2.1', 'external'],
  ['2001:db8::1', 'external'],
  [undefined, 'external'],
])('classifies %s as %s', (address, expectedZone) => expect(getZone(address)).toBe(expectedZone));

test("classifies proxied requests, and all requests to a hosted relay, as 'external'", () => {
  for (const name of ['x-forwarded-for', 'x-forwarded-host', 'forwarded', 'via', 'x-real-ip', 'cf-ray']) {
    expect(getZone('::1', { [name]: 'x' }), name).toBe('external');
  }
  for (const host of ['localhost:8080', 'localhost', 'example.com:7700']) {
    expect(getZone('::1', { host }), host).toBe('external');
  }
  for (const options of [{ trustProxy: true }, { redis: 'redis://x' }, { publicUrl: 'https://play.example' }]) {
    expect(getZone('::1', {}, options)).toBe('external');
  }
  expect(getZone('::1', {}, {}, '1.0')).toBe('external');
});
