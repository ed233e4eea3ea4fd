import type { Text } from 'swingcast/sdk';
import type { LibraryHost } from 'swingcast/sdk/menus';
import type { ListedSong, SongEntry, SongLibrary } from '../music/library/index.ts';
import type { Song } from '../music/song.ts';
import { JobRunner } from './job-runner.ts';
import { type SortOrder, sortSongs } from './song-list.ts';

const POLL_INTERVAL_MS = 3000;
const MAX_CACHED_COVERS = 300;

/** A user song or a built-in song. */
export type DisplayedSong = ListedSong | Song;
type SongTask<T> = (entry: SongEntry, signal: AbortSignal) => Promise<T>;

export const isBuiltIn = (song: DisplayedSong): song is Song => 'loadChart' in song;

/** State shared by the open library screens: the sorted songs, the cover cache and the job runner. */
export class SongCollection {
  songs: DisplayedSong[] = [];
  order: SortOrder = 'title';
  isClosed = false;
  readonly job: JobRunner;
  private readonly coverCache = new Map<string, string | undefined>();
  private pollTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly handleSync = (): void => void this.refresh();
  readonly host: LibraryHost;
  readonly library: SongLibrary;
  private readonly builtInSongs: Song[];

  constructor(host: LibraryHost, library: SongLibrary, builtInSongs: Song[]) {
    this.host = host;
    this.library = library;
    this.builtInSongs = builtInSongs;
    this.job = new JobRunner(host);
    library.syncListeners.add(this.handleSync);
  }

  find(id: string): DisplayedSong | undefined {
    return this.songs.find((song) => song.id === id);
  }

  sortBy(order: SortOrder): void {
    this.order = order;
    this.songs = sortSongs(this.songs, order);
  }

  /** Reloads the songs from the store without a request to the relay. */
  async refresh(): Promise<void> {
    this.songs = sortSongs([...this.builtInSongs, ...(await this.library.list())], this.order);
    this.host.notifyChange();
  }

  /** Polls the relay's songs directory until its listing is complete. */
  async pollDirectory(): Promise<void> {
    const { directory } = this.library;
    await directory.refresh();
    await this.refresh();
    if (this.isClosed || directory.state === 'ready' || directory.state === 'truncated') return;
    this.pollTimer = setTimeout(() => void this.pollDirectory(), POLL_INTERVAL_MS);
  }

  close(): void {
    this.isClosed = true;
    this.library.syncListeners.delete(this.handleSync);
    clearTimeout(this.pollTimer);
    this.job.cancel();
  }

  /** Returns undefined until the cover has loaded; loading it triggers a re-render. */
  getCover(song: DisplayedSong): string | undefined {
    if (isBuiltIn(song)) return undefined;
    const key = `${song.id} ${song.addedAtMs} ${'coverPath' in song ? song.coverPath : ''}`;
    if (!this.coverCache.has(key)) void this.loadCover(key, song);
    return this.coverCache.get(key);
  }

  /** Runs `task` as a job, charting `song` first if needed. Resolves to undefined if cancelled or a job is running. */
  async runWithChartedSong<T>(song: ListedSong, label: Text, task: SongTask<T>): Promise<T | undefined> {
    if (this.job.isRunning) return undefined;
    return this.job.run(label, async (taskOptions) => {
      const result = await task(await this.library.ensureCharted(song, taskOptions), taskOptions.signal);
      await this.refresh();
      return result;
    });
  }

  async updateEntry(entry: SongEntry, changes: Partial<SongEntry>): Promise<void> {
    await this.library.updateEntry(entry, changes);
    await this.refresh();
  }

  private async loadCover(key: string, song: ListedSong): Promise<void> {
    if (this.coverCache.size >= MAX_CACHED_COVERS) this.coverCache.clear();
    this.coverCache.set(key, undefined);
    const cover = await this.library.readCover(song).catch(() => undefined);
    this.coverCache.set(key, cover);
    if (cover) this.host.notifyChange();
  }
}
