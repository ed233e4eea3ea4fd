import { generateSecret } from '@swingcast/shared/protocol';
import type { Claim } from '../room/relay-link.ts';
import type { SavedRoom } from '../store/room-format.ts';

/** Creates the claim for `savedRoom`, or for a new room if it is undefined. */
export function createClaim(savedRoom: SavedRoom | undefined, polite: boolean): Claim {
  const owner = savedRoom ? savedRoom.owner : { key: generateSecret(crypto), exclusive: false };
  const { secret = '', code } = savedRoom ?? {};
  return { secret, ownerKey: owner?.key, exclusive: owner?.exclusive ?? false, code, polite };
}
