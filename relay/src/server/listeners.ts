import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Credentials } from '../lan/certificate.ts';
import { watchCertificate } from '../lan/certificate-watcher.ts';
import type { Ports } from '../lan/site.ts';
import { describeError, getErrorCode } from './errors.ts';
import { getHttpsRedirect } from './https-redirect.ts';
import type { RelayOptions } from './options.ts';
import { refuseUpgrade } from './socket-server.ts';

export interface HttpHandlers {
  onRequest: RequestListener;
  onUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
}

/** Large enough that relays on adjacent HTTP ports do not collide. */
const HTTPS_PORT_OFFSET = 443;
const MAX_PORT = 65_535;
/** `keepAliveTimeout` exceeds a proxy's idle timeout, so the proxy never sends a request on a closing connection. */
const TIMEOUTS = { keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 30_000 };

async function bindPort(server: Server, port: number, host: string | undefined, flag: string): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const isPortError = ['EADDRINUSE', 'EACCES'].includes(getErrorCode(error));
    const [endpoint, suggestedFlag] = isPortError ? [`port ${port}`, flag] : [host ?? `port ${port}`, '--host'];
    throw new Error(`cannot listen on ${endpoint}: ${describeError(error)}; choose another with ${suggestedFlag}`);
  }
  return (server.address() as AddressInfo).port;
}

/** Defaults to a fixed offset from `port`, because a phone's seat and accepted certificate are scoped by port. */
function bindHttps(server: Server, { host, port, httpsPort }: RelayOptions): Promise<number> {
  const tryPort = (requestedPort: number): Promise<number> => bindPort(server, requestedPort, host, '--https-port');
  if (httpsPort !== undefined) return tryPort(httpsPort);
  const defaultPort = port && port + HTTPS_PORT_OFFSET <= MAX_PORT ? port + HTTPS_PORT_OFFSET : 0;
  return tryPort(defaultPort).catch(() => tryPort(0));
}

function addHttpsRedirect(handlers: HttpHandlers, options: RelayOptions): HttpHandlers {
  return {
    onRequest(request, response) {
      const location = getHttpsRedirect(request, options);
      if (location) response.writeHead(301, { Location: location }).end();
      else handlers.onRequest(request, response);
    },
    onUpgrade(request, stream, head) {
      if (getHttpsRedirect(request, options)) refuseUpgrade(stream, 403);
      else handlers.onUpgrade(request, stream, head);
    },
  };
}

/** The HTTP and HTTPS servers. */
export class Listeners {
  readonly ports: Ports = { httpPort: 0, httpsPort: null };
  private readonly servers: Server[] = [];
  private readonly openSockets = new Set<Socket>();
  private readonly options: RelayOptions;
  private stopCertificateWatcher: (() => void) | undefined;

  constructor(options: RelayOptions) {
    this.options = options;
  }

  async listen(handlers: HttpHandlers, credentials: Credentials | null): Promise<void> {
    const { host, port = 0, tls, log } = this.options;
    const http = this.registerServer(createServer(TIMEOUTS), addHttpsRedirect(handlers, this.options));
    this.ports.httpPort = await bindPort(http, port, host, '--port');
    if (!credentials) return;
    const https = this.registerServer(createSecureServer({ ...TIMEOUTS, ...credentials }), handlers);
    this.ports.httpsPort = await bindHttps(https, this.options);
    if (!tls) return;
    // Open connections keep the previous certificate.
    const onChange = (newCredentials: Credentials): void => https.setSecureContext(newCredentials);
    this.stopCertificateWatcher = watchCertificate({ paths: tls, initialCredentials: credentials, onChange, log });
  }

  async close(): Promise<void> {
    this.stopCertificateWatcher?.();
    const closePromises = this.servers.map((server) => new Promise((resolve) => server.close(resolve)));
    for (const socket of this.openSockets) socket.destroy();
    await Promise.all(closePromises);
  }

  private registerServer<T extends Server>(server: T, handlers: HttpHandlers): T {
    this.servers.push(server);
    const { openSockets } = this;
    function untrackSocket(this: Socket): void {
      openSockets.delete(this);
    }
    server.on('connection', (socket) => openSockets.add(socket.on('close', untrackSocket)));
    server.on('request', handlers.onRequest);
    server.on('upgrade', (request, stream, head) => handlers.onUpgrade(request, stream, head));
    // Accept errors, such as file descriptor exhaustion, must not crash the process and end active rooms.
    server.on('error', (error) => {
      if (server.listening) this.options.log?.('warn', 'accept-failed', { cause: describeError(error) });
    });
    return server;
  }
}
