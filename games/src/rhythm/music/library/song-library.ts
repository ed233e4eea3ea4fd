import { type Text, TextError, textOf, type Track } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { BROWSER_STORE } from './browser-store.ts';
import type { DirectorySong } from './directory-listing.ts';
import { importDirectorySong } from './directory-song.ts';
import { decodeForPlayback } from './playback.ts';
import { fetchSongFile, getSongFileUrl, RelayDirectory } from './relay-directory.ts';
import type { TaskOptions } from './run-task.ts';
import type { SongEntry, SongStore } from './song-store.ts';

/** A charted song, or a song in the relay's directory that is charted on first use. */
export type ListedSong = SongEntry | DirectorySong;

export const isCharted = (song: ListedSong): song is SongEntry => 'levels' in song;

/** The songs available to one page: those in its store and those in the relay's songs directory. */
export class SongLibrary {
  /** `BROWSER_STORE`, or a remote store on a cast page. */
  store: SongStore = BROWSER_STORE;
  readonly directory = new RelayDirectory();
  /** The error from reading the store. Songs in the relay's directory are still listed. */
  storeError: Text = '';
  /** Called after a sync has changed the store. */
  readonly syncListeners = new Set<() => void>();
  private readonly pendingTasks: (() => Promise<void>)[] = [];
  private readonly chartingById = new Map<string, Promise<SongEntry>>();
  private isCharting = false;
  private trackCache: { key: string; track: Promise<Track> } | undefined;

  /** Uses the cached directory listing, so it sends no request to the relay. */
  async list(): Promise<ListedSong[]> {
    const entries = await this.readEntries();
    const revisionById = new Map(this.directory.songs.map(({ id, revision }) => [id, revision]));
    const currentEntries = entries.filter(({ folder }) => !folder || revisionById.get(folder.id) === folder.stamp);
    const chartedIds = new Set(currentEntries.map(({ id }) => id));
    return [...currentEntries, ...this.directory.songs.filter(({ id }) => !chartedIds.has(id))];
  }

  /** Refreshes the directory listing only if `id` is not found. */
  async find(id: string): Promise<ListedSong | undefined> {
    const findListedSong = async (): Promise<ListedSong | undefined> =>
      (await this.list()).find((song) => song.id === id);
    return (await findListedSong()) ?? this.directory.refresh().then(findListedSong);
  }

  ensureCharted(song: ListedSong, taskOptions?: TaskOptions): Promise<SongEntry> {
    if (isCharted(song)) return Promise.resolve(song);
    const loadOrChartEntry = async (): Promise<SongEntry> =>
      (await this.store.readEntries()).find(({ id, folder }) => id === song.id && folder?.stamp === song.revision) ??
      importDirectorySong(this.store, song, taskOptions);
    const chartingPromise =
      this.chartingById.get(song.id) ??
      new Promise<SongEntry>((resolve, reject) =>
        this.pendingTasks.push(() => loadOrChartEntry().then(resolve, reject)),
      ).finally(() => this.chartingById.delete(song.id));
    this.chartingById.set(song.id, chartingPromise);
    void this.drainPendingTasks();
    return chartingPromise;
  }

  async readAudio({ audio }: SongEntry): Promise<Blob | null> {
    if (!audio) return null;
    return 'key' in audio ? this.store.readAudio(audio.key) : fetchSongFile(audio.path);
  }

  /** Returns the decoded audio with no offset applied. Caches the last track: a match usually follows a preview. */
  async readTrack(entry: SongEntry): Promise<Track | null> {
    const key = JSON.stringify([entry.audio, entry.folder, entry.addedAtMs]);
    if (this.trackCache?.key === key) return this.trackCache.track;
    const audio = await this.readAudio(entry);
    if (!audio) return null;
    const track = decodeForPlayback(audio, entry.durationMs);
    this.trackCache = { key, track };
    track.catch(() => (this.trackCache = undefined));
    return track;
  }

  /** Returns the URL of the cover image, if the song has one. */
  async readCover(song: ListedSong): Promise<string | undefined> {
    if (isCharted(song) && song.hasCover) return this.store.readCover(song.id);
    const directorySong = isCharted(song) ? this.directory.songs.find(({ id }) => id === song.folder?.id) : song;
    return directorySong?.coverPath && `${getSongFileUrl(directorySong.coverPath)}?cover=${directorySong.revision}`;
  }

  /** Applies `changes` to a stored entry, and copies its title and artist to its chart. */
  async updateEntry({ id }: SongEntry, changes: Partial<SongEntry>): Promise<void> {
    const [entries, chart] = await Promise.all([this.store.readEntries(), this.store.readChart(id)]);
    const storedEntry = entries.find((candidate) => candidate.id === id);
    if (!storedEntry) throw new TextError(msg('the song has been removed'));
    const entry = { ...storedEntry, ...changes };
    await this.store.save([{ entry, chart: { ...chart, title: entry.title, artist: entry.artist } }]);
  }

  private async readEntries(): Promise<SongEntry[]> {
    this.storeError = '';
    return this.store.readEntries().catch((error: unknown) => {
      this.storeError = textOf(error);
      return [];
    });
  }

  /** Runs the tasks one at a time in LIFO order: after scrolling past several songs, only the latest is needed. */
  private async drainPendingTasks(): Promise<void> {
    if (this.isCharting) return;
    this.isCharting = true;
    for (let nextTask = this.pendingTasks.pop(); nextTask; nextTask = this.pendingTasks.pop()) await nextTask();
    this.isCharting = false;
  }
}
