import { parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { generateSecret } from '@swingcast/shared/protocol';
import type { JournalStorage } from './match-journal.ts';
import { isReplayKey } from './replay-store.ts';
import { SAVED_ROOM, type SavedRoom } from './room-format.ts';
import type { TextStorage } from './text-storage.ts';

const KEY_PREFIX = 'swingcast.room.';
/** A new tab restores a room saved within this time, so that a TV recovers its party after the browser is closed. */
const MAX_RESTORE_AGE_MS = 30 * 60_000;
const ROOM_TTL_MS = 24 * 3600_000;

const getRoomTag = (secret: string): string => secret.slice(0, 8);
const getRoomKey = (secret: string): string => KEY_PREFIX + getRoomTag(secret);

function readRoom(storage: TextStorage, key: string): SavedRoom[] {
  try {
    return [parseStoredFormat(SAVED_ROOM, parseJson(storage.read(key) ?? '', SAVED_ROOM.noun))];
  } catch {
    return [];
  }
}

/** Returns the room with `hostedSecret` or, if null, the newest within `MAX_RESTORE_AGE_MS`. Deletes expired rooms. */
export function findSavedRoom(
  storage: TextStorage,
  hostedSecret: string | null,
  wallMs: number,
): SavedRoom | undefined {
  const keys = storage.listKeys().filter((key) => key.startsWith(KEY_PREFIX));
  const rooms = keys.flatMap((key) => readRoom(storage, key)).sort((a, b) => b.savedAt - a.savedAt);
  for (const { secret, savedAt } of rooms) {
    if (secret !== hostedSecret && wallMs - savedAt > ROOM_TTL_MS) storage.write(getRoomKey(secret), null);
  }
  if (hostedSecret !== null) return rooms.find(({ secret }) => secret === hostedSecret);
  return rooms.find(({ savedAt }) => wallMs - savedAt < MAX_RESTORE_AGE_MS);
}

/** Saves `room`, without its match if storage is full. Returns whether it was saved in full. */
export function saveRoom(storage: TextStorage, room: SavedRoom): boolean {
  for (const candidate of [room, { ...room, match: null }]) {
    try {
      storage.write(getRoomKey(room.secret), JSON.stringify(candidate));
      return candidate === room;
    } catch {
      // Retry without the match.
    }
  }
  return false;
}

export const generateJournalId = (secret: string): string => `${getRoomTag(secret)}.${generateSecret(crypto)}`;

/** Deletes the journals of this room's earlier matches, and of rooms that are no longer saved. */
export async function removeOldJournals(
  journals: JournalStorage,
  storage: TextStorage,
  room: SavedRoom,
): Promise<void> {
  for (const id of await journals.listIds()) {
    const isCurrentRoom = getRoomTag(id) === getRoomTag(room.secret);
    const isObsolete = isCurrentRoom ? id !== room.match?.journal.id : storage.read(getRoomKey(id)) === null;
    if (isObsolete && !isReplayKey(id)) await journals.remove(id);
  }
}
