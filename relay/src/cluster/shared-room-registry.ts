import { randomUUID } from 'node:crypto';
import { generateCandidateCodes } from '../rooms/ids.ts';
import type { Room } from '../rooms/room.ts';
import { type OpenRoomResult, type RoomClaim, type RoomQuery, RoomRegistry } from '../rooms/room-registry.ts';
import type { Limits } from '../server/limits.ts';
import type { Log } from '../server/log.ts';
import { AccessListRepository } from './access-list-repository.ts';
import { Bridge, type BridgeMessage } from './bridge.ts';
import { LeaseRepository } from './leases.ts';
import { noop, RedisStore } from './redis-store.ts';
import { SharedRoom } from './shared-room.ts';

const RENEW_INTERVAL_MS = 60_000;

/** Rooms shared with other relays through the store. During a store outage, this relay operates standalone. */
export class SharedRoomRegistry extends RoomRegistry<SharedRoom> {
  private readonly relayId = randomUUID();
  private readonly leases: LeaseRepository;
  private readonly accessLists: AccessListRepository;
  private readonly bridge: Bridge;
  /** The rooms with a local member. Only their channels are subscribed to. */
  private readonly subscribedRooms = new Set<SharedRoom>();
  private isSynced = true;
  private readonly store: RedisStore;

  constructor(store: RedisStore, limits: Limits, log: Log) {
    super(limits, log);
    this.store = store;
    this.leases = new LeaseRepository(store.commands, this.relayId);
    this.accessLists = new AccessListRepository(store.commands, this.hostedTtlMs);
    this.bridge = new Bridge(store, this.relayId, (roomId, relayId, message) =>
      this.roomsById.get(roomId)?.handleBridgeMessage(relayId, message),
    );
    store.onChange = (isUp) => this.handleStoreStatusChange(isUp);
  }

  async open(claim: RoomClaim): Promise<OpenRoomResult> {
    const refusal = this.checkClaim(claim);
    if (refusal) return refusal;
    const room = this.getOrCreateRoom(claim.roomId);
    const codes = generateCandidateCodes(room.code ?? claim.code);
    const lease = await this.queryStore(room, () => this.leases.claimRoom(claim, codes, this.hostedTtlMs));
    // The locally cached host authority may be stale, so it applies only during a store outage.
    if (lease === 'room-open' || (!lease && room.isRestrictedFor(claim.authority))) {
      return { ok: false, error: 'room-open', roomId: room.id };
    }
    if (lease === 'too-many') return { ok: false, error: lease };
    // Checked again, because other TVs may have claimed rooms during the await.
    const result =
      this.checkClaim(claim) ?? this.grantClaim(room, lease?.code ?? this.findFreeCode(room, claim.code), claim);
    if (!result.ok) return result;
    room.epoch = Math.max(lease?.epoch ?? Date.now(), room.epoch + 1);
    room.leasedAtMs = lease ? performance.now() : -Infinity;
    return result;
  }

  async find(target: RoomQuery): Promise<Room | 'no-room' | 'unavailable'> {
    const localRoom = this.findLocalRoom(target);
    if (localRoom?.hasLocalTv) return localRoom;
    const roomId = await this.leases.findRoomId(target).catch(() => undefined);
    if (roomId === null) return 'no-room';
    if (roomId === undefined) return localRoom ? this.getOrCreateRoom(localRoom.id) : 'unavailable';
    const room = this.getOrCreateRoom(roomId);
    const tv = await this.queryStore(room, () => this.leases.findTv(roomId));
    if (tv && tv.relayId !== this.relayId) room.applyStoredTvLocation(tv.relayId, tv.epoch);
    return room;
  }

  async recordJoin({ id }: Room, device: string, hasCode: boolean): Promise<void> {
    const room = this.getOrCreateRoom(id);
    if (hasCode) {
      room.accessList.invite(device);
      this.accessLists.invite(id, device).catch(noop);
    }
    if (room.hasLocalTv && room.accessList.isInvited(device)) return;
    const storedAccess = await this.queryStore(room, () => this.accessLists.findAccess(id, device));
    if (storedAccess?.isInvited) room.accessList.invite(device);
    if (storedAccess && !room.hasLocalTv) room.accessList.members = storedAccess.members;
  }

  override sweep(): void {
    for (const room of this.subscribedRooms) {
      if (!room.isInUseLocally) this.unsubscribeRoom(room);
      else if (room.hasLocalTv && performance.now() - room.leasedAtMs > RENEW_INTERVAL_MS) this.renewLease(room);
    }
    super.sweep();
    if (this.store.isUp) this.sendHeartbeat().catch(noop);
  }

  /** Renews this relay's lease, removes the connections of dead relays, and resyncs the rooms after an outage. */
  async sendHeartbeat(): Promise<void> {
    const remoteConnections = [...this.subscribedRooms].flatMap((room) => room.getRemoteConnections());
    const remoteRelayIds = new Set(remoteConnections.map(({ relayId }) => relayId));
    const [wasAlive, deadRelayIds] = await Promise.all([
      this.leases.renewRelayLease(),
      this.leases.findDeadRelays([...remoteRelayIds]),
      this.bridge.waitForSubscriptions(),
    ]);
    for (const relay of deadRelayIds) this.log('warn', 'relay-lost', { relay });
    if (deadRelayIds.length > 0) for (const room of this.subscribedRooms) room.removeRemoteConnections(deadRelayIds);
    if (wasAlive && this.isSynced) return;
    this.isSynced = true;
    for (const room of this.subscribedRooms) {
      if (room.hasLocalTv) this.renewLease(room);
      room.resync();
    }
  }

  getStoreHealth(): { isUp: boolean; publishedCount: number } {
    return { isUp: this.store.isUp, publishedCount: this.bridge.publishedCount };
  }

  async close(): Promise<void> {
    await this.leases.releaseRelayLease().catch(noop);
    this.store.close();
  }

  protected override remove(room: SharedRoom): void {
    if (room.pendingRequestCount > 0) return;
    if (this.subscribedRooms.delete(room)) this.bridge.unsubscribe(room.id);
    super.remove(room);
  }

  private get absentTtlMs(): number {
    return this.limits.absentTvSeconds * 1000;
  }

  /** Includes a margin, so that a room whose relay dies just before a renewal still lasts the full `absentTtlMs`. */
  private get hostedTtlMs(): number {
    return this.absentTtlMs + RENEW_INTERVAL_MS * 2;
  }

  private getOrCreateRoom(roomId: string): SharedRoom {
    const send = (message: BridgeMessage): void => this.bridge.send(roomId, message);
    const onChange = (changedRoom: SharedRoom): void => this.renewLease(changedRoom);
    const room = this.roomsById.get(roomId) ?? new SharedRoom(roomId, this.limits, send, onChange);
    this.roomsById.set(roomId, room);
    this.subscribedRooms.add(room);
    this.bridge.subscribe(roomId);
    return room;
  }

  /** A room that was hosted here is retained until it expires, so that it still counts towards its address's quota. */
  private unsubscribeRoom(room: SharedRoom): void {
    room.removeRemoteConnections();
    this.subscribedRooms.delete(room);
    this.bridge.unsubscribe(room.id);
    if (!room.code) this.remove(room);
  }

  /**
   * Runs `query` after the room's subscription is active, so that no update is missed between the result and bridge
   * messages. Returns null if the store is unavailable.
   */
  private async queryStore<Result>(room: SharedRoom, query: () => Promise<Result>): Promise<Result | null> {
    room.pendingRequestCount++;
    try {
      await this.bridge.waitForSubscriptions();
      return await query();
    } catch {
      return null;
    } finally {
      room.pendingRequestCount--;
    }
  }

  private renewLease(room: SharedRoom): void {
    const { code, epoch, authority, tv, hasLocalTv } = room;
    if (!code || !this.store.isUp) return;
    room.leasedAtMs = performance.now();
    if (hasLocalTv) this.accessLists.renew(room.id, room.accessList.members).catch(noop);
    const ttlMs = hasLocalTv ? this.hostedTtlMs : this.absentTtlMs;
    this.leases.renewRoom(room.id, { code, epoch, authority }, hasLocalTv, ttlMs).then((result) => {
      // Another room took the code during a store outage. The TV reconnects, hosts again and receives a new code.
      if (result === 'code-taken') tv?.forceReconnect?.();
    }, noop);
  }

  private handleStoreStatusChange(isUp: boolean): void {
    this.log('warn', isUp ? 'store-back' : 'store-lost');
    this.isSynced = false;
    if (isUp) {
      this.bridge.resubscribeAll();
      this.sendHeartbeat().catch(noop);
    } else {
      for (const room of this.subscribedRooms) room.removeRemoteConnections();
    }
  }
}

export async function createSharedRoomRegistry(url: string, limits: Limits, log: Log): Promise<SharedRoomRegistry> {
  const store = new RedisStore(url);
  await store.connect();
  const rooms = new SharedRoomRegistry(store, limits, log);
  await rooms.sendHeartbeat().catch(noop);
  return rooms;
}
