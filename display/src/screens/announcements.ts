// The lines that the announcer speaks for a game's card and during a match.
import { type Game, isTurnBased, type Options, type Player } from '@swingcast/sdk/engine';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { MatchSession } from '../session/match/match-session.ts';
import type { TvSession } from '../session/tv-session.ts';
import { groupPlayersByInstruction } from './how-to/instructions.ts';

/** Returns the instruction for each control mode that `players` use. */
export function listInstructionLines(game: Game, options: Options, players: Player[]): Text[] {
  const howTo = game.howTo?.(options, players);
  if (!howTo) return (game.meta.controls ?? []).map(({ text }) => text);
  return groupPlayersByInstruction(howTo, players).map(({ instruction }) => instruction.line);
}

/** Calls the turn in a turn-based match of several players. A bot's turn is not called. */
function listTurnLines({ profiles, matches }: TvSession, match: MatchSession): Text[] {
  const { game, setup } = match.match;
  if (setup.players.length < 2 || !isTurnBased(game, setup.options)) return [];
  const members = setup.players.flatMap(({ seat }) => match.getMemberAtSeat(seat) ?? []);
  const [member, otherMember] = members.filter((candidate) => match.isMemberRequired(candidate));
  if (!member || otherMember) return [];
  const { name } = profiles.getForMember(member);
  const isNewHolder = matches.sharedPhones?.newHolders.includes(member);
  return [msg('{name}, your turn!', { name }), ...(isNewHolder ? [msg('Pass the phone to {name}', { name })] : [])];
}

export function listMatchLines(session: TvSession, match: MatchSession): Text[] {
  if (match.isOver || match.isInterrupted) return [];
  const { game, setup } = match.match;
  const promptedPlayers = session.overlays.prompts.flatMap(({ players }) => players);
  const promptLines =
    promptedPlayers.length > 0 && match.runGuarded(() => listInstructionLines(game, setup.options, promptedPlayers));
  return [...listTurnLines(session, match), ...(promptLines || [])];
}
