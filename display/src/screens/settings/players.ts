import { createBackItem, createButtonItem, createStepperItem, type MenuItem } from '@swingcast/sdk/menus';
import { joined, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { Member } from '../../room/members.ts';
import { renderNoticeCard } from '../components/notice-card.ts';
import type { Screen, Ui } from '../screen.ts';
import { createConfirmationItem, createScreenItem } from '../screen-items.ts';
import { createAddSharerScreen } from '../sharing.ts';
import { formatSwitch } from './settings.ts';

const MAX_VISIBLE_REMOVED_PLAYERS = 8;
const TRANSPORT_NAMES = { direct: msg('Direct'), websocket: msg('Relay'), polling: msg('Relay, polling') };

function createRemoveMemberItem(ui: Ui, member: Member): MenuItem {
  const { name } = ui.session.profiles.getForMember(member);
  const prompt = {
    title: msg('Remove {name}?', { name }),
    detail: msg('They keep their records, and stay out until you let them back in.'),
    cancelLabel: msg('No, let them stay'),
    confirmLabel: msg('Yes, remove them'),
    captainOnly: true,
    onConfirm: () => ui.session.membership.banMember(member),
  };
  const options = { icon: 'leave', tone: 'danger', captainOnly: true } as const;
  return createConfirmationItem(
    ui,
    `remove ${member.profileId.slice(0, 32)}`,
    msg('Remove {name}', { name }),
    prompt,
    options,
  );
}

function createDirectLinkItems({ platform: { directLink } }: Ui): MenuItem[] {
  if (!directLink.isAvailable) return [];
  const help = msg(
    'Phones on this Wi-Fi talk straight to the TV, which is quicker. Turn it off if the TV freezes as they join.',
  );
  const toggleLink = (): void => directLink.setEnabled(!directLink.isOn);
  return [createStepperItem('direct', msg('Direct link'), formatSwitch(directLink.isOn), toggleLink, { help })];
}

export function createPlayersScreen(ui: Ui): Screen {
  const { members, accessList, profiles } = ui.session;
  function createUnbanItem(id: string): MenuItem {
    const name = profiles.find(id)?.name;
    const label = name ? msg('Let {name} back in', { name }) : msg('Let a guest back in');
    const unban = (): void => accessList.unbanPlayer(id);
    return createButtonItem(`let-in ${id.slice(0, 32)}`, label, unban, { icon: 'check', captainOnly: true });
  }
  function getAccessStatusText(): Text {
    if (accessList.locked) return msg('The room is locked.');
    if (accessList.isClosed) return msg('Nobody new can come in for a moment. Lock the room to keep it so.');
    return msg('Anyone with the code can take a free seat.');
  }
  const getLockLabel = (): Text => (accessList.locked ? msg('Locked // the room') : msg('Open // the room'));
  const toggleLock = (): void => accessList.setLocked(!accessList.locked);
  return {
    title: msg('Players'),
    getMemberNote: ({ link }) =>
      link && joined([TRANSPORT_NAMES[link.path], msg('{ms} ms', { ms: link.roundTripMs })], ', '),
    isLive: true,
    renderBody: () =>
      renderNoticeCard(
        accessList.locked ? 'lock' : 'people',
        getAccessStatusText(),
        msg('Seated phones can always come back. To keep someone out, remove them and lock the room.'),
      ),
    getItems: () => [
      createStepperItem('lock', msg('Room'), getLockLabel(), toggleLock, { captainOnly: accessList.locked }),
      ...members.bySeat.map((member) => createRemoveMemberItem(ui, member)),
      ...accessList.bannedProfileIds.slice(-MAX_VISIBLE_REMOVED_PLAYERS).map(createUnbanItem),
      createScreenItem(ui, 'share', msg('Add someone without a phone'), () => createAddSharerScreen(ui), {
        icon: 'people',
        tvOnly: true,
        disabled: !members.captain,
      }),
      ...createDirectLinkItems(ui),
      createBackItem(ui),
    ],
  };
}
