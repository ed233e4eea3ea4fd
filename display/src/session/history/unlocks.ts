// What unlocks each thing to wear. Unlocks are not stored: they derive from a profile, and so from the log.
import type { LockedItemId } from '@swingcast/shared/character';
import { joined, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { GameRegistry } from '../../registry/game-registry.ts';
import { PARTY_GAME_ID } from '../../store/result-format.ts';
import type { Profile } from '../../store/store-format.ts';
import { countCompletedChallenges } from './daily-challenge.ts';

/** An ID in a game's `earned`, which is a medal or a beaten rival, or a minimum count. */
type Requirement = { game: string; earnedId: string } | { counter: 'challenges' | 'played' | 'wins'; count: number };

const REQUIREMENTS: Record<LockedItemId, Requirement> = {
  cape: { game: 'rally', earnedId: 'marathon' },
  'wizard-hat': { game: 'rally', earnedId: 'grid-master' },
  crown: { game: 'rally', earnedId: 'champion' },
  'star-glasses': { game: 'plinko', earnedId: 'jackpot' },
  'clown-nose': { game: 'plinko', earnedId: 'chain-reaction' },
  'cowboy-hat': { game: 'plinko', earnedId: 'hat-trick' },
  'bowling-shirt': { game: 'bowling', earnedId: 'hundred' },
  'chef-hat': { game: 'bowling', earnedId: 'turkey' },
  'royal-robe': { game: 'bowling', earnedId: 'two-hundred' },
  headphones: { game: 'rhythm', earnedId: 'trance' },
  halo: { game: 'rhythm', earnedId: 'unbroken' },
  'space-suit': { game: 'rhythm', earnedId: 'rail-master' },

  sprout: { game: 'rally', earnedId: 'beat-pip' },
  propeller: { game: 'rally', earnedId: 'beat-lofty' },
  'viking-helmet': { game: 'rally', earnedId: 'beat-basher' },
  tutu: { game: 'rally', earnedId: 'beat-twirl' },
  robot: { game: 'rally', earnedId: 'beat-brick' },
  'pirate-hat': { game: 'rally', earnedId: 'beat-edge' },
  bee: { game: 'rally', earnedId: 'beat-zigzag' },
  'top-hat': { game: 'rally', earnedId: 'beat-maestro' },

  'bunny-ears': { counter: 'challenges', count: 1 },
  'heart-glasses': { counter: 'challenges', count: 2 },
  rainbow: { counter: 'challenges', count: 3 },
  mask: { counter: 'challenges', count: 5 },
  'unicorn-horn': { counter: 'challenges', count: 7 },
  fangs: { counter: 'challenges', count: 10 },
  antenna: { counter: 'challenges', count: 13 },
  skeleton: { counter: 'challenges', count: 16 },
  visor: { counter: 'challenges', count: 20 },
  monocle: { counter: 'challenges', count: 25 },
  wings: { counter: 'challenges', count: 30 },

  'party-hat': { counter: 'wins', count: 1 },
  garland: { counter: 'wins', count: 10 },
  'cat-ears': { counter: 'played', count: 5 },
  karate: { counter: 'played', count: 20 },
  beard: { counter: 'played', count: 50 },
  tuxedo: { counter: 'played', count: 100 },
};

const UNLOCKS = Object.entries(REQUIREMENTS) as [LockedItemId, Requirement][];

export function getUnlockedItemIds(profile: Readonly<Profile>): LockedItemId[] {
  const records = profile.records.filter(({ game }) => game !== PARTY_GAME_ID);
  const counts = {
    challenges: countCompletedChallenges(profile),
    played: records.reduce((sum, { played }) => sum + played, 0),
    wins: records.reduce((sum, { wins }) => sum + wins, 0),
  };
  const isMet = (requirement: Requirement): boolean =>
    'counter' in requirement
      ? counts[requirement.counter] >= requirement.count
      : (profile.progress[requirement.game]?.earned.includes(requirement.earnedId) ?? false);
  return UNLOCKS.filter(([, requirement]) => isMet(requirement)).map(([itemId]) => itemId);
}

/** Says how to unlock `itemId`. */
export function describeUnlock(itemId: LockedItemId, gameRegistry: GameRegistry): Text {
  const requirement = REQUIREMENTS[itemId];
  if ('counter' in requirement) {
    const { counter, count: n } = requirement;
    if (counter === 'wins') return msg('Win {n, plural, one {a match} other {# matches}}', { n });
    if (counter === 'played') return msg('Play {n} matches', { n });
    return msg('Complete {n, plural, one {a daily challenge} other {# daily challenges}}', { n });
  }
  const listing = gameRegistry.find(requirement.game);
  const rival = listing?.ladder?.rivals.find(({ earnedId }) => earnedId === requirement.earnedId);
  if (rival) return msg('Beat {name} in Rivals', { name: rival.name });
  const medal = listing?.meta.medals?.find(({ id }) => id === requirement.earnedId);
  return listing && medal ? joined([listing.meta.title, medal.goal], ': ') : msg('Locked');
}

export const findRewardItemId = (game: string, earnedId: string): LockedItemId | undefined =>
  UNLOCKS.find(([, rule]) => 'game' in rule && rule.game === game && rule.earnedId === earnedId)?.[0];

/** Returns the next item that daily challenges unlock for `profile`, and the number that it still needs. */
export function findNextChallengeReward(
  profile: Profile,
): { itemId: LockedItemId; remainingCount: number } | undefined {
  const completedCount = countCompletedChallenges(profile);
  const rewards = UNLOCKS.flatMap(([itemId, rule]) =>
    'counter' in rule && rule.counter === 'challenges' ? { itemId, remainingCount: rule.count - completedCount } : [],
  );
  return rewards.find(({ remainingCount }) => remainingCount > 0);
}
