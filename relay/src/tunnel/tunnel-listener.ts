import type { GameSource } from '../routes/games.ts';
import type { PageServer } from '../routes/pages.ts';
import { createPhoneRouter } from '../routes/router.ts';
import { getClientAddress, TUNNEL_ADDRESS_PREFIX } from '../server/client-address.ts';
import type { Ingress } from '../server/ingress.ts';
import { type HttpHandlers, Listeners } from '../server/listeners.ts';
import type { Log } from '../server/log.ts';
import { isSocketRequest, type SocketServer } from '../server/socket-server.ts';
import type { TunnelListener } from './tunnel.ts';

interface TunnelListenerDependencies {
  socketServer: SocketServer;
  pages: PageServer;
  games: GameSource | undefined;
  log: Log;
  getPublicUrl: () => string | undefined;
}

/** This listener receives public internet traffic, all from loopback. It serves only the phone pages and the socket. */
export async function listenForTunnel(dependencies: TunnelListenerDependencies): Promise<TunnelListener> {
  const { socketServer, pages, games, log, getPublicUrl } = dependencies;
  const ingress: Ingress = {
    getPublicUrl,
    identifyClient: (request) => ({
      address: TUNNEL_ADDRESS_PREFIX + getClientAddress(request, true),
      zone: 'tunnel',
      isPaired: false,
    }),
  };
  const router = createPhoneRouter(pages, getPublicUrl, games);
  const listeners = new Listeners({ host: '127.0.0.1', log });
  const handlers: HttpHandlers = {
    onRequest(request, response) {
      if (isSocketRequest(request)) socketServer.handleRequest(request, response, ingress);
      else router(request, response);
    },
    onUpgrade: (request, stream, head) => socketServer.handleUpgrade(request, stream, head, ingress),
  };
  await listeners.listen(handlers, null);
  return {
    port: listeners.ports.httpPort,
    close() {
      socketServer.closeIngressConnections(ingress);
      return listeners.close();
    },
  };
}
