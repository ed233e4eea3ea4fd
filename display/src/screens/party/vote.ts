import type { Listing } from '@swingcast/sdk/engine';
import { createButtonItem, createHeadingWidget, createNoteWidget } from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import type { PartySession } from '../../session/party/party-session.ts';
import { renderCharacterPortrait } from '../components/character.ts';
import { renderGameTile, renderTileGrid } from '../components/game-card.ts';
import { renderMenu } from '../components/menu.ts';
import { renderSeatStrip } from '../components/seat-strip.ts';
import type { Screen, Ui } from '../screen.ts';
import { createEndPartyItem, formatRoundLabel } from './party-components.ts';

export function createVoteScreen(ui: Ui, party: PartySession, listings: Listing[]): Screen {
  const { members, characters } = ui.session;
  const title = listings.length > 1 ? msg('Vote for the next game') : msg('One game left to play');
  const label = formatRoundLabel(party.party);

  function renderTile(listing: Listing): TemplateResult {
    const { id, title: gameTitle } = listing.meta;
    const voters = members.bySeat.filter((member) => party.getVote(member) === id);
    const avatars = voters.map((member) => renderCharacterPortrait(characters.getForMember(member)));
    const item = createButtonItem(`game ${id}`, gameTitle, () => party.selectGame(listing));
    return renderGameTile(ui, listing.meta, item, html`<span class="ballots">${avatars}</span>`);
  }

  return {
    title,
    layout: 'full',
    renderBody: () =>
      html`<section class="vote">
        <p class="eyebrow">${t(label)}</p>
        <h1 class="fit">${t(title)}<span class="timer">${party.remainingSeconds}</span></h1>
        ${renderTileGrid(listings.map(renderTile))}${renderMenu(ui, [createEndPartyItem(ui)], 'across')}${renderSeatStrip(ui, 'small')}
      </section>`,
    getHeaderWidgets: () => [createHeadingWidget(title), createNoteWidget(label)],
    getMemberItems: (member) =>
      listings.map(({ meta }) =>
        createButtonItem(`vote ${meta.id}`, meta.title, () => party.recordVote(member, meta.id), {
          icon: meta.icon,
          selected: party.getVote(member) === meta.id,
        }),
      ),
    getItems: () => [createEndPartyItem(ui)],
    getMemberNote: (member) => (party.getVote(member) ? msg('Voted') : undefined),
    hasResponded: (member) => party.getVote(member) !== undefined,
    onBack: () => createEndPartyItem(ui).run(),
  };
}
