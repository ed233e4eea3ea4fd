import { type Text, TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { GameRegistry } from '../registry/game-registry.ts';
import type { Room } from '../room/room.ts';
import type { Store } from '../store/store.ts';
import type { Bench } from './bench.ts';
import type { Characters } from './characters/characters.ts';
import type { Outputs } from './outputs.ts';
import type { Profiles } from './profiles.ts';
import type { RoomStateStore } from './room-state-store.ts';

/** Dependencies shared by the components of a session. Not exposed to screens. */
export interface SessionContext {
  state: RoomStateStore;
  room: Room;
  store: Store;
  profiles: Profiles;
  characters: Characters;
  bench: Bench;
  gameRegistry: GameRegistry;
  outputs: Outputs;
  now(): number;
  /** Schedules one update of the TV and phones in a microtask. */
  notifyChange(): void;
  showNotice(text: Text): void;
  /** Runs `callback` and shows any error as a notice. */
  runWithErrorNotice(callback: () => unknown): void;
}

export const generateSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Replaces a failed dynamic import's error with a prompt to reload, since browsers may cache the failure. */
export function wrapImportError<T>(title: Text, importPromise: Promise<T>): Promise<T> {
  return importPromise.catch(() => {
    throw new TextError(msg('{title} could not be fetched. Reload the TV’s page: nothing will be lost.', { title }));
  });
}
