// Messages between phones and their TV, carried in the relay's payloads.
import type { Layer } from '../character/index.ts';
import type { Character, Feel, Gesture, NamePurpose, Pad, Pose } from '../pad/index.ts';
import type { MessagesByPath, Text } from '../text/index.ts';

export type PlayMode = 'motion' | 'touch';

/** A time on the TV's clock, as estimated by the phone. `clock` is the id of the TV's page load. */
export interface Timestamp {
  clock: string;
  atMs: number;
}

/** The sequence numbers of the gestures that a phone may still send or resend. Empty if `from` is greater than `to`. */
export interface GestureRange {
  from: number;
  to: number;
}

/** The transport of a phone's gestures: a direct link, or the relay with either socket.io transport. */
export type LinkPath = 'direct' | 'websocket' | 'polling';

export interface LinkReport {
  path: LinkPath;
  roundTripMs: number;
}

/** A WebRTC signalling message. The phone sends the offer, the TV sends the answer, and both send ICE candidates. */
export type Signal = { kind: 'offer' | 'answer'; sdp: string } | { kind: 'candidate'; candidate: string };

interface VisitFields {
  /** A random ID, new each time that a player leaves the landing page. */
  visit?: string;
  /** The token in the QR code. */
  token?: string;
}

export type PhoneMessage =
  /**
   * Requests a seat. Sent after each join, each `tv-joined`, each return to the foreground and each change of mode.
   * `resumes` is true once this visit (from the landing page on) has had a seat, as after a reload or a wake.
   * `profile` is the ID of the selected player, or a new secret for a new player, who is given `name`.
   */
  | ({ type: 'hello'; name: string; mode: PlayMode; page: string; resumes?: boolean; profile?: string } & VisitFields)
  /** Sent by the landing page. The response is `players`. */
  | ({ type: 'list-players' } & VisitFields)
  /** Sent by the name page of a seated phone. `profile` is a new secret: the ID of any profile that this creates. */
  | { type: 'name'; purpose: NamePurpose; name: string; profile: string }
  /** Sent by the landing page, which takes no seat, before it redirects to HTTPS and its certificate warning. */
  | { type: 'hopping'; name: string }
  /** `quiet` is a watermark: every gesture with an earlier timestamp (those up to `gestures.to`) has been sent. */
  | { type: 'ping'; sentMs: number; quiet?: Timestamp; gestures?: GestureRange; link?: LinkReport }
  /** `attempt` is the sequence number of the phone's offer. */
  | { type: 'signal'; attempt: number; signal: Signal }
  /** `n` is a sequence number within one `page`. Before clock sync there is no `stamp`, so arrival time is used. */
  | { type: 'gesture'; n: number; scene: number; stamp?: Timestamp; gesture: Gesture }
  | { type: 'pose'; pose: Pose }
  /** The page is being hidden, so the TV need not wait for the away timeout. */
  | { type: 'hidden' }
  /** The player selected a file. Resent on each new connection until `file-done`. */
  | { type: 'file-offer'; id: number; name: string; bytes: number }
  /** One chunk of a file. Several are sent in order in response to each `file-wanted`. */
  | { type: 'file-piece'; id: number; atByte: number; base64: string }
  /** From a second TV page, which joins as a phone does. */
  | { type: 'move-request' };

export interface Identity {
  seat: number;
  name: string;
  avatar: number;
  character?: Character;
  /** The head of `character`, in a 106 by 106 box. */
  portrait?: Layer[];
  captain: boolean;
}

/** `replaced`: a newer page has this device's seat. `left`: the player left voluntarily. */
export type SeatRefusalReason = 'full' | 'locked' | 'removed' | 'replaced' | 'left' | 'declined';

/** A more exact cause than a refusal's `reason`. */
export type SeatRefusalCause = 'lockout' | 'no-code' | 'deleted' | 'reassigned' | 'moved' | 'unanswered' | 'busy';

export interface PlayerSummary {
  id: string;
  name: string;
}

export interface PlayerList {
  /** The people who have used this phone, its owner first. */
  known: PlayerSummary[];
  /** People whose use needs approval. Empty for a phone that is not admitted. */
  others: PlayerSummary[];
  /** The ID of the phone's last holder, if that was in the request's `visit`. */
  holder?: string;
}

export type TvMessage =
  /** The response to `hello`, resent when the identity changes. A higher `n` is newer. */
  | { type: 'seated'; clock: string; identity: Identity; n: number }
  /** The phone disconnects and shows `reason`. It rejoins only at the player's request. */
  | { type: 'refused'; reason: SeatRefusalReason; detail?: SeatRefusalCause }
  /** The response to `hello` while it awaits approval. `seated` or `refused` follows. */
  | { type: 'waiting' }
  | ({ type: 'players' } & PlayerList)
  /** The response to `name`. `error` is in English; `messages` translates it. */
  | { type: 'name-result'; error?: Text; messages?: MessagesByPath }
  /**
   * Sent to every joined connection, seated or not. A seated phone also receives `seen`, as in the `seen` message.
   * `direct` requests a WebRTC offer. `localOrigin` overrides the relay's if the host has selected another address.
   */
  | { type: 'pong'; clock: string; sentMs: number; tvMs: number; seen?: number; direct?: boolean; localOrigin?: string }
  /** Acknowledges every gesture up to sequence number `n`. */
  | { type: 'seen'; n: number }
  | { type: 'signal'; attempt: number; signal: Signal }
  /** Requests an immediate ping. */
  | { type: 'probe' }
  /** A gesture carries the `scene` of the pad on which it began. `pad` is in English; `messages` translates it. */
  | { type: 'pad'; scene: number; pad: Pad; messages?: MessagesByPath; n: number }
  | { type: 'buzz'; feel: Feel }
  | { type: 'file-wanted'; id: number; fromByte: number; toByte: number }
  /** The TV has received the whole file, or has cancelled the transfer. */
  | { type: 'file-done'; id: number }
  /** One chunk of the serialized room and store, for the TV page that the session is moving to. */
  | { type: 'handover'; index: number; count: number; text: string };
