import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type HandshakeRefusal,
  HEARTBEAT_INTERVAL_MS,
  HEARTBEAT_TIMEOUT_MS,
  PROTOCOL_VERSION,
} from '@swingcast/shared/protocol';
import { Server as Engine, type Socket as Connection } from 'engine.io';
import { Server, type Socket } from 'socket.io';
import type { Backlog } from './backlog.ts';
import { AddressQuota } from './client-address.ts';
import { ConnectionRateLimiter, enforceBacklogLimits } from './connection-rate-limiter.ts';
import type { ClientInfo, Ingress } from './ingress.ts';
import { MAX_PACKET_BYTES } from './limits.ts';
import type { RefusalReason } from './metrics.ts';
import { getOriginLogFields, isSameSite } from './same-site.ts';
import { type SessionDependencies, Session } from './session.ts';

interface Client {
  rateLimiter: ConnectionRateLimiter;
  ingress: Ingress;
  info: ClientInfo;
  /** Set after the socket.io handshake. */
  session?: Session;
}

/** This many connections above the limit are still accepted, so that the handshake can return the refusal reason. */
const OVER_LIMIT_MARGIN = 20;
const CONNECT_TIMEOUT_MS = 10_000;

export const isSocketRequest = (request: IncomingMessage): boolean => request.url?.startsWith('/socket.io/') ?? false;

/** Manages all of the relay's sockets, from HTTP, HTTPS and the tunnel. */
export class SocketServer {
  isDraining = false;
  private readonly engine = new Engine({
    pingInterval: HEARTBEAT_INTERVAL_MS,
    pingTimeout: HEARTBEAT_TIMEOUT_MS,
    maxHttpBufferSize: MAX_PACKET_BYTES,
  });
  private readonly clients = new Map<string, Client>();
  private readonly clientsByConnection = new WeakMap<Connection, Client>();
  private readonly ingressByRequest = new WeakMap<IncomingMessage, Ingress>();
  /** The unread data of closed connections is discarded at the next sweep. */
  private readonly closedBacklogs: Backlog[] = [];
  private readonly quota: AddressQuota;
  private readonly dependencies: SessionDependencies;

  constructor(dependencies: SessionDependencies) {
    this.dependencies = dependencies;
    const { sockets, socketsPerAddress, socketsPerTunnelAddress } = dependencies.limits;
    this.quota = new AddressQuota(sockets, socketsPerAddress, socketsPerTunnelAddress);
    const io = new Server({ serveClient: false, connectTimeout: CONNECT_TIMEOUT_MS }).bind(this.engine);
    this.engine.on('connection', (connection: Connection) => this.registerConnection(connection));
    io.use((socket, next) => {
      const refusal = this.checkHandshake(socket);
      next(refusal ? new Error(refusal) : undefined);
    });
    io.on('connection', (socket) => {
      const client = this.clientsByConnection.get(socket.conn);
      // A second handshake would let one connection act as two phones.
      if (client?.session) client.rateLimiter.terminate('malformed');
      else if (client) client.session = new Session(socket, client.rateLimiter, client.info, dependencies);
    });
  }

  get connectionCount(): number {
    return this.clients.size;
  }

  handleRequest(request: IncomingMessage, response: ServerResponse, ingress: Ingress): void {
    const status = this.admitRequest(request, response, ingress);
    if (status) response.writeHead(status).end();
    else this.engine.handleRequest(request as Parameters<Engine['handleRequest']>[0], response);
  }

  handleUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer, ingress: Ingress): void {
    const status = isSocketRequest(request) ? this.admitRequest(request, stream, ingress) : 404;
    if (status) refuseUpgrade(stream, status);
    else this.engine.handleUpgrade(request as Parameters<Engine['handleUpgrade']>[0], stream, head);
  }

  broadcastSiteChanged(): void {
    for (const { session } of this.clients.values()) session?.notifySiteChanged();
  }

  closeIngressConnections(ingress: Ingress): void {
    for (const client of this.clients.values()) if (client.ingress === ingress) client.rateLimiter.closeTransport();
  }

  sweep(): void {
    const rateLimiters = [...this.clients.values()].map(({ rateLimiter }) => rateLimiter);
    for (const rateLimiter of rateLimiters) rateLimiter.decayReplyCredits();
    enforceBacklogLimits(rateLimiters, this.dependencies.limits);
    for (const backlog of this.closedBacklogs.splice(0)) backlog.discard();
  }

  /** Closes room by room over `durationMs`, so that a room's pages migrate together and reconnections do not spike. */
  async drain(durationMs: number): Promise<void> {
    this.isDraining = true;
    const groups = Map.groupBy(this.clients.values(), (client) => client.session?.room ?? client);
    const startMs = performance.now();
    for (const [index, clients] of [...groups.values()].entries()) {
      const waitMs = startMs + (durationMs * index) / groups.size - performance.now();
      if (waitMs >= 1) await sleep(waitMs);
      for (const { rateLimiter } of clients) rateLimiter.closeTransport();
    }
  }

  close(): void {
    this.isDraining = true;
    this.engine.close();
  }

  /** Returns null if the request is admitted; otherwise the HTTP status to reject it with. */
  private admitRequest(request: IncomingMessage, output: Writable, ingress: Ingress): number | null {
    const query = new URLSearchParams(request.url?.replace(/^[^?]*/, ''));
    // engine.io uses the last `sid` parameter, so a request with several is rejected.
    const [id = '', ...otherIds] = query.getAll('sid');
    if (otherIds.length > 0) return 400;
    const client = this.clients.get(id);
    if (client) {
      if (client.ingress !== ingress) return 400;
      client.rateLimiter.backlog.trackOutput(output);
      return null;
    }

    this.ingressByRequest.set(request, ingress);
    const { address } = ingress.identifyClient(request);
    const refuseRequest = (reason: RefusalReason, status: number, fields?: Record<string, string>): number => {
      this.dependencies.metrics.recordRefusal(reason, address, fields);
      return status;
    };
    // 503 makes a proxy retry on the next relay.
    if (this.isDraining) return refuseRequest('draining', 503);
    // `j` requests a JSONP response, which a script tag on another site could read.
    if (query.has('j') || !isSameSite(request, ingress.getPublicUrl()))
      return refuseRequest('origin', 403, getOriginLogFields(request));
    return this.quota.getRemaining(address) <= -OVER_LIMIT_MARGIN ? refuseRequest('sockets', 429) : null;
  }

  private registerConnection(connection: Connection): void {
    const ingress = this.ingressByRequest.get(connection.request);
    if (!ingress) return connection.close(true);
    const id = connection.transport.sid;
    const info = ingress.identifyClient(connection.request);
    const { address } = info;
    const { limits, metrics } = this.dependencies;
    const rateLimiter = new ConnectionRateLimiter(connection, address, limits, metrics);
    const client: Client = { rateLimiter, ingress, info };
    if (connection.transport.name === 'websocket') rateLimiter.backlog.trackOutput(connection.request.socket);
    this.clients.set(id, client);
    this.clientsByConnection.set(connection, client);
    this.quota.add(address, 1);
    connection.once('close', () => {
      this.clients.delete(id);
      this.closedBacklogs.push(rateLimiter.backlog);
      this.quota.add(address, -1);
    });
  }

  private checkHandshake(socket: Socket): HandshakeRefusal | null {
    const address = this.clientsByConnection.get(socket.conn)?.rateLimiter.address ?? '';
    let refusal: HandshakeRefusal | null = null;
    if (socket.handshake.auth.protocol !== PROTOCOL_VERSION) refusal = 'protocol';
    else if (this.isDraining) refusal = 'draining';
    else if (this.quota.getRemaining(address) < 0) refusal = 'too-many';
    if (refusal) this.dependencies.metrics.recordRefusal(refusal === 'too-many' ? 'sockets' : refusal, address);
    return refusal;
  }
}

export function refuseUpgrade(stream: Duplex, status: number): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => stream.destroy());
}
