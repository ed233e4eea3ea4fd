import { open, readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { findSong, resolveFileInDirectory, SongIndex, type SongListing } from './song-index.ts';
import { type CoverImage, readEmbeddedCover } from './song-metadata.ts';

const IMAGE_MIME_TYPES: Record<string, string> = {
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.png': 'image/png',
  '.webp': 'image/webp',
};
const MAX_IMAGE_BYTES = 20 * 2 ** 20;

/** Serves the `--songs` directory. */
export class SongRoutes {
  private readonly index: SongIndex;
  private readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
    this.index = new SongIndex(directory);
  }

  list(): Promise<SongListing> {
    return this.index.list();
  }

  /** Returns false if the song at `path` is missing or unreadable. With `?cover`, responds with its cover image. */
  async serve(path: string, request: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const file = await findSong(this.directory, path);
    if (file && request.url?.includes('?cover')) return this.serveCover(path, file.realPath, response);
    await using handle = file && (await open(file.realPath).catch(() => null));
    if (!file || !handle) return false;
    const { size } = file.stats;
    const type = 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': size, 'Cache-Control': 'no-store' });
    // `end` is fixed to match Content-Length, because a file that is still being copied keeps growing.
    if (request.method === 'GET' && size > 0) await pipeline(handle.createReadStream({ end: size - 1 }), response);
    else response.end();
    return true;
  }

  private async serveCover(path: string, realPath: string, response: ServerResponse): Promise<boolean> {
    const image = (await readEmbeddedCover(realPath)) ?? (await this.readCoverFile(path));
    if (!image) return false;
    response.writeHead(200, { 'Content-Type': image.type, 'Cache-Control': 'private, max-age=600' });
    response.end(image.data);
    return true;
  }

  private async readCoverFile(path: string): Promise<CoverImage | undefined> {
    const file = await resolveFileInDirectory(this.directory, this.index.findCoverPath(path) ?? '');
    const type = file && IMAGE_MIME_TYPES[extname(file.realPath).toLowerCase()];
    return type && file.stats.size <= MAX_IMAGE_BYTES ? { type, data: await readFile(file.realPath) } : undefined;
  }
}
