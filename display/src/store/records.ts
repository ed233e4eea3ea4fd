import { deserializeText, english } from '@swingcast/shared/text';
import type { GameRecord, Profile, SavedFigure, SavedStat, StoreData } from './store-format.ts';

export interface SavedResult {
  profileId: string;
  category: Category;
  rank: number;
  /** Null if the score cannot be a best, as for a player who did not finish. */
  score: number | null;
  stats: SavedStat[];
  figures: SavedFigure[];
  /** Absent if the match affects neither medals nor the rating. */
  progress?: { ratingChange: number; earned: string[] };
}

/** Identifies the leaderboard of a result. */
export type Category = Pick<GameRecord, 'game' | 'categoryId' | 'category' | 'lowerIsBetter'>;

export const getCategoryKey = ({ game, categoryId }: Category): string => `${game}\n${categoryId}`;

export const INITIAL_RATING = 1000;
export const MIN_RATING = 100;

/** A null score is worse than any other. */
export function getBetterScore({ lowerIsBetter }: Category, a: number | null, b: number | null): number | null {
  if (a === null || b === null) return a ?? b;
  return lowerIsBetter ? Math.min(a, b) : Math.max(a, b);
}

type TotalCombiner = (a: number, b: number) => number;

/** Merges two stat lists by key. `combineTotals` combines the values of `total` stats. */
export function mergeStats(
  existingStats: SavedStat[],
  newStats: SavedStat[],
  combineTotals: TotalCombiner,
): SavedStat[] {
  const statsByKey = new Map(existingStats.map((stat) => [stat.key, stat]));
  for (const stat of newStats) {
    const existingStat = statsByKey.get(stat.key);
    const combineValues = { best: Math.max, lowest: Math.min, total: combineTotals }[stat.keep ?? 'total'];
    const value = existingStat ? combineValues(existingStat.value, stat.value) : stat.value;
    statsByKey.set(stat.key, { ...stat, value });
  }
  return [...statsByKey.values()];
}

export function mergeFigures(
  existingFigures: SavedFigure[],
  newFigures: SavedFigure[],
  combineTotals: TotalCombiner,
): SavedFigure[] {
  const figuresByKey = new Map(existingFigures.map((figure) => [figure.key, figure]));
  for (const figure of newFigures) {
    const existingValues = figuresByKey.get(figure.key)?.values ?? [];
    const values = figure.values.map((value, index) => combineTotals(existingValues[index] ?? 0, value));
    figuresByKey.set(figure.key, { ...figure, values });
  }
  return [...figuresByKey.values()];
}

/** Saturates at `Number.MAX_SAFE_INTEGER`, the largest count that the store schema accepts. */
export const addSaturating = (a: number, b: number): number => Math.min(Number.MAX_SAFE_INTEGER, a + b);

/** Assigns `category.categoryId` to legacy records that use the category's name as their ID. */
export function migrateLegacyRecords(data: StoreData, category: Category): void {
  const { game } = category;
  const name = english(deserializeText(category.category));
  for (const { records } of data.profiles) {
    const legacyRecord = records.find((record) => record.game === game && record.categoryId === name);
    const hasCurrentRecord = records.some((record) => getCategoryKey(record) === getCategoryKey(category));
    if (legacyRecord && !hasCurrentRecord) legacyRecord.categoryId = category.categoryId;
  }
}

export const findRecord = ({ records }: Profile, { game, categoryId }: Category): GameRecord | undefined =>
  records.find((record) => record.game === game && record.categoryId === categoryId);

export function addResult(profile: Profile, result: SavedResult, versus: boolean): void {
  const { category } = result;
  let record = findRecord(profile, category);
  if (!record) {
    record = { ...category, played: 0, wins: 0, losses: 0, bestScore: result.score, stats: [], figures: [] };
    profile.records.push(record);
  }
  record.category = category.category;
  record.played = addSaturating(record.played, 1);
  record.bestScore = getBetterScore(category, record.bestScore, result.score);
  const counterKey = result.rank === 1 ? 'wins' : 'losses';
  if (versus) record[counterKey] = addSaturating(record[counterKey], 1);
  record.stats = mergeStats(record.stats, result.stats, addSaturating);
  record.figures = mergeFigures(record.figures, result.figures, addSaturating);
  if (!result.progress) return;
  const { rating = INITIAL_RATING, earned = [] } = profile.progress[category.game] ?? {};
  profile.progress[category.game] = {
    rating: Math.max(MIN_RATING, rating + result.progress.ratingChange),
    earned: [...new Set([...earned, ...result.progress.earned])],
  };
}

export function countMatchesPlayed(profile: Profile, game?: string): number {
  const records = profile.records.filter((record) => game === undefined || record.game === game);
  return records.map(({ played }) => played).reduce(addSaturating, 0);
}

export interface Leaderboard extends Category {
  /** Sorted best score first. */
  rows: { profile: Profile; record: GameRecord }[];
}

export function buildLeaderboards(profiles: readonly Profile[]): Leaderboard[] {
  const boards = new Map<string, Leaderboard>();
  for (const profile of profiles) {
    for (const record of profile.records) {
      const { game, categoryId, category, lowerIsBetter } = record;
      const board = boards.get(getCategoryKey(record)) ?? { game, categoryId, category, lowerIsBetter, rows: [] };
      // A record from a version 1 or 2 store has only the English name.
      if (typeof category !== 'string') board.category = category;
      board.rows.push({ profile, record });
      boards.set(getCategoryKey(record), board);
    }
  }
  for (const { rows, lowerIsBetter } of boards.values()) {
    const sign = lowerIsBetter ? -1 : 1;
    const getMerit = ({ bestScore }: GameRecord): number => (bestScore === null ? -Infinity : sign * bestScore);
    rows.sort(({ record: a }, { record: b }) => getMerit(b) - getMerit(a) || b.wins - a.wins);
  }
  return [...boards.values()].sort((a, b) => a.game.localeCompare(b.game) || a.categoryId.localeCompare(b.categoryId));
}
