import type { Listing, Meta } from '@swingcast/sdk/engine';
import { type Text, TextError } from '@swingcast/shared/text';
import { type ServedGameManifest, toListing } from '../external/manifest.ts';
import type { SandboxedGame } from '../external/sandboxed-game.ts';
import { msg } from '../messages.ts';
import { FreezeMarker } from '../platform/freeze-marker.ts';
import type { Tv } from '../screens/tv.ts';
import type { TextStorage } from '../store/text-storage.ts';

/** Restoring a saved match blocks on this request, so it must time out. */
const FETCH_TIMEOUT_MS = 10_000;

const createFreezeNotice = (game: Text): Text =>
  msg('The TV froze while {game} was running, so it was stopped.', { game });

/** The relay's `--games`. A game is fetched, and its sandbox started, only when it is selected. */
export class ExternalGames {
  private getTv: () => Tv | undefined = () => undefined;
  private readonly freezeMarker: FreezeMarker;
  private readonly frozenIdPromise: Promise<string | null>;

  constructor(storage: TextStorage) {
    this.freezeMarker = new FreezeMarker(storage);
    this.frozenIdPromise = this.freezeMarker.takeFrozenGameId();
  }

  async fetchListings(): Promise<Listing[]> {
    const abortController = new AbortController();
    setTimeout(() => abortController.abort(), FETCH_TIMEOUT_MS);
    const response = await fetch('/games', { signal: abortController.signal });
    const { games } = (await response.json()) as { games: ServedGameManifest[] };
    return games.map((manifest) => toListing(manifest, (meta) => this.loadGame(manifest, meta)));
  }

  /** Call once the page is showing. Names the game that was running when the previous page froze, if any. */
  async connectToPage(page: { tv: Tv }): Promise<void> {
    this.getTv = () => page.tv;
    const frozenId = await this.frozenIdPromise;
    if (frozenId === null) return;
    const { gameRegistry } = page.tv.session;
    await gameRegistry.refresh();
    page.tv.session.showNotice(createFreezeNotice(gameRegistry.find(frozenId)?.meta.title ?? frozenId));
  }

  private async loadGame(manifest: ServedGameManifest, meta: Meta): Promise<SandboxedGame> {
    const isRestoringRoom = !this.getTv()?.session.isOpen;
    // Restoring its match or its menu would freeze the page again. A player may still select it.
    if ((await this.frozenIdPromise) === manifest.meta.id && isRestoringRoom)
      throw new TextError(createFreezeNotice(meta.title));
    const { loadSandboxedGame } = await import('../external/sandbox/load-sandboxed-game.ts');
    return loadSandboxedGame(manifest, meta, {
      onChange: () => this.getTv()?.notifyChange(),
      onStart: (gameId) => this.freezeMarker.markRunning(gameId),
    });
  }
}
