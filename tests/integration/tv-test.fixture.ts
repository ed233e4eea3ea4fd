import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { PAGE_DIRECTORIES } from '@swingcast/cli/directories';
import { startRelay } from '@swingcast/relay/server/start-relay';
import { test as base } from 'vitest';
import { TvHarness } from './tv-harness.fixture.ts';

/** Gives each test its own relay and TV, so that tests can run concurrently. */
export const test = base.extend({
  registry: BUILT_IN_REGISTRY,
  harness: async ({ registry }, use) => {
    const options = { host: '127.0.0.1', pages: PAGE_DIRECTORIES, dataDir: mkdtempSync(join(tmpdir(), 'swingcast-')) };
    let relay = await startRelay(options);
    const harness = await TvHarness.open(relay.httpPort, registry);
    harness.restartRelay = async (whileDown) => {
      await relay.close();
      await whileDown();
      relay = await startRelay({ ...options, port: harness.port });
    };
    await use(harness);
    harness.close();
    await relay.close();
    rmSync(options.dataDir, { recursive: true });
  },
});

export const SERVE_GESTURE = { type: 'press', widget: 'shots', cell: 2 };

export const getInputs = (harness) => harness.match.toReplay().entries.flatMap(({ input }) => input ?? []);
export const getNotices = (harness) => harness.match.toReplay().entries.flatMap(({ notice }) => notice?.type ?? []);
export const getLogLines = (harness) => harness.match.log.map(({ line }) => line);
