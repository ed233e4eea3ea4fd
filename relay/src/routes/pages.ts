import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished, type Readable } from 'node:stream';
import { getTranslatedPagePath, matchLanguage } from '@swingcast/shared/languages';
import { lookup } from 'mrmime';
import Negotiator from 'negotiator';
import sirv, { type RequestHandler } from 'sirv';

export interface PageDirectories {
  tv: string;
  phone: string;
}

const PHONE_PATH_PREFIX = '/phone/';
const PATH_ALIASES = new Map([
  ['/', '/index.html'],
  ['/join', '/phone/join.html'],
  ['/play', '/phone/play.html'],
  ['/diagnostics', '/phone/diagnostics.html'],
]);

const resolvePathAlias = (urlPath: string): string => PATH_ALIASES.get(urlPath.replace(/(?<=.)\/$/, '')) ?? urlPath;

export const isPhonePath = (urlPath: string): boolean => resolvePathAlias(urlPath).startsWith(PHONE_PATH_PREFIX);

function setHeaders(response: ServerResponse, path: string): void {
  // Asset file names contain a content hash.
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
  const type = lookup(path);
  if (type === 'text/html') response.appendHeader('Vary', 'Accept-Language');
  if (type?.startsWith('text/')) response.setHeader('Content-Type', `${type}; charset=utf-8`);
}

/** `dev: true` makes sirv read the disk on each request, so that pages can be rebuilt while the relay runs. */
const createStaticHandler = (directory: string): RequestHandler =>
  sirv(directory, { dev: true, brotli: true, gzip: true, extensions: [], setHeaders });

/** sirv leaks the file descriptor when a client disconnects, and lets read errors crash the process. */
function bindStreamToResponse(fileStream: Readable, response: ServerResponse): void {
  fileStream.on('error', () => response.destroy());
  finished(response, () => fileStream.destroy());
}

function sendFile(handler: RequestHandler, path: string, request: IncomingMessage, response: ServerResponse): boolean {
  let isFound = true;
  request.url = encodeURI(path);
  handler(request, response, () => {
    isFound = false;
  });
  return isFound;
}

/** Selects the pre-translated page for Accept-Language. Its text is shown when the page's script cannot run. */
function getLocalizedPath(path: string, request: IncomingMessage): string {
  const language = matchLanguage(new Negotiator(request).languages()) ?? 'en';
  return language === 'en' ? path : getTranslatedPagePath(path, language);
}

/** Serves the built pages. The build writes a Brotli and a gzip copy next to each text file. */
export class PageServer {
  private readonly tvHandler: RequestHandler;
  private readonly phoneHandler: RequestHandler;

  constructor(directories: PageDirectories) {
    this.tvHandler = createStaticHandler(directories.tv);
    this.phoneHandler = createStaticHandler(directories.phone);
  }

  /** Returns false if no page exists at `urlPath`. */
  serve(urlPath: string, request: IncomingMessage, response: ServerResponse): boolean {
    const isPhonePage = isPhonePath(urlPath);
    const path = resolvePathAlias(urlPath).slice(isPhonePage ? PHONE_PATH_PREFIX.length - 1 : 0);
    // sirv treats `br;q=0` as accepted, and throws on a range whose start exceeds its end. No page needs ranges.
    request.headers['accept-encoding'] = new Negotiator(request).encodings(['br', 'gzip']).join();
    delete request.headers.range;
    response.once('pipe', (fileStream) => bindStreamToResponse(fileStream, response));

    const handler = isPhonePage ? this.phoneHandler : this.tvHandler;
    // Falls back to `path`, because the `swingcast dev` pages have no translated copies.
    const candidatePaths = [getLocalizedPath(path, request), path];
    return candidatePaths.some((candidatePath) => sendFile(handler, candidatePath, request, response));
  }
}
