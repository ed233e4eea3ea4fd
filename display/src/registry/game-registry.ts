import type { Meta } from '@swingcast/sdk/engine';
import type { KeyMap } from '@swingcast/sdk/engine/keys';
import type { ListingWithLibrary } from '@swingcast/sdk/menus';

/** Every game, lesson and drill that can run as a match. Each entry point creates and injects one registry. */
export class GameRegistry {
  private externalGames: ListingWithLibrary[] = [];
  private pendingRefresh: Promise<void> | null = null;
  readonly builtInGames: ListingWithLibrary[];
  readonly drills: ListingWithLibrary[];
  private readonly discoverExternalGames: () => Promise<ListingWithLibrary[]>;

  constructor(
    builtInGames: ListingWithLibrary[],
    drills: ListingWithLibrary[],
    discoverExternalGames: () => Promise<ListingWithLibrary[]> = async () => [],
  ) {
    this.builtInGames = builtInGames;
    this.drills = drills;
    this.discoverExternalGames = discoverExternalGames;
  }

  /** Sorted by `menuOrder`. */
  get games(): ListingWithLibrary[] {
    return [...this.builtInGames, ...this.externalGames].sort((a, b) => a.meta.menuOrder - b.meta.menuOrder);
  }

  get partyGames(): ListingWithLibrary[] {
    return this.games.filter(({ party }) => party !== false);
  }

  /** Rediscovers external games, and retains the previous list on failure. Concurrent calls share one request. */
  refresh(): Promise<void> {
    this.pendingRefresh ??= this.discoverExternalGames()
      .catch(() => this.externalGames)
      .then((listings) => {
        this.externalGames = listings;
        this.pendingRefresh = null;
      });
    return this.pendingRefresh;
  }

  /** All games, their lessons, and the drills. */
  get allListings(): ListingWithLibrary[] {
    return [...this.games.flatMap((listing) => [listing, ...(listing.meta.extras ?? [])]), ...this.drills];
  }

  /** Returns `meta.keys`, or else the key map of the first built-in game that has one. */
  getKeyMap(meta?: Meta): KeyMap | undefined {
    return meta?.keys ?? this.builtInGames.find((listing) => listing.meta.keys)?.meta.keys;
  }

  /** The first game with a library. That library receives dropped files and is included in backups. */
  get libraryGame(): ListingWithLibrary | undefined {
    return this.games.find(({ library }) => library);
  }

  /** Returns a new registry that also contains `games`. */
  copyWithGames(games: ListingWithLibrary[]): GameRegistry {
    return new GameRegistry([...this.games, ...games], this.drills);
  }

  find(id: string): ListingWithLibrary | undefined {
    return this.allListings.find(({ meta }) => meta.id === id);
  }

  /** Returns false for lessons and drills, which store no records. */
  isGame(id: string): boolean {
    return this.games.some(({ meta }) => meta.id === id);
  }
}
