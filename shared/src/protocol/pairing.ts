// Pairing gives a screen access to a relay's saved data, songs and tunnel switch. See docs/hosting.md.

export const PAIRING_PATH = '/pairing';
export const PAIRING_CODE_LENGTH = 8;

/** `approve` and `unpair-all` need a paired screen. */
export type PairingCommand =
  | { type: 'code'; code: string }
  | { type: 'request' }
  | { type: 'approve'; requestId: string }
  | { type: 'unpair-all' };

export interface PairingStatus {
  isPaired: boolean;
  /** For an unpaired screen: its pending request, which it shows so that the person who approves can compare it. */
  requestId?: string;
  /** For a paired screen: the pending requests of other screens. */
  pendingRequestIds: string[];
  /** For a paired screen: the number of screens that were paired by code or approval. */
  screenCount: number;
  error?: 'wrong-code' | 'too-many' | 'no-request';
}
