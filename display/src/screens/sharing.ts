// Screens for seating another person on a member's phone: instead of its holder, or taking turns with them.
import {
  createBackItem,
  createButtonItem,
  createHeadingWidget,
  createNoteWidget,
  createStepperItem,
  type MenuItem,
  renderIcon,
  wrapIndex,
} from '@swingcast/sdk/menus';
import { sanitizeName } from '@swingcast/shared/protocol';
import type { Text } from '@swingcast/shared/text';
import { html } from 'lit';
import { msg } from '../messages.ts';
import { hasOwnPhone, type Member } from '../room/members.ts';
import type { LoanKind } from '../session/phone-lending.ts';
import { isSameName } from '../store/profiles.ts';
import type { Profile } from '../store/store-format.ts';
import { createNameField } from './components/name-field.ts';
import { createPaginator } from './components/paginator.ts';
import type { Screen, Ui } from './screen.ts';

const REQUEST_NOTES: Record<string, Text | undefined> = {
  pending: msg('Waiting for the captain'),
  declined: msg('Not this time.'),
  unanswered: msg('Nobody answered. Tap to ask again.'),
};

export const compareProfileNames = (a: Profile, b: Profile): number => a.name.localeCompare(b.name);

/** Returns a function that creates a phone's items: a new player, the absent profiles and Back. */
function createLoanItemFactory(ui: Ui, kind: LoanKind): (member: Member) => MenuItem[] {
  const { membership, lending, profiles, accessList } = ui.session;
  const { identityResolver } = membership;
  const paginate = createPaginator();

  function createProfileItem(member: Member, profile: Profile): MenuItem {
    const { id, name } = profile;
    const request = accessList.approvals.findOpenRequest(member.device);
    const requestNote = request?.profileId === id ? REQUEST_NOTES[request.status] : undefined;
    const note = lending.mayUseProfile(member.device, profile) ? undefined : (requestNote ?? msg('Asks the captain'));
    const label = kind === 'lend' ? msg('I’m {name}', { name }) : msg('Add {name}', { name });
    return createButtonItem(id.slice(0, 32), label, () => lending.requestProfile(kind, member, profile), { note });
  }

  return (member) => {
    const getGroup = (profile: Profile): number => (identityResolver.hasUsedDevice(member.device, profile) ? 0 : 1);
    const absentProfiles = profiles.all.filter(({ id }) => membership.canSeat(id));
    absentProfiles.sort((a, b) => getGroup(a) - getGroup(b) || compareProfileNames(a, b));
    function closeScreen(): void {
      accessList.approvals.withdrawRequest(member.device);
      ui.getPhoneMenu(member).closeScreen();
    }
    // A client that ignores `asksName` sends a press, which seats a guest with the default name.
    const newPlayerOptions = { icon: 'person', tone: 'primary', asksName: kind } as const;
    return [
      createButtonItem('new', msg('Someone new'), () => lending.seatNewPlayer(kind, member), newPlayerOptions),
      ...paginate(absentProfiles, (profile) => createProfileItem(member, profile)),
      createBackItem({ closeScreen }),
    ];
  };
}

/** Shown on a member's phone, until its holder changes. */
export function createLendPhoneScreen(ui: Ui): Screen {
  return { title: msg('Who has this phone?'), getMemberItems: createLoanItemFactory(ui, 'lend') };
}

/** Shown on a member's phone. */
export function createSharePhoneScreen(ui: Ui): Screen {
  const { members, membership, profiles } = ui.session;
  const createLoanItems = createLoanItemFactory(ui, 'share');
  const createStopSharingItem = (sharer: Member): MenuItem =>
    createButtonItem(
      `stop ${sharer.seat}`,
      profiles.getForMember(sharer).name,
      () => membership.remove(sharer, 'left'),
      { icon: 'check', selected: true, note: msg('Tap to stop sharing') },
    );
  return {
    title: msg('Share this phone'),
    getHeaderWidgets: () => [
      createHeadingWidget(msg('Who shares this phone?')),
      createNoteWidget(msg('They play the games that go in turns, and keep their own records.')),
    ],
    getMemberItems(member) {
      const sharers = members.listByDevice(member.device).filter(({ sharesPhone }) => sharesPhone);
      return [...sharers.map(createStopSharingItem), ...createLoanItems(member)];
    },
  };
}

/** Shown on the TV. A person who has played before is added only with the button that names them. */
export function createAddSharerScreen(ui: Ui): Screen {
  const { members, lending, profiles } = ui.session;
  const getPhoneOwners = (): Member[] => members.all.filter(hasOwnPhone);
  let ownerIndex = 0;
  const field = createNameField(ui, '', () => addSharer());
  function addSharer(profile?: Profile): void {
    const owner = getPhoneOwners()[ownerIndex];
    if (owner && profile) lending.seatProfile('share', owner, profile);
    else if (owner) lending.seatNewPlayer('share', owner, field.getValue());
    ui.closeScreen();
  }
  return {
    title: msg('Add someone without a phone'),
    renderBody: () =>
      html`<div class="notice-card">
        <div class="emblem">${renderIcon('people')}</div>
        ${field.render()}
      </div>`,
    getItems() {
      const owner = getPhoneOwners()[ownerIndex];
      const handleStep = (direction: number): unknown =>
        (ownerIndex = wrapIndex(ownerIndex, direction, Math.max(1, getPhoneOwners().length)));
      const ownerName = owner ? profiles.getForMember(owner).name : '';
      const typedName = sanitizeName(field.getValue());
      const namesake = profiles.all.find(({ name }) => isSameName(name, typedName));
      const label = namesake ? msg('Add {name}', { name: namesake.name }) : msg('Add them');
      const help = namesake && msg('Has played here before');
      const addOptions = { tone: 'primary', icon: 'check', help, disabled: !owner, tvOnly: true } as const;
      return [
        createButtonItem('add', label, () => addSharer(namesake), addOptions),
        createStepperItem('owner', msg('Shares with'), ownerName, handleStep, { tvOnly: true }),
        createBackItem(ui),
      ];
    },
  };
}
