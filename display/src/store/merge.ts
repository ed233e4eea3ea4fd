// Combines the records of two profiles, or of two copies of one profile.
import { countMatchesPlayed, getBetterScore, getCategoryKey, mergeFigures, mergeStats } from './records.ts';
import type { GameRecord, Profile, Progress } from './store-format.ts';

/** Combines two counts. Copies of one profile may share any number of matches, so their counts cannot be summed. */
type CountCombiner = (a: number, b: number) => number;

function mergeRecords(records: GameRecord[], combineCounts: CountCombiner): GameRecord[] {
  const combineRecords = (a: GameRecord, b: GameRecord): GameRecord => ({
    ...a,
    played: combineCounts(a.played, b.played),
    wins: combineCounts(a.wins, b.wins),
    losses: combineCounts(a.losses, b.losses),
    bestScore: getBetterScore(a, a.bestScore, b.bestScore),
    stats: mergeStats(a.stats, b.stats, combineCounts),
    figures: mergeFigures(a.figures, b.figures, combineCounts),
  });
  const recordsByKey = new Map<string, GameRecord>();
  for (const record of records) {
    const existingRecord = recordsByKey.get(getCategoryKey(record));
    recordsByKey.set(getCategoryKey(record), existingRecord ? combineRecords(existingRecord, record) : record);
  }
  return [...recordsByKey.values()];
}

/** Uses the rating of the profile that has played more matches of the game. */
function mergeProgress(a: Profile, b: Profile): Record<string, Progress> {
  const mergedProgress = { ...a.progress, ...b.progress };
  for (const [game, progressA] of Object.entries(a.progress)) {
    const progressB = b.progress[game] ?? progressA;
    const { rating } = countMatchesPlayed(a, game) > countMatchesPlayed(b, game) ? progressA : progressB;
    mergedProgress[game] = { rating, earned: [...new Set([...progressA.earned, ...progressB.earned])] };
  }
  return mergedProgress;
}

/** The result has the ID of `target`, and the avatar and settings of the profile with more matches. */
export function combineProfiles(target: Profile, source: Profile, combineCounts: CountCombiner): Profile {
  const ids = new Set([...target.formerIds, source.id, ...source.formerIds]);
  return {
    ...(countMatchesPlayed(source) > countMatchesPlayed(target) ? source : target),
    id: target.id,
    formerIds: [...ids].filter((id) => id !== target.id),
    records: mergeRecords([...target.records, ...source.records], combineCounts),
    progress: mergeProgress(target, source),
  };
}
