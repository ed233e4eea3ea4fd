import { AVATAR_COUNT } from '@swingcast/shared/character';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Game, Lags, Player, Setup } from './game.ts';
import { type Options, resolveOptions, resolvePersonOptions } from './options.ts';

/** The lags of a TV with zero latency. */
export const NO_LAGS: Lags = { screenLagMs: 0, audioLagMs: 0 };

/** The skill value of each bot difficulty in the menus. */
export const BOT_SKILLS = { easy: 0.25, normal: 0.6, hard: 0.9 } as const;

const BOT_NAMES = ['Bolt', 'Pixel', 'Gizmo', 'Sprocket', 'Widget', 'Chip', 'Rivet', 'Dynamo'];

/** Creates the bot player for `seat`. `skill` ranges from 0 to 1. */
export function createBotPlayer(seat: number, skill: number, options: Options = {}): Player {
  const name = BOT_NAMES[seat] ?? 'Bot';
  const avatar = (seat * 2 + (seat < SEAT_COUNT ? 1 : 0)) % AVATAR_COUNT;
  return { seat, name, avatar, control: 'bot', options, inputOffsetMs: 0, skill };
}

/** Returns `players` plus bots in the lowest free seats, `playerCount` in total, sorted by seat. */
export function fillWithBots(players: Player[], playerCount: number, skill: number, options: Options = {}): Player[] {
  const allPlayers = [...players];
  for (let seat = 0; seat < SEAT_COUNT && allPlayers.length < playerCount; seat += 1) {
    if (!allPlayers.some((player) => player.seat === seat)) allPlayers.push(createBotPlayer(seat, skill, options));
  }
  return allPlayers.sort((a, b) => a.seat - b.seat);
}

/** Moves each player whose seat the game does not support to the lowest free seat, and sorts by seat. */
export function assignSeats<T extends { player: Player }>({ meta }: Pick<Game, 'meta'>, entrants: T[]): T[] {
  const takenSeats = entrants.map(({ player }) => player.seat);
  const freeSeats = Array.from({ length: SEAT_COUNT }, (_, seat) => seat).filter((seat) => !takenSeats.includes(seat));
  const getValidSeat = ({ seat }: Player): number =>
    meta.eightSeats || seat < SEAT_COUNT ? seat : (freeSeats.shift() ?? seat);
  return entrants
    .map((entrant) => ({ ...entrant, player: { ...entrant.player, seat: getValidSeat(entrant.player) } }))
    .sort((a, b) => a.player.seat - b.player.seat);
}

export function isTurnBased({ turnOptions }: Game, options: Options): boolean {
  return turnOptions !== undefined && Object.entries(turnOptions).every(([key, value]) => options[key] === value);
}

/** Returns the player count, including bots, for `requestedCount`. Throws a user-facing error if unsupported. */
export function resolvePlayerCount(game: Game, options: Options, requestedCount: number): number {
  const { title, seats } = game.meta;
  const [min, max] = seats;
  if (requestedCount > max)
    throw new TextError(msg('{title} takes at most {max, plural, one {# player} other {# players}}', { title, max }));
  return Math.max(min, game.playersFor?.(options, requestedCount) ?? requestedCount);
}

export interface SetupRequest {
  players: Player[];
  options?: Options;
  lags?: Lags;
  /** The skill and seat options of any bots added to reach the game's player count. */
  botSkill?: number;
  botOptions?: Options;
}

/** Fills in defaults and bots, and loads the game's content. */
export async function prepareSetup<Content>(game: Game<Content>, request: SetupRequest): Promise<Setup<Content>> {
  const options = resolveOptions(game.options, request.options);
  const playerCount = resolvePlayerCount(game, options, request.players.length);
  const botSkill = request.botSkill ?? BOT_SKILLS.normal;
  const allPlayers = fillWithBots(request.players, playerCount, botSkill, request.botOptions);
  const players = (game.castBots?.(options, allPlayers) ?? allPlayers).map((player) => ({
    ...player,
    options: (player.history ? resolvePersonOptions : resolveOptions)(game.seatOptions, player.options),
  }));
  const seatOptions = players.map((player) => player.options);
  // A game with no `load` declares its content as null.
  const content = game.load ? await game.load(options, seatOptions) : (null as Content);
  return { options, players, lags: request.lags ?? NO_LAGS, content };
}
