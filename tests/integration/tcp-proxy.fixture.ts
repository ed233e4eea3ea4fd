import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** Starts a loopback TCP proxy to `relayPort`, with injectable latency and connection failures. */
export async function startTcpProxy(relayPort: number) {
  const sockets = new Set<Socket>();
  const blackholedSockets = new WeakSet<Socket>();

  function forwardStream(source: Socket, destination: Socket) {
    let pendingWrites = Promise.resolve();
    const enqueueDelayed = (action: () => void) => {
      const delayMs = proxy.getDelayMs();
      const delayPromise = delayMs > 0 && setTimeout(delayMs);
      pendingWrites = pendingWrites
        .then(() => delayPromise)
        .then(() => (blackholedSockets.has(source) ? undefined : action()));
    };
    sockets.add(source.setNoDelay());
    source.on('data', (chunk) => {
      if (proxy.shouldRefuse(chunk.toString('latin1'))) return void source.destroy();
      if (!proxy.shouldStall(chunk.toString('latin1'))) enqueueDelayed(() => destination.write(chunk));
    });
    source.on('error', () => {});
    source.on('close', () => enqueueDelayed(() => destination.end()));
  }

  const server = createServer((clientSocket) => {
    const relaySocket = connect(relayPort, '127.0.0.1');
    forwardStream(clientSocket, relaySocket);
    forwardStream(relaySocket, clientSocket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    getDelayMs: () => 0,
    shouldRefuse: (_text: string) => false,
    shouldStall: (_text: string) => false,
    /** Drops all traffic on the existing connections without closing them. */
    blackholeConnections: () => sockets.forEach((socket) => blackholedSockets.add(socket)),
    destroyConnections: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      proxy.destroyConnections();
      server.close();
    },
  };
  return proxy;
}
