// Labels and menu items that several party screens share.
import type { ButtonItem } from '@swingcast/sdk/menus';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { isLastRound } from '../../session/party/rules.ts';
import type { Party } from '../../store/party-format.ts';
import type { Ui } from '../screen.ts';
import { createConfirmationItem } from '../screen-items.ts';

export function createEndPartyItem(ui: Ui): ButtonItem {
  const prompt = {
    title: msg('End the party?'),
    detail: msg('Nobody wins a party that is ended early.'),
    cancelLabel: msg('Keep playing'),
    confirmLabel: msg('End it'),
    onConfirm: () => ui.session.endParty(),
  };
  return createConfirmationItem(ui, 'end-party', msg('End the party'), prompt, { icon: 'close', tone: 'quiet' });
}

export const formatPoints = (n: number): Text => msg('{n, plural, one {# point} other {# points}}', { n });

/** Returns the label of the next round. */
export function formatRoundLabel(party: Party): Text {
  if (!isLastRound(party))
    return msg('Round {round} of {count}', { round: party.rounds.length + 1, count: party.roundCount });
  const hasHeats = party.rounds.some(({ bench }) => bench?.length);
  return hasHeats ? msg('The final: the top four, for double points') : msg('Last round: double points');
}
