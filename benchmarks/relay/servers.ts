import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export type ServerKind = 'Swingcast' | 'bare' | 'Colyseus';
export type RunningServer = Awaited<ReturnType<typeof startServer>>;

const SCRIPTS = { Swingcast: '../../bin/swingcast.js', bare: 'bare.js', Colyseus: 'colyseus.js' };

/** Starts a server process on loopback. Writes a CPU profile to `profileDirectory` if it is given. */
export async function startServer(serverKind: ServerKind, profileDirectory?: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'swingcast-bench-'));
  const flags = ['--no-open', '--host', '127.0.0.1', '--port', '0', '--data-dir', dataDir];
  const profilingFlags = profileDirectory ? ['--cpu-prof', '--cpu-prof-dir', join(profileDirectory, serverKind)] : [];
  const child = fork(fileURLToPath(new URL(SCRIPTS[serverKind], import.meta.url)), flags, {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...profilingFlags],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exitPromise = once(child, 'exit');
  const rejectOnExit = (promise: Promise<unknown[]>) =>
    Promise.race([promise, exitPromise.then(() => Promise.reject(new Error(`${serverKind} stopped`)))]);
  const [firstOutput] = await rejectOnExit(once(child.stdout!, 'data'));
  return {
    serverKind,
    url: /http:\/\/[\d.:]+/.exec(String(firstOutput))![0],
    async readUsage(requestType: 'cpu' | 'memory') {
      child.send(requestType);
      const [reading] = await rejectOnExit(once(child, 'message'));
      return reading as { cpuUs: number; heapBytes: number; residentBytes: number };
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exitPromise;
      rmSync(dataDir, { recursive: true });
    },
  };
}
