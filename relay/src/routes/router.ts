import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { BACKUP_PATH, LIBRARY_COPY_PATH, PAIRING_PATH, type Site } from '@swingcast/shared/protocol';
import type { PairingRoute } from '../pairing/route.ts';
import type { SavedCopyRoute } from '../saved-copy/route.ts';
import type { Ingress } from '../server/ingress.ts';
import type { Gauges, Metrics } from '../server/metrics.ts';
import type { RelayOptions } from '../server/options.ts';
import { GameRoutes, type GameSource, isGamePath, isTranslationPath } from './games.ts';
import { isPhonePath, type PageServer } from './pages.ts';
import { sendJson, sendText, setSecurityHeaders } from './responses.ts';
import { SongRoutes } from './songs.ts';

type RouterOptions = 'songs' | 'publicSongs' | 'publicMetrics' | 'games' | 'intercept' | 'publicUrl';

interface RouterDependencies extends Pick<RelayOptions, RouterOptions> {
  pages: PageServer;
  ingress: Ingress;
  metrics: Metrics;
  copyRoute: SavedCopyRoute;
  pairingRoute: PairingRoute | null;
  getSite(): Site;
  getGauges(): Gauges;
}

const SONG_PATH_PREFIX = '/songs/';

/** Returns the decoded path of a GET or HEAD request. Otherwise responds with 405 or 400 and returns null. */
function validateReadRequest(request: IncomingMessage, response: ServerResponse): string | null {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    sendText(response, 405, 'Only GET and HEAD are allowed.\n');
    return null;
  }
  const path = decodePath(request);
  if (path?.startsWith('/')) return path;
  sendText(response, 400, 'The URL path is malformed.\n');
  return null;
}

function decodePath(request: IncomingMessage): string | null {
  try {
    return decodeURIComponent((request.url ?? '').replace(/\?.*/s, ''));
  } catch {
    return null;
  }
}

const sendNotFound = (response: ServerResponse): void => sendText(response, 404, 'There is no such page.\n');

/** Responds with 200 during a store outage: failing every relay's health check would end the rooms that still work. */
function sendHealth(response: ServerResponse, { isDraining, store }: Gauges): void {
  if (isDraining) sendJson(response, 503, { status: 'draining' });
  else sendJson(response, 200, { status: store?.isUp === false ? 'no-store' : 'ok' });
}

function requiresPairing(path: string, { songs, publicSongs, publicMetrics }: RouterDependencies): boolean {
  if (path === '/metrics') return !publicMetrics;
  return songs !== undefined && !publicSongs && `${path}/`.startsWith(SONG_PATH_PREFIX);
}

type AsyncRequestListener = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Destroys the response if `route` rejects, which happens when a file is deleted or a client disconnects. */
function createGuardedListener(route: AsyncRequestListener): RequestListener {
  return (request, response) => void route(request, response).catch(() => response.destroy());
}

export function createRouter(dependencies: RouterDependencies): RequestListener {
  const songs = dependencies.songs === undefined ? null : new SongRoutes(dependencies.songs);
  const games = new GameRoutes(dependencies.games);

  return createGuardedListener(async (request, response) => {
    setSecurityHeaders(request, response, dependencies.publicUrl);
    if (request.url === BACKUP_PATH || request.url?.startsWith(LIBRARY_COPY_PATH))
      return dependencies.copyRoute.serve(request, response);
    if (request.url === PAIRING_PATH && dependencies.pairingRoute)
      return dependencies.pairingRoute.serve(request, response);
    const path = validateReadRequest(request, response);
    if (path === null || (await dependencies.intercept?.(request, response))) return;
    if (requiresPairing(path, dependencies) && !dependencies.ingress.identifyClient(request).isPaired)
      return sendText(response, 403, `${path.split('/', 2).join('/')} is available only to paired screens.\n`);
    if (path === '/site') return sendJson(response, 200, dependencies.getSite());
    if (path === '/healthz') return sendHealth(response, dependencies.getGauges());
    if (path === '/metrics') {
      const report = dependencies.metrics.render(dependencies.getGauges());
      return sendText(response, 200, report, 'text/plain; version=0.0.4');
    }
    if (isGamePath(path) && (await games.serve(path, response))) return;
    if (path === '/songs') return sendJson(response, 200, (await songs?.list()) ?? { songs: [] });
    const isServed = path.startsWith(SONG_PATH_PREFIX)
      ? await songs?.serve(path.slice(SONG_PATH_PREFIX.length), request, response)
      : dependencies.pages.serve(path, request, response);
    if (!isServed) sendNotFound(response);
  });
}

/** The tunnel's router. Serves only the phone pages and translations, and exposes no LAN address. */
export function createPhoneRouter(
  pages: PageServer,
  getPublicUrl: () => string | undefined,
  source?: GameSource,
): RequestListener {
  const games = new GameRoutes(source);
  return createGuardedListener(async (request, response) => {
    setSecurityHeaders(request, response, getPublicUrl());
    const path = validateReadRequest(request, response);
    if (path === null) return;
    if (path === '/') return void response.writeHead(302, { Location: '/join' }).end();
    if (path === '/site') {
      return sendJson(response, 200, { origins: [], httpsPort: null, selfSigned: false, home: false } satisfies Site);
    }
    if (isTranslationPath(path) && (await games.serve(path, response))) return;
    if (!isPhonePath(path) || !pages.serve(path, request, response)) sendNotFound(response);
  });
}
