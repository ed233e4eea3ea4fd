// Party rounds and scoring. Depends only on game IDs, outcomes and caller-defined player IDs.
import { type Award, createRandom, type Game, type Options, type Outcome, rankOf } from '@swingcast/sdk/engine';
import { english } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Party, PartyGuest, Round } from '../../store/party-format.ts';
import type { Clip } from '../../store/result-format.ts';

/** Points for ranks 1 to 4. Tied players each get the points of their shared rank. */
const POINTS_BY_RANK = [5, 3, 2, 1];

export interface Standing {
  guest: PartyGuest;
  rank: number;
  points: number;
}

export const isOver = (party: Party): boolean => party.rounds.length >= party.roundCount;
export const isLastRound = (party: Party): boolean => party.rounds.length === party.roundCount - 1;

const createRoundRandom = (party: Party, purpose: string): ReturnType<typeof createRandom> =>
  createRandom(party.seed).fork(`${purpose} ${party.rounds.length}`);

export const getRoundSeed = (party: Party): number => createRoundRandom(party, 'round').int(2 ** 31);

/** Returns the game's party preset. Each open choice, such as the song, cycles through a seeded shuffle. */
export function getRoundOptions(party: Party, game: Pick<Game, 'meta' | 'options' | 'partyOptions'>): Options {
  const playCount = party.rounds.filter((round) => round.game === game.meta.id).length;
  const selectedEntries = game.options.flatMap((option) => {
    if (option.kind !== 'choice' || !option.open) return [];
    const shuffledChoices = createRandom(party.seed).fork(option.key).shuffle(option.choices);
    return [[option.key, shuffledChoices[playCount % shuffledChoices.length]?.value ?? option.default] as const];
  });
  return { ...Object.fromEntries(selectedEntries), ...game.partyOptions };
}

/** Returns the next round's eligible games: all but the last played, or the unplayed if they fill every round left. */
export function getCandidateGames(party: Party): string[] {
  const playedGames = party.rounds.map((round) => round.game);
  const unplayedGames = party.games.filter((game) => !playedGames.includes(game));
  if (unplayedGames.length > 0 && unplayedGames.length >= party.roundCount - playedGames.length) return unplayedGames;
  return party.games.filter((game) => party.games.length === 1 || game !== playedGames[playedGames.length - 1]);
}

/** Returns the candidate with the most votes. A tie, including no votes, is broken randomly. */
export function selectVotedGame(party: Party, votes: string[]): string {
  const countVotes = (game: string): number => votes.filter((vote) => vote === game).length;
  const candidateGames = getCandidateGames(party);
  const maxVoteCount = Math.max(...candidateGames.map(countVotes));
  return createRoundRandom(party, 'vote').pick(candidateGames.filter((game) => countVotes(game) === maxVoteCount));
}

/** `guests` maps each match seat to the guest who gets its points. Seats not in the map score nothing. */
export function scoreRound(
  party: Party,
  game: string,
  guests: Map<number, PartyGuest>,
  outcome: Outcome,
  bench: string[] = [],
  highlight?: Clip,
): Party {
  const weight = isLastRound(party) ? 2 : 1;
  const places = outcome.results.flatMap(({ seat, rank, awards }) => {
    const guest = guests.get(seat);
    return guest ? [{ guest, rank, points: weight * (POINTS_BY_RANK[rank - 1] ?? 0), awards }] : [];
  });
  return {
    ...party,
    rounds: [...party.rounds, { game, places, ...(bench.length > 0 && { bench }), ...(highlight && { highlight }) }],
  };
}

/** Records an unfinished round with zero points, so that ending a match while leading gains nothing. */
export function skipRound(
  party: Party,
  game: string,
  guests: PartyGuest[],
  unfinished: Round['unfinished'],
  bench: string[] = [],
): Party {
  const places = guests.map((guest) => ({ guest, rank: 0, points: 0, awards: [] }));
  return { ...party, rounds: [...party.rounds, { game, unfinished, places, bench }] };
}

/** False if the last round was ended early, so that a leader cannot win by ending it. */
export const hasChampion = (party: Party): boolean =>
  isOver(party) && party.rounds[party.rounds.length - 1]?.unfinished !== 'ended';

/**
 * Heats rarely divide evenly. A player who was benched into fewer heats than the maximum gets their average points for
 * each missed heat.
 */
export function computeCompensationPoints(party: Party, id: string): number {
  const heats = party.rounds.slice(0, party.roundCount - 1).filter(({ unfinished }) => !unfinished);
  const heatResults = heats.flatMap((round) => round.places);
  const getGuestResults = (guestId: string): Round['places'] => heatResults.filter(({ guest }) => guest.id === guestId);
  const guestResults = getGuestResults(id);
  if (guestResults.length === 0) return 0;
  const maxHeatCount = Math.max(0, ...heatResults.map(({ guest }) => getGuestResults(guest.id).length));
  const benchedHeatCount = heats.filter(({ bench }) => bench?.includes(id)).length;
  const missedHeatCount = Math.min(maxHeatCount - guestResults.length, benchedHeatCount);
  const totalPoints = guestResults.reduce((sum, { points }) => sum + points, 0);
  return Math.round((missedHeatCount * totalPoints) / guestResults.length);
}

/** Ranks all participants after `countedRoundCount` rounds. Compensation is added once all heats are counted. */
export function computeStandings(party: Party, countedRoundCount = party.rounds.length): Standing[] {
  const totals = new Map<string, { guest: PartyGuest; points: number }>();
  party.rounds.forEach((round, index) => {
    for (const { guest, points } of round.places) {
      const countedPoints = index < countedRoundCount ? points : 0;
      totals.set(guest.id, { guest, points: (totals.get(guest.id)?.points ?? 0) + countedPoints });
    }
  });
  const areHeatsOver = countedRoundCount >= party.roundCount - 1;
  const compensatedTotals = [...totals.values()].map(({ guest, points }) => ({
    guest,
    points: points + (areHeatsOver ? computeCompensationPoints(party, guest.id) : 0),
  }));
  const scores = compensatedTotals.map(({ points }) => points);
  return compensatedTotals
    .map((total) => ({ ...total, rank: rankOf(total.points, scores) }))
    .sort((a, b) => a.rank - b.rank || a.guest.seat - b.guest.seat);
}

/** Fallback award with zero merit, used if the games gave the player none. */
function createRoundAward(party: Party, index: number): Award {
  const sharedFields = { detail: msg('Won round {round}', { round: index + 1 }), merit: 0 };
  if (index === 0) return { id: 'fast-starter', title: msg('Fast starter'), ...sharedFields };
  if (index === party.roundCount - 1) return { id: 'big-finish', title: msg('Big finish'), ...sharedFields };
  return { id: 'round-winner', title: msg('Round winner'), ...sharedFields };
}

const getAwardId = ({ id, title }: Award): string => id ?? english(title);

/** Returns each guest's highest-merit award in the party, with no award assigned twice. */
export function assignPartyAwards(party: Party): { guest: PartyGuest; award: Award }[] {
  const earnedAwards = party.rounds
    .flatMap(({ places }, index) => {
      const winners = places.filter(({ rank }) => rank === 1);
      return [
        ...places.flatMap(({ guest, awards }) => awards.map((award) => ({ guest, award }))),
        ...(winners.length === 1 ? winners.map(({ guest }) => ({ guest, award: createRoundAward(party, index) })) : []),
      ];
    })
    .sort((a, b) => b.award.merit - a.award.merit);
  const assignedAwards: typeof earnedAwards = [];
  for (const { guest, award } of earnedAwards) {
    const hasAward = assignedAwards.some((assigned) => assigned.guest.id === guest.id);
    const isAssigned = assignedAwards.some((assigned) => getAwardId(assigned.award) === getAwardId(award));
    if (!hasAward && !isAssigned) assignedAwards.push({ guest, award });
  }
  return assignedAwards;
}
