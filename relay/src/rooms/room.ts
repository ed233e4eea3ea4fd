import type { RelayEvents } from '@swingcast/shared/protocol';
import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import type { Limits } from '../server/limits.ts';
import { AccessList } from './access-list.ts';

/** The `sourceAddress` of every client on a home relay's own network. */
export const HOME_NETWORK = 'home';

/** The interface through which a room accesses a local or remote connection. */
export interface RoomConnection {
  readonly id: string;
  /** A phone's client address, or `HOME_NETWORK`. Undefined if it is unknown or the phone came through the tunnel. */
  readonly sourceAddress?: string;
  emit<Name extends keyof RelayEvents>(name: Name, ...values: Parameters<RelayEvents[Name]>): void;
  /** Closes the transport so that the page reconnects. Only local connections implement it. */
  forceReconnect?(): void;
  /** Disconnects a phone, local or remote. */
  terminate?(reason: 'flood' | 'crowded-out'): void;
}

export interface RoomPhone {
  connection: RoomConnection;
  device: string;
  joinedAtMs: number;
  isAcknowledged: boolean;
}

export const HOST_AUTHORITIES = ['secret', 'owner', 'sole-owner'] as const;
/** How a TV authenticated for a room. `sole-owner` also excludes every TV that has only the secret. */
export type HostAuthority = (typeof HOST_AUTHORITIES)[number];

/** A real phone pings immediately, so a connection with no response from the TV within this time is idle. */
const IDLE_TIMEOUT_MS = 5000;
const LOWEST_PRIORITY = -1;

/** A TV and the phones that are connected to it. The TV manages seats. */
export class Room {
  tv: RoomConnection | null = null;
  /** Null while no TV has hosted the room on this relay. */
  code: string | null = null;
  /** The client address of the most recent TV. */
  address = '';
  /** The authority of the most recent TV. */
  authority: HostAuthority = 'secret';
  tvLeftAtMs = performance.now();
  readonly phones = new Map<string, RoomPhone>();
  readonly accessList = new AccessList();
  /** Null until the current TV reports its members, because unseated phones cannot be identified before that. */
  private unseatedBuckets: WeakMap<RoomConnection, TokenBucket> | null = null;
  readonly id: string;
  private readonly limits: Limits;

  constructor(id: string, limits: Limits) {
    this.id = id;
    this.limits = limits;
  }

  isRestrictedFor(authority: HostAuthority): boolean {
    return this.authority === 'sole-owner' && authority === 'secret';
  }

  attachTv(tv: RoomConnection): void {
    if (this.tv !== tv) this.tv?.emit('replaced');
    this.tv = tv;
    this.unseatedBuckets = null;
    for (const phone of this.phones.values()) {
      this.notifyPhoneJoined(phone);
      phone.connection.emit('tv-joined');
    }
  }

  setMembers(sender: RoomConnection, devices: string[]): void {
    if (sender !== this.tv) return;
    this.accessList.members = devices;
    this.unseatedBuckets ??= new WeakMap();
  }

  /** Returns whether `device` can join. A full room evicts its lowest-priority connection if `device` outranks it. */
  ensureCapacityFor(device: string): boolean {
    const phonesNewestFirst = this.getLocalPhones().reverse();
    if (phonesNewestFirst.length < this.limits.phonesPerRoom) return true;
    const seenDevices = new Set([device]);
    let phoneToEvict: RoomPhone | undefined;
    let lowestPriority = this.accessList.getPriority(device);
    for (const phone of phonesNewestFirst) {
      // Only a device's newest connection has the device's priority.
      const isStale = seenDevices.has(phone.device) || this.isIdle(phone);
      const priority = isStale ? LOWEST_PRIORITY : this.accessList.getPriority(phone.device);
      seenDevices.add(phone.device);
      if (priority >= lowestPriority) continue;
      phoneToEvict = phone;
      lowestPriority = priority;
    }
    if (phoneToEvict) this.evictConnection(phoneToEvict.connection, 'crowded-out');
    return phoneToEvict !== undefined;
  }

  join(connection: RoomConnection, device: string): void {
    const phone = { connection, device, joinedAtMs: performance.now(), isAcknowledged: false };
    this.phones.set(connection.id, phone);
    this.notifyPhoneJoined(phone);
    if (!this.consumeMessageToken(phone)) this.evictConnection(connection, 'flood');
  }

  leave(connection: RoomConnection): void {
    if (this.phones.delete(connection.id)) this.tv?.emit('phone-left', connection.id);
    if (this.tv !== connection) return;
    this.tv = null;
    this.tvLeftAtMs = performance.now();
    this.unseatedBuckets = null;
    for (const phone of this.phones.values()) phone.connection.emit('tv-left');
  }

  forwardToTv(sender: RoomConnection, payload: string): void {
    const phone = this.phones.get(sender.id);
    if (!phone) return;
    if (this.consumeMessageToken(phone)) this.tv?.emit('from-phone', sender.id, payload);
    else this.evictConnection(sender, 'flood');
  }

  forwardToPhone(sender: RoomConnection, connectionId: string, payload: string): void {
    const phone = this.phones.get(connectionId);
    if (sender !== this.tv || !phone) return;
    phone.isAcknowledged = true;
    phone.connection.emit('from-tv', payload);
  }

  dismiss(sender: RoomConnection, connectionId: string): void {
    const phone = this.phones.get(connectionId);
    if (sender === this.tv && phone) this.leave(phone.connection);
  }

  close(): void {
    for (const { connection } of this.phones.values()) connection.emit('room-closed');
    this.phones.clear();
  }

  /** Returns the phones that are connected to this relay, oldest first. */
  protected getLocalPhones(): RoomPhone[] {
    return [...this.phones.values()];
  }

  protected notifyPhoneJoined({ connection: { id, sourceAddress }, device }: RoomPhone): void {
    const entry = this.getEntry(device);
    const isRemote = sourceAddress !== HOME_NETWORK && sourceAddress !== this.address;
    if (isRemote) this.tv?.emit('phone-joined', id, device, entry, 'remote');
    else if (entry) this.tv?.emit('phone-joined', id, device, entry);
    else this.tv?.emit('phone-joined', id, device);
  }

  protected getEntry(device: string): 'id-only' | null {
    return this.accessList.isInvited(device) ? null : 'id-only';
  }

  private isIdle({ device, isAcknowledged, joinedAtMs }: RoomPhone): boolean {
    if (isAcknowledged || this.accessList.members.includes(device)) return false;
    return performance.now() - joinedAtMs > IDLE_TIMEOUT_MS;
  }

  private consumeMessageToken({ connection, device }: RoomPhone): boolean {
    if (!this.unseatedBuckets || this.accessList.members.includes(device)) return true;
    const { unseatedMessagesPerSecond: perSecond, burstSeconds } = this.limits;
    const createBucket = (): TokenBucket => new TokenBucket(perSecond * burstSeconds, perSecond);
    return this.unseatedBuckets.getOrInsertComputed(connection, createBucket).tryConsume();
  }

  private evictConnection(connection: RoomConnection, reason: 'flood' | 'crowded-out'): void {
    this.leave(connection);
    connection.terminate?.(reason);
  }
}
