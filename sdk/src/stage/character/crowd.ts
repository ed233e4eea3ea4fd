import { createCharacter, listFreeItemIds } from '@swingcast/shared/character';
import type { Character } from '@swingcast/shared/pad';
import type { Setup } from '../../engine/player.ts';
import { createRandom } from '../../engine/random.ts';

/** Returns `count` spectators: first the TV's profiles that are not playing, then generated characters. */
export function listSpectators({ crowd = [] }: Pick<Setup, 'crowd'>, count: number): Character[] {
  const random = createRandom('spectators');
  return Array.from({ length: count }, (_, index) => {
    const signature = { colour: random.pick(listFreeItemIds('colour')), shape: random.pick(listFreeItemIds('shape')) };
    return crowd[index] ?? createCharacter(signature, (part) => random.pick(listFreeItemIds(part)));
  });
}
