import type { ListingWithLibrary } from 'swingcast/sdk/menus';
import { msg } from './messages.ts';
import { meta } from './meta.ts';
import type { SongLibrary } from './music/library/index.ts';

/** The game and the library screens share one `SongLibrary`, created lazily on first use. */
function createListing(): ListingWithLibrary {
  let library: SongLibrary | undefined;
  async function loadSongLibrary(): Promise<SongLibrary> {
    const { SongLibrary } = await import('./music/library/index.ts');
    return (library ??= new SongLibrary());
  }
  const notifySyncListeners = (): void => library?.syncListeners.forEach((listener) => listener());
  return {
    meta,
    async load() {
      const { game, createGameWithUserSongs } = await import('./game.ts');
      return typeof document === 'undefined' ? game : createGameWithUserSongs(loadSongLibrary);
    },
    challenges: [
      { title: 'Neon Causeway', options: { song: 'neon-causeway', excerpt: true }, minScore: 700_000 },
      { title: 'Pocket Money', options: { song: 'pocket-money', excerpt: true }, minScore: 700_000 },
      { title: 'Pixel Comet', options: { song: 'pixel-comet', excerpt: true }, minScore: 700_000 },
    ],
    library: {
      title: msg('Your music'),
      icon: 'music',
      help: msg('Add your own songs, and fix their beat.'),
      pickLabel: msg('Find a song'),
      phoneUploadTypes: '.mp3,.m4a,.aac,.ogg,.oga,.opus,.flac,.wav,.aif,.aiff,.osz,.zip',
      syncCopy: async (copy) => (await import('./music/library/song-sync.ts')).syncSongs(copy, notifySyncListeners),
      load: async () => (await import('./library/index.ts')).createLibrary(await loadSongLibrary()),
    },
  };
}

export const rhythm = createListing();
