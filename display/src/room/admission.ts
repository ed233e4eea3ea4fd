// The interface through which a room asks the session who may enter.
import type {
  PhoneMessage,
  PlayerList,
  SeatRefusalCause,
  SeatRefusalReason,
  TvMessage,
} from '@swingcast/shared/protocol';
import type { Member } from './members.ts';

export type PhoneMessageByType<Type> = Extract<PhoneMessage, { type: Type }>;
export type Hello = PhoneMessageByType<'hello'>;
export type Refusal = SeatRefusalReason | SeatRefusalCause;

/** What the relay reports about a phone's connection. */
export interface PhoneCredentials {
  device: string;
  hasRoomCode: boolean;
  /** True unless the phone is on the TV's network or address. */
  isRemote: boolean;
}

export interface AdmissionPolicy {
  /** Whether the phone may learn about the room. `token` is the join token that it sent. */
  authorizePhone(phone: PhoneCredentials, token?: string): boolean;
  /** Whether the phone is a member, or would be admitted now. Only such a phone may show text on the TV. */
  canAdmit(phone: PhoneCredentials): boolean;
  admitPhone(phone: PhoneCredentials, hello: Hello): Member | Refusal | 'waiting';
  listPlayers(phone: PhoneCredentials, request: PhoneMessageByType<'list-players'>): PlayerList | undefined;
  /** Throws a `TextError` if the name is refused. */
  submitName(device: string, request: PhoneMessageByType<'name'>): void;
}

const REASON_BY_CAUSE: Record<SeatRefusalCause, SeatRefusalReason> = {
  lockout: 'locked',
  'no-code': 'locked',
  deleted: 'removed',
  reassigned: 'removed',
  moved: 'replaced',
  unanswered: 'declined',
  busy: 'declined',
};

const isCause = (refusal: Refusal): refusal is SeatRefusalCause => refusal in REASON_BY_CAUSE;

export function createRefusalMessage(refusal: Refusal): TvMessage {
  return isCause(refusal)
    ? { type: 'refused', reason: REASON_BY_CAUSE[refusal], detail: refusal }
    : { type: 'refused', reason: refusal };
}
