import { type Gesture, hasWidget, type Pad, type Pose } from '@swingcast/shared/pad';
import {
  generateSecret,
  type Identity,
  type LinkPath,
  type PhoneMessage,
  PING_INTERVAL_MS,
  type PlayMode,
  type SeatRefusalCause,
  type SeatRefusalReason,
  type TvMessage,
} from '@swingcast/shared/protocol';
import { DirectConnection } from './direct-connection.ts';
import { FileSender, type TvMessageOfType } from './file-sender.ts';
import { GestureOutbox } from './gesture-outbox.ts';
import type { LinkOptions } from './link-options.ts';
import { type ConnectionEndReason, type ConnectionState, RelayConnection } from './relay-connection.ts';
import type { Ticket } from './ticket.ts';
import { TvClock } from './tv-clock.ts';

/** Upper bound on the delay between a touch's system timestamp and its DOM event. */
const TOUCH_DELAY_MS = 40;
const WEAK_MISSED_PING_THRESHOLD = 3;
/** Timeout for the TV to acknowledge that the player is about to see the certificate warning. */
const WARNING_ACK_TIMEOUT_MS = 1500;
const DIRECT_PINGS_PER_SOCKET_PING = 4;
const RETRANSMIT_INTERVAL_MS = 20;
/** A gesture not acknowledged on the direct link within this time is also sent through the relay. */
const RELAY_FALLBACK_DELAY_MS = 120;

/** `open`: the TV is connected but has not seated this phone. `waiting`: its request awaits approval. */
export type LinkStatus = ConnectionState | 'waiting' | 'seated' | SeatRefusalReason;
export type LinkEndReason = ConnectionEndReason | SeatRefusalReason;

/**
 * The phone's client for the TV protocol, over the relay's socket and a direct WebRTC link. Either path alone is
 * sufficient at any time. It uses no DOM API, so tests run it in Node.
 */
export class PhoneLink {
  status: LinkStatus = 'connecting';
  /** Refines `status` after a refusal. */
  refusalCause: SeatRefusalCause | undefined;
  identity: Identity | null = null;
  /** In English. `padMessages` holds the messages sent with it, not yet validated. */
  pad: Pad | null = null;
  padMessages: unknown;
  scene = 0;
  ticket: Ticket;
  private readonly relay: RelayConnection;
  private readonly direct: DirectConnection;
  private readonly outbox = new GestureOutbox();
  private readonly now: () => number;
  private readonly pageId = generateSecret(crypto);
  private readonly fileSender = new FileSender((message) => this.isHidden || this.relay.send(message));
  private relayState: ConnectionState = 'connecting';
  private socketClock = new TvClock(0);
  /** State for the TV's current page load. */
  private tvState = { clock: '', latestSequence: { seated: -1, pad: -1 } };
  private tvLocalOrigin: string | undefined;
  private isHidden = false;
  private wasRefused = false;
  private missedPingCount = 0;
  private lastPingMs = { socket: 0, direct: 0 };
  private pendingWarning: { name: string; sentMs: number; onAcknowledged(): void } | null = null;
  private heartbeatCount = 0;
  private heartbeatTimer: ReturnType<typeof setInterval> | undefined;
  private retransmitTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly options: LinkOptions;

  constructor(options: LinkOptions) {
    this.options = options;
    this.ticket = options.ticket;
    this.now = options.now ?? (() => performance.now());
    this.relay = new RelayConnection(options, {
      onStateChange: (state) => this.handleRelayStateChange(state),
      onMessage: (message) => this.handleMessage(message, 'socket'),
    });
    this.direct = new DirectConnection(options.openPeer, this.now, {
      onSignal: (attempt, signal) => this.relay.send({ type: 'signal', attempt, signal }),
      onMessage: (message) => this.handleMessage(message, 'direct'),
      onStateChange: () => {
        this.sendPing('direct');
        this.flushOutbox();
      },
    });
  }

  /** The path currently used for gestures. */
  get transport(): LinkPath | null {
    return this.direct.isAlive ? 'direct' : this.relay.transport;
  }

  /** The clock of the path whose estimate has the smaller error bound. */
  get clock(): TvClock {
    const getErrorBoundMs = ({ estimate }: TvClock): number => estimate?.boundMs ?? Infinity;
    const { direct, socketClock } = this;
    return direct.isOpen && getErrorBoundMs(direct.clock) < getErrorBoundMs(socketClock) ? direct.clock : socketClock;
  }

  get roundTripMs(): number | null {
    return (this.direct.isAlive ? this.direct.clock : this.socketClock).roundTripMs;
  }

  /** The relay's LAN origin, if this link runs through the relay's tunnel. */
  get localOrigin(): string | undefined {
    return this.relay.localOrigin && (this.tvLocalOrigin ?? this.relay.localOrigin);
  }

  /** Why the link stopped reconnecting, or null if it has not. */
  get endReason(): LinkEndReason | null {
    const { status } = this;
    const isJoined = status === 'open' || status === 'waiting' || status === 'seated' || status === 'tv-away';
    return isJoined || status === 'connecting' ? null : status;
  }

  /** True if the connection appears open but the TV is not responding to pings. */
  get isWeak(): boolean {
    return this.missedPingCount >= WEAK_MISSED_PING_THRESHOLD;
  }

  /** Joins the room, or rejoins at the player's request. */
  join(): void {
    this.wasRefused = false;
    this.refusalCause = undefined;
    this.relay.connect();
  }

  close(): void {
    clearInterval(this.heartbeatTimer);
    clearTimeout(this.retransmitTimer);
    this.outbox.clear();
    this.direct.reset();
    this.relay.disconnect();
  }

  /** Stops sending while the page is hidden, so that the TV does not treat the player as present. */
  hide(): void {
    if (this.status === 'seated') this.sendOnBothPaths({ type: 'hidden' });
    this.isHidden = true;
  }

  show(): void {
    this.isHidden = false;
    this.direct.resetClock();
    if (!this.options.watchOnly) this.direct.send([this.createHello()], 'reliable');
    this.reconnect();
  }

  /** Replaces the socket. Call when the network may have changed. */
  reconnect(): void {
    if (this.wasRefused) return;
    this.options.onStall?.();
    this.relay.connect();
  }

  setMode(mode: PlayMode): void {
    if (mode === this.ticket.mode) return;
    this.ticket = { ...this.ticket, mode };
    if (!this.isHidden) this.sendOnBothPaths(this.createHello());
  }

  /** `atMs` is the gesture's time on this page's clock; `scene` is the scene of the pad on which it began. */
  sendGesture(gesture: Gesture, atMs = this.now(), scene = this.scene): void {
    if (this.status !== 'seated' || this.isHidden) return;
    this.outbox.add(gesture, scene, this.clock.toTimestamp(atMs), this.now());
    this.flushOutbox();
  }

  /** Sends `message` through the relay, or drops it while disconnected. */
  sendMessage(message: PhoneMessage): void {
    this.relay.send(message);
  }

  sendPose(pose: Pose): void {
    if (this.status !== 'seated' || this.isHidden) return;
    const roundedPose = pose.map((component) => Math.round(component * 1000) / 1000) as Pose;
    const message: PhoneMessage = { type: 'pose', pose: roundedPose };
    if (this.direct.isAlive) this.direct.send([message], 'fast');
    else this.relay.sendIfIdle(message);
  }

  /** The TV requests the contents if the captain accepts. */
  offerFile(file: File): void {
    this.fileSender.setFile(file);
    if (this.status === 'seated') this.fileSender.sendOffer();
  }

  /**
   * Requests that the TV show instructions for the certificate warning, which hides this page. Resolves on
   * acknowledgement or after `WARNING_ACK_TIMEOUT_MS`.
   */
  announceWarning(name = this.ticket.name): Promise<void> {
    return new Promise((resolve) => {
      this.pendingWarning = { name, sentMs: Infinity, onAcknowledged: resolve };
      setTimeout(resolve, WARNING_ACK_TIMEOUT_MS);
      if (this.status !== 'connecting') this.sendPing('socket');
    });
  }

  private sendOnBothPaths(message: PhoneMessage): void {
    this.relay.send(message);
    this.direct.send([message], 'reliable');
  }

  /** Sends the unacknowledged gestures, and retransmits them on the direct link until they are acknowledged. */
  private flushOutbox(): void {
    const { outbox, direct } = this;
    clearTimeout(this.retransmitTimer);
    outbox.removeExpired(this.now());
    direct.send(outbox.oldestMessages, 'fast');
    const addedByMs = direct.isAlive ? this.now() - RELAY_FALLBACK_DELAY_MS : Infinity;
    if (this.relayState === 'open') for (const message of outbox.takeForSocket(addedByMs)) this.relay.send(message);
    if (direct.isOpen && !outbox.isEmpty)
      this.retransmitTimer = setTimeout(() => this.flushOutbox(), RETRANSMIT_INTERVAL_MS);
  }

  private handleRelayStateChange(state: ConnectionState): void {
    const wasOpen = this.relayState === 'open';
    this.relayState = state;
    if (this.relay.roomId !== this.ticket.roomId) this.updateTicket({ roomId: this.relay.roomId });
    const isDirectLinkActive = this.status === 'seated' && this.direct.isAlive && state !== 'protocol';
    // Play continues on the direct link while the relay connection is retried.
    if (isDirectLinkActive && state !== 'open' && state !== 'connecting' && state !== 'tv-away')
      return this.relay.connect();
    if (!isDirectLinkActive) this.setStatus(state);
    if (wasOpen || state === 'open') this.socketClock = new TvClock(this.now());
    if (state !== 'open' || this.isHidden) return;
    if (!this.options.watchOnly) this.relay.send(this.createHello());
    this.options.onOpen?.();
    this.sendPing('socket');
  }

  private setStatus(status: ConnectionState): void {
    clearInterval(this.heartbeatTimer);
    this.status = status;
    this.missedPingCount = 0;
    this.heartbeatCount = 0;
    if (status === 'open' || this.direct.isOpen) {
      this.heartbeatTimer = setInterval(() => this.sendHeartbeat(), PING_INTERVAL_MS / DIRECT_PINGS_PER_SOCKET_PING);
    }
    this.options.onChange?.();
  }

  private updateTicket(changes: Partial<Ticket>): void {
    this.ticket = { ...this.ticket, ...changes };
    this.options.saveTicket?.(this.ticket);
  }

  private sendHeartbeat(): void {
    if (this.isHidden) return;
    if (this.status === 'seated' && this.relayState !== 'open' && !this.direct.isAlive)
      return this.setStatus(this.relayState);
    this.sendPing('direct');
    this.heartbeatCount += 1;
    if (this.heartbeatCount % DIRECT_PINGS_PER_SOCKET_PING !== 0) return;
    if (this.status !== 'seated' && !this.options.watchOnly) this.sendOnBothPaths(this.createHello());
    this.sendPing('socket');
    if (++this.missedPingCount === WEAK_MISSED_PING_THRESHOLD) this.options.onChange?.();
  }

  private createHello(): PhoneMessage {
    const { name, mode, profile, visit, token, seated = false } = this.ticket;
    return { type: 'hello', name, mode, page: this.pageId, resumes: seated, profile, visit, token };
  }

  private sendPing(path: 'socket' | 'direct'): void {
    if (this.isHidden) return;
    const isMotionArmed = this.ticket.mode === 'motion' && (this.pad?.motion?.swings || hasWidget(this.pad, 'throw'));
    const maxInputDelayMs = TOUCH_DELAY_MS + (isMotionArmed ? (this.options.swingDelayMs ?? 0) : 0);
    const sentMs = this.now();
    this.lastPingMs[path] = sentMs;
    if (this.pendingWarning?.sentMs === Infinity) {
      this.relay.send({ type: 'hopping', name: this.pendingWarning.name });
      this.pendingWarning.sentMs = sentMs;
    }
    this.outbox.removeExpired(sentMs);
    const { transport, roundTripMs } = this;
    const link =
      transport && roundTripMs !== null ? { path: transport, roundTripMs: Math.round(roundTripMs) } : undefined;
    const watermark = this.clock.toTimestamp(sentMs - maxInputDelayMs);
    const message: PhoneMessage = { type: 'ping', sentMs, quiet: watermark, gestures: this.outbox.range, link };
    if (path === 'socket') this.relay.send(message);
    else this.direct.send([message], 'fast');
  }

  /** Resets per-TV state when `clockId` changes, because a new TV page load has none of the previous one's state. */
  private trackTvPageLoad(clockId: string): void {
    if (clockId === this.tvState.clock) return;
    this.tvState = { clock: clockId, latestSequence: { seated: -1, pad: -1 } };
    this.outbox.clear();
    this.direct.reset();
  }

  /** Pads and identities arrive on both paths, so a message may be older than the current one. */
  private acceptIfNewest({ type, n }: TvMessageOfType<'seated' | 'pad'>): boolean {
    if (n <= this.tvState.latestSequence[type]) return false;
    this.tvState.latestSequence[type] = n;
    return true;
  }

  private handleMessage(message: TvMessage, path: 'socket' | 'direct'): void {
    this.options.onMessage?.(message);
    switch (message.type) {
      case 'pong':
        return this.handlePong(message, path);
      case 'seen':
        return this.outbox.acknowledge(message.n);
      case 'signal':
        return this.direct.handleSignal(message.attempt, message.signal);
      case 'probe':
        return this.sendPing(path);
      case 'buzz':
        return this.options.onHaptic?.(message.feel);
      case 'file-wanted':
        return void this.fileSender.sendRange(message);
      case 'file-done':
        return this.fileSender.handleFileDone(message);
      case 'seated':
        this.handleSeated(message, path);
        if (path === 'socket') this.fileSender.sendOffer();
        break;
      case 'pad':
        if (!this.acceptIfNewest(message)) return;
        this.pad = message.pad;
        this.padMessages = message.messages;
        this.scene = message.scene;
        break;
      case 'waiting':
        this.status = 'waiting';
        break;
      case 'refused':
        this.close();
        this.wasRefused = true;
        this.status = message.reason;
        this.refusalCause = message.detail;
        this.identity = null;
        this.pad = null;
        break;
      default:
        return;
    }
    this.options.onChange?.();
  }

  private handleSeated(message: TvMessageOfType<'seated'>, path: 'socket' | 'direct'): void {
    this.trackTvPageLoad(message.clock);
    this.status = 'seated';
    if (this.acceptIfNewest(message)) this.identity = message.identity;
    if (!this.ticket.seated) this.updateTicket({ seated: true });
    if (path === 'direct') return;
    this.socketClock.setClockId(message.clock);
    this.outbox.markAllUnsent();
    this.flushOutbox();
  }

  private handlePong(pong: TvMessageOfType<'pong'>, path: 'socket' | 'direct'): void {
    if (this.pendingWarning && pong.sentMs >= this.pendingWarning.sentMs) this.pendingWarning.onAcknowledged();
    const wasWeak = this.isWeak;
    this.missedPingCount = 0;
    this.trackTvPageLoad(pong.clock);
    // The last pongs before a tunnel closes have no `localOrigin`.
    this.tvLocalOrigin = pong.localOrigin ?? this.tvLocalOrigin;
    this.outbox.acknowledge(pong.seen ?? -1);
    const clock = path === 'direct' ? this.direct.clock : this.socketClock;
    clock.handlePong(pong, this.now());
    if (pong.direct && path === 'socket' && (this.status === 'seated' || this.options.watchOnly))
      this.direct.connectIfDue();
    // Only the response to the latest ping triggers another, so a probe does not start a second ping sequence.
    if (!clock.hasConverged && pong.sentMs === this.lastPingMs[path]) this.sendPing(path);
    if (wasWeak) this.options.onChange?.();
  }
}
