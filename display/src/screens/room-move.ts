// Prompts for moving a room between screens.
import { createButtonItem, type MenuItem, t } from '@swingcast/sdk/menus';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderMenu } from './components/menu.ts';
import { renderNoticeCard } from './components/notice-card.ts';
import type { Screen, Ui } from './screen.ts';

/** Granting is `tvOnly`: only the hosting screen can approve a move. */
const createResponseItems = ({ session: { moveRequests } }: Ui): MenuItem[] => [
  createButtonItem('keep', msg('Keep it here'), () => moveRequests.decline(), { icon: 'close' }),
  createButtonItem('move', msg('Move it'), () => moveRequests.grant(), { icon: 'check', tvOnly: true }),
];

/** Any client on the network can request a move, so during a match the prompt is a non-blocking bar. */
export function renderMoveRequestBar(ui: Ui): TemplateResult | typeof nothing {
  if (!ui.session.moveRequests.pending) return nothing;
  return html`<div class="move-bar" role="status">
    <p>${t(msg('Another screen is asking for the game.'))}</p>
    ${renderMenu(ui, createResponseItems(ui), 'across')}
  </div>`;
}

export function createMoveRequestScreen(ui: Ui): Screen {
  return {
    title: msg('Move the game to another screen?'),
    renderBody: () =>
      renderNoticeCard(
        'tv',
        msg('Another screen is asking for this room.'),
        msg(
          'Everyone keeps their seat. The match and the profiles go along. Songs that you added stay here, so finish a match on one first.',
        ),
      ),
    getItems: () => createResponseItems(ui),
    onBack: () => ui.session.moveRequests.decline(),
  };
}

export function createStaleRoomScreen({ session }: Ui): Screen {
  const discardStaleRoom = (): Promise<void> => session.resolveStaleRoom('discard');
  return {
    title: msg('The room is back'),
    renderBody: () =>
      renderNoticeCard(
        'tv',
        msg('Play went on at the other screen, and may have finished there.'),
        msg(
          'This screen has only an old copy, from the moment that it moved. Scores made since then are on the other screen.',
        ),
      ),
    getItems: () => [
      createButtonItem('discard', msg('Pick a new game'), discardStaleRoom, { tone: 'primary', icon: 'check' }),
      createButtonItem('play-on', msg('Use the old copy'), () => session.resolveStaleRoom('resume'), { icon: 'again' }),
    ],
    onBack: discardStaleRoom,
  };
}
