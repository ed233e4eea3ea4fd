import { TextError } from 'swingcast/sdk';
import { msg } from '../messages.ts';
import type { SongLibrary } from './library/index.ts';
import { BUILT_IN_SONGS } from './originals/index.ts';
import type { Song } from './song.ts';

/** Source of the songs available to the game. */
export interface SongRepository {
  list(): Promise<Song[]>;
  find(id: string): Promise<Song>;
}

export const BUILT_IN_REPOSITORY: SongRepository = {
  list: async () => BUILT_IN_SONGS,
  async find(id) {
    const matchingSong = BUILT_IN_SONGS.find((song) => song.id === id);
    if (matchingSong) return matchingSong;
    const ids = BUILT_IN_SONGS.map((song) => song.id).join(', ');
    throw new TextError(msg('there is no song "{id}"; the songs are {ids}', { id, ids }));
  },
};

/** Lists the built-in songs followed by the user's songs. */
export function createSongRepository(loadSongLibrary: () => Promise<SongLibrary>): SongRepository {
  return {
    async list() {
      const [library, libraryModule] = await Promise.all([loadSongLibrary(), import('./library/index.ts')]);
      await libraryModule.refreshWithTimeout(library);
      const userSongs = (await library.list()).sort((a, b) => a.title.localeCompare(b.title));
      return [...BUILT_IN_SONGS, ...userSongs.map((song) => libraryModule.toSong(library, song))];
    },
    async find(id) {
      if (BUILT_IN_SONGS.some((song) => song.id === id)) return BUILT_IN_REPOSITORY.find(id);
      const [library, { toSong }] = await Promise.all([loadSongLibrary(), import('./library/index.ts')]);
      const matchingSong = await library.find(id);
      if (!matchingSong) throw new TextError(msg('that song is no longer in your music'));
      return toSong(library, matchingSong);
    },
  };
}
