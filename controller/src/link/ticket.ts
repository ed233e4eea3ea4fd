import {
  MAX_ID_LENGTH,
  MAX_NAME_CODE_UNITS,
  type PlayMode,
  sanitizeText,
  SECRET_BYTES,
} from '@swingcast/shared/protocol';

const TICKET_VERSION = 1;
const SECRET_PATTERN = new RegExp(`^[0-9a-f]{${SECRET_BYTES * 2}}$`);
const OPTIONAL_FIELDS = ['code', 'profile', 'visit', 'token', 'ownerName'] as const;

/** The credentials that a phone needs to take or resume its seat. */
export interface Ticket {
  secret: string;
  name: string;
  mode: PlayMode;
  /** The ID of the player selected on the landing page, or of the profile to create. Without it, the TV uses `name`. */
  profile?: string;
  /** Identifies one pass through the landing page. */
  visit?: string;
  /** The token in the QR code. */
  token?: string;
  /** The suggested name on a TV that does not know this phone. */
  ownerName?: string;
  code?: string;
  /** Set after the first join. Preferred to `code`, because it stays valid longer. */
  roomId?: string;
  /** Whether this visit has had a seat. The landing page starts a new visit, with a ticket that has not. */
  seated?: boolean;
}

/** Serializes a ticket, for both the URL fragment and storage. */
export function writeTicket(ticket: Ticket): string {
  const { secret, name, mode, roomId, seated } = ticket;
  const fields = new URLSearchParams({ v: String(TICKET_VERSION), secret, name, mode });
  for (const key of OPTIONAL_FIELDS) if (ticket[key]) fields.set(key, ticket[key]);
  if (roomId) fields.set('room', roomId);
  if (seated) fields.set('seated', '1');
  return fields.toString();
}

export function readTicket(text: unknown): Ticket | null {
  if (typeof text !== 'string') return null;
  const fields = new URLSearchParams(text);
  const secret = fields.get('secret') ?? '';
  if (fields.get('v') !== String(TICKET_VERSION) || !SECRET_PATTERN.test(secret)) return null;
  const roomId = fields.get('room') ?? '';
  const ticket: Ticket = {
    secret,
    name: sanitizeText(fields.get('name') ?? '').slice(0, MAX_NAME_CODE_UNITS),
    mode: fields.get('mode') === 'motion' ? 'motion' : 'touch',
    roomId: SECRET_PATTERN.test(roomId) ? roomId : undefined,
    seated: fields.has('seated') || undefined,
  };
  for (const key of OPTIONAL_FIELDS) ticket[key] = fields.get(key)?.slice(0, MAX_ID_LENGTH);
  return ticket;
}
