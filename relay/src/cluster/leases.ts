import type { Redis } from 'ioredis';
import type { HostAuthority } from '../rooms/room.ts';
import type { RoomClaim, RoomQuery } from '../rooms/room-registry.ts';

// swingcast:relay:ID exists while that relay is alive.
// swingcast:code:CODE is the id of the room that holds the code.
// swingcast:room:ID is a hash of `code`, `relay` (the id of the TV's relay, or ''), `epoch` and `title` (HostAuthority).
const SCRIPT_PRELUDE = `
local function buildKey(kind, name) return 'swingcast:' .. kind .. ':' .. name end
local function readRoom(roomId)
  local code, tvRelayId, epoch = unpack(redis.call('HMGET', buildKey('room', roomId), 'code', 'relay', 'epoch'))
  if not tvRelayId or redis.call('EXISTS', buildKey('relay', tvRelayId)) == 0 then tvRelayId = '' end
  return code, tvRelayId, tonumber(epoch) or 0
end
local function writeRoom(roomId, code, tvRelayId, epoch, ttlMs, authority)
  local codeRoomId = redis.call('GET', buildKey('code', code))
  if codeRoomId and codeRoomId ~= roomId then return false end
  redis.call('SET', buildKey('code', code), roomId, 'PX', ttlMs)
  redis.call('HSET', buildKey('room', roomId), 'code', code, 'relay', tvRelayId, 'epoch', string.format('%.0f', epoch))
  if authority then redis.call('HSET', buildKey('room', roomId), 'title', authority) end
  redis.call('PEXPIRE', buildKey('room', roomId), ttlMs)
  return true
end`;

const CLAIM_SCRIPT = `${SCRIPT_PRELUDE}
local roomId, relayId, nowMs, ttlMs, shouldYield, authority = unpack(ARGV, 1, 6)
local currentCode, tvRelayId, epoch = readRoom(roomId)
if shouldYield == 'true' and tvRelayId ~= '' and tvRelayId ~= relayId then return 'room-open' end
if authority == 'secret' and redis.call('HGET', buildKey('room', roomId), 'title') == 'sole-owner' then return 'room-open' end
epoch = math.max(epoch + 1, tonumber(nowMs))
if currentCode and writeRoom(roomId, currentCode, relayId, epoch, ttlMs, authority) then return {currentCode, epoch} end
for index = 7, #ARGV do
  if writeRoom(roomId, ARGV[index], relayId, epoch, ttlMs, authority) then return {ARGV[index], epoch} end
end
return 'too-many'`;

const RENEW_SCRIPT = `${SCRIPT_PRELUDE}
local roomId, relayId, callerEpoch, ttlMs, code, holderRelayId, authority = unpack(ARGV)
local _, tvRelayId, epoch = readRoom(roomId)
if epoch > tonumber(callerEpoch) and tvRelayId ~= '' and tvRelayId ~= relayId then return 'moved' end
if epoch > tonumber(callerEpoch) then authority = nil end
return writeRoom(roomId, code, holderRelayId, math.max(epoch, tonumber(callerEpoch)), ttlMs, authority) and 'held' or 'code-taken'`;

const FIND_TV_SCRIPT = `${SCRIPT_PRELUDE}
local code, tvRelayId, epoch = readRoom(ARGV[1])
return code and {tvRelayId, epoch}`;

/** A relay that does not renew its key within this time is considered dead. */
const RELAY_LEASE_MS = 5000;
const getRelayKey = (relayId: string): string => `swingcast:relay:${relayId}`;

/** If two TVs host the same room, the one with the higher `epoch` is newer. */
export interface Lease {
  code: string;
  epoch: number;
}

type HostedLease = Lease & { authority: HostAuthority };
type RenewResult = 'held' | 'moved' | 'code-taken';

/** Room and relay leases in Redis. Every key expires and can be rebuilt from the relays' state. */
export class LeaseRepository {
  private readonly redis: Redis;
  private readonly relayId: string;

  constructor(redis: Redis, relayId: string) {
    this.redis = redis;
    this.relayId = relayId;
  }

  async claimRoom(claim: RoomClaim, codes: string[], ttlMs: number): Promise<Lease | 'room-open' | 'too-many'> {
    const shouldYield = String(claim.conflictScope !== 'none');
    const scriptArguments = [claim.roomId, this.relayId, Date.now(), ttlMs, shouldYield, claim.authority, ...codes];
    const reply = await this.redis.eval(CLAIM_SCRIPT, 0, ...scriptArguments);
    if (reply === 'room-open' || reply === 'too-many') return reply;
    const [code, epoch] = reply as [string, number];
    return { code, epoch };
  }

  async renewRoom(roomId: string, lease: HostedLease, hasLocalTv: boolean, ttlMs: number): Promise<RenewResult> {
    const holderRelayId = hasLocalTv ? this.relayId : '';
    const scriptArguments = [roomId, this.relayId, lease.epoch, ttlMs, lease.code, holderRelayId, lease.authority];
    return (await this.redis.eval(RENEW_SCRIPT, 0, ...scriptArguments)) as RenewResult;
  }

  async findRoomId(target: RoomQuery): Promise<string | null> {
    if ('code' in target) return this.redis.get(`swingcast:code:${target.code}`);
    return (await this.redis.exists(`swingcast:room:${target.roomId}`)) ? target.roomId : null;
  }

  async findTv(roomId: string): Promise<{ relayId: string; epoch: number } | null> {
    const [relayId, epoch = 0] = ((await this.redis.eval(FIND_TV_SCRIPT, 0, roomId)) ?? []) as [string?, number?];
    return relayId ? { relayId, epoch } : null;
  }

  /** Returns false if the lease had expired, in which case other relays may have dropped this relay's connections. */
  async renewRelayLease(): Promise<boolean> {
    return (await this.redis.set(getRelayKey(this.relayId), '1', 'PX', RELAY_LEASE_MS, 'GET')) !== null;
  }

  async findDeadRelays(relayIds: string[]): Promise<string[]> {
    const leaseValues = relayIds.length > 0 ? await this.redis.mget(relayIds.map(getRelayKey)) : [];
    return relayIds.filter((_, index) => leaseValues[index] === null);
  }

  async releaseRelayLease(): Promise<void> {
    await this.redis.del(getRelayKey(this.relayId));
  }
}
