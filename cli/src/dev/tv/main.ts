// Entry point of the dev page's TV iframe: the real TV page, with one game and in-memory storage.
import { showTv } from '@swingcast/display/app/tv-page';
import { GameRegistry } from '@swingcast/display/registry/game-registry';
import { createMemoryJournalStorage } from '@swingcast/display/store/match-journal';
import { Store } from '@swingcast/display/store/store';
import { createMemoryStorage } from '@swingcast/display/store/text-storage';
import * as drills from '@swingcast/games/drills';
import { pageLanguage } from '@swingcast/shared/language';
import { DevHost } from './dev-host.ts';

await pageLanguage.start('tv');
const devHost: DevHost = new DevHost(() => page.tv);
const gameRegistry = new GameRegistry([], Object.values(drills), async () => devHost.listings);
const storage = createMemoryStorage();
const page = showTv({ gameRegistry, storage, store: new Store(storage), journals: createMemoryJournalStorage() });
frameElement?.dispatchEvent(new CustomEvent('ready', { detail: devHost }));
