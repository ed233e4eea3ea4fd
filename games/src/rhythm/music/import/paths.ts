import { english, type Text, textOf } from 'swingcast/sdk';
import { msg } from '../../messages.ts';

/** Includes formats that few browsers decode, so that they are rejected by name instead of being skipped. */
const AUDIO_EXTENSION_PATTERN =
  /\.(mp[23]|ogg|oga|opus|wav|flac|m4[abp]|aac|webm|aif[fc]?|wma|ape|wv|mpc|mka|dsf|spx|amr|midi?)$/i;

const UNTITLED = msg('Untitled // a song with no name');

/** The first entry of a backup zip. Each other entry is one exported song. */
export const BACKUP_JSON_NAME = 'swingcast-backup.json';

/** A file supplied by the user. `path` uses forward slashes. */
export interface NamedFile {
  path: string;
  blob: Blob;
}

export const getBaseName = (path: string): string => path.split(/[\\/]/).pop() ?? '';
export const getDirectoryName = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const getStem = (path: string): string => getBaseName(path).replace(/(.)(\.chart\.json|\.\w{1,5})$/i, '$1');
export const hasAudioExtension = (path: string): boolean => AUDIO_EXTENSION_PATTERN.test(path);
export const hasChartExtension = (path: string): boolean => /\.(osu|sm|ssc|json)$/i.test(path);
export const hasArchiveExtension = (path: string): boolean => /\.(osz|zip|smzip)$/i.test(path);
export const hasImageExtension = (path: string): boolean => /\.(jpe?g|png|webp)$/i.test(path);

/** Returns true if a file in a directory or archive may be part of a song. Excludes macOS archive metadata. */
export function isImportablePath(path: string): boolean {
  const predicates = [hasAudioExtension, hasChartExtension, hasArchiveExtension, hasImageExtension];
  return predicates.some((hasExtension) => hasExtension(path)) && !/(^|\/)(__MACOSX\/|\._)/.test(path);
}

/** File systems differ in case sensitivity and Unicode normalization. */
export const normalizePath = (name: string): string => name.normalize('NFC').toLowerCase();

/** Resolves `name`, which may contain `..` or subdirectories, relative to the directory of `chartPath`. */
export function resolveFromChart(chartPath: string, name: string): string {
  const segments = getDirectoryName(chartPath).split('/').slice(0, -1);
  for (const segment of name.split(/[\\/]/)) {
    if (segment === '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

type SongNames = { title: string; artist: string };

/** Parses "Artist - Title.mp3". Without a separator, the whole stem is the title. */
export function parseNamesFromPath(path: string): SongNames {
  const stem = getStem(path).normalize('NFC').trim() || english(UNTITLED);
  const stemWithoutTrackNumber = stem.replace(/^\d{1,3}(\.| -) +(?=\S)/, '');
  const [, artist = '', title = stemWithoutTrackNumber] = /^(.+?) - (.+)$/.exec(stemWithoutTrackNumber) ?? [];
  return { title, artist };
}

/** Returns the title and artist from `tags`, falling back to the file name. */
export function resolveSongNames(path: string, tags: Partial<SongNames>): SongNames {
  const names = tags.title ? { title: tags.title, artist: '' } : parseNamesFromPath(path);
  return { title: truncateName(names.title), artist: truncateName(tags.artist || names.artist) };
}

/** Returns the title from `resolveSongNames`, or the translatable `UNTITLED` if the tags and file name have none. */
export function resolveTitle(path: string, tags: { title?: string }): Text {
  return tags.title || getStem(path).trim() ? resolveSongNames(path, tags).title : UNTITLED;
}

export const MAX_NAME_LENGTH = 200;
const truncateName = (name: string): string =>
  Array.from(name.slice(0, 2 * MAX_NAME_LENGTH))
    .slice(0, MAX_NAME_LENGTH)
    .join('');

export async function readBlobBytes(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

export interface ImportFailure {
  name: string;
  cause: Text;
}

export function createFailure(path: string, error: unknown): ImportFailure {
  return { name: getBaseName(path), cause: textOf(error) };
}

export const formatSkippedWarning = ({ name, cause }: ImportFailure): Text =>
  msg('{name} was left out: {cause}.', { name, cause });
