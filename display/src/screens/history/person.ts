// The name and look of someone in a finished match, who may no longer be in the room.
import { t } from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import { msg } from '../../messages.ts';
import type { TvSession } from '../../session/tv-session.ts';
import type { PartyGuest } from '../../store/party-format.ts';
import type { AttributedResult } from '../../store/report-format.ts';
import type { MatchPlayer } from '../../store/result-format.ts';
import type { Profile } from '../../store/store-format.ts';

export interface Person {
  name: string;
  character: Character;
}

export const getProfilePerson = ({ characters }: TvSession, profile: Profile): Person => ({
  name: profile.name,
  character: characters.getForProfile(profile),
});

function findPerson(session: TvSession, profileId: string | null): Person | undefined {
  const profile = session.profiles.find(profileId ?? '');
  return profile && getProfilePerson(session, profile);
}

export const getResultPerson = (session: TvSession, { holderId, player }: AttributedResult): Person =>
  findPerson(session, holderId) ?? { name: player.name, character: getCharacter(player) };

export const getGuestPerson = (session: TvSession, guest: PartyGuest): Person =>
  findPerson(session, guest.id) ?? { name: guest.name, character: getCharacter(guest) };

export const getMatchPerson = (session: TvSession, { id, seat, bot }: MatchPlayer): Person =>
  bot ?? findPerson(session, id) ?? { name: t(msg('Former player')), character: getCharacter({ seat, avatar: 0 }) };
