// Converts between a session's `RoomState` and the `SavedRoom` that is stored or handed to another screen.
import { extractMessages, restoreMessages } from '@swingcast/shared/text';
import type { Claim } from '../room/relay-link.ts';
import type { SavedMatch, SavedRoom } from '../store/room-format.ts';
import type { RoomState } from '../store/room-state.ts';

export function toSavedRoom(state: RoomState, claim: Claim, match: SavedMatch | null): SavedRoom {
  const { secret, ownerKey, exclusive, code } = claim;
  const owner = ownerKey ? { key: ownerKey, exclusive } : undefined;
  const header = { format: 'swingcast-room', version: 3, savedAt: Date.now(), secret, code, owner } as const;
  return { ...header, ...state, match, messages: extractMessages(state), movedAway: false };
}

/** The result has no match: `Matches.resume` rebuilds that from its journal. */
export function toRoomState(savedRoom: SavedRoom): RoomState {
  const { format: _format, version: _version, savedAt: _savedAt, movedAway: _movedAway, ...room } = savedRoom;
  const { secret: _secret, owner: _owner, code: _code, messages, ...state } = room;
  return restoreMessages({ ...state, match: null }, messages);
}
