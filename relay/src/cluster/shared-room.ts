import type { RelayEvents } from '@swingcast/shared/protocol';
import { type HostAuthority, Room, type RoomConnection, type RoomPhone } from '../rooms/room.ts';
import type { Limits } from '../server/limits.ts';
import type { BridgeMessage } from './bridge.ts';

type SendBridgeMessage = (message: BridgeMessage) => void;

/** Proxy for a TV or phone that is connected to another relay. */
abstract class RemoteConnection implements RoomConnection {
  readonly id: string;
  readonly relayId: string;
  protected readonly send: SendBridgeMessage;

  constructor(id: string, relayId: string, send: SendBridgeMessage) {
    this.id = id;
    this.relayId = relayId;
    this.send = send;
  }

  abstract emit(name: keyof RelayEvents, ...values: unknown[]): void;
}

/** Forwards phone events to the TV's relay unchanged. */
class RemoteTv extends RemoteConnection {
  emit(name: keyof RelayEvents, ...values: unknown[]): void {
    if (name === 'phone-left' || name === 'from-phone') this.send([name, ...values] as BridgeMessage);
  }
}

/** Forwards only payloads. The phone's own relay emits `tv-joined` and `tv-left`. */
class RemotePhone extends RemoteConnection {
  sourceAddress: string | undefined;

  emit(name: keyof RelayEvents, ...[payload]: unknown[]): void {
    if (name === 'from-tv') this.send([name, this.id, String(payload)]);
  }

  terminate(): void {
    this.send(['terminate', this.id]);
  }
}

/**
 * This relay's replica of a room. Members on other relays are `RemoteConnection`s, so payloads between two local
 * members bypass the store. Only the TV's relay tracks every phone.
 */
export class SharedRoom extends Room {
  epoch = 0;
  leasedAtMs = 0;
  /** The number of pending store requests for this room. */
  pendingRequestCount = 0;
  private endedEpoch = 0;
  private readonly send: SendBridgeMessage;
  /** Called when the local TV leaves or sets its members, so that the store can be updated. */
  private readonly onChange: (room: SharedRoom) => void;

  constructor(id: string, limits: Limits, send: SendBridgeMessage, onChange: (room: SharedRoom) => void) {
    super(id, limits);
    this.send = send;
    this.onChange = onChange;
  }

  get hasLocalTv(): boolean {
    return this.tv !== null && !(this.tv instanceof RemoteConnection);
  }

  get isInUseLocally(): boolean {
    return this.pendingRequestCount > 0 || this.hasLocalTv || this.getLocalPhones().length > 0;
  }

  getRemoteConnections(): RemoteConnection[] {
    const phoneConnections = [...this.phones.values()].map(({ connection }) => connection);
    return [this.tv, ...phoneConnections].filter((connection) => connection instanceof RemoteConnection);
  }

  override attachTv(tv: RoomConnection): void {
    this.deleteRemotePhones();
    super.attachTv(tv);
    if (this.hasLocalTv) this.send(['hosting', this.epoch, this.authority]);
  }

  override setMembers(sender: RoomConnection, devices: string[]): void {
    super.setMembers(sender, devices);
    if (sender === this.tv) this.onChange(this);
  }

  override leave(connection: RoomConnection): void {
    const isLocalTv = this.hasLocalTv && connection === this.tv;
    super.leave(connection);
    if (!isLocalTv) return;
    this.deleteRemotePhones();
    this.onChange(this);
    this.send(['tv-left', this.epoch]);
  }

  override dismiss(sender: RoomConnection, connectionId: string): void {
    const isRemotePhone = sender === this.tv && this.phones.get(connectionId)?.connection instanceof RemoteConnection;
    if (isRemotePhone) this.send(['dismiss', connectionId]);
    super.dismiss(sender, connectionId);
  }

  /** Applies the TV location that was read from the store, unless a bridge message has superseded it. */
  applyStoredTvLocation(relayId: string, epoch: number): void {
    if (!this.tv && epoch > this.endedEpoch) this.attachRemoteTv(relayId, epoch);
  }

  /** Removes the connections on `relayIds`, or all remote connections if it is omitted. */
  removeRemoteConnections(relayIds?: string[]): void {
    for (const connection of this.getRemoteConnections())
      if (relayIds?.includes(connection.relayId) ?? true) this.leave(connection);
  }

  /** Call after bridge messages may have been lost. Every remote phone rejoins, so the TV resends its state. */
  resync(): void {
    if (!this.hasLocalTv) return this.send(['resync-request']);
    this.removeRemoteConnections();
    this.send(['hosting', this.epoch, this.authority]);
  }

  handleBridgeMessage(relayId: string, message: BridgeMessage): void {
    if (message[0] === 'hosting') this.handleHostingMessage(relayId, message[1], message[2]);
    else if (this.hasLocalTv) this.handleRemotePhoneMessage(relayId, message);
    else if (this.tv instanceof RemoteConnection && this.tv.relayId === relayId)
      this.handleRemoteTvMessage(this.tv, message);
    if (message[0] === 'tv-left') this.endedEpoch = message[1];
  }

  protected override getLocalPhones(): RoomPhone[] {
    return super.getLocalPhones().filter(({ connection }) => !(connection instanceof RemoteConnection));
  }

  /** Only the TV's relay has the TV's address, so it receives the phone's to compare. */
  protected override notifyPhoneJoined(phone: RoomPhone): void {
    const { connection, device } = phone;
    if (!(this.tv instanceof RemoteTv)) return super.notifyPhoneJoined(phone);
    this.send(['phone-joined', connection.id, device, this.getEntry(device), connection.sourceAddress]);
  }

  private handleHostingMessage(relayId: string, epoch: number, authority: HostAuthority): void {
    if (this.tv && epoch < this.epoch) {
      if (this.hasLocalTv) this.resync();
    } else if (this.hasLocalTv && this.isRestrictedFor(authority)) {
      // The remote TV claimed the room during a store outage. The owner reconnects and hosts with a higher epoch.
      this.tv?.forceReconnect?.();
    } else {
      this.authority = authority;
      this.attachRemoteTv(relayId, epoch);
    }
  }

  private handleRemotePhoneMessage(relayId: string, message: BridgeMessage): void {
    if (message[0] === 'resync-request') return this.resync();
    const connection = this.phones.get(String(message[1]))?.connection;
    if (message[0] === 'phone-joined' && !connection) {
      if (message[3] !== 'id-only') this.accessList.invite(message[2]);
      const phone = new RemotePhone(message[1], relayId, this.send);
      phone.sourceAddress = message[4] ?? undefined;
      this.join(phone, message[2]);
    }
    if (message[0] === 'phone-left' && connection) this.leave(connection);
    if (message[0] === 'from-phone' && connection) this.forwardToTv(connection, message[2]);
  }

  private handleRemoteTvMessage(tv: RemoteConnection, message: BridgeMessage): void {
    if (message[0] === 'from-tv') this.forwardToPhone(tv, message[1], message[2]);
    if (message[0] === 'dismiss') this.phones.delete(message[1]);
    if (message[0] === 'terminate') this.phones.get(message[1])?.connection.terminate?.('flood');
    if (message[0] === 'tv-left') this.leave(tv);
  }

  private attachRemoteTv(relayId: string, epoch: number): void {
    this.epoch = epoch;
    this.attachTv(new RemoteTv(relayId, relayId, this.send));
  }

  /** Their relays announce them again to the next TV. */
  private deleteRemotePhones(): void {
    for (const [id, { connection }] of this.phones) if (connection instanceof RemoteConnection) this.phones.delete(id);
  }
}
