import { decodeBase64 } from 'swingcast/sdk/menus';
import { BACKUP_JSON_NAME, getBaseName, type NamedFile } from '../import/paths.ts';
import { runTask, type TaskOptions } from './run-task.ts';
import type { SongLibrary } from './song-library.ts';
import type { SongEntry } from './song-store.ts';

/** Removes characters that some file systems forbid in a name. */
function toSafeFileName(title: string): string {
  const sanitizedTitle = title.replace(/[\p{Cc}/\\:*?"<>|]+/gu, ' ').replace(/^[. ]+/, '');
  return [...sanitizedTitle.matchAll(/./gu)].slice(0, 60).join('').trim() || 'song';
}

/** Returns a zip of the chart and its audio, which any Swingcast can import. */
export async function exportSong(library: SongLibrary, entry: SongEntry, options?: TaskOptions): Promise<NamedFile> {
  const [chart, audio] = await Promise.all([library.store.readChart(entry.id), library.readAudio(entry)]);
  const name = toSafeFileName(entry.title);
  const metadata = { id: entry.id.replace(/^folder-/, 'my-'), corrections: entry.corrections, nudgeMs: entry.nudgeMs };
  const files = [{ path: `${name}.chart.json`, blob: new Blob([JSON.stringify({ ...chart, library: metadata })]) }];
  if (audio) files.push({ path: getBaseName(chart.audio), blob: audio });
  const cover = entry.hasCover && (await library.store.readCover(entry.id));
  if (cover) files.push({ path: 'cover.jpg', blob: new Blob([decodeBase64(cover.slice(cover.indexOf(',') + 1))]) });
  return { path: `${name}.swingcast.zip`, blob: await runTask('packArchive', files, options) };
}

/** Zips `json` and every added song; null if there are none. Songs of the relay's directory are already on disk. */
export async function exportAllSongs(library: SongLibrary, json: string): Promise<Blob | null> {
  const entries = (await library.store.readEntries()).filter(({ folder }) => !folder);
  if (entries.length === 0) return null;
  const files = [{ path: BACKUP_JSON_NAME, blob: new Blob([json]) }];
  for (const [index, entry] of entries.entries()) {
    const { path, blob } = await exportSong(library, entry);
    files.push({ path: `${index + 1} ${path}`, blob });
  }
  return runTask('packArchive', files);
}

export function readBackupJson(backup: Blob): Promise<string> {
  return runTask('readBackupJson', backup);
}
