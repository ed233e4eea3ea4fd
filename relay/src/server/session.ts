import { isIP } from 'node:net';
import {
  type HostProof,
  type HostReply,
  type JoinError,
  type JoinReply,
  type JoinRequest,
  MAX_PHONE_PAYLOAD_CHARS,
  MAX_TV_PAYLOAD_CHARS,
  parseHostRequest,
  parseJoinRequest,
  parseMemberDevices,
  type RelayEvents,
  type Site,
} from '@swingcast/shared/protocol';
import type { Socket } from 'socket.io';
import { deriveDeviceId, deriveJoinToken, deriveRoomId, deriveRoomSecret } from '../rooms/ids.ts';
import { HOME_NETWORK, type HostAuthority, type Room, type RoomConnection } from '../rooms/room.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { Tunnel } from '../tunnel/tunnel.ts';
import { normalizeAddress } from './client-address.ts';
import type { CodeAttemptLimiter } from './code-attempt-limiter.ts';
import type { ConnectionRateLimiter } from './connection-rate-limiter.ts';
import { type ClientInfo, isLikelyProxied, type NetworkZone } from './ingress.ts';
import type { Limits } from './limits.ts';
import { getRoomTag, type Log } from './log.ts';
import type { Metrics, RefusalReason } from './metrics.ts';

export interface SessionDependencies {
  limits: Limits;
  log: Log;
  metrics: Metrics;
  rooms: RoomRegistry;
  codeAttemptLimiter: CodeAttemptLimiter;
  tunnel: Tunnel;
  /** False if the relay has nothing that pairing would give access to. */
  isPairingOffered: boolean;
  getSite(): Site;
  /** Returns the site without the tunnel's origin. */
  getLocalSite(): Site;
}

type ReplyCallback<Reply> = (reply: Reply) => void;

const isValidPayload = (payload: unknown, maxLength: number): payload is string =>
  typeof payload === 'string' && payload.length <= maxLength;

function resolveHostProof(proof: HostProof): { secret: string; authority: HostAuthority } {
  if ('secret' in proof) return { secret: proof.secret, authority: 'secret' };
  return { secret: deriveRoomSecret(proof.ownerKey), authority: proof.exclusive ? 'sole-owner' : 'owner' };
}

/** One page's socket: a room's TV, a phone, or not yet either. All of its input is untrusted. */
export class Session implements RoomConnection {
  readonly id: string;
  room: Room | null = null;
  /** Set by the first join and never changed, so that one socket cannot take several seats with different secrets. */
  private device: string | undefined;
  private requestQueue: Promise<void> | null = null;
  private readonly socket: Socket;
  private readonly rateLimiter: ConnectionRateLimiter;
  private readonly zone: NetworkZone;
  private readonly isPaired: boolean;
  private readonly dependencies: SessionDependencies;

  constructor(
    socket: Socket,
    rateLimiter: ConnectionRateLimiter,
    { zone, isPaired }: ClientInfo,
    dependencies: SessionDependencies,
  ) {
    this.socket = socket;
    this.rateLimiter = rateLimiter;
    this.zone = zone;
    this.isPaired = isPaired;
    this.dependencies = dependencies;
    this.id = socket.id;
    socket.onAny((...event: unknown[]) => this.handleEvent(event));
    socket.on('disconnect', () => this.leaveRoom());
  }

  emit<Name extends keyof RelayEvents>(name: Name, ...values: Parameters<RelayEvents[Name]>): void {
    if (name === 'from-phone') this.rateLimiter.grantReplyCredits();
    this.socket.emit(name, ...values);
  }

  forceReconnect(): void {
    this.rateLimiter.closeTransport();
  }

  terminate(reason: RefusalReason): void {
    this.rateLimiter.terminate(reason);
  }

  notifySiteChanged(): void {
    if (this.isTv) this.emit('site-changed', this.getSite());
  }

  get sourceAddress(): string | undefined {
    if (this.isOnLocalNetwork) return HOME_NETWORK;
    const { address } = this.rateLimiter;
    // All clients of a proxy that is not trusted have the proxy's address.
    const isProxyAddress =
      isLikelyProxied(this.socket.request) && address === normalizeAddress(this.socket.handshake.address);
    return this.zone === 'tunnel' || isProxyAddress ? undefined : address;
  }

  private get isTv(): boolean {
    return this.room?.tv === this;
  }

  private get isOnLocalNetwork(): boolean {
    return this.zone === 'localhost' || this.zone === 'lan';
  }

  private getSite(): Site {
    return {
      ...this.dependencies.getSite(),
      ...(this.dependencies.isPairingOffered && { isPaired: this.isPaired }),
      ...(this.isOnLocalNetwork && { ownAddresses: this.getTvAddresses() }),
      ...(this.isOnLocalNetwork && this.isPaired && { tunnel: this.dependencies.tunnel.state, keepsCopy: true }),
    };
  }

  /** Returns the TV's LAN addresses. A TV on this machine connects by loopback, so its addresses are the relay's. */
  private getTvAddresses(): string[] {
    if (this.zone !== 'localhost') return [this.socket.handshake.address.replace(/^::ffff:/i, '')];
    const { origins } = this.dependencies.getLocalSite();
    const hosts = origins.map(({ url }) => new URL(url).hostname.replace(/^\[|\]$/g, ''));
    return hosts.filter((host) => isIP(host) !== 0);
  }

  /** Ignores unknown events. */
  private handleEvent([name, firstArgument, secondArgument]: unknown[]): void {
    if (!this.socket.connected) return;
    if (name === 'to-tv') this.handleToTv(firstArgument);
    else if (name === 'to-phone') this.handleToPhone(firstArgument, secondArgument);
    else if (name === 'dismiss') this.handleDismiss(firstArgument);
    else if (name === 'members') this.handleMembers(firstArgument);
    else if (name === 'tunnel') this.handleTunnel(firstArgument);
    else if (name === 'host') this.enqueueRequest(secondArgument, (reply) => this.handleHost(firstArgument, reply));
    else if (name === 'join') this.enqueueRequest(secondArgument, (reply) => this.handleJoin(firstArgument, reply));
  }

  private handleToTv(payload: unknown): void {
    if (!isValidPayload(payload, MAX_PHONE_PAYLOAD_CHARS)) return this.rateLimiter.terminate('malformed');
    this.dependencies.metrics.toTvCount++;
    this.room?.forwardToTv(this, payload);
  }

  private handleToPhone(connectionId: unknown, payload: unknown): void {
    if (typeof connectionId !== 'string' || !isValidPayload(payload, MAX_TV_PAYLOAD_CHARS))
      return this.rateLimiter.terminate('malformed');
    this.dependencies.metrics.toPhoneCount++;
    this.room?.forwardToPhone(this, connectionId, payload);
  }

  private handleDismiss(connectionId: unknown): void {
    if (typeof connectionId !== 'string') return this.rateLimiter.terminate('malformed');
    this.room?.dismiss(this, connectionId);
  }

  private handleMembers(rawDevices: unknown): void {
    const devices = parseMemberDevices(rawDevices);
    if (!devices) return this.rateLimiter.terminate('malformed');
    this.room?.setMembers(this, devices);
  }

  private handleTunnel(isEnabled: unknown): void {
    if (typeof isEnabled !== 'boolean') return this.rateLimiter.terminate('malformed');
    if (this.isTv && this.isOnLocalNetwork && this.isPaired) void this.dependencies.tunnel.setEnabled(isEnabled);
  }

  /** Serializes requests, because one may await the store and the next must not overtake it. */
  private enqueueRequest(ack: unknown, handler: (reply: ReplyCallback<HostReply | JoinReply>) => Promise<void>): void {
    if (typeof ack !== 'function') return this.rateLimiter.terminate('malformed');
    this.requestQueue = (this.requestQueue ?? Promise.resolve())
      .then(async () => {
        if (this.socket.connected) await handler((reply) => ack(reply));
        if (!this.socket.connected) this.leaveRoom();
      })
      .catch((error: unknown) => {
        this.dependencies.log('warn', 'request-failed', { cause: String(error) });
        this.forceReconnect();
      });
  }

  private async handleHost(rawRequest: unknown, reply: ReplyCallback<HostReply>): Promise<void> {
    const request = parseHostRequest(rawRequest);
    if (!request) return reply(this.refuseRequest('malformed', 'malformed'));
    if (this.zone === 'tunnel') return reply(this.refuseRequest('tunnel', 'unavailable'));
    const { rooms, log } = this.dependencies;
    const { secret, authority } = resolveHostProof(request);
    const roomId = deriveRoomId(secret);
    const yieldScope = this.dependencies.getSite().home ? 'any-room' : 'same-room';
    const conflictScope = request.polite ? yieldScope : 'none';
    const { address } = this.rateLimiter;
    const result = await rooms.open({ tv: this, address, roomId, authority, code: request.code, conflictScope });
    if (!result.ok) return reply(result.error === 'too-many' ? this.refuseRequest('rooms', 'too-many') : result);

    this.leaveRoom();
    this.room = result.room;
    this.rateLimiter.applyTvLimit();
    log('info', 'room-hosted', { room: getRoomTag(roomId) });
    const joinToken = deriveJoinToken(secret);
    reply({
      ok: true,
      roomId,
      code: result.code,
      joinToken,
      site: this.getSite(),
      ...(authority !== 'secret' && { secret }),
    });
    result.room.attachTv(this);
  }

  private async handleJoin(rawRequest: unknown, reply: ReplyCallback<JoinReply>): Promise<void> {
    const request = parseJoinRequest(rawRequest);
    if (!request) return reply(this.refuseRequest('malformed', 'malformed'));
    const device = this.device ?? deriveDeviceId(request.secret);
    const room = await this.findRoom(request);
    if (typeof room !== 'string') await this.dependencies.rooms.recordJoin(room, device, 'code' in request);
    this.leaveRoom();
    if (room === 'too-many') return reply(this.refuseRequest('guessing', 'too-many'));
    if (room === 'no-room' && 'code' in request) return reply(this.refuseRequest('wrong-code', 'no-room'));
    if (typeof room === 'string') return reply({ ok: false, error: room });
    if (!room.ensureCapacityFor(device))
      return reply({ ...this.refuseRequest<JoinError>('phones', 'too-many'), detail: 'full' });

    this.room = room;
    this.device = device;
    const localOrigin = this.zone === 'tunnel' ? this.dependencies.getLocalSite().origins[0]?.url : undefined;
    reply({ ok: true, roomId: room.id, tvPresent: room.tv !== null, localOrigin });
    room.join(this, device);
  }

  private async findRoom(request: JoinRequest): Promise<Room | JoinError> {
    const { rooms, codeAttemptLimiter } = this.dependencies;
    if (!('code' in request)) return rooms.find(request);
    const { address } = this.rateLimiter;
    const attempt = codeAttemptLimiter.beginAttempt(this, address);
    if (!attempt || (attempt.scope === 'sameAddress' && rooms.findLocalRoom(request)?.address !== address))
      return 'too-many';
    const room = await rooms.find(request);
    if (typeof room !== 'string') attempt.refund();
    return room;
  }

  private leaveRoom(): void {
    if (this.room?.tv === this) this.dependencies.log('info', 'tv-left', { room: getRoomTag(this.room.id) });
    this.room?.leave(this);
    this.room = null;
    this.rateLimiter.applyPhoneLimit();
  }

  private refuseRequest<ErrorCode>(reason: RefusalReason, error: ErrorCode): { ok: false; error: ErrorCode } {
    this.dependencies.metrics.recordRefusal(reason, this.rateLimiter.address);
    return { ok: false, error };
  }
}
