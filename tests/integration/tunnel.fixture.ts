import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadOrCreateCredentials } from '@swingcast/relay/lan/certificate';
import { expect } from 'vitest';
import type { FakeZone } from './tunnel-dns.fixture.ts';
import { createTempDirectory } from './relay.fixture.ts';

const SCRIPT = join(import.meta.dirname, 'fake-cloudflared.js');

type Behaviour = 'work' | 'udp-blocked' | 'refuse' | 'refuse-before-2026.9' | 'offline' | 'hang';

/**
 * Tests must use this fake, never the real cloudflared or the Cloudflare service. Without `zone`, the tunnel's URL has
 * an IP address, so the relay sends no DNS query.
 */
export async function createFakeTunnel(behaviour: Behaviour = 'work', timeoutMs = 60_000, zone?: FakeZone) {
  const directory = createTempDirectory();
  await loadOrCreateCredentials(directory, ['127.0.0.1']);
  const readLastRun = () => JSON.parse(readFileSync(join(directory, 'run.json'), 'utf8'));
  return {
    program: {
      command: process.execPath,
      args: [SCRIPT, directory, behaviour, zone?.hostname ?? '127.0.0.1'],
      connectTimeoutMs: timeoutMs,
      dns: zone?.dnsOptions,
    },
    writeUserConfig: (text: string) => writeFileSync(join(directory, 'config.yml'), text),
    getConfigPath: (): string => readLastRun().configPath,
    /** Returns the origin of the relay's tunnel listener. */
    getTargetUrl: (): string => readLastRun().target,
    /** SIGHUP simulates a lost connection and SIGUSR2 a reconnection. */
    signal: (signal: NodeJS.Signals) => process.kill(readLastRun().pid, signal),
    async waitForExit() {
      const getKillErrorCode = () => Promise.try(() => process.kill(readLastRun().pid, 0)).catch(({ code }) => code);
      await expect.poll(getKillErrorCode).toBe('ESRCH');
    },
  };
}
