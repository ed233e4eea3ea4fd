// The replays of finished matches. They are separate from the log, so that evicting one never affects a result.
import type { Replay } from '@swingcast/sdk/engine';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { parseJson, parseStoredFormat } from '@swingcast/sdk/engine/stored-format';
import { generateSecret } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { JournalStorage } from './match-journal.ts';

/** In characters of JSON. */
export const REPLAY_LIMITS = { totalChars: 50_000_000, replayChars: 10_000_000 };

/** A key includes the replay's size, so that eviction reads no replay. */
const KEY_PATTERN = /^replay\.(.+)\.(\d+)$/;

interface StoredReplay {
  key: string;
  id: string;
  charCount: number;
}

/** Distinguishes a replay from a match journal in the storage that they share. */
export const isReplayKey = (key: string): boolean => KEY_PATTERN.test(key);

/** IDs sort in order of creation. */
export const generateReplayId = (): string =>
  `${Date.now().toString(36).padStart(9, '0')}-${generateSecret(crypto).slice(0, 8)}`;

export class ReplayStore {
  /** Stays available if it is too large or the storage fails. */
  private latest: { id: string; replay: Replay } | null = null;
  private writeQueue = Promise.resolve();
  private readonly storage: JournalStorage;
  private readonly limits: typeof REPLAY_LIMITS;

  constructor(storage: JournalStorage, limits = REPLAY_LIMITS) {
    this.storage = storage;
    this.limits = limits;
  }

  /** Stores `replay` and evicts the oldest ones beyond the limit. Never rejects. */
  save(id: string, replay: Replay): Promise<void> {
    this.latest = { id, replay };
    this.writeQueue = this.writeQueue.then(() => this.write(id, JSON.stringify(replay))).catch(() => {});
    return this.writeQueue;
  }

  /** Rejects with a user-facing error if the replay was evicted, or was recorded by another screen. */
  async load(id: string): Promise<Replay> {
    if (this.latest?.id === id) return this.latest.replay;
    const key = (await this.listStored()).find((storedReplay) => storedReplay.id === id)?.key;
    const [text] = key === undefined ? [] : await this.storage.read(key);
    if (text === undefined) throw new TextError(msg('that replay is not stored on this screen.'));
    return parseStoredFormat(REPLAY_STORED_FORMAT, parseJson(text, REPLAY_STORED_FORMAT.noun));
  }

  async listIds(): Promise<Set<string>> {
    const storedIds = (await this.listStored()).map(({ id }) => id);
    return new Set(this.latest ? [this.latest.id, ...storedIds] : storedIds);
  }

  private async write(id: string, text: string): Promise<void> {
    if (text.length > this.limits.replayChars) return;
    const retainedChars = await this.evictDownTo(this.limits.totalChars - text.length);
    const writeText = (): Promise<void> => this.storage.write(`replay.${id}.${text.length}`, 0, text);
    try {
      await writeText();
    } catch {
      // The browser's quota is below the limit. The log shares that quota, so free more than this replay needs.
      await this.evictDownTo(retainedChars / 2 - text.length);
      await writeText();
    }
  }

  /** Returns the total size of the replays that remain. */
  private async evictDownTo(maxChars: number): Promise<number> {
    const storedReplays = await this.listStored();
    let totalChars = storedReplays.reduce((sum, { charCount }) => sum + charCount, 0);
    for (const { key, charCount } of storedReplays) {
      if (totalChars <= maxChars) break;
      await this.storage.remove(key);
      totalChars -= charCount;
    }
    return totalChars;
  }

  /** Oldest first. */
  private async listStored(): Promise<StoredReplay[]> {
    const keys = await this.storage.listIds().catch((): string[] => []);
    return keys.sort().flatMap((key) => {
      const [, id, charCount] = KEY_PATTERN.exec(key) ?? [];
      return id === undefined ? [] : [{ key, id, charCount: Number(charCount) }];
    });
  }
}
