import { toListing } from '@swingcast/display/external/manifest';
import type { GameRegistry } from '@swingcast/display/registry/game-registry';
import type { Listing } from '@swingcast/sdk/engine';
import { BUILT_IN_REGISTRY } from './built-in-registry.ts';
import { createLocalRunner, type GameRunner } from './game-runner.ts';

/** The built-in games, and those of `--games`. */
export interface GameCatalog {
  registry: GameRegistry;
  /** Takes a game or a lesson from `registry`. An external one runs in a sandbox. */
  openRunner(listing: Listing): Promise<GameRunner>;
}

const openLocalRunner = async (listing: Listing): Promise<GameRunner> => createLocalRunner(await listing.load());
const rejectLoad = (): Promise<never> => Promise.reject(new Error('an external game loads only in a sandbox'));

/** Calls `onWarning` for each game in `paths` that is skipped. */
export async function loadGameCatalog(
  paths: string[] | undefined,
  onWarning: (warning: string) => void,
): Promise<GameCatalog> {
  if (!paths) return { registry: BUILT_IN_REGISTRY, openRunner: openLocalRunner };
  // Imported here, so that a command without --games loads neither the pack decoder nor the sandbox.
  const { GameScanner } = await import('./external/game-scanner.ts');
  const games = await new GameScanner(paths, onWarning).scan();
  return {
    registry: BUILT_IN_REGISTRY.copyWithGames(games.map(({ pack }) => toListing(pack, rejectLoad))),
    async openRunner(listing) {
      const game = games.find(({ pack: { meta } }) =>
        [meta, ...(meta.extras ?? [])].some(({ id }) => id === listing.meta.id),
      );
      if (!game) return openLocalRunner(listing);
      return (await import('./sandbox/sandboxed-runner.ts')).openSandboxedRunner(game, listing.meta);
    },
  };
}
