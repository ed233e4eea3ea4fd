import { type Gesture, type Pad, ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import {
  AWAY_TIMEOUT_MS,
  type Identity,
  parsePhoneMessage,
  type PhoneMessage,
  sanitizeName,
  type Timestamp,
  type TvMessage,
} from '@swingcast/shared/protocol';
import { asSentence, extractMessages, TextError, textOf } from '@swingcast/shared/text';
import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import { msg } from '../messages.ts';
import {
  type AdmissionPolicy,
  createRefusalMessage,
  type Hello,
  type PhoneCredentials,
  type PhoneMessageByType,
  type Refusal,
} from './admission.ts';
import { DirectLinks, type PeerSource } from './direct-links.ts';
import type { EarlyLink } from './early-link.ts';
import { hasOwnPhone, type Member, Members } from './members.ts';
import { PhoneConnection } from './phone-connection.ts';
import { type Claim, type LinkListener, type RelayAddress, RelayLink } from './relay-link.ts';

/** How long the TV shows certificate warning help for a phone that has not yet passed the warning. */
const WARNING_HELP_DURATION_MS = 90_000;
/** A longer gap between sweeps means that the TV page stalled, so it does not count towards phone timeouts. */
const STALL_THRESHOLD_MS = 400;
/** Limit on direct links for unseated pages, such as Diagnostics. */
const MAX_VISITOR_LINKS = 2;
/** Time allowed for a refusal to be delivered on a direct link before the link is closed. */
const CLOSE_GRACE_PERIOD_MS = 1000;
/** Limits a connection's `list-players` and `name` requests, which are costly to answer. */
const REQUEST_LIMIT = { burst: 5, perSecond: 1 };

type GestureMessage = PhoneMessageByType<'gesture'>;
type SendResponse = (response: TvMessage) => void;

export interface RoomListener {
  onChange(): void;
  getAdmissionPolicy(): AdmissionPolicy;
  /** `atMs` and `untilMs` are on the TV page's clock. */
  onGesture(member: Member, scene: number, gesture: Gesture, atMs: number): void;
  onWatermark(member: Member, untilMs: number): void;
  onFileMessage(member: Member, message: PhoneMessageByType<'file-offer' | 'file-piece'>): void;
  onMoveRequest(connectionId: string): void;
  /** Returns the local origin that the host selected for the QR code, if a tunnel URL has replaced it there. */
  getLocalOrigin(): string | undefined;
}

export interface RoomDependencies {
  relay: RelayAddress;
  claim: Claim;
  /** Used instead of opening a new link. */
  earlyLink?: EarlyLink;
  peers?: PeerSource;
  clock: { id: string; now(): number };
}

/** A phone socket in the room, whether or not it belongs to a member. */
interface SocketConnection extends PhoneCredentials {
  id: string;
  requestBucket: TokenBucket;
  /** The `hello` that awaits approval. */
  waitingHello?: Hello;
}

/** TV side of all phone connections: maps phones to members, tracks presence and dispatches their messages. */
export class Room {
  readonly members = new Members(() => this.listener.onChange());
  readonly link: RelayLink;
  /** Keyed by device for a member, and by connection ID for a visitor. */
  private readonly directLinks: DirectLinks;
  private readonly clock: RoomDependencies['clock'];
  private readonly connections = new Map<string, SocketConnection>();
  /** Keyed by device. */
  private readonly phoneConnections = new Map<string, PhoneConnection>();
  /** Phones that are at the certificate warning, keyed by device. */
  private readonly phonesAtWarning = new Map<string, { name: string; untilMs: number }>();
  private lastSweepMs: number;
  private messageCount = 0;
  private readonly listener: RoomListener;

  constructor({ relay, claim, earlyLink, peers, clock }: RoomDependencies, listener: RoomListener) {
    this.listener = listener;
    this.clock = clock;
    this.lastSweepMs = clock.now();
    const linkListener: LinkListener = {
      onChange: () => listener.onChange(),
      onPhoneJoined: (id, credentials) => {
        const requestBucket = new TokenBucket(REQUEST_LIMIT.burst, REQUEST_LIMIT.perSecond);
        this.connections.set(id, { id, ...credentials, requestBucket });
      },
      onPhoneLeft: (id) => this.removeConnection(id),
      onDisconnect: () => this.connections.forEach((_, id) => this.removeConnection(id)),
      onPhoneMessage: (id, payload) => this.handleSocketMessage(id, payload),
    };
    this.link = earlyLink?.attachListener(linkListener) ?? new RelayLink(relay, claim, linkListener);
    this.directLinks = new DirectLinks(peers, () => clock.now(), {
      onSignal: (owner, attempt, signal) =>
        this.link.send(this.phoneConnections.get(owner)?.connectionId ?? owner, { type: 'signal', attempt, signal }),
      onMessages: (owner, payloads) => this.handleDirectMessages(owner, payloads),
      onStateChange: (owner, state) => (state === 'open' ? this.resendState(owner) : this.checkReachability(owner)),
      getLocalAddresses: () => this.link.site?.ownAddresses ?? [],
    });
  }

  get namesAtWarning(): string[] {
    return [...this.phonesAtWarning.values()].map(({ name }) => name);
  }

  private get admission(): AdmissionPolicy {
    return this.listener.getAdmissionPolicy();
  }

  /** Marks timed-out phones as away and expires certificate warning help. Call several times per second. */
  checkTimeouts(): void {
    const nowMs = this.clock.now();
    const gapMs = nowMs - this.lastSweepMs;
    this.lastSweepMs = nowMs;
    const phones = this.members.all.filter(hasOwnPhone);
    this.link.sendMemberDevices(phones.map(({ device }) => device));
    for (const member of phones.filter(({ present }) => present)) {
      if (gapMs > STALL_THRESHOLD_MS)
        this.members.update(member, { lastReceivedMs: Math.min(nowMs, member.lastReceivedMs + gapMs) });
      if (nowMs - member.lastReceivedMs > AWAY_TIMEOUT_MS) this.setPresent(member, false);
    }
    for (const [device, { untilMs }] of this.phonesAtWarning) {
      if (nowMs > untilMs && this.phonesAtWarning.delete(device)) this.listener.onChange();
    }
    if (!this.directLinks.isOn) this.closeDirectLinks();
  }

  setPresent(member: Member, present: boolean): void {
    if (member.present === present) return;
    this.members.update(member, { present, pose: null });
    this.listener.onChange();
  }

  isReachable({ device }: Member): boolean {
    return this.phoneConnections.get(device)?.isReachable ?? false;
  }

  sendPhoneState({ device }: Member, identity: Identity, scene: number, pad: Pad): void {
    this.phoneConnections.get(device)?.sendState(this.clock.id, identity, scene, pad);
  }

  sendMessage(member: Member | undefined, message: TvMessage): void {
    if (member) this.phoneConnections.get(member.device)?.sendUnreliable(message);
  }

  sendProbe(member: Member | undefined): void {
    if (member) this.phoneConnections.get(member.device)?.sendProbe(this.clock.now());
  }

  /** Sends `refusal` to the member's phone and disconnects it. */
  disconnectMember({ device }: Member, refusal: Refusal): void {
    const connectionId = this.phoneConnections.get(device)?.connectionId;
    this.directLinks.send(device, createRefusalMessage(refusal), 'reliable');
    if (connectionId) this.refuseConnection(connectionId, refusal);
    this.phoneConnections.delete(device);
    this.phonesAtWarning.delete(device);
    setTimeout(() => this.phoneConnections.has(device) || this.directLinks.close(device), CLOSE_GRACE_PERIOD_MS);
  }

  refuseConnection(id: string, refusal: Refusal): void {
    this.link.send(id, createRefusalMessage(refusal));
    this.link.dismiss(id);
    this.connections.delete(id);
    this.directLinks.close(id);
  }

  /** Handles each waiting `hello` again. Call after an approval request is answered. */
  retryWaitingPhones(): void {
    for (const connection of this.connections.values())
      if (connection.waitingHello) this.handleHello(connection, connection.waitingHello);
  }

  /** Whether connection `id` is open and belongs to no member. */
  isVisitor(id: string): boolean {
    const connection = this.connections.get(id);
    return connection !== undefined && this.phoneConnections.get(connection.device)?.connectionId !== id;
  }

  close(): void {
    this.link.close();
    this.closeDirectLinks();
  }

  private resendState(device: string): void {
    this.phoneConnections.get(device)?.invalidateSentState();
    this.listener.onChange();
  }

  private closeDirectLinks(): void {
    for (const owner of this.directLinks.owners) this.directLinks.close(owner);
  }

  private handleSocketMessage(id: string, payload: string): void {
    const connection = this.connections.get(id);
    const message = parsePhoneMessage(payload);
    if (!connection || !message) return;
    const sendResponse: SendResponse = (response) => this.link.send(id, response);
    const isVisitor = this.isVisitor(id);
    if (message.type === 'hello') this.handleHello(connection, message);
    else if (message.type === 'list-players' || message.type === 'name') this.handlePageRequest(connection, message);
    else if (message.type === 'move-request') this.handleMoveRequest(connection);
    else if (message.type === 'hopping') this.showWarningHelp(connection, message.name);
    else if (message.type === 'signal') this.handleSignal(connection, message);
    else if (!isVisitor) this.handleMemberMessage(connection.device, message, sendResponse);
    else if (message.type === 'ping') sendResponse(this.createPong(message, this.admission.authorizePhone(connection)));
  }

  private handleMoveRequest({ id, isRemote }: SocketConnection): void {
    if (!isRemote) this.listener.onMoveRequest(id);
    else if (this.isVisitor(id)) this.refuseConnection(id, 'declined');
  }

  /** Responds to the landing page or the name page. */
  private handlePageRequest(connection: SocketConnection, request: PhoneMessageByType<'list-players' | 'name'>): void {
    const { id, device, requestBucket } = connection;
    const isWithinLimit = requestBucket.tryConsume();
    if (request.type === 'list-players') {
      const players = isWithinLimit && this.admission.listPlayers(connection, request);
      return players ? this.link.send(id, { type: 'players', ...players }) : undefined;
    }
    try {
      if (!isWithinLimit) throw new TextError(msg('too many tries. Wait a moment.'));
      this.admission.submitName(device, request);
      this.link.send(id, { type: 'name-result' });
    } catch (error) {
      const result = { error: asSentence(textOf(error)) };
      this.link.send(id, { type: 'name-result', ...result, messages: extractMessages(result) });
    }
  }

  private handleDirectMessages(owner: string, payloads: string[]): void {
    const phoneConnection = this.phoneConnections.get(owner);
    const sendResponse: SendResponse = (response) => this.directLinks.send(owner, response, 'fast');
    const messages = payloads.flatMap((payload) => parsePhoneMessage(payload) ?? []);
    for (const message of messages) {
      if (phoneConnection) this.handleMemberMessage(owner, message, sendResponse);
      else if (message.type === 'ping' && this.connections.has(owner)) sendResponse(this.createPong(message));
    }
    if (phoneConnection && messages.some(({ type }) => type === 'gesture'))
      sendResponse({ type: 'seen', n: phoneConnection.inbox.acknowledgedSequence });
  }

  private handleMemberMessage(device: string, message: PhoneMessage, sendResponse: SendResponse): void {
    const member = this.members.findByDevice(device);
    const phoneConnection = this.phoneConnections.get(device);
    if (!member || !phoneConnection) return;
    if (message.type === 'hello' && message.page === member.page)
      return this.activateMember(member, phoneConnection, message);
    phoneConnection.isHidden ||= message.type === 'hidden';
    this.members.update(member, { lastReceivedMs: this.clock.now() });
    this.setPresent(member, !phoneConnection.isHidden);
    if (message.type === 'pose') this.members.update(member, { pose: message.pose });
    if (message.type === 'file-offer' || message.type === 'file-piece') this.listener.onFileMessage(member, message);
    if (message.type === 'gesture') this.handleGesture(member, phoneConnection, message);
    if (message.type === 'ping') {
      phoneConnection.inbox.handlePing(message.gestures, this.toPageTime(message.quiet));
      this.members.update(member, { link: message.link });
      sendResponse({ ...this.createPong(message), seen: phoneConnection.inbox.acknowledgedSequence });
    }
    const untilMs = phoneConnection.inbox.dequeueWatermark();
    if (untilMs === undefined || untilMs <= (member.watermarkMs ?? -Infinity)) return;
    this.members.update(member, { watermarkMs: untilMs });
    this.listener.onWatermark(member, untilMs);
  }

  private createPong(
    { sentMs }: PhoneMessageByType<'ping'>,
    isAuthorized = true,
  ): Extract<TvMessage, { type: 'pong' }> {
    const { clock, directLinks, listener } = this;
    const direct = directLinks.isOn || undefined;
    const roomFields = isAuthorized && { direct, localOrigin: listener.getLocalOrigin() };
    return { type: 'pong', clock: clock.id, sentMs, tvMs: clock.now(), ...roomFields };
  }

  private handleSignal(connection: SocketConnection, { attempt, signal }: PhoneMessageByType<'signal'>): void {
    const { id, device } = connection;
    if (!this.isVisitor(id)) return this.directLinks.handleSignal(device, attempt, signal);
    const otherVisitorIds = this.directLinks.owners.filter((owner) => owner !== id && this.connections.has(owner));
    if (otherVisitorIds.length < MAX_VISITOR_LINKS && this.admission.canAdmit(connection))
      this.directLinks.handleSignal(id, attempt, signal);
  }

  private showWarningHelp(connection: SocketConnection, name: string): void {
    if (!this.admission.canAdmit(connection) || this.phonesAtWarning.size >= ROOM_SEAT_COUNT) return;
    const untilMs = this.clock.now() + WARNING_HELP_DURATION_MS;
    this.phonesAtWarning.set(connection.device, { name: sanitizeName(name), untilMs });
    this.listener.onChange();
  }

  private handleHello(connection: SocketConnection, hello: Hello): void {
    const { id, device } = connection;
    if (this.phonesAtWarning.delete(device)) this.listener.onChange();
    this.dismissOtherWaitingConnections(connection, hello);
    const isSamePage = this.members.findByDevice(device)?.page === hello.page;
    const member = this.admission.admitPhone(connection, { ...hello, name: sanitizeName(hello.name) });
    connection.waitingHello = member === 'waiting' ? hello : undefined;
    if (member === 'waiting') return this.link.send(id, { type: 'waiting' });
    if (typeof member === 'string') return this.refuseConnection(id, member);

    const transports = { relay: this.link, direct: this.directLinks };
    const phoneConnection =
      this.phoneConnections.get(device) ?? new PhoneConnection(device, transports, () => ++this.messageCount);
    this.phoneConnections.set(device, phoneConnection);
    if (phoneConnection.connectionId && phoneConnection.connectionId !== id) {
      // The same page reconnected on a new socket, so the old socket needs no refusal message.
      if (isSamePage) this.link.dismiss(phoneConnection.connectionId);
      else this.refuseConnection(phoneConnection.connectionId, 'replaced');
      this.connections.delete(phoneConnection.connectionId);
    }
    if (!isSamePage) phoneConnection.handlePageReload();
    phoneConnection.connectionId = id;
    this.activateMember(member, phoneConnection, hello);
  }

  /** Only a phone's newest connection waits, since two would replace each other's requests. */
  private dismissOtherWaitingConnections(connection: SocketConnection, { page }: Hello): void {
    for (const otherConnection of this.connections.values()) {
      const { id, device, waitingHello } = otherConnection;
      if (otherConnection === connection || device !== connection.device || !waitingHello) continue;
      if (waitingHello.page === page) otherConnection.waitingHello = undefined;
      else this.refuseConnection(id, 'replaced');
    }
  }

  private activateMember(member: Member, phoneConnection: PhoneConnection, { mode: control, page }: Hello): void {
    this.members.update(member, { control, page, present: true, pose: null, lastReceivedMs: this.clock.now() });
    phoneConnection.isHidden = false;
    phoneConnection.invalidateSentState();
    this.listener.onChange();
  }

  private handleGesture(member: Member, phoneConnection: PhoneConnection, message: GestureMessage): void {
    const { n, scene, stamp, gesture } = message;
    const nowMs = this.clock.now();
    if (!phoneConnection.inbox.tryAccept(n) || !phoneConnection.consumeGestureToken(gesture, nowMs)) return;
    this.listener.onGesture(member, scene, gesture, this.toPageTime(stamp) ?? nowMs);
  }

  /** Returns `timestamp.atMs` clamped to now, or undefined if its clock ID is not that of this page load. */
  private toPageTime(timestamp: Timestamp | undefined): number | undefined {
    return timestamp?.clock === this.clock.id ? Math.min(timestamp.atMs, this.clock.now()) : undefined;
  }

  private removeConnection(id: string): void {
    const device = this.connections.get(id)?.device ?? '';
    const phoneConnection = this.phoneConnections.get(device);
    this.connections.delete(id);
    this.directLinks.close(id);
    if (phoneConnection?.connectionId !== id) return;
    phoneConnection.connectionId = null;
    this.checkReachability(device);
  }

  /** Marks a phone as away immediately once both of its transports are down. */
  private checkReachability(device: string): void {
    const member = this.members.findByDevice(device);
    if (member && !this.isReachable(member)) this.setPresent(member, false);
  }
}
