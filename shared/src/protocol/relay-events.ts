// Events between pages and the relay. A payload is a JSON string that the relay never parses.

/** Sent as socket.io's `auth`. */
export interface Handshake {
  protocol: number;
}

/** The `message` of a refused handshake's `connect_error`. All but `protocol` are retryable. */
export type HandshakeRefusal = 'protocol' | 'too-many' | 'draining';

/** `missing`: cloudflared is not installed. `refused`: Cloudflare rejected it. `lost`: an open tunnel closed. */
export type TunnelFailure = 'missing' | 'refused' | 'unreachable' | 'lost';

export type TunnelState =
  | { status: 'off' | 'starting' | 'reconnecting' }
  /** `url` is then also the first of the site's origins. */
  | { status: 'open'; url: string }
  | { status: 'failed'; cause: TunnelFailure };

/** The addresses at which phones can reach this relay. */
export interface Site {
  /** Origins for the QR code, in order of preference, each labelled with its network. Empty if there is no network. */
  origins: { url: string; label: string }[];
  /** The HTTPS port on the same host, or null if the origin is already HTTPS. */
  httpsPort: number | null;
  /** Whether phones get a certificate warning on HTTPS. */
  selfSigned: boolean;
  /** True for a home relay: one with no public URL and no shared store. */
  home: boolean;
  /** Sent only to a TV that may start and stop the tunnel: a paired one on a home relay's LAN. */
  tunnel?: TunnelState;
  /** Sent only to a TV that may use the backup: a paired one on a home relay's LAN. */
  keepsCopy?: true;
  /** Sent only to a TV, by a relay that offers pairing. */
  isPaired?: boolean;
  /** The TV's LAN addresses, for direct links. Sent only to a TV on a home relay's LAN. */
  ownAddresses?: string[];
}

/**
 * A room's first screen may host with an `ownerKey` that it never shares. The relay derives the room's `secret` from
 * it, for the screens that the session moves to. While the owner's last claim is `exclusive`, that secret cannot host.
 */
export type HostProof = { secret: string } | { ownerKey: string; exclusive?: boolean };

export type HostRequest = HostProof & {
  /** The room's previous code, which is reassigned if it is free. */
  code?: string;
  /** Refuse with `room-open` if this room has a connected TV or, on a home relay, if any room has. */
  polite?: boolean;
};

export type HostReply =
  /** `secret` is returned to a TV that hosts with an `ownerKey`. `joinToken` is for the QR code. */
  | { ok: true; roomId: string; code: string; joinToken: string; site: Site; secret?: string }
  | { ok: false; error: 'room-open'; roomId: string }
  | { ok: false; error: 'malformed' | 'too-many' | 'unavailable' };

/** The first join is by `code`. Later joins are by `roomId`, which is exempt from the wrong-code limit. */
export type JoinRequest = { secret: string } & ({ code: string } | { roomId: string });

export type JoinError = 'malformed' | 'no-room' | 'too-many' | 'unavailable';
export type JoinReply =
  /** A phone that connected through the tunnel receives `localOrigin` as a fallback. */
  | { ok: true; roomId: string; tvPresent: boolean; localOrigin?: string }
  /** `full`: the error is `too-many` because the room has too many connections. */
  | { ok: false; error: JoinError; detail?: 'full' };

export interface ClientEvents {
  host(request: HostRequest, reply: (reply: HostReply) => void): void;
  join(request: JoinRequest, reply: (reply: JoinReply) => void): void;
  'to-tv'(payload: string): void;
  'to-phone'(connectionId: string, payload: string): void;
  /** The TV removes a connection from its room, after sending it the reason. */
  dismiss(connectionId: string): void;
  /** Sent after each `host` and each change. Members are always admitted; other devices have a lower rate limit. */
  members(devices: string[]): void;
  /** Starts or stops the tunnel. Ignored unless the TV's site has a `tunnel`. */
  tunnel(isEnabled: boolean): void;
}

export interface RelayEvents {
  /**
   * Precedes the connection's payloads, and is resent for each phone when a TV hosts. `device` is a hash of its secret.
   * `id-only` means that the relay has no record of the device supplying this room's code.
   * `remote` means that the phone is not known to be on the TV's network or address.
   */
  'phone-joined'(connectionId: string, device: string, entry?: 'id-only' | null, network?: 'remote'): void;
  'phone-left'(connectionId: string): void;
  'from-phone'(connectionId: string, payload: string): void;
  /** A newer socket hosts this room. */
  replaced(): void;
  /** Sent to each TV whenever the tunnel's state changes. */
  'site-changed'(site: Site): void;
  'tv-joined'(): void;
  'tv-left'(): void;
  'from-tv'(payload: string): void;
  /** The room expired after having no TV for too long. */
  'room-closed'(): void;
}
