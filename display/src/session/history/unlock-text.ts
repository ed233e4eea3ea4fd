import type { ItemId } from '@swingcast/shared/character';
import { joined, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { AttributedResult } from '../../store/report-format.ts';
import { getItemName } from '../characters/item-names.ts';

/** Names the first item, and counts the others. */
export function formatUnlockedItems([itemId, ...otherIds]: ItemId[]): Text {
  const item = itemId ? getItemName(itemId) : '';
  return msg('Unlocked: {item}', { item: otherIds.length > 0 ? joined([item, `+${otherIds.length}`]) : item });
}

/** Returns a line for each player who unlocked something. */
export const listUnlockAnnouncements = (attributedResults: AttributedResult[]): Text[] =>
  attributedResults
    .filter(({ unlockedItemIds = [] }) => unlockedItemIds.length > 0)
    .map(({ player: { name } }) => msg('{name} has something new to wear!', { name }));
