import { createBotPlayer, type Player } from '@swingcast/sdk/engine';
import type { TvSession } from '../../session/tv-session.ts';

/** Returns the present members as players. A card that has no valid lineup then still shows only their controls. */
export function listPresentPlayers({ members, profiles, characters }: TvSession): Player[] {
  return members.present.map((member) => {
    const { name, avatar } = profiles.getForMember(member);
    const { seat, control } = member;
    return { ...createBotPlayer(seat, 1), name, avatar, character: characters.getForMember(member), control };
  });
}
