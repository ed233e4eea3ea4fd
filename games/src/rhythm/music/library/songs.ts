import { joined, TextError, textOf, type Track } from 'swingcast/sdk';
import { getDisplayTitle, type Song } from '../song.ts';
import { createClickTrack } from './click-track.ts';
import { sliceTrack } from './playback.ts';
import { isCharted, type ListedSong, type SongLibrary } from './song-library.ts';
import type { SongEntry } from './song-store.ts';

const PREVIEW_MS = 30_000;

/** Returns the audio aligned to the chart's times, from `fromMs`. A chart without audio gets a click track. */
async function loadTrack(library: SongLibrary, entry: SongEntry, fromMs = 0, lengthMs?: number): Promise<Track> {
  const [chart, track] = await Promise.all([library.store.readChart(entry.id), library.readTrack(entry)]);
  if (!track) return sliceTrack(createClickTrack(chart.timing, 0, entry.durationMs), fromMs, lengthMs);
  return sliceTrack(track, fromMs + (chart.offsetMs ?? 0) + (entry.nudgeMs ?? 0), lengthMs);
}

export async function loadPreview(library: SongLibrary, entry: SongEntry): Promise<Track> {
  return loadTrack(library, entry, (await library.store.readChart(entry.id)).previewMs, PREVIEW_MS);
}

/** Returns the preview with a click on each beat, for checking the song's offset. */
export async function loadClickPreview(library: SongLibrary, entry: SongEntry): Promise<Track> {
  const { timing, previewMs, durationMs } = await library.store.readChart(entry.id);
  const toMs = Math.min(durationMs, previewMs + PREVIEW_MS);
  return createClickTrack(timing, previewMs, toMs, await loadPreview(library, entry));
}

/** A song in the relay's directory has a `bpm` and `durationMs` of 0 until it is charted. */
export function toSong(library: SongLibrary, listedSong: ListedSong): Song {
  const { id, title, titleText, artist } = listedSong;
  const rethrowWithTitle = (error: unknown): never => {
    throw new TextError(joined([getDisplayTitle(listedSong), textOf(error)], ': '));
  };
  const loadWhenCharted = <T>(readFromEntry: (entry: SongEntry) => Promise<T>): Promise<T> =>
    library.ensureCharted(listedSong).then(readFromEntry).catch(rethrowWithTitle);
  const { bpm, durationMs } = isCharted(listedSong) ? listedSong : { bpm: 0, durationMs: 0 };
  return {
    id,
    title,
    titleText,
    artist,
    bpm,
    durationMs,
    levels: isCharted(listedSong) ? listedSong.levels : undefined,
    loadChart: () => loadWhenCharted(() => library.store.readChart(id)),
    loadTrack: () => loadWhenCharted((entry) => loadTrack(library, entry)),
  };
}

/** After this, game set-up continues without the songs directory. Library screens keep waiting and show a notice. */
const DIRECTORY_TIMEOUT_MS = 3000;

export async function refreshWithTimeout(library: SongLibrary): Promise<void> {
  const refresh = library.directory.refresh();
  await Promise.race([refresh, new Promise((resolve) => setTimeout(resolve, DIRECTORY_TIMEOUT_MS))]);
}
