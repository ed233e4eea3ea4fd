import { Redis } from 'ioredis';
import { expect, onTestFinished } from 'vitest';
import { findFreePort, launchProcess } from '../integration/relay-process.fixture.ts';
import { createTempDirectory } from '../integration/relay.fixture.ts';
import { findRedisServer } from './programs.fixture.ts';

/** Starts an empty Valkey or Redis server on loopback. */
export async function openStore(requestedPort?: number) {
  const port = requestedPort ?? (await findFreePort());
  const server = launchProcess(findRedisServer()!, [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dir',
    createTempDirectory(),
  ]);
  await expect.poll(() => server.output.stdout).toContain('Ready to accept connections');
  const client = new Redis(port, '127.0.0.1', { retryStrategy: null }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return {
    ...server,
    port,
    client,
    url: `redis://127.0.0.1:${port}`,
    /** Returns the SPUBLISH call count from the store's command statistics. */
    getPublishCount: async () => Number(/cmdstat_spublish:calls=(\d+)/.exec(await client.info('commandstats'))?.[1]),
    async getSubscriberCount(roomId: string) {
      const [channel] = (await client.pubsub('SHARDCHANNELS', `*${roomId}*`)) as string[];
      return channel ? Number((await client.pubsub('SHARDNUMSUB', channel))[1]) : 0;
    },
  };
}
