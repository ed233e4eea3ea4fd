// The podium's awards. Every player gets one, and each states a fact about that player's party.
import type { Award } from '@swingcast/sdk/engine';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Party, PartyGuest } from '../../store/party-format.ts';
import { assignPartyAwards, computeStandings, type Standing } from './rules.ts';

export type AwardedStanding = Standing & { award: Award };

export interface AwardContext {
  getGameTitle(gameId: string): Text;
  /** Returns the number of winners that the player predicted from the bench. */
  getPredictionCount(id: string): number;
}

const createAward = (id: string, title: Text, detail: Text): Award => ({ id, title, detail, merit: 0 });

/** Returns the player's rank in each finished round that they played. */
function listFinishes({ rounds }: Party, id: string): { round: number; game: string; rank: number }[] {
  return rounds.flatMap(({ game, places, unfinished }, index) => {
    const rank = places.find(({ guest }) => guest.id === id)?.rank;
    return unfinished || rank === undefined ? [] : [{ round: index + 1, game, rank }];
  });
}

/** Returns how far the player's final rank is above their lowest rank after a round that they played. */
function countRanksClimbed(party: Party, { guest, rank }: Standing): number {
  const ranks = listFinishes(party, guest.id).flatMap(
    ({ round }) => computeStandings(party, round).find((standing) => standing.guest.id === guest.id)?.rank ?? [],
  );
  return Math.max(rank, ...ranks) - rank;
}

/** Returns the awards that the party's results give the player, most notable first. The last always applies. */
function listResultAwards(party: Party, standing: Standing, context: AwardContext): Award[] {
  const { guest, rank: finalRank, points } = standing;
  const finishes = listFinishes(party, guest.id);
  const [bestFinish] = [...finishes].sort((a, b) => a.rank - b.rank);
  const [leader] = computeStandings(party);
  const leaderFinishes = leader && finalRank > 1 ? listFinishes(party, leader.guest.id) : [];
  const upset = finishes.find(({ round, rank }) =>
    leaderFinishes.some((other) => other.round === round && other.rank > rank),
  );
  const climbedCount = countRanksClimbed(party, standing);
  const secondCount = finishes.filter(({ rank }) => rank === 2).length;
  const gameCount = new Set(finishes.map(({ game }) => game)).size;
  const playedCount = party.rounds.filter(({ places }) => places.some((result) => result.guest.id === guest.id)).length;
  const awards: Award[] = [];
  if (upset && leader) {
    const detail = msg('Beat {name} in round {round}', { name: leader.guest.name, round: upset.round });
    awards.push(createAward('giant-slayer', msg('Giant slayer'), detail));
  }
  if (climbedCount > 0) {
    const detail = msg('Climbed {n, plural, one {# place} other {# places}}', { n: climbedCount });
    awards.push(createAward('comeback', msg('Comeback'), detail));
  }
  if (secondCount > 0) {
    const detail = msg('Came second {n, plural, one {once} other {# times}}', { n: secondCount });
    awards.push(createAward('so-close', msg('So close'), detail));
  }
  if (finishes.length > 1 && finishes.every(({ rank }) => rank === bestFinish?.rank)) {
    awards.push(createAward('steady', msg('Rock steady'), msg('The same place in every round')));
  } else if (bestFinish && finishes.length > 1) {
    const title = msg('{game} fan', { game: context.getGameTitle(bestFinish.game) });
    awards.push(
      createAward(`fan ${bestFinish.game}`, title, msg('Did best in round {round}', { round: bestFinish.round })),
    );
  }
  if (gameCount > 1)
    awards.push(createAward('all-rounder', msg('All-rounder'), msg('Played {n} different games', { n: gameCount })));
  if (points > 0) {
    const detail = msg('Collected {n, plural, one {# point} other {# points}}', { n: points });
    awards.push(createAward('collector', msg('Collector'), detail));
  }
  const detail = msg('Played {n, plural, one {# round} other {# rounds}}', { n: playedCount });
  return [...awards, createAward('good-sport', msg('Good sport'), detail)];
}

/** Returns an award for the spectator with the most correct predictions, or none on a tie. */
function getPredictionAwards(standings: Standing[], context: AwardContext): { guest: PartyGuest; award: Award }[] {
  const [best, second] = standings
    .map(({ guest }) => ({ guest, predictionCount: context.getPredictionCount(guest.id) }))
    .sort((a, b) => b.predictionCount - a.predictionCount);
  if (!best || best.predictionCount === (second?.predictionCount ?? 0)) return [];
  const detail = msg('Backed {n, plural, one {# winner} other {# winners}}', { n: best.predictionCount });
  return [{ guest: best.guest, award: createAward('talent-spotter', msg('Talent spotter'), detail) }];
}

/** Returns the final standings, each with an award. Two players share one only if one of them has no other. */
export function assignPodiumAwards(party: Party, context: AwardContext): AwardedStanding[] {
  const standings = computeStandings(party);
  const earnedAwards = [...getPredictionAwards(standings, context), ...assignPartyAwards(party)];
  const assignedIds = new Set<string | undefined>();
  // The lowest-ranked players have the fewest candidates, so they are assigned first.
  const awardedStandings = standings.reverse().flatMap((standing) => {
    const candidates = listResultAwards(party, standing, context);
    const award =
      earnedAwards.find(({ guest }) => guest.id === standing.guest.id)?.award ??
      candidates.find(({ id }) => !assignedIds.has(id)) ??
      candidates[0];
    assignedIds.add(award?.id);
    return award ? [{ ...standing, award }] : [];
  });
  return awardedStandings.reverse();
}
