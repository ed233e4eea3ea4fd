import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { type DirectoryFile, type DirectorySong, groupFilesIntoSongs } from './directory-listing.ts';

interface ListingResponse {
  songs: DirectoryFile[];
  isReading?: boolean;
  isCut?: boolean;
}

/** `loading`: the relay has not responded or is still parsing files. `truncated`: the directory exceeds its limits. */
export type DirectoryState = 'ready' | 'loading' | 'truncated' | 'unreachable';

/** Much longer than listing a slow disk takes. */
const LISTING_TIMEOUT_MS = 120_000;

export const getSongFileUrl = (path: string): string => `/songs/${path.split('/').map(encodeURIComponent).join('/')}`;

function throwUnreachableError(): never {
  throw new TextError(msg('the songs folder cannot be reached'));
}

export async function fetchSongFile(path: string, signal?: AbortSignal): Promise<Blob> {
  const response = await fetch(getSongFileUrl(path), { signal }).catch(throwUnreachableError);
  if (!response.ok) throw new TextError(msg('the file is no longer in the songs folder'));
  return response.blob().catch(throwUnreachableError);
}

/** The most recent listing of the relay's `--songs` directory. */
export class RelayDirectory {
  songs: DirectorySong[] = [];
  state: DirectoryState = 'loading';
  private lastResponseText = '';
  private pendingRefresh: Promise<void> | null = null;

  /** If the request fails, as during a relay restart, `songs` is left unchanged. */
  refresh(): Promise<void> {
    this.pendingRefresh ??= this.fetchListing()
      .catch(() => void (this.state = 'unreachable'))
      .finally(() => (this.pendingRefresh = null));
    return this.pendingRefresh;
  }

  private async fetchListing(): Promise<void> {
    const abortController = new AbortController();
    const timer = setTimeout(() => abortController.abort(), LISTING_TIMEOUT_MS);
    const response = await fetch('/songs', { signal: abortController.signal }).finally(() => clearTimeout(timer));
    // The relay responds with 404 on a public address, and with 403 to an unpaired screen.
    const text = [403, 404].includes(response.status) ? '{"songs":[]}' : await response.text();
    const { songs, isReading, isCut } = JSON.parse(text) as ListingResponse;
    if (text !== this.lastResponseText) this.songs = groupFilesIntoSongs(songs);
    this.lastResponseText = text;
    if (isReading) this.state = 'loading';
    else this.state = isCut ? 'truncated' : 'ready';
  }
}
