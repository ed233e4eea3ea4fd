import type { LogEntry } from '@swingcast/shared/protocol';
import { PARTY_GAME_ID, type ResultChange } from './result-format.ts';

export type ResultEntry = LogEntry & ResultChange;

/** An evening includes the small hours of the next day. */
const DAY_START_HOUR = 5;

/** Returns the local date, as YYYY-MM-DD, of the evening that includes `wallMs`. */
export function getEveningDate(wallMs: number): string {
  const date = new Date(wallMs);
  if (date.getHours() < DAY_START_HOUR) date.setDate(date.getDate() - 1);
  const dateParts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return dateParts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Indexes the log's results. It uses the profile IDs in the entries, so a reader must also look up `formerIds`. */
export class MatchHistory {
  /** Each list is oldest first. */
  readonly entriesByDate = new Map<string, ResultEntry[]>();
  /** The number of matches in which one profile finished ahead of another, keyed by winner and then loser. */
  readonly winCounts = new Map<string, Map<string, number>>();

  /** Takes constant time in the number of entries. */
  add(entry: ResultEntry): void {
    const date = getEveningDate(entry.match?.endedAtMs ?? entry.atMs);
    const entries = this.entriesByDate.get(date) ?? [];
    entries.push(entry);
    this.entriesByDate.set(date, entries);
    // A party's rounds are already counted.
    const results = entry.versus ? entry.results.filter(({ category }) => category.game !== PARTY_GAME_ID) : [];
    for (const winner of results) {
      for (const loser of results) if (winner.rank < loser.rank) this.addWin(winner.profileId, loser.profileId);
    }
  }

  private addWin(winnerId: string, loserId: string): void {
    const countsByLoser = this.winCounts.get(winnerId) ?? new Map<string, number>();
    this.winCounts.set(winnerId, countsByLoser.set(loserId, 1 + (countsByLoser.get(loserId) ?? 0)));
  }
}
