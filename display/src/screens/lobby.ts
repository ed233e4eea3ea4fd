import { type ButtonItem, createButtonItem, createHeadingWidget, createNoteWidget, t } from '@swingcast/sdk/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderApprovalPrompt } from './approval-prompt.ts';
import { createVariantItems } from './character-editor.ts';
import { type GameTileInfo, renderGameTile, renderTileGrid } from './components/game-card.ts';
import { renderLogo } from './components/graphics.ts';
import { renderJoinCard, renderJoinHelp } from './components/join-card.ts';
import { createLibraryItems } from './components/library-items.ts';
import { createRouteItem, renderMenu } from './components/menu.ts';
import { renderSeatStrip } from './components/seat-strip.ts';
import { createSoundPromptWidgets, renderSoundPrompt } from './components/sound-prompt.ts';
import { formatRivalry, listProgressTiles } from './history/lobby-extras.ts';
import { PARTY_TILE } from './party/party-tile.ts';
import type { Route, Screen, Ui } from './screen.ts';

type Tile = { tileInfo: GameTileInfo; item: ButtonItem };

export function createLobbyScreen(ui: Ui): Screen {
  const { session } = ui;
  const { members, gameRegistry } = session;

  const createTile = (id: string, tileInfo: GameTileInfo, route: Route): Tile => ({
    tileInfo,
    item: createButtonItem(id, tileInfo.title, () => ui.navigate(route), { icon: tileInfo.icon, tone: 'primary' }),
  });
  const getTiles = (): Tile[] => [
    ...gameRegistry.games.map((listing) =>
      createTile(`game ${listing.meta.id}`, listing.meta, { to: 'game', listing }),
    ),
    createTile('party', PARTY_TILE, { to: 'party-setup' }),
    ...listProgressTiles(session).map(({ id, tileInfo, route }) => createTile(id, tileInfo, route)),
  ];

  const getToolbarItems = (): ButtonItem[] => [
    ...createLibraryItems(ui, gameRegistry.games).map((item): ButtonItem => ({ ...item, tone: 'quiet' })),
    createRouteItem(ui, msg('Leaderboards'), { to: 'leaderboards' }, { icon: 'trophy', tone: 'quiet' }),
    createRouteItem(ui, msg('History'), { to: 'history' }, { icon: 'clock', tone: 'quiet' }),
    createRouteItem(ui, msg('Cast to TV'), { to: 'cast' }, { icon: 'cast', tone: 'quiet', tvOnly: true }),
    createRouteItem(ui, msg('Settings'), { to: 'settings' }, { icon: 'settings', tone: 'quiet' }),
  ];

  function renderRivalry(): TemplateResult | typeof nothing {
    const rivalry = formatRivalry(session);
    return rivalry ? html`<p class="rivalry fit">${t(rivalry)}</p>` : nothing;
  }

  return {
    title: msg('Pick a game'),
    layout: 'full',
    renderBody: () =>
      html`<section class="lobby">
        <div class="lobby-join">${renderLogo()}${renderJoinCard(session)}</div>
        <div class="lobby-games">
          <div class="lobby-prompt">
            ${renderApprovalPrompt(ui) ?? renderJoinHelp(session, session.isJoinHelpDue)}${renderSoundPrompt(ui) ?? renderRivalry()}
          </div>
          ${renderTileGrid(getTiles().map(({ tileInfo, item }) => renderGameTile(ui, tileInfo, item)))}
          ${renderMenu(ui, getToolbarItems(), 'across')}
        </div>
        ${renderSeatStrip(ui, 'large')}
      </section>`,
    getItems: () => [...getTiles().map(({ item }) => item), ...getToolbarItems()],
    getMemberItems: (member) => createVariantItems(ui, member),
    getHeaderWidgets(member) {
      const { menuHolder } = members;
      if (!menuHolder || menuHolder === member)
        return [createHeadingWidget(msg('Pick a game')), ...createSoundPromptWidgets(ui)];
      const note = msg('{name} picks the game. Watch the TV.', {
        name: session.profiles.getForMember(menuHolder).name,
      });
      return [{ type: 'text', id: 'in', text: msg('You’re in!'), size: 'hero' }, createNoteWidget(note)];
    },
  };
}
