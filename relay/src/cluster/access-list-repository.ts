import type { Redis } from 'ioredis';
import { MAX_INVITED_DEVICES } from '../rooms/access-list.ts';

// swingcast:invited:ID is a sorted set of the devices that have supplied the room's code, scored by the latest time.
// swingcast:members:ID is the comma-separated member devices that its TV last reported.
const getInvitedKey = (roomId: string): string => `swingcast:invited:${roomId}`;
const getMembersKey = (roomId: string): string => `swingcast:members:${roomId}`;

/** Stores each room's access list in Redis, for phones that reconnect through another relay. */
export class AccessListRepository {
  private readonly redis: Redis;
  private readonly ttlMs: number;

  constructor(redis: Redis, ttlMs: number) {
    this.redis = redis;
    this.ttlMs = ttlMs;
  }

  async invite(roomId: string, device: string): Promise<void> {
    const key = getInvitedKey(roomId);
    const transaction = this.redis.multi().zadd(key, Date.now(), device);
    transaction.zremrangebyrank(key, 0, -MAX_INVITED_DEVICES - 1);
    await transaction.pexpire(key, this.ttlMs).exec();
  }

  /** Stores `members` and renews the TTL of the invited set. */
  async renew(roomId: string, members: readonly string[]): Promise<void> {
    const key = getMembersKey(roomId);
    const write = members.length > 0 ? this.redis.set(key, members.join(), 'PX', this.ttlMs) : this.redis.del(key);
    await Promise.all([write, this.redis.pexpire(getInvitedKey(roomId), this.ttlMs)]);
  }

  async findAccess(roomId: string, device: string): Promise<{ isInvited: boolean; members: string[] }> {
    const [invitedAt, members] = await Promise.all([
      this.redis.zscore(getInvitedKey(roomId), device),
      this.redis.get(getMembersKey(roomId)),
    ]);
    return { isInvited: invitedAt !== null, members: members?.split(',') ?? [] };
  }
}
