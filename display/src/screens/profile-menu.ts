// Menus that a player opens on their phone. They are not shown on the TV.
import { createButtonItem, createStepperItem, type MenuItem } from '@swingcast/sdk/menus';
import { STANDARD_STYLE } from '@swingcast/sdk/swing-style/swing-style';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import { createSitOutItem } from './bench-items.ts';
import { createCharacterItem } from './character-editor.ts';
import { createLeaveItem } from './components/leave-item.ts';
import { createSendFileItems } from './file-offer.ts';
import { LEND_ITEM_ID } from './phone-menus.ts';
import { createRecordsScreen } from './history/records.ts';
import type { Screen, Ui } from './screen.ts';
import { createConfirmationItem, createScreenItem } from './screen-items.ts';
import { createInputOffsetItem } from './settings/calibration.ts';
import { createLendPhoneScreen, createSharePhoneScreen } from './sharing.ts';

function createSwingItems(ui: Ui, member: Member): MenuItem[] {
  const { profiles } = ui.session;
  const { id, swingStyle } = profiles.getForMember(member);
  const isLeftHanded = swingStyle.hand === 'left';
  const toggleHand = (): void =>
    profiles.updatePreferences(id, { swingStyle: { ...swingStyle, hand: isLeftHanded ? 'right' : 'left' } });
  const resetPrompt = {
    title: msg('Forget your warm-up?'),
    detail: msg('Your swings will be judged as a new player’s are.'),
    cancelLabel: msg('No, keep it'),
    confirmLabel: msg('Yes, forget it'),
    onConfirm: () => profiles.updatePreferences(id, { swingStyle: STANDARD_STYLE }),
  };
  const handName = isLeftHanded ? msg('Left // hand') : msg('Right // hand');
  const resetItem = createConfirmationItem(ui.getPhoneMenu(member), 'forget', msg('Forget my warm-up'), resetPrompt, {
    icon: 'swing',
    tone: 'quiet',
  });
  return [createStepperItem('hand', msg('Hand'), handName, toggleHand), ...(swingStyle.measured ? [resetItem] : [])];
}

/** Only a client that ignores `asksName` sends a press. */
function rejectRenamePress(): never {
  throw new TextError(msg('this page cannot type a name. Reload it, or use Settings on the TV.'));
}

export function createProfileScreen(ui: Ui): Screen {
  return {
    title: msg('Your profile'),
    getMemberItems(member) {
      const phoneMenu = ui.getPhoneMenu(member);
      return [
        createButtonItem('done', msg('Done'), () => phoneMenu.closeScreen(), { tone: 'primary', icon: 'check' }),
        createCharacterItem(ui, member),
        ...(member.control === 'motion' ? createSwingItems(ui, member) : []),
        createInputOffsetItem(ui.session, member, msg('Input offset')),
        createButtonItem('rename', msg('Change my name'), rejectRenamePress, { icon: 'letters', asksName: 'rename' }),
        createScreenItem(phoneMenu, 'records', msg('Your records'), () => createRecordsScreen(ui), {
          icon: 'trophy',
        }),
        createScreenItem(phoneMenu, LEND_ITEM_ID, msg('Pass the phone on'), () => createLendPhoneScreen(ui), {
          icon: 'people',
          note: msg('Or say who you are'),
        }),
        createScreenItem(phoneMenu, 'share', msg('Share this phone'), () => createSharePhoneScreen(ui), {
          icon: 'phone',
          note: msg('With someone who has none'),
        }),
        ...createSendFileItems(ui, member, ui.session.gameRegistry.libraryGame),
        createSitOutItem(ui.session, member),
        createLeaveItem(ui, member),
      ];
    },
  };
}
