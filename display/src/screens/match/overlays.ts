// Match overlays for spectators and shared phones.
import { renderIcon, t } from '@swingcast/sdk/menus';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { Cheer } from '../../session/match/spectators.ts';
import type { TvSession } from '../../session/tv-session.ts';
import { getCharacterStyle, renderCharacterPortrait } from '../components/character.ts';

export function renderCheers({ characters }: TvSession, activeCheers: Cheer[]): TemplateResult {
  const renderCheer = ({ sender, kind }: Cheer): TemplateResult =>
    html`<span
      class="cheer ${sender.seat % 2 === 0 ? 'left' : 'right'}"
      .style=${getCharacterStyle(characters.getForMember(sender))}
      >${renderIcon(kind)}${renderCharacterPortrait(characters.getForMember(sender), 'happy')}</span
    >`;
  return html`<div aria-hidden="true">${repeat(activeCheers, (cheer) => cheer, renderCheer)}</div>`;
}

/** Shows which member each shared phone must be passed to. */
export function renderPassPhoneNotices({ profiles, characters }: TvSession, holders: Member[]): TemplateResult {
  return html`<div class="pass-notes" role="status">
    ${holders.map((member) => {
      const { name } = profiles.getForMember(member);
      const character = characters.getForMember(member);
      return html`<p .style=${getCharacterStyle(character)}>
        ${renderCharacterPortrait(character)}${t(msg('Pass the phone to {name}', { name }))}
      </p>`;
    })}
  </div>`;
}
