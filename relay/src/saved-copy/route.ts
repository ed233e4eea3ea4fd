import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { BACKUP_PATH } from '@swingcast/shared/protocol';
import { sendJson, sendText } from '../routes/responses.ts';
import { describeError } from '../server/errors.ts';
import type { Ingress } from '../server/ingress.ts';
import type { Log } from '../server/log.ts';
import { serveLibraryFile } from './library-files.ts';
import { parseBackupEntries, parseSyncRequest, type SavedCopy } from './saved-copy.ts';

/** Above the size of the largest entry, which is a whole version 1 backup. */
const MAX_BODY_MEGABYTES = 64;
const FORBIDDEN_MESSAGE = 'The saved copy is available only to the pages of a home relay, on paired screens.\n';

/** Unlike the socket check, this rejects a request that has neither an Origin nor a Referer header. */
function isSameOriginRequest({ headers, socket }: IncomingMessage): boolean {
  const pageUrl = headers.origin ?? headers.referer ?? '';
  const relayOrigin = `${'encrypted' in socket ? 'https' : 'http'}://${headers.host}`;
  return URL.parse(pageUrl)?.origin === relayOrigin;
}

async function handleWrite(copy: SavedCopy, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (Number(request.headers['content-length'] ?? Infinity) > MAX_BODY_MEGABYTES * 1e6) {
    response.setHeader('Connection', 'close');
    return sendText(response, 413, `Content-Length is required, and must be at most ${MAX_BODY_MEGABYTES} MB.\n`);
  }
  // An aborted upload is treated as a malformed body, not as a disk error.
  const body = await text(request).catch(() => '');
  if (request.method === 'POST') {
    const syncRequest = parseSyncRequest(body);
    if (!syncRequest) return sendText(response, 400, 'The request body is not a sync request.\n');
    return sendJson(response, 200, copy.sync(syncRequest));
  }
  const entries = parseBackupEntries(body);
  if (!entries) return sendText(response, 400, 'The request body is not a Swingcast backup of version 1 or 2.\n');
  copy.add(entries);
  sendText(response, 204, '');
}

async function handleRequest(copy: SavedCopy, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.url !== BACKUP_PATH) return serveLibraryFile(copy.libraryDirectory, request, response);
  if (request.method === 'POST' || request.method === 'PUT') return handleWrite(copy, request, response);
  if (request.method !== 'GET') {
    response.setHeader('Allow', 'GET, PUT, POST');
    return sendText(response, 405, 'Only GET, PUT and POST are allowed.\n');
  }
  if (copy.database.isEmpty) return sendText(response, 204, '');
  sendText(response, 200, [...copy.database.serializeBackup()].join(''), 'application/json');
}

/** Serves the saved copy, only to same-origin pages on paired screens. */
export class SavedCopyRoute {
  private readonly copy: SavedCopy | null;
  private readonly ingress: Ingress;
  private readonly log: Log;

  constructor(copy: SavedCopy | null, ingress: Ingress, log: Log) {
    this.copy = copy;
    this.ingress = ingress;
    this.log = log;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { copy } = this;
    const isAllowed = this.ingress.identifyClient(request).isPaired && isSameOriginRequest(request);
    if (!copy || !isAllowed) return sendText(response, 403, FORBIDDEN_MESSAGE);
    try {
      await handleRequest(copy, request, response);
    } catch (error) {
      this.log('warn', 'copy-failed', { cause: describeError(error) });
      sendText(response, 507, `Cannot read or write the saved copy: ${describeError(error)}.\n`);
    }
  }
}
