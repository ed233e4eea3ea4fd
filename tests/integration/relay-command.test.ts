import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadOrCreateCredentials } from '@swingcast/relay/lan/certificate';
import { expect, test } from 'vitest';
import {
  BIN,
  findFreePort,
  launchProcess,
  launchRelay,
  reservePort,
  startRelayProcess,
} from './relay-process.fixture.ts';
import { createTempDirectory, expectExchange, hostRoom, joinRoom, openRelay } from './relay.fixture.ts';

async function createCertificateFiles() {
  const directory = createTempDirectory();
  const credentials = await loadOrCreateCredentials(directory, ['127.0.0.1']);
  const [cert, key] = [join(directory, 'cert.pem'), join(directory, 'key.pem')];
  writeFileSync(cert, credentials.cert);
  writeFileSync(key, credentials.key);
  return { cert, key };
}

test('prints its URLs, serves them and exits with 0 on SIGTERM while clients continue to reconnect', async () => {
  const relay = await startRelayProcess();
  const [secureUrl] = /https:\/\/[\d.:]+/.exec(relay.output.stdout)!;
  const tv = await hostRoom(relay.url, {}, { reconnection: true });
  await expectExchange(tv, await joinRoom(secureUrl, { code: tv.code }));

  expect(await relay.stop('SIGTERM')).toBe(0);
  await tv.waitForEvents('disconnect');
  expect(tv.socket.active).toBe(true);
  expect(relay.output).toEqual({ stdout: expect.stringContaining(`${relay.url}/join`), stderr: '' });
});

test.runIf(process.platform === 'linux')('opens the TV page in the browser', async () => {
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'browser'), `#!/bin/sh\necho "$1" > ${directory}/opened\n`, { mode: 0o755 });
  const headlessEnv = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic' };
  const relay = launchRelay([], { ...headlessEnv, BROWSER: join(directory, 'browser') });
  await expect.poll(() => readFileSync(join(directory, 'opened'), 'utf8')).toMatch(/^http:.*\/\n$/);
  expect(relay.output.stdout).toContain(readFileSync(join(directory, 'opened'), 'utf8'));
});

test('starts behind a proxy without a home directory, as the documented service does', async () => {
  const preloadScript = join(createTempDirectory(), 'no-home.cjs');
  writeFileSync(preloadScript, `require('node:os').homedir = () => { throw new Error('no home directory'); };`);
  const launchWithFlags = (...flags) =>
    launchProcess(
      process.execPath,
      ['-r', preloadScript, BIN, '--no-open', '--host', '127.0.0.1', '--port', '0', ...flags],
      {
        XDG_DATA_HOME: '',
        LOCALAPPDATA: '',
      },
    );
  const hostedRelay = launchWithFlags('--public-url', 'https://play.example.com', '--trust-proxy');
  await expect.poll(() => hostedRelay.output).toEqual({ stdout: expect.stringContaining('Phones'), stderr: '' });

  // A home relay needs the home directory to store its certificate.
  const homeRelay = launchWithFlags();
  expect(await homeRelay.exited).toBe(1);
  expect(homeRelay.output.stderr).toContain('no home directory');
});

test('exits with a one-line error when the port is in use', async () => {
  const { port } = await reservePort();
  const relay = launchRelay(['--no-open', '--port', String(port)]);
  expect(await relay.exited).toBe(1);
  const stderr = `swingcast: cannot listen on port ${port}: it is already in use; choose another with --port\n`;
  expect(relay.output).toEqual({ stdout: '', stderr });
});

test('each startup error names its cause', async () => {
  const [certificate, otherCertificate, { port }] = [
    await createCertificateFiles(),
    await createCertificateFiles(),
    await reservePort(),
  ];
  await expect(openRelay({ httpsPort: port })).rejects.toThrow(/already in use; choose another with --https-port/);
  await expect(openRelay({ tls: { ...certificate, key: `${certificate.key}.gone` } })).rejects.toThrow(
    /key .*gone: it does not exist/,
  );
  await expect(openRelay({ tls: { ...certificate, key: certificate.cert } })).rejects.toThrow(
    /not an unencrypted PEM key/,
  );
  await expect(openRelay({ tls: { ...certificate, cert: certificate.key } })).rejects.toThrow(
    /cannot read the certificate/,
  );
  await expect(openRelay({ tls: { ...certificate, key: otherCertificate.key } })).rejects.toThrow(
    /does not match the certificate/,
  );
  await expect(openRelay({ dataDir: join(certificate.key, 'data') })).rejects.toThrow(/not a directory; .* --data-dir/);
  await expect(openRelay({ redis: `redis://:hunter2@127.0.0.1:${await findFreePort()}` })).rejects.toThrow(
    /^cannot use the store at 127.0.0.1:\d+: connection refused$/,
  );
});

test('serves the certificate given in the tls option', async () => {
  const tls = await createCertificateFiles();
  const { secureUrl } = await openRelay({ tls });
  const tv = await hostRoom(secureUrl, {}, { ca: readFileSync(tls.cert, 'utf8'), rejectUnauthorized: true });
  expect(tv.socket.connected).toBe(true);
});
