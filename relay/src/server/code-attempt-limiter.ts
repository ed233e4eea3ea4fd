import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import type { Limits } from './limits.ts';

const REFILL_SECONDS = 30;
/** The multiple of `wrongCodesPerAddress` after which codes of rooms hosted at the same address are also refused. */
const SAME_ADDRESS_FACTOR = 10;

export interface CodeAttempt {
  /** `sameAddress` once the address's limit is exceeded: only a room whose TV is at that address may then match. */
  scope: 'global' | 'sameAddress';
  /** Refunds the attempt's tokens. Call it if the code was correct. */
  refund(): void;
}

const createAttemptBucket = (attemptCount: number): TokenBucket =>
  new TokenBucket(attemptCount, attemptCount / REFILL_SECONDS);

/** Rate-limits wrong room codes. Tokens are consumed before the lookup, so concurrent attempts cannot exceed limits. */
export class CodeAttemptLimiter {
  private readonly bucketBySocket = new WeakMap<object, TokenBucket>();
  private readonly bucketsByAddress = new Map<string, Record<CodeAttempt['scope'], TokenBucket>>();
  private readonly limits: Limits;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** Returns null if the attempt is rate-limited and the code must not be looked up. */
  beginAttempt(socket: object, address: string): CodeAttempt | null {
    const createSocketBucket = (): TokenBucket => createAttemptBucket(this.limits.wrongCodesPerSocket);
    const socketBucket = this.bucketBySocket.getOrInsertComputed(socket, createSocketBucket);
    if (!socketBucket.tryConsume()) return null;

    const addressBuckets = this.bucketsByAddress.getOrInsertComputed(address, () => ({
      global: createAttemptBucket(this.limits.wrongCodesPerAddress),
      sameAddress: createAttemptBucket(this.limits.wrongCodesPerAddress * SAME_ADDRESS_FACTOR),
    }));
    const scope = addressBuckets.global.tryConsume() ? 'global' : 'sameAddress';
    if (scope === 'sameAddress' && !addressBuckets.sameAddress.tryConsume()) return null;

    const refund = (): void => {
      socketBucket.refundToken();
      addressBuckets[scope].refundToken();
    };
    return { scope, refund };
  }

  evictIdleAddresses(): void {
    for (const [address, buckets] of this.bucketsByAddress) {
      if (buckets.global.isFull() && buckets.sameAddress.isFull()) this.bucketsByAddress.delete(address);
    }
  }
}
