import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import type { GameRegistry } from '../../registry/game-registry.ts';

/** Falls back to `id` for the records of a game that has been removed. */
export const getGameTitle = (gameRegistry: GameRegistry, id: string): Text =>
  id === 'party' ? msg('Party') : (gameRegistry.find(id)?.meta.title ?? id);
