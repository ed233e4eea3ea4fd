import * as games from '@swingcast/games';
import * as drills from '@swingcast/games/drills';
import { createBrowserJournalStorage } from '../platform/browser-journals.ts';
import { receiveCast } from '../platform/casting/receiver.ts';
import { openLibraryCopy } from '../platform/library-copy.ts';
import { createBrowserEntryDatabase, requestPersistentStorage, syncWithRelay } from '../platform/saved-log.ts';
import { GameRegistry } from '../registry/game-registry.ts';
import { CAST_SCREEN_ID } from '../store/projection.ts';
import { Store } from '../store/store.ts';
import type { TextStorage } from '../store/text-storage.ts';
import type { EarlyJoinCard } from './early-join-card.ts';
import { ExternalGames } from './external-games.ts';
import { showTv } from './tv-page.ts';

/** Starts the TV with the room claimed by `joinCard` or, if that is null, the room received by cast. */
export async function startTv(
  screen: HTMLElement,
  storage: TextStorage,
  joinCard: EarlyJoinCard | null,
): Promise<void> {
  const externalGames = new ExternalGames(storage);
  const gameRegistry = new GameRegistry(Object.values(games), Object.values(drills), () =>
    externalGames.fetchListings(),
  );
  // A session fetches external games once it is hosting. Otherwise fetch them here, since keyboard play needs no relay.
  if (joinCard?.earlyLink.link.state.status !== 'hosting') void gameRegistry.refresh();
  const cast = joinCard ? null : await receiveCast(gameRegistry);
  // A cast receiver's outbox is forwarded to the sender page, which stores and syncs its entries.
  if (cast) {
    const castStore = new Store(cast.storage, undefined, CAST_SCREEN_ID);
    return void externalGames.connectToPage(showTv({ gameRegistry, ...cast, store: castStore }, screen));
  }
  const store = new Store(storage, createBrowserEntryDatabase());
  await store.load();
  const { earlyLink, preloadedRoom } = joinCard ?? {};
  const copies = { syncTransport: syncWithRelay, openLibraryCopy, requestPersistentStorage };
  const services = { storage, store, journals: createBrowserJournalStorage(), ...copies };
  void externalGames.connectToPage(showTv({ gameRegistry, ...services, earlyLink, preloadedRoom }, screen));
}
