// Serializes the room and the saved-data log for transfer to another TV page.
import { parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import * as v from 'valibot';
import { msg } from '../messages.ts';
import { logEntrySchema } from '../store/log-entries.ts';
import { SAVED_ROOM, type SavedRoom } from '../store/room-format.ts';
import type { Store } from '../store/store.ts';

const handoverSchema = v.object({ room: v.unknown(), entries: v.array(logEntrySchema) });

export const packHandover = (room: SavedRoom, { entries }: Store): string => JSON.stringify({ room, entries });

/** Merges the handover's log into `store`, and returns the room. */
export function unpackHandover(text: string, store: Store): SavedRoom {
  const handover = v.parse(handoverSchema, parseJson(text, msg('handover // a noun in errors')));
  const room = parseStoredFormat(SAVED_ROOM, handover.room);
  store.merge(handover.entries);
  return room;
}
