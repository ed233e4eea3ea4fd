import type { Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { JournalStorage } from '../store/match-journal.ts';
import type { SavedRoom } from '../store/room-format.ts';
import { removeOldJournals, saveRoom } from '../store/saved-room.ts';
import type { TextStorage } from '../store/text-storage.ts';

/** Saves a room and deletes the journals of its earlier matches. */
export class RoomSaver {
  private wasFullySaved = true;
  /** Journal ID in the last save: null for none, and undefined before the first save. */
  private journalId: string | null | undefined;
  private readonly storage: TextStorage;
  private readonly journals: JournalStorage;
  private readonly showNotice: (text: Text) => void;

  constructor(storage: TextStorage, journals: JournalStorage, showNotice: (text: Text) => void) {
    this.storage = storage;
    this.journals = journals;
    this.showNotice = showNotice;
  }

  /** `isLoading`: a match is loading whose journal is not yet referenced by `room`. */
  save(room: SavedRoom, isLoading: boolean): void {
    const isFullySaved = saveRoom(this.storage, room);
    if (this.wasFullySaved && !isFullySaved)
      this.showNotice(msg('Storage is full, so this match would not survive a reload.'));
    this.wasFullySaved = isFullySaved;
    const journalId = room.match?.journal.id ?? null;
    if (isLoading || journalId === this.journalId) return;
    this.journalId = journalId;
    // Failed deletions are retried after the next match.
    removeOldJournals(this.journals, this.storage, room).catch(() => {});
  }
}
