// Append-only match storage. The first part is the replay so far, and each later part is a list of new entries.
import type { Replay } from '@swingcast/sdk/engine';
import type { MatchView } from '@swingcast/sdk/engine/match-port';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { FormatError, parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import * as v from 'valibot';
import { msg } from '../messages.ts';

/** High-capacity asynchronous storage for journal parts. Operations may be slow or fail. */
export interface JournalStorage {
  write(id: string, index: number, text: string): Promise<void>;
  /** Returns the parts in index order. */
  read(id: string): Promise<string[]>;
  listIds(): Promise<string[]>;
  remove(id: string): Promise<void>;
}

/** The journal state in a saved room: its ID, and the parts that may not have been stored yet. */
export interface JournalTail {
  id: string;
  storedParts: number;
  pendingParts: unknown[];
  ticks: number;
}

export class MatchJournal {
  private storedParts = 0;
  private readonly pendingParts: unknown[] = [];
  private entryCount = 0;
  private writeQueue = Promise.resolve();
  private hasWriteFailed = false;
  readonly id: string;
  private readonly storage: JournalStorage;
  private readonly match: MatchView;

  constructor(id: string, storage: JournalStorage, match: MatchView) {
    this.id = id;
    this.storage = storage;
    this.match = match;
    const replay = match.toReplay();
    this.append(replay, replay.entries.length);
  }

  /** Resolves once all queued writes have succeeded or failed. */
  waitForWrites(): Promise<void> {
    return this.writeQueue;
  }

  /** Appends the match entries added since the last call. */
  save(): JournalTail {
    const entries = this.match.getEntriesFrom(this.entryCount);
    if (entries.length > 0) this.append(entries, entries.length);
    const { id, storedParts } = this;
    return { id, storedParts, pendingParts: [...this.pendingParts], ticks: this.match.ticks };
  }

  /** Returns a tail that embeds the full match, for a page that cannot access this storage. */
  toSelfContainedTail(): JournalTail {
    return { id: this.id, storedParts: 0, pendingParts: [this.match.toReplay()], ticks: this.match.ticks };
  }

  /** After a failed write, all later parts stay pending and are saved with the room while its storage has space. */
  private append(part: unknown, entryCount: number): void {
    this.entryCount += entryCount;
    this.pendingParts.push(part);
    const writePart = async (): Promise<void> => {
      if (this.hasWriteFailed) return;
      await this.storage.write(this.id, this.storedParts, JSON.stringify(part));
      this.storedParts += 1;
      this.pendingParts.shift();
    };
    this.writeQueue = this.writeQueue.then(writePart).catch(() => void (this.hasWriteFailed = true));
  }
}

export async function readJournal(storage: JournalStorage, tail: JournalTail): Promise<Replay> {
  const texts = tail.storedParts === 0 ? [] : (await storage.read(tail.id)).slice(0, tail.storedParts);
  const storedParts = texts.map((text) => parseJson(text, msg('saved match // a noun in errors')));
  const [firstPart, ...laterParts] = [...storedParts, ...tail.pendingParts];
  const isComplete =
    texts.length === tail.storedParts && v.is(v.looseObject({ entries: v.array(v.unknown()) }), firstPart);
  if (!isComplete) throw new FormatError(msg('part of the saved match is missing, so it is over'));
  const entries = [firstPart.entries, ...laterParts].flat();
  return parseStoredFormat(REPLAY_STORED_FORMAT, { ...firstPart, entries, ticks: tail.ticks });
}

export function createMemoryJournalStorage(): JournalStorage {
  const journals = new Map<string, string[]>();
  return {
    async write(id, index, text) {
      const parts = journals.get(id) ?? [];
      parts[index] = text;
      journals.set(id, parts);
    },
    read: async (id) => journals.get(id) ?? [],
    listIds: async () => [...journals.keys()],
    remove: async (id) => void journals.delete(id),
  };
}
