import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import type { Socket as Connection } from 'engine.io';
import { Backlog, type Packet } from './backlog.ts';
import type { Limits } from './limits.ts';
import type { Metrics, RefusalReason } from './metrics.ts';

/** A message costs one extra token for each this many characters. */
const CHARS_PER_TOKEN = 1024;
/** Enough for a refusal and a dismissal, or for a seat assignment and its pad. */
const REPLY_CREDITS_PER_PAYLOAD = 4;
/** The fraction retained each second. About half remain after a TV stalls for the whole heartbeat timeout. */
const REPLY_CREDIT_RETENTION_RATIO = 0.95;

/** Rate-limits one connection at the engine.io layer, so that packets that reach no socket.io handler also count. */
export class ConnectionRateLimiter {
  readonly backlog: Backlog;
  private readonly phoneBucket: TokenBucket;
  /** Retained after the connection stops hosting, so that hosting again does not refill it. */
  private tvBucket: TokenBucket | undefined;
  private activeBucket: TokenBucket;
  private replyCredits = 0;
  private readonly connection: Connection;
  readonly address: string;
  private readonly limits: Limits;
  private readonly metrics: Metrics;

  constructor(connection: Connection, address: string, limits: Limits, metrics: Metrics) {
    this.connection = connection;
    this.address = address;
    this.limits = limits;
    this.metrics = metrics;
    this.backlog = new Backlog(connection);
    this.phoneBucket = this.createBucket(limits.phoneMessagesPerSecond);
    this.activeBucket = this.phoneBucket;
    connection.on('packet', ({ data = '' }: Packet) => {
      if (typeof data !== 'string') this.terminate('malformed');
      else if (!this.tryConsume(1 + Math.floor(data.length / CHARS_PER_TOKEN))) this.terminate('flood');
    });
  }

  applyTvLimit(): void {
    this.tvBucket ??= this.createBucket(this.limits.tvMessagesPerSecond);
    this.activeBucket = this.tvBucket;
  }

  applyPhoneLimit(): void {
    this.activeBucket = this.phoneBucket;
    this.replyCredits = 0;
  }

  /** A TV must reply to phones' payloads, so those replies do not count towards its limit. */
  grantReplyCredits(): void {
    this.replyCredits += REPLY_CREDITS_PER_PAYLOAD;
  }

  /** Called about once a second. */
  decayReplyCredits(): void {
    this.replyCredits = Math.floor(this.replyCredits * REPLY_CREDIT_RETENTION_RATIO);
  }

  terminate(reason: RefusalReason): void {
    if (this.connection.readyState === 'closed') return;
    this.metrics.recordRefusal(reason, this.address);
    this.closeTransport();
  }

  /** Closes the transport. A page would not reconnect after a socket.io-level disconnect. */
  closeTransport(): void {
    this.connection.close(true);
  }

  private tryConsume(tokenCount: number): boolean {
    const creditsUsed = Math.min(tokenCount, this.replyCredits);
    this.replyCredits -= creditsUsed;
    return this.activeBucket.tryConsume(tokenCount - creditsUsed);
  }

  private createBucket(perSecond: number): TokenBucket {
    return new TokenBucket(perSecond * this.limits.burstSeconds, perSecond);
  }
}

/**
 * Terminates connections, largest backlog first, until the backlog limits are met. Clients that send heartbeats but
 * never read would otherwise exhaust memory.
 */
export function enforceBacklogLimits(rateLimiters: ConnectionRateLimiter[], limits: Limits): void {
  const backlogs = rateLimiters
    .map((rateLimiter) => ({ rateLimiter, bytes: rateLimiter.backlog.bytes }))
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);
  let totalBytes = backlogs.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { rateLimiter, bytes } of backlogs) {
    if (bytes <= limits.backlogMegabytes * 1e6 && totalBytes <= limits.totalBacklogMegabytes * 1e6) return;
    rateLimiter.terminate('backlog');
    rateLimiter.backlog.discard();
    totalBytes -= bytes;
  }
}
