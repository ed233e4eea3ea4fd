// The IDs of everything that a character is built from. They are stored in profiles, so they never change.
import { type Character, CHARACTER_COLOURS, CHARACTER_SHAPES } from '../pad/looks.ts';

export const CHARACTER_PARTS = ['shape', 'colour', 'eyes', 'mouth', 'hat', 'outfit'] as const;
export type CharacterPart = (typeof CHARACTER_PARTS)[number];

// prettier-ignore
const FREE_WEARABLES = {
  eyes: ['round', 'lashes', 'dots', 'wink', 'fierce', 'dreamy', 'cyclops', 'glasses', 'shades'],
  mouth: ['grin', 'smile', 'smirk', 'flat', 'oh', 'teeth', 'tongue', 'whiskers', 'moustache'],
  hat: ['bare', 'tuft', 'quiff', 'curls', 'pigtails', 'bun', 'bob', 'mohawk', 'cap', 'beanie', 'bow', 'headband'],
  outfit: ['tee', 'stripes', 'dungarees', 'dress', 'hoodie', 'jersey', 'spots', 'jumper', 'raincoat'],
} as const;

// prettier-ignore
const LOCKED_WEARABLES = {
  eyes: ['star-glasses', 'heart-glasses', 'mask', 'monocle', 'visor'],
  mouth: ['fangs', 'clown-nose', 'beard'],
  hat: [
    'party-hat', 'cat-ears', 'bunny-ears', 'sprout', 'propeller', 'headphones', 'chef-hat', 'cowboy-hat', 'garland',
    'pirate-hat', 'viking-helmet', 'top-hat', 'wizard-hat', 'unicorn-horn', 'antenna', 'halo', 'crown',
  ],
  outfit: [
    'bowling-shirt', 'karate', 'tutu', 'bee', 'rainbow', 'skeleton', 'tuxedo', 'robot', 'space-suit', 'wings', 'cape',
    'royal-robe',
  ],
} as const;

type WearablePart = keyof typeof FREE_WEARABLES;
export type LockedItemId = (typeof LOCKED_WEARABLES)[WearablePart][number];
export type WearableId<Part extends WearablePart = WearablePart> =
  (typeof FREE_WEARABLES)[Part][number] | (typeof LOCKED_WEARABLES)[Part][number];
/** Unique across all parts. */
export type ItemId = WearableId | (typeof CHARACTER_COLOURS | typeof CHARACTER_SHAPES)[number]['id'];

export function listFreeItemIds(part: CharacterPart): readonly ItemId[] {
  if (part === 'shape') return CHARACTER_SHAPES.map(({ id }) => id);
  return part === 'colour' ? CHARACTER_COLOURS.map(({ id }) => id) : FREE_WEARABLES[part];
}

/** Returns the items of `part` that a new profile cannot wear. */
export const listLockedItemIds = (part: CharacterPart): readonly LockedItemId[] =>
  part === 'shape' || part === 'colour' ? [] : LOCKED_WEARABLES[part];

export const listItemIds = (part: CharacterPart): ItemId[] => [...listFreeItemIds(part), ...listLockedItemIds(part)];

export const findItemPart = (itemId: string): CharacterPart | undefined =>
  CHARACTER_PARTS.find((part) => listItemIds(part).some((id) => id === itemId));

/** Returns a copy of `character` that wears `itemId`. Throws if there is no such item. */
export function applyItem(character: Character, itemId: string): Character {
  const part = findItemPart(itemId);
  if (!part) throw new RangeError(`itemId must be the ID of a character item; got "${itemId}"`);
  return { ...character, [part]: itemId };
}
