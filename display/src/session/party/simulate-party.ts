import {
  assignSeats,
  createBotPlayer,
  createRandom,
  type Game,
  MAX_SIMULATION_MS,
  type Options,
  type Replay,
  TICK_MS,
} from '@swingcast/sdk/engine';
import type { SimulationRequest } from '@swingcast/sdk/engine/simulate-match';
import type { Party, PartyGuest, PartyReplay } from '../../store/party-format.ts';
import { sortByHeatPriority } from './heats.ts';
import { createParty } from './plan.ts';
import { getCandidateGames, getRoundOptions, getRoundSeed, isOver, scoreRound, selectVotedGame } from './rules.ts';

export interface PartySimulationOptions {
  seed: number;
  playerCount: number;
  skill: number;
  minutes: string;
  /** Returns a seat's options. Each game uses the keys that it defines. */
  getSeatOptions: (seat: number) => Options;
}

/** A game's declarations, and a function that plays it in this process or in a sandbox. */
export interface SimulatedGame extends Pick<Game, 'meta' | 'options' | 'partyOptions'> {
  simulateMatch(request: SimulationRequest): Promise<Replay>;
}

const getGuestId = (seat: number): string => `seat ${seat}`;

/** Scores the next finished round of a bot party. Without `heats`, match seats equal room seats. */
function scoreReplay(party: Party, { game, setup, outcome }: Replay, heats: PartyReplay['heats']): Party {
  if (!outcome) return party;
  const heat = heats?.[party.rounds.length];
  const guests = setup.players.map(({ seat: matchSeat, name, avatar }, index): [number, PartyGuest] => {
    const seat = heat?.playing[index] ?? matchSeat;
    return [matchSeat, { id: getGuestId(seat), seat, name, avatar }];
  });
  return scoreRound(party, game, new Map(guests), outcome, heat?.bench.map(getGuestId));
}

/** Computes a party's rounds and points from its replays. */
export function scoreReplays({ seed, roundCount, rounds, heats }: PartyReplay): Party {
  const initialParty: Party = { seed, roundCount, games: [], rounds: [] };
  return rounds.reduce((party, round) => scoreReplay(party, round, heats), initialParty);
}

/** Simulates a full party in which bots vote and play. */
export async function simulateParty(games: SimulatedGame[], request: PartySimulationOptions): Promise<PartyReplay> {
  const { seed, playerCount, skill, minutes, getSeatOptions } = request;
  const bots = Array.from({ length: playerCount }, (_, seat) => createBotPlayer(seat, skill, getSeatOptions(seat)));
  const guestIds = bots.map(({ seat }) => getGuestId(seat));
  const voteRandom = createRandom(seed).fork('votes');
  const rounds: Replay[] = [];
  const heats: NonNullable<PartyReplay['heats']> = [];
  const gameIds = games.map((game) => game.meta.id);
  let party = createParty(seed, gameIds, minutes, bots.length);
  let remainingMs = MAX_SIMULATION_MS;
  while (!isOver(party) && remainingMs >= 1) {
    const candidateGames = getCandidateGames(party);
    const ballots = bots.map(() => voteRandom.pick(candidateGames));
    const game = games[gameIds.indexOf(selectVotedGame(party, ballots))];
    if (!game) break;
    const selectedIds = sortByHeatPriority(party, guestIds).slice(0, game.meta.seats[1]);
    const playingBots = bots.filter(({ seat }) => selectedIds.includes(getGuestId(seat)));
    const unseatedEntrants = playingBots.map((player) => ({ roomSeat: player.seat, player }));
    const entrants = assignSeats(game, unseatedEntrants);
    const players = entrants.map(({ player }) => player);
    const setup = { players, options: getRoundOptions(party, game), botSkill: skill };
    const replay = await game.simulateMatch({ setup, seed: getRoundSeed(party), limitMs: remainingMs });
    remainingMs -= replay.ticks * TICK_MS;
    rounds.push(replay);
    const bench = bots.filter((bot) => !playingBots.includes(bot)).map(({ seat }) => seat);
    const getRoomSeat = (seat: number): number => entrants.find(({ player }) => player.seat === seat)?.roomSeat ?? seat;
    heats.push({ playing: replay.setup.players.map(({ seat }) => getRoomSeat(seat)), bench });
    party = scoreReplay(party, replay, heats);
  }
  const hadBench = heats.some(({ bench }) => bench.length > 0);
  const { roundCount } = party;
  return { format: 'swingcast-party', version: 1, seed, roundCount, rounds, ...(hadBench && { heats }) };
}
