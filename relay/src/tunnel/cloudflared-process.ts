import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/** Each `TUNNEL_*` variable sets a flag of cloudflared. Variable names are case-insensitive on Windows. */
const getIsolatedEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^TUNNEL_/i.test(name)));

function removeDirectory(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Windows refuses while the file is open. It is empty, and in the temporary directory.
  }
}

/** Spawns a quick tunnel to `port` on loopback, isolated from the user's cloudflared settings, until `signal` aborts. */
export function spawnCloudflared(
  { command, args }: { command: string; args: string[] },
  port: number,
  signal: AbortSignal,
): ChildProcessByStdio<null, Readable, Readable> {
  // Without `--config`, the ingress rules of the user's config file override `--url` and publish another service.
  const configDirectory = mkdtempSync(join(tmpdir(), 'swingcast-tunnel-'));
  const configPath = join(configDirectory, 'config.yml');
  writeFileSync(configPath, '');
  const flags = [
    ['--config', configPath],
    ['--no-autoupdate'],
    // The URL and the connection state are logged at this level.
    ['--loglevel', 'info'],
    // The default is QUIC. Where UDP is blocked, its fallback takes longer than `connectTimeoutMs`.
    ['--protocol', 'http2'],
    ['--url', `http://127.0.0.1:${port}`],
  ];
  const child = spawn(command, [...args, 'tunnel', ...flags.flat()], {
    env: getIsolatedEnvironment(),
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  signal.addEventListener('abort', () => {
    // On SIGTERM, cloudflared waits 30 s for open sockets.
    child.kill('SIGKILL');
    removeDirectory(configDirectory);
  });
  return child;
}
