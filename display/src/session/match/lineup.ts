import {
  assignSeats,
  BOT_SKILLS,
  createBotPlayer,
  type Game,
  type Options,
  type OptionSpec,
  type Player,
  resolveNearestSeatOptions,
  resolvePlayerCount,
} from '@swingcast/sdk/engine';
import { ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import type { Member } from '../../room/members.ts';
import type { PartyGuest } from '../../store/party-format.ts';
import { countMatchesPlayed, INITIAL_RATING } from '../../store/records.ts';
import { type BotSettings, getBotId } from '../../store/room-format.ts';
import type { SessionContext } from '../context.ts';

/** A player with its profile ID or bot ID. */
export interface Entrant {
  id: string;
  player: Player;
}

export interface LineupRequest {
  game: Game;
  options: Options;
  /** Overrides the bench's selection of players. */
  members?: Member[];
  bots: BotSettings;
  /** The game's seat option spec, narrowed by `options`. */
  seatSpec?: OptionSpec;
  /** Bots from a party's earlier rounds, which are reused before new ones are created. */
  knownBots?: PartyGuest[];
}

/** False if the game has only one match size for `humanCount`, as in a match against a rival. */
export function isBotCountRelevant(game: Game, options: Options, humanCount: number): boolean {
  const matchSizes = new Set<number>();
  for (let requestedCount = humanCount; requestedCount <= game.meta.seats[1]; requestedCount += 1) {
    try {
      matchSizes.add(resolvePlayerCount(game, options, requestedCount));
    } catch {
      // The game does not support `requestedCount` players.
    }
  }
  return humanCount === 0 || matchSizes.size > 1;
}

/** False if there is no bot, or the game assigns each bot's skill itself. */
export function isBotSkillRelevant(game: Game, options: Options, players: Player[]): boolean {
  const getEffectiveSkills = (skill: number): string => {
    const requestedPlayers = players.map((player) => (player.control === 'bot' ? { ...player, skill } : player));
    return (game.castBots?.(options, requestedPlayers) ?? requestedPlayers).map((player) => player.skill).join();
  };
  return getEffectiveSkills(BOT_SKILLS.easy) !== getEffectiveSkills(BOT_SKILLS.hard);
}

function createMemberEntrant(
  { profiles, characters }: SessionContext,
  member: Member,
  { game, seatSpec }: LineupRequest,
): Entrant {
  const profile = profiles.getForMember(member);
  const { name, avatar, inputOffsetMs, swingStyle } = profile;
  const { id } = game.meta;
  const { rating = INITIAL_RATING, earned = [] } = profile.progress[id] ?? {};
  const history = { played: countMatchesPlayed(profile, id), rating, earned };
  const options = resolveNearestSeatOptions(game.seatOptions, seatSpec ?? [], profile.seatOptions[id]);
  const { seat, control } = member;
  const character = characters.getForMember(member);
  return {
    id: profile.id,
    player: { seat, name, avatar, character, control, options, inputOffsetMs, swingStyle, history },
  };
}

function createBotEntrants(seats: number[], botCount: number, request: LineupRequest, options?: Options): Entrant[] {
  const { bots, knownBots = [] } = request;
  const returningBots = knownBots.slice(0, botCount);
  const freeSeats = seats.filter((seat) => !returningBots.some((bot) => bot.seat === seat));
  const entrants = returningBots.map(({ id, seat: previousSeat, name, avatar, character }) => {
    const seat = seats.includes(previousSeat) ? previousSeat : (freeSeats.shift() ?? previousSeat);
    return {
      id,
      player: { ...createBotPlayer(seat, bots.skill, options), name, avatar, ...(character && { character }) },
    };
  });
  for (const seat of freeSeats.slice(0, botCount - entrants.length)) {
    const candidateNumbers = [seat, ...Array.from({ length: ROOM_SEAT_COUNT }, (_, botNumber) => botNumber)];
    const botNumber = candidateNumbers.find((number) => !entrants.some(({ id }) => id === getBotId(number))) ?? seat;
    entrants.push({ id: getBotId(botNumber), player: { ...createBotPlayer(botNumber, bots.skill, options), seat } });
  }
  return entrants;
}

/** Returns the next members plus the requested or required bots. Throws if the game rejects that player count. */
export function buildLineup(context: SessionContext, request: LineupRequest): Entrant[] {
  const { members } = context.room;
  const { game, options, bots } = request;
  const playingMembers = request.members ?? context.bench.selectPlayers(game, options);
  const humanEntrants = playingMembers.map((member) => createMemberEntrant(context, member, request));
  const botCount = isBotCountRelevant(game, options, humanEntrants.length) ? bots.count : 0;
  const totalCount = resolvePlayerCount(game, options, Math.min(game.meta.seats[1], humanEntrants.length + botCount));
  // A bot takes a non-playing member's seat only if no seat is free.
  const allSeats = [...members.getFreeSeats(), ...members.bySeat.map(({ seat }) => seat)];
  const seats = allSeats.filter((seat) => !humanEntrants.some(({ player }) => player.seat === seat));
  const botOptions = humanEntrants[0]?.player.options;
  const botEntrants = createBotEntrants(seats, totalCount - humanEntrants.length, request, botOptions);
  return assignSeats(game, [...humanEntrants, ...botEntrants]);
}
