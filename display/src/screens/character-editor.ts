// Profile > My character. Each tap is saved at once, so leaving midway loses nothing.
import {
  CHARACTER_PARTS,
  type CharacterPart,
  createCharacter,
  getCharacter,
  type ItemId,
  listItemIds,
  listLockedItemIds,
} from '@swingcast/shared/character';
import type { ButtonWidget, EditorOption, Pad } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import { getItemName, PART_NAMES } from '../session/characters/item-names.ts';
import { selectRandomItem } from '../session/characters/new-character.ts';
import { describeUnlock, getUnlockedItemIds } from '../session/history/unlocks.ts';
import type { TvSession } from '../session/tv-session.ts';
import type { Screen, Ui } from './screen.ts';
import { createScreenItem, type ScreenItem } from './screen-items.ts';

const DONE_BUTTON: ButtonWidget = { type: 'button', id: 'done', label: msg('Done'), icon: 'check' };
const SHUFFLE_BUTTON = { id: 'shuffle', label: msg('Surprise me'), selected: false };

/** Returns a note for a member who has a variant of `part`, or of either part if `part` is omitted. */
function describeVariant({ characters }: TvSession, member: Member, part?: CharacterPart): Text | undefined {
  if (part !== 'shape' && characters.hasVariant(member, 'colour'))
    return msg('Your colour is taken. Pick one for tonight.');
  if (part !== 'colour' && characters.hasVariant(member, 'shape'))
    return msg('Your shape is taken. Pick one for tonight.');
  return undefined;
}

function listOptions(session: TvSession, member: Member, part: CharacterPart): EditorOption[] {
  const { characters, profiles } = session;
  const unlockedIds: string[] = getUnlockedItemIds(profiles.getForMember(member));
  const wornId = characters.getForMember(member)[part];
  function getRestriction(itemId: ItemId): EditorOption['restriction'] {
    const wearer = characters.findOtherWearer(member, itemId);
    if (wearer)
      return { icon: 'person', text: msg('{name} has this one.', { name: profiles.getForMember(wearer).name }) };
    const lockedId = listLockedItemIds(part).find((id) => id === itemId && !unlockedIds.includes(id));
    return lockedId && { icon: 'lock', text: describeUnlock(lockedId, session.gameRegistry) };
  }
  return listItemIds(part).map((id) => ({
    id,
    label: getItemName(id),
    selected: id === wornId,
    restriction: id === wornId ? undefined : getRestriction(id),
  }));
}

const listWearableIds = (session: TvSession, member: Member, part: CharacterPart): string[] =>
  listOptions(session, member, part).flatMap(({ id, restriction }) => (restriction ? [] : id));

function createCharacterEditorScreen(ui: Ui): Screen {
  const { session } = ui;
  const { characters, profiles } = session;
  let selectedPart: CharacterPart | null = null;

  /** The first tab is the one in which a variant can be picked, if there is one. */
  const getSelectedPart = (member: Member): CharacterPart =>
    (selectedPart ??= characters.hasVariant(member, 'colour') ? 'colour' : 'shape');

  function getPad(member: Member): Pad {
    const part = getSelectedPart(member);
    const characterEditor = {
      tabs: CHARACTER_PARTS.map((id) => ({ id, label: PART_NAMES[id], selected: id === part })),
      options: listOptions(session, member, part),
      shuffle: SHUFFLE_BUTTON,
      note: part === 'colour' || part === 'shape' ? describeVariant(session, member, part) : undefined,
    };
    return { widgets: [], corner: DONE_BUTTON, characterEditor, motion: { pose: true } };
  }

  function handlePress(member: Member, id: string): void {
    const tabPart = CHARACTER_PARTS.find((part) => part === id);
    if (tabPart) selectedPart = tabPart;
    else if (id === DONE_BUTTON.id) ui.getPhoneMenu(member).closeScreen();
    else if (id === SHUFFLE_BUTTON.id) {
      const selectItem = (part: CharacterPart): string => selectRandomItem(listWearableIds(session, member, part));
      characters.setOwnCharacter(member, createCharacter(getCharacter(profiles.getForMember(member)), selectItem));
    } else if (CHARACTER_PARTS.some((part) => listWearableIds(session, member, part).includes(id)))
      characters.wearItem(member, id);
  }

  return {
    title: msg('My character'),
    padHandler: {
      getPad,
      handleGesture(member, gesture) {
        if (gesture.type === 'press') ui.getPhoneMenu(member).runAction(() => handlePress(member, gesture.widget));
      },
    },
  };
}

export function createCharacterItem(ui: Ui, member: Member): ScreenItem {
  const options = { icon: 'star', note: describeVariant(ui.session, member) } as const;
  return createScreenItem(
    ui.getPhoneMenu(member),
    'character',
    msg('My character'),
    () => createCharacterEditorScreen(ui),
    options,
  );
}

/** Offers the editor to a member whose own colour or shape is in use. */
export const createVariantItems = (ui: Ui, member: Member): ScreenItem[] =>
  describeVariant(ui.session, member) ? [createCharacterItem(ui, member)] : [];
