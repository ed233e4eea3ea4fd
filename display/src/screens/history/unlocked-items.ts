import { t } from '@swingcast/sdk/menus';
import { applyItem, findItemPart, type ItemId } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import type { Text } from '@swingcast/shared/text';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../messages.ts';
import { getItemName } from '../../session/characters/item-names.ts';
import { formatUnlockedItems } from '../../session/history/unlock-text.ts';
import { renderCharacterBody, renderCharacterPortrait } from '../components/character.ts';

/** Renders `label` beside `character` wearing `itemId`. */
function renderItemBadge(character: Character, itemId: string, label: Text): TemplateResult {
  const wearer = applyItem(character, itemId);
  const picture =
    findItemPart(itemId) === 'outfit'
      ? renderCharacterBody(wearer, { isStill: true })
      : renderCharacterPortrait(wearer, 'happy');
  return html`<p class="unlocked">${picture}<span class="fit">${t(label)}</span></p>`;
}

export function renderUnlockedItems(character: Character, itemIds: ItemId[] = []): TemplateResult | typeof nothing {
  const [itemId] = itemIds;
  return itemId ? renderItemBadge(character, itemId, formatUnlockedItems(itemIds)) : nothing;
}

/** Renders an item that `remainingCount` more successes will unlock. */
export function renderReward(character: Character, itemId: ItemId, remainingCount = 1): TemplateResult {
  const values = { item: getItemName(itemId), n: remainingCount };
  const label =
    remainingCount === 1 ? msg('Prize: {item}', { item: values.item }) : msg('{n} more days for: {item}', values);
  return renderItemBadge(character, itemId, label);
}
