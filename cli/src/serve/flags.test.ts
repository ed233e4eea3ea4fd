import { expect, test } from 'vitest';
import { resolveRelayConfig } from './flags.ts';

const resolveConfig = (flags) => resolveRelayConfig({ port: '7700', open: true, ...flags });

test('defaults to log level warn and no drain for a home relay, and to info and a 10 s drain for a hosted one', () => {
  expect(resolveConfig({})).toMatchObject({ relay: { port: 7700 }, logLevel: 'warn', drainSeconds: 0 });
  const hostedFlags = { redis: 'redis://store', publicUrl: 'https://Play.Example/', limit: ['rooms=5', 'sockets=9'] };
  expect(resolveConfig(hostedFlags)).toMatchObject({
    relay: { publicUrl: 'https://play.example', limits: { rooms: 5, sockets: 9 } },
    logLevel: 'info',
    drainSeconds: 10,
  });
});

test.each([
  [{ port: '70000' }, '--port must be an integer from 0 to 65535; got "70000"'],
  [{ httpsPort: '8e3' }, '--https-port must be an integer'],
  [{ port: '80', httpsPort: '80' }, 'must differ; both are 80'],
  [{ dataDir: '' }, '--data-dir needs a value'],
  [{ cert: 'a.pem' }, '--cert and --key must be given together'],
  [{ publicUrl: 'play.example' }, '--public-url must be'],
  [{ publicUrl: 'https://play.example/games' }, 'with no path'],
  [{ redis: ':hunter2@store' }, /^--redis must be (?!.*hunter2)/],
  [{ songs: '/no/such/directory' }, /--songs directory \/no\/such\/directory: .*(does not exist|no such)/],
  [{ songs: process.execPath }, 'it is not a directory'],
  [{ limit: ['constructor=3'] }, 'unknown --limit "constructor"'],
  [{ limit: ['rooms=0'] }, '--limit rooms must be an integer from 1'],
  [{ tunnel: true, publicUrl: 'https://play.example' }, '--tunnel cannot be used with --public-url'],
  [{ trustProxy: 'proxy.example' }, /^--trust-proxy must list IP addresses .*; got "proxy.example"/],
  [{ logLevel: 'loud' }, 'one of info, warn, off; got "loud"'],
])('throws for the flags %j', (flags, expectedMessage) => {
  expect(() => resolveConfig(flags)).toThrow(expectedMessage);
});
