import type { PlainMeta } from '@swingcast/display/external/manifest';
import { BUILT_IN_REGISTRY } from '../built-in-registry.ts';

const RESERVED_IDS = [
  // The argument of `simulate party`.
  'party',
  // Built-in translation namespaces. A game's namespace is its id.
  'phone',
  'sdk',
  'tv',
  // Records are stored in objects keyed by game id.
  ...Object.getOwnPropertyNames(Object.prototype),
];

/** Tracks the ids that are unavailable to an external game: reserved, built-in or already claimed. */
export class GameIdRegistry {
  private readonly ownerById = new Map(
    [...BUILT_IN_REGISTRY.allListings.map(({ meta }) => meta.id), ...RESERVED_IDS].map((id) => [id, 'Swingcast']),
  );

  /** Claims the ids of a game and its lessons for `owner`. Throws and claims none if any is in use. */
  claim(meta: Pick<PlainMeta, 'id' | 'extras'>, owner: string): void {
    const ids = [meta, ...(meta.extras ?? [])].map(({ id }) => id);
    const conflictingId = ids.find((id) => this.ownerById.has(id));
    if (conflictingId !== undefined)
      throw new Error(`the id "${conflictingId}" is taken by ${this.ownerById.get(conflictingId)}`);
    for (const id of ids) this.ownerById.set(id, owner);
  }
}
