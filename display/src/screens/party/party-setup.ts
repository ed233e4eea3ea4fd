import { createBackItem, createButtonItem } from '@swingcast/sdk/menus';
import { msg } from '../../messages.ts';
import { MIN_PARTY_SIZE, PARTY_OPTIONS } from '../../session/party/plan.ts';
import { type GameTileInfo, renderGameCard } from '../components/game-card.ts';
import { createBotCountItem, createBotSkillItem, createOptionItems } from '../option-items.ts';
import type { Screen, Ui } from '../screen.ts';
import { PARTY_TILE } from './party-tile.ts';

const HEATS_PARTY_TILE: GameTileInfo = {
  ...PARTY_TILE,
  controls: [
    ...PARTY_TILE.controls.slice(0, -1),
    { icon: 'trophy', text: msg('Everyone plays heats, and the top four the final') },
  ],
};

export function createPartySetupScreen(ui: Ui): Screen {
  const { session } = ui;
  const getPresentCount = (): number => session.members.present.length;
  async function startParty(): Promise<void> {
    const launchParty = await session.prepareParty();
    ui.navigateHome();
    launchParty();
  }
  return {
    title: msg('Party'),
    renderBody: () => renderGameCard(session.bench.isInUse ? HEATS_PARTY_TILE : PARTY_TILE),
    getItems: () => [
      createButtonItem('start', msg('Start'), startParty, {
        tone: 'primary',
        icon: 'play',
        disabled: getPresentCount() === 0,
        note: getPresentCount() === 0 ? msg('A party needs a phone: scan the code') : undefined,
      }),
      ...createOptionItems(session, 'party', PARTY_OPTIONS, 'setup'),
      ...(session.bench.isInUse
        ? []
        : [createBotCountItem(session, getPresentCount() === 0 ? 0 : Math.max(0, MIN_PARTY_SIZE - getPresentCount()))]),
      ...(session.partyBotCount > 0 && !session.bench.isInUse ? [createBotSkillItem(session)] : []),
      createBackItem(ui),
    ],
  };
}
