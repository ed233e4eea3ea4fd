import type { ButtonItem } from '@swingcast/sdk/menus';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import type { Ui } from '../screen.ts';
import { createConfirmationItem } from '../screen-items.ts';

/** Shown on the member's phone. */
export function createLeaveItem(ui: Ui, member: Member): ButtonItem {
  const { session } = ui;
  const prompt = {
    title: msg('Leave the room?'),
    detail: session.match ? msg('A bot will finish your match.') : msg('Your records stay on this TV.'),
    cancelLabel: msg('No, stay'),
    confirmLabel: msg('Yes, leave'),
    onConfirm: () => session.membership.remove(member, 'left'),
  };
  const style = { icon: 'leave', tone: 'danger' } as const;
  return createConfirmationItem(ui.getPhoneMenu(member), 'leave', msg('Leave the room'), prompt, style);
}
