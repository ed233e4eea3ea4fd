import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createTempDirectory } from './relay.fixture.ts';

export const BIN = fileURLToPath(new URL('../../bin/swingcast.js', import.meta.url));

/** Spawns a process that is killed with `cleanupSignal` when the test finishes. */
export function launchProcess(
  command: string,
  args: string[],
  env: object = {},
  cleanupSignal: NodeJS.Signals = 'SIGKILL',
) {
  const child = spawn(command, args, { env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals = cleanupSignal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop();
  });
  return { child, output, exited, stop };
}

/** Launches the built CLI on loopback. Flags in `args` override the defaults. */
export function launchRelay(args: string[], env: object = {}) {
  return launchProcess(
    process.execPath,
    [BIN, '--host', '127.0.0.1', '--port', '0', '--data-dir', createTempDirectory(), ...args],
    env,
  );
}

export async function startRelayProcess(args: string[] = []) {
  const relay = launchRelay(['--no-open', ...args]);
  await expect.poll(() => relay.output.stdout + relay.output.stderr).toContain('Phones');
  return { ...relay, url: /http:\/\/[\d.:]+/.exec(relay.output.stdout)![0] };
}

export async function reservePort(port = 0) {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const release = () => new Promise<void>((resolve) => server.close(() => resolve()));
  onTestFinished(release);
  return { port: (server.address() as AddressInfo).port, release };
}

export async function findFreePort() {
  const { port, release } = await reservePort();
  await release();
  return port;
}
