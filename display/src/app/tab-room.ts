import { createBrowserStorage } from '../platform/browser-storage.ts';
import type { SavedRoom } from '../store/room-format.ts';
import { findSavedRoom } from '../store/saved-room.ts';
import type { TextStorage } from '../store/text-storage.ts';

const HOSTED_ROOM_KEY = 'swingcast.held-room';
const CAST_ID_KEY = 'swingcast.cast.1';
const CAST_URL_KEY = 'swingcast.cast-url.1';

/** Per-tab storage that survives a reload. */
const getTabStorage = (): TextStorage => createBrowserStorage(() => sessionStorage);

export interface TabRoom {
  savedRoom: SavedRoom | undefined;
  polite: boolean;
}

/** Returns the room to open. `polite` is false only if this tab hosted the saved room and has no active cast. */
export function findTabRoom(storage: TextStorage): TabRoom {
  const hostedSecret = getTabStorage().read(HOSTED_ROOM_KEY);
  const savedRoom = findSavedRoom(storage, hostedSecret, Date.now());
  return { savedRoom, polite: hostedSecret === null || !savedRoom || tabCastId.read() !== null };
}

export const setTabRoomSecret = (secret: string | null): void => writeTabValue(HOSTED_ROOM_KEY, secret);

/** ID of this tab's active presentation. */
export const tabCastId = {
  read: (): string | null => getTabStorage().read(CAST_ID_KEY),
  write: (id: string | null): void => writeTabValue(CAST_ID_KEY, id),
};

/** Start URL of this tab's latest presentation. */
export const tabCastUrl = {
  read: (): string | null => getTabStorage().read(CAST_URL_KEY),
  write: (url: string): void => writeTabValue(CAST_URL_KEY, url),
};

function writeTabValue(key: string, text: string | null): void {
  try {
    if (text !== getTabStorage().read(key)) getTabStorage().write(key, text);
  } catch {
    // Without storage a reload opens a new room. `Store` already reports the storage failure.
  }
}
