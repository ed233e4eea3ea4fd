import type { Game, Player } from '@swingcast/sdk/engine';
import { createButtonItem, createHeadingWidget, createNoteWidget, renderIcon } from '@swingcast/sdk/menus';
import { t } from '@swingcast/shared/language';
import { html } from 'lit';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { PartySession } from '../../session/party/party-session.ts';
import { listInstructionLines } from '../announcements.ts';
import { createSitOutItems } from '../bench-items.ts';
import { listPresentPlayers } from '../how-to/card-players.ts';
import { renderHowToCard } from '../how-to/instructions.ts';
import { createSeatOptionItems, formatSeatOptionNote } from '../option-items.ts';
import type { Screen, Ui } from '../screen.ts';
import { createEndPartyItem, formatRoundLabel } from './party-components.ts';

export function createReadyScreen(ui: Ui, party: PartySession, game: Game): Screen {
  const { session } = ui;
  const label = formatRoundLabel(party.party);
  const isWaiting = (member: Member): boolean =>
    member.present && !party.heat.some(({ device }) => device === member.device);

  function getPlayers(): Player[] {
    try {
      const lineup = session.matches.buildLineup(game, party.getGameOptions(game), session.partyBotCount, party.heat);
      return lineup.map(({ player }) => player);
    } catch {
      // Too few members are present.
      return listPresentPlayers(session).slice(0, game.meta.seats[1]);
    }
  }

  return {
    title: game.meta.title,
    renderBody: () =>
      html`${renderHowToCard(game, party.getGameOptions(game), getPlayers())}
        <p class="hint loud fit">
          ${renderIcon('phone')}${renderIcon('check')}${t(msg('{round}. Say Ready on your phone.', { round: label }))}
        </p>`,
    getHeaderWidgets: (member) => [
      createHeadingWidget(game.meta.title),
      createNoteWidget(isWaiting(member) ? msg('You watch this round. Back a winner!') : label),
    ],
    getAnnouncements: () => [
      game.meta.title,
      ...listInstructionLines(game, party.getGameOptions(game), getPlayers()),
      msg('{round}. Say Ready on your phone.', { round: label }),
    ],
    getNextPlayers: () => party.heat,
    getMemberItems(member) {
      if (isWaiting(member)) return createSitOutItems(session, member);
      const selected = party.isReady(member);
      const note = selected ? msg('Waiting for the others') : undefined;
      const style = { tone: 'primary', icon: 'check', selected, note } as const;
      const readyItem = createButtonItem('ready', msg('Ready'), () => party.markReady(member), style);
      return [readyItem, ...createSeatOptionItems(session, member, game), ...createSitOutItems(session, member)];
    },
    getItems: () => [
      createButtonItem('begin', msg('Begin without waiting'), () => party.beginRound(), {
        icon: 'play',
        disabled: party.heat.length === 0,
      }),
      createEndPartyItem(ui),
    ],
    getMemberNote(member) {
      if (!party.heat.includes(member)) return undefined;
      if (party.isReady(member)) return msg('Ready!');
      return formatSeatOptionNote(createSeatOptionItems(session, member, game), game);
    },
    hasResponded: (member) => party.isReady(member),
    onBack: () => createEndPartyItem(ui).run(),
  };
}
