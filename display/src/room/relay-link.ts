import {
  type ClientEvents,
  type HostReply,
  MAX_TV_PAYLOAD_CHARS,
  PROTOCOL_VERSION,
  type RelayEvents,
  type Site,
  type TvMessage,
} from '@swingcast/shared/protocol';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { PhoneCredentials } from './admission.ts';

const RETRY_DELAY_MS = 1000;

export type RelaySocket = Socket<RelayEvents, ClientEvents>;

export type LinkState =
  | { status: 'connecting' | 'offline' | 'hosting' }
  /** `replaced`: a newer page hosts the room. `outdated`: the relay is newer than this page. `refused`: it is full. */
  | { status: 'replaced' | 'outdated' | 'refused' }
  /** Another TV already hosts a room. */
  | { status: 'room-open'; roomId: string };

export interface LinkListener {
  onChange(): void;
  onPhoneJoined(connectionId: string, credentials: PhoneCredentials): void;
  onPhoneLeft(connectionId: string): void;
  onPhoneMessage(connectionId: string, payload: string): void;
  /** Called when the socket closes, which ends every phone connection. */
  onDisconnect(): void;
}

/** Credentials with which a page hosts a room. */
export interface Claim {
  /** Empty for a new room until the relay has derived it. */
  secret: string;
  /** Held only by the screen that opened the room. */
  ownerKey?: string;
  /** True after the owner reclaims the room; `secret` alone is then insufficient to host it. */
  exclusive: boolean;
  code?: string;
  /** Whether to yield to a TV that is already hosting. */
  polite: boolean;
}

export interface RelayAddress {
  url: string;
  options?: Partial<ManagerOptions>;
}

export const getOpenTunnelUrl = (site: Site | null): string | undefined =>
  site?.tunnel?.status === 'open' ? site.tunnel.url : undefined;

/** The TV's relay socket. Reclaims the room on every reconnect, so the relay needs no persistent state. */
export class RelayLink {
  state: LinkState = { status: 'connecting' };
  site: Site | null = null;
  /** The token for the QR code, which admits a phone from any network. Null until this page hosts the room. */
  joinToken: string | null = null;
  readonly socket: RelaySocket;
  /** Set once another TV is reported, so that this page does not race it to host after a relay restart. */
  private conflictState: LinkState | null = null;
  private lastSentDevices: string | null = null;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;
  readonly claim: Claim;
  private readonly listener: LinkListener;

  constructor({ url, options }: RelayAddress, claim: Claim, listener: LinkListener) {
    this.claim = claim;
    this.listener = listener;
    this.socket = io(url, {
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: RETRY_DELAY_MS,
      timeout: 5000,
      ...options,
    });
    this.socket.on('connect', () => (this.conflictState ? this.setState(this.conflictState) : this.sendHostRequest()));
    this.socket.on('disconnect', () => this.handleDisconnect());
    this.socket.on('connect_error', ({ message }) =>
      message === 'protocol' ? this.closeWithStatus('outdated') : this.handleDisconnect(),
    );
    this.socket.on('replaced', () => this.closeWithStatus('replaced'));
    this.socket.on('site-changed', (site) => {
      this.site = site;
      listener.onChange();
    });
    this.socket.on('phone-joined', (connectionId, device, entry, network) =>
      listener.onPhoneJoined(connectionId, {
        device,
        hasRoomCode: entry !== 'id-only',
        isRemote: network === 'remote',
      }),
    );
    this.socket.on('phone-left', (connectionId) => listener.onPhoneLeft(connectionId));
    this.socket.on('from-phone', (connectionId, payload) => listener.onPhoneMessage(connectionId, payload));
  }

  /** Throws if `message` is over the relay's limit, since the relay would disconnect the TV for it. */
  send(connectionId: string, message: TvMessage): void {
    const payload = JSON.stringify(message);
    if (payload.length > MAX_TV_PAYLOAD_CHARS)
      throw new Error(`${message.type} message has ${payload.length} characters; the limit is ${MAX_TV_PAYLOAD_CHARS}`);
    if (this.socket.connected) this.socket.emit('to-phone', connectionId, payload);
  }

  dismiss(connectionId: string): void {
    if (this.socket.connected) this.socket.emit('dismiss', connectionId);
  }

  setTunnelEnabled(isEnabled: boolean): void {
    if (this.socket.connected) this.socket.emit('tunnel', isEnabled);
  }

  /** Sends the relay the devices that must always be admitted, if the list has changed. */
  sendMemberDevices(devices: string[]): void {
    if (this.state.status !== 'hosting' || devices.join() === this.lastSentDevices) return;
    this.lastSentDevices = devices.join();
    this.socket.emit('members', devices);
  }

  /** Clears `claim.exclusive`, so that another screen can host with the secret after a handover. */
  allowHandover(): void {
    if (!this.claim.exclusive) return;
    this.claim.exclusive = false;
    this.sendHostRequest();
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.socket.off().disconnect();
  }

  private sendHostRequest(): void {
    const { secret, ownerKey, exclusive, code, polite } = this.claim;
    const credentials = ownerKey ? { ownerKey, exclusive } : { secret };
    if (this.socket.connected)
      this.socket.emit('host', { ...credentials, code, polite }, (reply) => this.handleHostReply(reply));
  }

  private handleHostReply(reply: HostReply): void {
    if (reply.ok) {
      // Clear `polite` once hosting, so that a stale socket of this page does not count as another TV.
      Object.assign(this.claim, { secret: reply.secret ?? this.claim.secret, code: reply.code, polite: false });
      this.lastSentDevices = null;
      this.site = reply.site;
      this.joinToken = reply.joinToken;
      this.setState({ status: 'hosting' });
    } else if (reply.error === 'room-open') {
      this.conflictState = { status: 'room-open', roomId: reply.roomId };
      this.setState(this.conflictState);
    } else {
      this.setState({ status: 'refused' });
      this.scheduleRetry(() => this.sendHostRequest());
    }
  }

  private handleDisconnect(): void {
    this.listener.onDisconnect();
    this.setState({ status: 'offline' });
    // socket.io does not retry after a rejected handshake or a server-side disconnect.
    if (!this.socket.active) this.scheduleRetry(() => this.socket.connect());
  }

  private closeWithStatus(status: 'replaced' | 'outdated'): void {
    this.close();
    this.listener.onDisconnect();
    this.setState({ status });
  }

  private scheduleRetry(callback: () => void): void {
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(callback, RETRY_DELAY_MS);
  }

  private setState(state: LinkState): void {
    this.state = state;
    this.listener.onChange();
  }
}
