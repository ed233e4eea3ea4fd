import type { Library } from 'swingcast/sdk/menus';
import { msg } from '../messages.ts';
import { exportAllSongs, readBackupJson, restoreSongs, type SongLibrary } from '../music/library/index.ts';
import { createRemoteStore, SONG_STORE_METHODS } from '../music/library/remote-store.ts';
import { createLibraryScreen, createPickerScreen } from './library-screens.ts';

export function createLibrary(songLibrary: SongLibrary): Library {
  return {
    createScreen: (host) => createLibraryScreen(host, songLibrary),
    createPickerScreen: (host) => createPickerScreen(host, songLibrary),
    writeBackup: (json) => exportAllSongs(songLibrary, json),
    readBackup: readBackupJson,
    async restoreBackup(zip) {
      const { entries, failures } = await restoreSongs(songLibrary.store, zip);
      const [firstFailure] = failures;
      const error =
        firstFailure &&
        msg('{count} could not be read, such as {name}: {cause}.', { count: failures.length, ...firstFailure });
      return { summary: msg('{count, plural, one {# song} other {# songs}}', { count: entries.length }), error };
    },
    rpcMethods: SONG_STORE_METHODS,
    useRemoteLibrary: (sendRequest) => void (songLibrary.store = createRemoteStore(sendRequest)),
  };
}
