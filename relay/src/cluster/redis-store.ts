import { Redis } from 'ioredis';
import { describeError } from '../server/errors.ts';

const RETRY_DELAY_MS = 500;
const CONNECTION_TIMEOUT_MS = 3000;

export const noop = (): void => undefined;

function createClient(url: string): Redis {
  return new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECTION_TIMEOUT_MS,
    socketTimeout: CONNECTION_TIMEOUT_MS,
    retryStrategy: () => RETRY_DELAY_MS,
    // Nothing is queued during an outage: stale gestures are useless, and all other state is resent on reconnection.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
  }).on('error', noop);
}

/** `client.connect()` rejects only with a generic connection-closed error; the cause arrives as an `error` event. */
function connectClient(client: Redis): Promise<void> {
  return new Promise((resolve, reject) => {
    client.once('error', reject);
    client.connect().then(resolve, reject);
  });
}

/** The command and subscriber connections to Valkey or Redis. `isUp` is true only while both are ready. */
export class RedisStore {
  readonly commands: Redis;
  readonly subscriber: Redis;
  isUp = false;
  onChange: (isUp: boolean) => void = noop;
  private readonly url: string;

  constructor(url: string) {
    this.url = url;
    this.commands = createClient(url);
    this.subscriber = createClient(url);
    for (const client of [this.commands, this.subscriber]) {
      client.on('ready', () => this.updateStatus()).on('close', () => this.updateStatus());
    }
  }

  async connect(): Promise<void> {
    try {
      await Promise.all([connectClient(this.commands), connectClient(this.subscriber)]);
      await this.commands.spublish('swingcast:probe', '');
    } catch (error) {
      this.close();
      const description = describeError(error);
      const cause = /unknown command/i.test(description) ? 'it must be Valkey, or Redis 7 or later' : description;
      throw new Error(`cannot use the store at ${new URL(this.url).host}: ${cause}`);
    }
  }

  close(): void {
    this.onChange = noop;
    this.commands.disconnect();
    this.subscriber.disconnect();
  }

  private updateStatus(): void {
    const isUp = this.commands.status === 'ready' && this.subscriber.status === 'ready';
    if (isUp === this.isUp) return;
    this.isUp = isUp;
    this.onChange(isUp);
  }
}
