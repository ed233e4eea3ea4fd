import type { ResultEntry } from '../../store/match-history.ts';
import type { Store } from '../../store/store.ts';
import type { Profile } from '../../store/store-format.ts';

/** The matches between two people, each with the number in which they finished ahead of the other. */
export interface HeadToHead {
  /** The leader is first. */
  profiles: [Profile, Profile];
  winCounts: [number, number];
}

const listIds = ({ id, formerIds }: Profile): string[] => [id, ...formerIds];
const countMatches = ({ winCounts }: HeadToHead): number => winCounts[0] + winCounts[1];

/** Queries over the log's results. They follow merged profiles, and omit deleted ones. */
export class History {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Returns each evening's date, newest first. */
  listDates(): string[] {
    const evenings = [...this.store.history.entriesByDate];
    const visibleEvenings = evenings.filter(([, entries]) => entries.some((entry) => this.isVisible(entry)));
    return visibleEvenings.map(([date]) => date).sort((a, b) => (a < b ? 1 : -1));
  }

  /** Newest first. */
  listMatchesOn(date: string): ResultEntry[] {
    return (this.store.history.entriesByDate.get(date) ?? []).filter((entry) => this.isVisible(entry)).reverse();
  }

  /** Returns the contests that both `profiles` played, newest first. */
  listMatchesBetween(profiles: readonly Profile[]): ResultEntry[] {
    const idLists = profiles.map(listIds);
    const isShared = ({ versus, results }: ResultEntry): boolean =>
      versus && idLists.every((ids) => results.some(({ profileId }) => ids.includes(profileId)));
    return this.listDates().flatMap(
      (date) => this.store.history.entriesByDate.get(date)?.filter(isShared).reverse() ?? [],
    );
  }

  /** Returns each pair of `profiles` that has met, most matches first. */
  listHeadToHeads(profiles: readonly Profile[]): HeadToHead[] {
    const includedProfiles = new Set(profiles);
    const headToHeadsByKey = new Map<string, HeadToHead>();
    for (const winner of profiles) {
      const opponentCounts = listIds(winner).flatMap((id) => [...(this.store.history.winCounts.get(id) ?? [])]);
      for (const [loserId, winCount] of opponentCounts) {
        const loser = this.store.findProfile(loserId);
        if (!loser || loser === winner || !includedProfiles.has(loser)) continue;
        const key = winner.id < loser.id ? `${winner.id} ${loser.id}` : `${loser.id} ${winner.id}`;
        const headToHead = headToHeadsByKey.get(key) ?? { profiles: [winner, loser], winCounts: [0, 0] };
        headToHead.winCounts[headToHead.profiles[0] === winner ? 0 : 1] += winCount;
        headToHeadsByKey.set(key, headToHead);
      }
    }
    const headToHeads = [...headToHeadsByKey.values()].sort((a, b) => countMatches(b) - countMatches(a));
    for (const { profiles: pair, winCounts } of headToHeads.filter(({ winCounts: [a, b] }) => a < b)) {
      pair.reverse();
      winCounts.reverse();
    }
    return headToHeads;
  }

  private isVisible({ results }: ResultEntry): boolean {
    return results.some(({ profileId }) => this.store.findProfile(profileId));
  }
}
