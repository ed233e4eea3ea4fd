// Per-game Elo rating: a 400-point lead corresponds to odds of 10:1.
import type { Outcome, Player, Result } from '@swingcast/sdk/engine';
import { INITIAL_RATING, MIN_RATING } from '../../store/records.ts';

/** Maximum rating change from one versus match. */
const K_FACTOR = 40;
/** Fraction of the gap to the `skillShown` rating that one match closes. Higher for new players, to converge fast. */
const CONVERGENCE_RATE = { provisional: 0.3, established: 0.12 };
const PROVISIONAL_MATCH_COUNT = 5;

/** Easy, Normal and Hard bots map to 900, 1180 and 1420. */
const convertSkillToRating = (skill: number): number => 700 + 800 * skill;

const getRating = ({ history, skill }: Player): number =>
  history?.rating ?? (skill === undefined ? INITIAL_RATING : convertSkillToRating(skill));

/** Players of equal rank, such as partners, do not count as opponents. */
function computeEloChange(player: Player, result: Result, outcome: Outcome, players: Player[]): number {
  const scoreDeltas = outcome.results.flatMap(({ seat, rank }) => {
    const opponent = players.find((otherPlayer) => otherPlayer.seat === seat);
    if (!opponent || rank === result.rank) return [];
    const expectedScore = 1 / (1 + 10 ** ((getRating(opponent) - getRating(player)) / 400));
    return [(result.rank < rank ? 1 : 0) - expectedScore];
  });
  return scoreDeltas.reduce((sum, scoreDelta) => sum + (K_FACTOR * scoreDelta) / scoreDeltas.length, 0);
}

/** Returns the rating after a finished match, or undefined if it is not a versus match and has no `skillShown`. */
export function computeNextRating(
  player: Player,
  result: Result,
  outcome: Outcome,
  players: Player[],
): number | undefined {
  const { skillShown } = result;
  if (skillShown === undefined && !outcome.versus) return undefined;
  const isProvisional = (player.history?.played ?? 0) < PROVISIONAL_MATCH_COUNT;
  const convergenceRate = isProvisional ? CONVERGENCE_RATE.provisional : CONVERGENCE_RATE.established;
  const change =
    skillShown === undefined
      ? computeEloChange(player, result, outcome, players)
      : convergenceRate * (convertSkillToRating(skillShown) - getRating(player));
  return Math.max(MIN_RATING, Math.round(getRating(player) + change * (outcome.ratingWeight ?? 1)));
}
