import type { IncomingMessage, RequestListener } from 'node:http';
import type { Site } from '@swingcast/shared/protocol';
import { getDefaultDataDirectory } from '../data-directory.ts';
import { addTunnelOrigin, createSiteProvider, type Ports, resolveCredentials } from '../lan/site.ts';
import { PairedScreens } from '../pairing/paired-screens.ts';
import { PairingRoute } from '../pairing/route.ts';
import { MemoryRoomRegistry } from '../rooms/room-registry.ts';
import { type PageDirectories, PageServer } from '../routes/pages.ts';
import { sendText } from '../routes/responses.ts';
import { createRouter } from '../routes/router.ts';
import { SavedCopyRoute } from '../saved-copy/route.ts';
import { SavedCopy } from '../saved-copy/saved-copy.ts';
import { CLOUDFLARED } from '../tunnel/cloudflared.ts';
import { Tunnel, type TunnelListener } from '../tunnel/tunnel.ts';
import { listenForTunnel } from '../tunnel/tunnel-listener.ts';
import { CodeAttemptLimiter } from './code-attempt-limiter.ts';
import { createDirectIngress, type Ingress, isDirectHomeRelay } from './ingress.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { type HttpHandlers, Listeners } from './listeners.ts';
import { type Gauges, Metrics } from './metrics.ts';
import type { RelayOptions } from './options.ts';
import { isLocalHostHeader } from './same-site.ts';
import { isSocketRequest, refuseUpgrade, SocketServer } from './socket-server.ts';

export interface Relay extends Ports {
  /** Undefined if the relay has nothing that pairing would give access to. */
  pairingCode: string | undefined;
  getSite(): Site;
  /** Resolves once cloudflared has been spawned. Later state changes are passed to `onTunnel`. */
  startTunnel(): Promise<void>;
  /** Rejects new sockets, and closes the open ones gradually over `durationMs`. */
  drain(durationMs: number): Promise<void>;
  /** Closes all connections. Pages treat this as a lost connection and keep reconnecting. */
  close(): Promise<void>;
}

const SWEEP_INTERVAL_MS = 1000;
const UNKNOWN_HOST_MESSAGE = "Unknown Host header. Use the relay's IP address, or start it with --public-url.\n";

function createHttpHandlers(
  options: RelayOptions,
  ingress: Ingress,
  socketServer: SocketServer,
  router: RequestListener,
): HttpHandlers {
  const allowsAnyHost = Boolean(options.publicUrl ?? options.tls ?? options.redis ?? options.trustProxy);
  const isAllowedHost = (request: IncomingMessage): boolean =>
    allowsAnyHost || isLocalHostHeader(request, options.host);
  return {
    onRequest(request, response) {
      if (!isAllowedHost(request)) sendText(response, 421, UNKNOWN_HOST_MESSAGE);
      else if (isSocketRequest(request)) socketServer.handleRequest(request, response, ingress);
      else router(request, response);
    },
    onUpgrade(request, stream, head) {
      if (isAllowedHost(request)) socketServer.handleUpgrade(request, stream, head, ingress);
      else refuseUpgrade(stream, 421);
    },
  };
}

export async function startRelay(options: RelayOptions & { pages: PageDirectories }): Promise<Relay> {
  const { redis, songs, games, log = () => undefined } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const credentials = await resolveCredentials(options);
  const sharedRooms = redis
    ? await (await import('../cluster/shared-room-registry.ts')).createSharedRoomRegistry(redis, limits, log)
    : null;
  const rooms = sharedRooms ?? new MemoryRoomRegistry(limits, log);

  const listeners = new Listeners(options);
  const pages = new PageServer(options.pages);
  const openTunnelListener = (): Promise<TunnelListener> =>
    listenForTunnel({ socketServer, pages, games, log, getPublicUrl: () => tunnel.url });
  const tunnel: Tunnel = new Tunnel(options.tunnelProgram ?? CLOUDFLARED, openTunnelListener, (state) => {
    socketServer.broadcastSiteChanged();
    options.onTunnel?.(state);
  });
  const getSiteForPorts = createSiteProvider(options, credentials);
  const getLocalSite = (): Site => getSiteForPorts(listeners.ports);
  const getSite = (): Site => addTunnelOrigin(getLocalSite(), tunnel.url);
  const metrics = new Metrics(log);
  const codeAttemptLimiter = new CodeAttemptLimiter(limits);
  const getDataDirectory = (): string => options.dataDir ?? getDefaultDataDirectory();
  const pairedScreens = new PairedScreens(getDataDirectory, log);
  const isPairingOffered = isDirectHomeRelay(options) || (songs !== undefined && !options.publicSongs);
  const ingress = createDirectIngress(options, pairedScreens);
  const sessionDependencies = { limits, log, metrics, rooms, codeAttemptLimiter, tunnel, getSite, getLocalSite };
  const socketServer = new SocketServer({ ...sessionDependencies, isPairingOffered });
  const getGauges = (): Gauges => ({
    socketCount: socketServer.connectionCount,
    roomCount: rooms.roomCount,
    isDraining: socketServer.isDraining,
    store: sharedRooms?.getStoreHealth() ?? null,
  });
  const savedCopy = isDirectHomeRelay(options) ? new SavedCopy(getDataDirectory(), log) : null;
  const copyRoute = new SavedCopyRoute(savedCopy, ingress, log);
  const pairingRoute = isPairingOffered ? new PairingRoute(pairedScreens, ingress) : null;
  const router = createRouter({ ...options, pages, ingress, metrics, copyRoute, pairingRoute, getSite, getGauges });

  const sweepTimer = setInterval(() => {
    rooms.sweep();
    socketServer.sweep();
    codeAttemptLimiter.evictIdleAddresses();
  }, SWEEP_INTERVAL_MS);
  async function close(): Promise<void> {
    clearInterval(sweepTimer);
    socketServer.close();
    await Promise.all([tunnel.setEnabled(false), listeners.close(), sharedRooms?.close()]);
    await savedCopy?.close();
  }

  try {
    await listeners.listen(createHttpHandlers(options, ingress, socketServer, router), credentials);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    ...listeners.ports,
    pairingCode: isPairingOffered ? pairedScreens.code : undefined,
    getSite,
    close,
    startTunnel: () => tunnel.setEnabled(true),
    drain: (durationMs) => socketServer.drain(durationMs),
  };
}
