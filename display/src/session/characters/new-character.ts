import { createCharacter, getCharacter, listFreeItemIds, selectSignature } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import type { Profile } from '../../store/store-format.ts';

export const selectRandomItem = (itemIds: readonly string[]): string =>
  itemIds[Math.floor(Math.random() * itemIds.length)] ?? '';

/** Returns a random character. Its colour and shape are the least common among `memberProfiles`, then `profiles`. */
export function createNewCharacter(profiles: readonly Profile[], memberProfiles: readonly Profile[]): Character {
  const inUse = memberProfiles.map(getCharacter);
  const signature = selectSignature({ preferences: [], inUse, avoided: profiles.map(getCharacter) });
  return createCharacter(signature, (part) => selectRandomItem(listFreeItemIds(part)));
}
