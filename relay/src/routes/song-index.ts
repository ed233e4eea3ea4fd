import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMusicArchive, MUSIC_EXTENSIONS } from './song-archives.ts';
import { isChart, readSongMetadata, type SongMetadata } from './song-metadata.ts';

const SONG_FILE_PATTERN = new RegExp(`\\.(${MUSIC_EXTENSIONS}|zip)$`, 'i');
const MAX_FILES = 50_000;
const MAX_DIRECTORIES = 20_000;
/** Editing a file does not change its directory's mtime, so a cached directory is rescanned after this time. */
const CACHE_TTL_MS = 5 * 60_000;
/** A directory modified within this time of a scan is not cached: it may have changed again, or be mid-copy. */
const RECENT_CHANGE_THRESHOLD_MS = 2000;
const METADATA_TIMEOUT_MS = 1500;

export interface SongListing {
  songs: ({ path: string; bytes: number; modifiedMs: number } & SongMetadata)[];
  /** Set while some files' metadata has not been read. */
  isReading?: true;
  /** Set if `MAX_FILES` or `MAX_DIRECTORIES` is exceeded. The deepest files are omitted. */
  isCut?: true;
}

interface IndexedFile {
  path: string;
  realPath: string;
  bytes: number;
  modifiedMs: number;
  metadata?: SongMetadata;
}

interface IndexedDirectory {
  modifiedMs: number;
  expiresAtMs: number;
  files: IndexedFile[];
  subdirectories: string[];
  coverPath?: string;
}

/** Also matches the `._name.mp3` files that macOS writes on foreign file systems. A leading ellipsis is allowed. */
const isHidden = (name: string): boolean => /^\.(?!\.\.)/.test(name);

interface ResolvedFile {
  realPath: string;
  stats: Stats;
}

/** Returns null unless `path` is a regular file that is inside `directory` after symbolic links are resolved. */
export async function resolveFileInDirectory(directory: string, path: string): Promise<ResolvedFile | null> {
  if (path.split(/[/\\]/).some((segment) => segment === '' || segment === '..' || segment === '.')) return null;
  try {
    const root = await realpath(directory);
    const realPath = await realpath(join(root, path));
    if (!realPath.startsWith(root.endsWith(sep) ? root : root + sep)) return null;
    const stats = await stat(realPath);
    return stats.isFile() ? { realPath, stats } : null;
  } catch {
    return null;
  }
}

export async function findSong(root: string, path: string): Promise<ResolvedFile | null> {
  if (!SONG_FILE_PATTERN.test(path) || path.split('/').some(isHidden)) return null;
  const file = await resolveFileInDirectory(root, path);
  if (!file || !SONG_FILE_PATTERN.test(file.realPath)) return null;
  return !/\.zip$/i.test(file.realPath) || (await isMusicArchive(file.realPath)) ? file : null;
}

/** Selects an album cover or a chart's artwork. No other image is served. */
function selectCoverName(names: string[]): string | undefined {
  const imageNames = names.filter((name) => /\.(jpe?g|png|webp)$/i.test(name));
  const artworkPatterns = names.some(isChart) ? [/jacket/i, /(\b|_)(bg|background)/i, /(\b|_)(bn|banner)/i] : [];
  const patterns = [/^(cover|folder|front|album)\b/i, ...artworkPatterns];
  return patterns.map((pattern) => imageNames.find((name) => pattern.test(name))).find(Boolean);
}

/** Caches the listing of the songs directory, and rescans only the subdirectories that changed. */
export class SongIndex {
  private directories = new Map<string, IndexedDirectory>();
  private pendingListing: Promise<SongListing> | null = null;
  private pendingMetadataRead: Promise<void> | null = null;
  private readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Concurrent calls share one scan. */
  list(): Promise<SongListing> {
    this.pendingListing ??= this.buildListing().finally(() => (this.pendingListing = null));
    return this.pendingListing;
  }

  /** Returns the path of the cover image in the same directory as the song at `path`. */
  findCoverPath(path: string): string | undefined {
    return this.directories.get(path.slice(0, path.lastIndexOf('/') + 1))?.coverPath;
  }

  private async buildListing(): Promise<SongListing> {
    const isTruncated = await this.scanTree();
    if (!this.pendingMetadataRead) {
      this.pendingMetadataRead = this.readMissingMetadata().finally(() => (this.pendingMetadataRead = null));
      await Promise.race([this.pendingMetadataRead, sleep(METADATA_TIMEOUT_MS, undefined, { ref: false })]);
    }
    const directories = [...this.directories.values()];
    const songs = directories.flatMap(({ files, coverPath }) => {
      const cover = coverPath ? { hasCover: true } : {};
      return files.map(({ path, bytes, modifiedMs, metadata }) => ({ path, bytes, modifiedMs, ...metadata, ...cover }));
    });
    const isReading = directories.some(({ files }) => files.some(({ metadata }) => !metadata));
    return { songs: songs.slice(0, MAX_FILES), ...(isReading && { isReading }), ...(isTruncated && { isCut: true }) };
  }

  /** Scans breadth-first, so that truncation omits the deepest files. Follows no symlink. Returns true if truncated. */
  private async scanTree(): Promise<boolean> {
    const directories = new Map<string, IndexedDirectory>();
    const prefixes = [''];
    let fileCount = 0;
    for (const prefix of prefixes) {
      const directory = await this.scanDirectory(prefix);
      directories.set(prefix, directory);
      for (const subdirectory of directory.subdirectories) prefixes.push(subdirectory);
      fileCount += directory.files.length;
      if (fileCount > MAX_FILES || directories.size === MAX_DIRECTORIES) break;
    }
    this.directories = directories;
    return fileCount > MAX_FILES || prefixes.length > MAX_DIRECTORIES;
  }

  private async scanDirectory(prefix: string): Promise<IndexedDirectory> {
    const nowMs = Date.now();
    const modifiedMs = (await stat(join(this.root, prefix)).catch(() => null))?.mtimeMs ?? NaN;
    const cachedDirectory = this.directories.get(prefix);
    if (cachedDirectory?.modifiedMs === modifiedMs && nowMs < cachedDirectory.expiresAtMs) return cachedDirectory;
    const allEntries = await readdir(join(this.root, prefix), { withFileTypes: true }).catch(() => []);
    const entries = allEntries.filter(({ name }) => !isHidden(name));
    const names = entries.map(({ name }) => name);
    const paths = names.map((name) => prefix + name);
    const files = await this.findFiles(paths, cachedDirectory?.files ?? []);
    const modifiedTimesMs = [modifiedMs, ...files.map((file) => file.modifiedMs)];
    const isRecentlyModified = modifiedTimesMs.some((timeMs) => Math.abs(nowMs - timeMs) < RECENT_CHANGE_THRESHOLD_MS);
    const coverName = selectCoverName(names);
    return {
      modifiedMs,
      expiresAtMs: isRecentlyModified ? 0 : nowMs + CACHE_TTL_MS,
      files,
      subdirectories: entries.filter((entry) => entry.isDirectory()).map(({ name }) => `${prefix}${name}/`),
      coverPath: coverName && prefix + coverName,
    };
  }

  /** Reuses the cached entry, with its metadata, for each unchanged file. */
  private async findFiles(paths: string[], cachedFiles: IndexedFile[]): Promise<IndexedFile[]> {
    const cachedFilesByPath = new Map(cachedFiles.map((file) => [file.path, file]));
    const files: IndexedFile[] = [];
    for (const path of paths) {
      const song = await findSong(this.root, path);
      if (!song) continue;
      const { realPath, stats } = song;
      const file = { path, realPath, bytes: stats.size, modifiedMs: Math.round(stats.mtimeMs) };
      const cachedFile = cachedFilesByPath.get(path);
      files.push(cachedFile?.bytes === file.bytes && cachedFile.modifiedMs === file.modifiedMs ? cachedFile : file);
      if (files.length > MAX_FILES) break;
    }
    return files;
  }

  private async readMissingMetadata(): Promise<void> {
    for (const file of [...this.directories.values()].flatMap(({ files }) => files)) {
      file.metadata ??= await readSongMetadata(file.realPath, file.bytes);
    }
  }
}
