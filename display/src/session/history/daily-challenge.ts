// One challenge for each date. It depends only on the date and the built-in games, so it needs no network.
import { createRandom } from '@swingcast/sdk/engine';
import type { Challenge, ListingWithLibrary } from '@swingcast/sdk/menus';
import type { GameRegistry } from '../../registry/game-registry.ts';
import { getEveningDate } from '../../store/match-history.ts';
import type { Profile } from '../../store/store-format.ts';

const DAY_MS = 24 * 3600_000;
const EARNED_ID_PREFIX = 'daily-';

export interface DailyChallenge extends Challenge {
  listing: ListingWithLibrary;
  date: string;
  /** The seed of its matches. */
  seed: number;
  /** The ID that completing it adds to the profile's `earned` for the game. */
  earnedId: string;
}

/** The games take turns, and each cycles through its challenges. Returns undefined if no game has any. */
export function getDailyChallenge(gameRegistry: GameRegistry, wallMs = Date.now()): DailyChallenge | undefined {
  const date = getEveningDate(wallMs);
  const dayNumber = Math.abs(Date.parse(date) / DAY_MS);
  const listings = gameRegistry.games.filter(({ challenges }) => challenges);
  const listing = listings[dayNumber % listings.length];
  const challenge = listing?.challenges?.[Math.floor(dayNumber / listings.length) % listing.challenges.length];
  const seed = createRandom(dayNumber)
    .fork('daily')
    .int(2 ** 31);
  return listing && challenge && { ...challenge, listing, date, seed, earnedId: EARNED_ID_PREFIX + date };
}

/** Returns the challenge that a match was an attempt at. It may have begun before the date changed. */
export function findDailyChallenge(
  gameRegistry: GameRegistry,
  match: { gameId: string; seed: number },
): DailyChallenge | undefined {
  const candidates = [0, DAY_MS].flatMap((ageMs) => getDailyChallenge(gameRegistry, Date.now() - ageMs) ?? []);
  return candidates.find(({ listing, seed }) => listing.meta.id === match.gameId && seed === match.seed);
}

export const hasCompletedChallenge = ({ progress }: Profile, { listing, earnedId }: DailyChallenge): boolean =>
  progress[listing.meta.id]?.earned.includes(earnedId) ?? false;

export function countCompletedChallenges({ progress }: Profile): number {
  const earnedIds = Object.values(progress).flatMap(({ earned }) => earned);
  return new Set(earnedIds.filter((id) => id.startsWith(EARNED_ID_PREFIX))).size;
}
