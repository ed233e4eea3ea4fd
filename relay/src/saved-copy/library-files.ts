// A home relay's copy of the added songs: opaque files, which a TV page lists, creates and deletes but never changes.
import { createReadStream, existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { LIBRARY_COPY_PATH } from '@swingcast/shared/protocol';
import { writeFileAtomic } from '../data-directory.ts';
import { sendJson, sendText } from '../routes/responses.ts';

/** Excludes path separators, and the temporary files of unfinished uploads. */
const FILE_NAME_PATTERN = /^song-[a-z0-9-]{1,150}\.(json|audio)$/;
/** Above the size of the largest song that a TV imports. */
const MAX_FILE_MEGABYTES = 300;

async function listFileNames(directory: string): Promise<string[]> {
  return existsSync(directory) ? (await readdir(directory)).filter((name) => FILE_NAME_PATTERN.test(name)) : [];
}

async function receiveFile(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (Number(request.headers['content-length'] ?? Infinity) > MAX_FILE_MEGABYTES * 1e6) {
    response.setHeader('Connection', 'close');
    return sendText(response, 413, `Content-Length is required, and must be at most ${MAX_FILE_MEGABYTES} MB.\n`);
  }
  try {
    if (!existsSync(path)) await writeFileAtomic(path, request);
    sendText(response, 204, '');
  } catch (error) {
    // A TV aborts its upload when a match starts.
    if ((error as NodeJS.ErrnoException).code !== 'ECONNRESET') throw error;
  }
}

async function sendFile(path: string, response: ServerResponse): Promise<void> {
  if (!existsSync(path)) return sendText(response, 404, 'The saved copy has no such file.\n');
  response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Cache-Control': 'no-store' });
  await pipeline(createReadStream(path), response).catch(() => response.destroy());
}

/** Handles a request for `LIBRARY_COPY_PATH` or a file under it. */
export async function serveLibraryFile(
  directory: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const name = (request.url ?? '').slice(LIBRARY_COPY_PATH.length);
  if (name === '' && request.method === 'GET') return sendJson(response, 200, await listFileNames(directory));
  if (!FILE_NAME_PATTERN.test(name))
    return sendText(response, 400, `The file name must match ${FILE_NAME_PATTERN.source}.\n`);
  const path = join(directory, name);
  if (request.method === 'GET') return sendFile(path, response);
  if (request.method === 'PUT') return receiveFile(path, request, response);
  if (request.method === 'DELETE') {
    await rm(path, { force: true });
    return sendText(response, 204, '');
  }
  response.setHeader('Allow', 'GET, PUT, DELETE');
  sendText(response, 405, 'Only GET, PUT and DELETE are allowed.\n');
}
