// Cards shown instead of the game when this page does not host a room.
import { createButtonItem, type MenuItem, renderIcon, t } from '@swingcast/sdk/menus';
import type { IconName } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderLogo } from '../screens/components/graphics.ts';
import { renderMenu } from '../screens/components/menu.ts';
import type { RoomOwnership } from './room-ownership.ts';

const MOVE_NOTES = {
  idle: msg('Move it here and everyone keeps their seat.'),
  pending: msg('Now choose “Move it” on the other screen.'),
  declined: msg('The other screen said no, or its room is locked.'),
};

export function renderNoRoomCard(ownership: RoomOwnership, hasWakeLock: boolean): TemplateResult | null {
  const { tv } = ownership;
  const { state } = tv.session.link;
  const renderCard = (iconName: IconName, title: Text, note: Text, items: MenuItem[]): TemplateResult =>
    html`<section class="no-room">
      ${renderLogo()}
      <div class="notice-card">
        <div class="emblem">${renderIcon(iconName)}</div>
        <h2>${t(title)}</h2>
        <p class="big">${t(note)}</p>
      </div>
      ${renderMenu(tv, items, 'across')}
    </section>`;

  const reclaimItems = ownership.canReclaim
    ? [createButtonItem('take-back', msg('Take it back for good'), () => ownership.reclaimRoom(), { icon: 'lock' })]
    : [];

  if (state.status === 'outdated') {
    const note = msg('Reload this page. The room and the seats come back.');
    const item = createButtonItem('reload', msg('Reload'), () => location.reload(), { tone: 'primary', icon: 'again' });
    return renderCard('again', msg('Swingcast has been updated'), note, [item]);
  }
  if (state.status === 'room-open' && !ownership.isCastingGame) {
    return renderCard('tv', msg('The game is open on another screen'), MOVE_NOTES[ownership.moveStatus], [
      createButtonItem('move', msg('Move the game here'), () => ownership.requestRoomMove(state.roomId), {
        tone: 'primary',
        icon: 'tv',
        disabled: ownership.moveStatus === 'pending',
      }),
      ...reclaimItems,
      createButtonItem('join', msg('Join as a player'), () => location.assign('/join'), { icon: 'phone' }),
      createButtonItem('separate', msg('Open a separate room'), () => ownership.openSeparateRoom(), { icon: 'people' }),
    ]);
  }
  if (state.status !== 'replaced' && !ownership.isCastingGame) return null;
  const { casting } = tv.platform;
  const note = hasWakeLock
    ? msg('Leave this page showing: it keeps this computer awake.')
    : msg('This page cannot keep the computer awake. If Swingcast runs on it, turn its sleep off.');
  if (casting.isActive) {
    const stopItem = createButtonItem('stop', msg('Stop casting'), () => casting.stop(), { icon: 'close' });
    return renderCard('cast', msg('Playing on the TV'), note, [stopItem]);
  }
  const retryItem = createButtonItem('bring-back', msg('Bring it back'), () => ownership.retryClaim(), {
    icon: 'back',
  });
  return renderCard('cast', msg('The game moved to another screen'), note, [retryItem, ...reclaimItems]);
}
