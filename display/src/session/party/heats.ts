// Selects each round's players when members outnumber match seats: heats for all, then a final for the leaders.
import { createRandom } from '@swingcast/sdk/engine';
import type { Party, Round } from '../../store/party-format.ts';
import { computeStandings, isLastRound } from './rules.ts';

const MAX_CONSECUTIVE_BENCHED_ROUNDS = 2;
/** Surpluses that differ by less than this are equal apart from floating-point error. */
const SURPLUS_EPSILON = 1e-9;

const hasPlayedInRound = ({ places }: Round, id: string): boolean => places.some(({ guest }) => guest.id === id);

/** Returns the rounds played minus the expected number. Rounds before the player joined are not counted. */
function computeRoundSurplus({ rounds }: Party, id: string): number {
  return rounds.reduce((sum, round) => {
    const { places, bench = [] } = round;
    const playingFraction = places.length / (places.length + bench.length);
    return hasPlayedInRound(round, id) ? sum + 1 - playingFraction : bench.includes(id) ? sum - playingFraction : sum;
  }, 0);
}

function countConsecutiveBenchedRounds({ rounds }: Party, id: string): number {
  const benchedCount = [...rounds].reverse().findIndex(({ bench = [] }) => !bench.includes(id));
  return benchedCount < 0 ? rounds.length : benchedCount;
}

/** Sorts `ids` by descending priority for the next round. Ties are broken by a seeded shuffle. */
export function sortByHeatPriority(party: Party, ids: string[]): string[] {
  const shuffledIds = createRandom(party.seed).fork(`heat ${party.rounds.length}`).shuffle(ids);
  if (isLastRound(party)) {
    const points = new Map(computeStandings(party).map(({ guest, points: total }) => [guest.id, total]));
    return shuffledIds.sort((a, b) => (points.get(b) ?? 0) - (points.get(a) ?? 0));
  }
  // Use a lower limit for the last heat, since a player who misses it may also miss the final.
  const maxBenchedRounds =
    party.rounds.length === party.roundCount - 2 ? MAX_CONSECUTIVE_BENCHED_ROUNDS - 1 : MAX_CONSECUTIVE_BENCHED_ROUNDS;
  const isOverdue = (id: string): number => Number(countConsecutiveBenchedRounds(party, id) >= maxBenchedRounds);
  return shuffledIds.sort((a, b) => {
    const difference = computeRoundSurplus(party, a) - computeRoundSurplus(party, b);
    return isOverdue(b) - isOverdue(a) || (Math.abs(difference) < SURPLUS_EPSILON ? 0 : difference);
  });
}
