import {
  type ClientEvents,
  type Handshake,
  HEARTBEAT_INTERVAL_MS,
  type JoinReply,
  type LinkPath,
  type PhoneMessage,
  PROTOCOL_VERSION,
  type RelayEvents,
  RESUME_TIMEOUT_MS,
  type TvMessage,
} from '@swingcast/shared/protocol';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Ticket } from './ticket.ts';

const INITIAL_RETRY_DELAY_MS = 150;
const MAX_RETRY_DELAY_MS = 1500;
/** Short, because an attempt made while the radio wakes can hang indefinitely. Later timeouts grow, for slow links. */
const INITIAL_CONNECT_TIMEOUT_MS = 3000;
const MAX_CONNECT_TIMEOUT_MS = 9000;
/** The relay's heartbeat ends each poll well before this. A hung poll would hold one of a browser's few connections. */
const POLL_TIMEOUT_MS = 7000;
/** Shorter than the relay's own timeout, which has to tolerate a frozen TV. */
const HEARTBEAT_TIMEOUT_MS = 3 * HEARTBEAT_INTERVAL_MS;

/** Why a connection stopped retrying. */
export type ConnectionEndReason = 'no-room' | 'too-many' | 'crowded' | 'room-closed' | 'unreachable' | 'protocol';
/** `open`: joined to the room, with the TV connected. */
export type ConnectionState = 'connecting' | 'open' | 'tv-away' | ConnectionEndReason;

export interface RelayConnectionOptions {
  /** The relay's origin. */
  url: string;
  ticket: Ticket;
  /** A monotonic clock. Defaults to `performance.now`. */
  now?: () => number;
  socket?: Partial<ManagerOptions>;
  /** Called before reconnecting after a timeout, when other connections to the relay may also be dead. */
  onStall?(): void;
}

export interface RelayConnectionListener {
  /** Called with `open` again for each new connection and each new TV. */
  onStateChange(state: ConnectionState): void;
  onMessage(message: TvMessage): void;
}

/** A connection to a room's TV through the relay, with automatic reconnection. */
export class RelayConnection {
  roomId: string | undefined;
  /** The relay's LAN origin, if this connection runs through the relay's tunnel. */
  localOrigin: string | undefined;
  private socket: Socket<RelayEvents, ClientEvents> | null = null;
  private state: ConnectionState = 'connecting';
  private connectTimer: ReturnType<typeof setTimeout> | undefined;
  private heartbeatTimer: ReturnType<typeof setTimeout> | undefined;
  private failureCount = 0;
  private failingSinceMs = 0;
  private readonly options: RelayConnectionOptions;
  private readonly listener: RelayConnectionListener;

  constructor(options: RelayConnectionOptions, listener: RelayConnectionListener) {
    this.options = options;
    this.listener = listener;
    this.roomId = options.ticket.roomId;
  }

  get transport(): LinkPath | null {
    if (!this.socket?.connected) return null;
    return this.socket.io.engine.transport.name === 'polling' ? 'polling' : 'websocket';
  }

  /** Resets the backoff and replaces any existing socket, which may appear open but be dead after a device sleep. */
  connect(): void {
    this.failureCount = 0;
    this.openSocket();
  }

  disconnect(): void {
    clearTimeout(this.connectTimer);
    clearTimeout(this.heartbeatTimer);
    this.state = 'connecting';
    this.socket?.io.off('ping');
    this.socket?.off().disconnect();
    this.socket = null;
  }

  /** Drops `message` while disconnected instead of queueing it, so stale input never arrives as new. */
  send(message: PhoneMessage): void {
    if (this.state === 'open') this.socket?.emit('to-tv', JSON.stringify(message));
  }

  /** Drops `message` if another write is in progress. */
  sendIfIdle(message: PhoneMessage): void {
    if (this.state === 'open') this.socket?.volatile.emit('to-tv', JSON.stringify(message));
  }

  private openSocket(): void {
    this.disconnect();
    const auth: Handshake = { protocol: PROTOCOL_VERSION };
    // A new socket for each attempt, so no send buffer survives a disconnect. By default, it starts with polling.
    const socket: Socket<RelayEvents, ClientEvents> = io(this.options.url, {
      ...this.options.socket,
      auth,
      forceNew: true,
      reconnection: false,
      requestTimeout: POLL_TIMEOUT_MS,
    });
    this.socket = socket;
    const timeoutMs = Math.min(MAX_CONNECT_TIMEOUT_MS, INITIAL_CONNECT_TIMEOUT_MS * (this.failureCount + 1));
    this.connectTimer = setTimeout(() => this.handleTimeout(), timeoutMs);
    socket.on('connect', () => this.joinRoom(socket));
    socket.io.on('ping', () => this.resetHeartbeatTimer());
    socket.on('connect_error', ({ message }) => {
      if (message === 'protocol') this.stopRetrying('protocol');
      else this.scheduleRetry(message === 'too-many' ? 'too-many' : 'unreachable');
    });
    socket.on('disconnect', (reason) =>
      reason === 'ping timeout' ? this.handleTimeout() : this.scheduleRetry('unreachable'),
    );
    socket.on('tv-joined', () => this.setState('open'));
    socket.on('tv-left', () => this.setState('tv-away'));
    socket.on('room-closed', () => this.stopRetrying('room-closed'));
    socket.on('from-tv', (payload) => {
      const message = parseTvMessage(payload);
      if (message) this.listener.onMessage(message);
    });
    this.setState('connecting');
  }

  private joinRoom(socket: Socket<RelayEvents, ClientEvents>): void {
    const { secret, code = '' } = this.options.ticket;
    socket.emit('join', this.roomId ? { secret, roomId: this.roomId } : { secret, code }, (reply) => {
      if (socket === this.socket) this.handleJoinReply(reply);
    });
  }

  private handleJoinReply(reply: JoinReply): void {
    if (reply.ok) {
      clearTimeout(this.connectTimer);
      this.failureCount = 0;
      this.roomId = reply.roomId;
      this.localOrigin = reply.localOrigin;
      this.resetHeartbeatTimer();
      this.setState(reply.tvPresent ? 'open' : 'tv-away');
    } else if (reply.error === 'unavailable') this.scheduleRetry('unreachable');
    // A restarted relay has no record of the room until its TV reclaims it.
    else if (this.roomId) this.scheduleRetry(findLimitReason(reply) ?? 'room-closed');
    else this.stopRetrying(findLimitReason(reply) ?? 'no-room');
  }

  private resetHeartbeatTimer(): void {
    clearTimeout(this.heartbeatTimer);
    this.heartbeatTimer = setTimeout(() => this.handleTimeout(), HEARTBEAT_TIMEOUT_MS);
  }

  private handleTimeout(): void {
    this.options.onStall?.();
    this.scheduleRetry('unreachable');
  }

  private scheduleRetry(endReason: ConnectionEndReason): void {
    const nowMs = this.options.now?.() ?? performance.now();
    if (this.failureCount === 0) this.failingSinceMs = nowMs;
    if (nowMs - this.failingSinceMs >= RESUME_TIMEOUT_MS) return this.stopRetrying(endReason);
    this.disconnect();
    const delayMs = Math.min(MAX_RETRY_DELAY_MS, INITIAL_RETRY_DELAY_MS * 1.5 ** this.failureCount++);
    // Jitter prevents all phones from reconnecting to a restarted relay at once.
    this.connectTimer = setTimeout(() => this.openSocket(), delayMs * (0.75 + Math.random() / 2));
    this.setState('connecting');
  }

  private stopRetrying(reason: ConnectionEndReason): void {
    this.disconnect();
    this.setState(reason);
  }

  private setState(state: ConnectionState): void {
    this.state = state;
    this.listener.onStateChange(state);
  }
}

function findLimitReason({ error, detail }: JoinReply & { ok: false }): ConnectionEndReason | undefined {
  if (detail === 'full') return 'crowded';
  return error === 'too-many' ? error : undefined;
}

export function parseTvMessage(payload: string): TvMessage | null {
  try {
    return JSON.parse(payload) as TvMessage | null;
  } catch {
    return null;
  }
}
