import { groupBy } from '../analysis/statistics.ts';
import { type AudioMatch, pairAudioWithCharts } from '../import/pairing.ts';
import {
  hasArchiveExtension,
  hasAudioExtension,
  hasChartExtension,
  resolveSongNames,
  resolveTitle,
} from '../import/paths.ts';
import { type SongTitle, toStoredTitle } from '../song.ts';
import { computeFingerprint } from './fingerprint.ts';

/** Increment when the same chart files would be converted differently. */
const CONVERSION_VERSION = 2;

/** A file in the relay's listing. The optional fields are present once the relay has parsed the file. */
export interface DirectoryFile {
  path: string;
  bytes: number;
  modifiedMs: number;
  title?: string;
  artist?: string;
  durationMs?: number;
  /** The audio file name that a chart references. */
  audio?: string;
  hasCover?: boolean;
}

/** Keyed by the chart's path. */
type AudioMatches = Map<string, AudioMatch<DirectoryFile>>;

/** A song in the relay's songs directory, described only by file names and tags. */
export interface DirectorySong extends SongTitle {
  id: string;
  artist: string;
  /** The song's audio file, archive or chart files. */
  files: DirectoryFile[];
  audioMatches: AudioMatches;
  /** Hash that changes when any of these files changes. */
  revision: string;
  addedAtMs: number;
  /** Path of the file for which the relay has a cover image. */
  coverPath?: string;
}

/** Beatmap levels are named "Artist - Title (Mapper) [Level].osu", and an .ssc often shares its stem with an .sm. */
const getSongKey = ({ path }: DirectoryFile): string =>
  path.replace(/( \([^()/]*\))? ?\[[^/]*\]\.osu$/i, '.osu').replace(/\.ssc$/i, '.sm');

function toDirectorySong(key: string, files: DirectoryFile[], pairs: AudioMatches): DirectorySong {
  const audioMatches: AudioMatches = new Map();
  for (const { path } of files) {
    const pair = pairs.get(path);
    if (pair) audioMatches.set(path, pair);
  }
  const relatedFiles = [...files, ...[...audioMatches.values()].map(({ audioFile }) => audioFile)];
  const fileStats = relatedFiles.map(({ path, bytes, modifiedMs }) => ({ path, bytes, modifiedMs }));
  const tags = files[0] ?? {};
  return {
    id: `folder-${computeFingerprint(key)}`,
    ...toStoredTitle(resolveTitle(key, tags)),
    artist: resolveSongNames(key, tags).artist,
    files,
    audioMatches,
    revision: computeFingerprint(JSON.stringify(hasAudioExtension(key) ? fileStats : [CONVERSION_VERSION, fileStats])),
    addedAtMs: fileStats.reduce((maxModifiedMs, { modifiedMs }) => Math.max(maxModifiedMs, modifiedMs), 0),
    coverPath: relatedFiles.find(({ hasCover }) => hasCover)?.path,
  };
}

export function groupFilesIntoSongs(files: DirectoryFile[]): DirectorySong[] {
  // A chart with no `audio` field is invalid or not yet parsed, and must not hide the song next to it.
  const charts = files.filter(({ path }) => hasChartExtension(path)).map(({ path, audio = null }) => ({ path, audio }));
  const audioFiles = files.filter(({ path }) => hasAudioExtension(path));
  const { pairs, songs } = pairAudioWithCharts(charts, audioFiles);
  const standaloneSongs = new Set(songs);
  const songFiles = files.filter(
    (file) => standaloneSongs.has(file) || hasChartExtension(file.path) || hasArchiveExtension(file.path),
  );
  return [...groupBy(songFiles, getSongKey)].map(([key, groupFiles]) => toDirectorySong(key, groupFiles, pairs));
}
