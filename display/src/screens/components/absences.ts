import { renderIcon, t } from '@swingcast/sdk/menus';
import { getCharacter } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { MatchSession } from '../../session/match/match-session.ts';
import type { TvSession } from '../../session/tv-session.ts';
import { getCharacterStyle, renderCharacterPortrait } from './character.ts';

const renderChip = (character: Character, text: Text): TemplateResult =>
  html`<p .style=${getCharacterStyle(character)}>
    ${renderCharacterPortrait(character)}<span class="fit">${t(text)}</span>
  </p>`;

/** Renders a chip for each player who is away or substituted, and for members queued for the next match. */
export function renderAbsences({ bench, profiles, characters }: TvSession, match: MatchSession): TemplateResult {
  const playerChips = match.slots.flatMap(({ seat, presence, starterId, holderId }) => {
    const player = match.getPlayerAtSeat(seat);
    if (!player) return [];
    const { name } = profiles.find(holderId) ?? player;
    const holder = match.getMemberAtSeat(seat);
    const character = holder ? characters.getForMember(holder) : getCharacter(player);
    if (presence === 'away') return renderChip(character, msg('{name} is away', { name }));
    if (presence === 'bot') return renderChip(character, msg('A bot plays for {name}', { name }));
    if (holderId === starterId) return [];
    return renderChip(character, msg('{substitute} plays for {name}', { substitute: name, name: player.name }));
  });
  const spectators = bench.queue.filter((member) => match.getSeat(member) === undefined);
  const [nextMember] = spectators;
  const avatars = spectators.map((member) => renderCharacterPortrait(characters.getForMember(member)));
  function renderSpectatorChip(member: Member): TemplateResult {
    const { name } = profiles.getForMember(member);
    return renderChip(characters.getForMember(member), msg('{name} plays next', { name }));
  }
  // The names of a full bench would not fit, so only avatars are shown.
  const benchChip =
    nextMember &&
    html`<p .style=${getCharacterStyle(characters.getForMember(nextMember))}>${renderIcon('bench')}${avatars}</p>`;
  const spectatorChips = bench.isInUse ? benchChip : spectators.map(renderSpectatorChip);
  return html`<div class="absences" role="status">${playerChips}${spectatorChips}</div>`;
}
