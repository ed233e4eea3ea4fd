// Baseline: the same forwarding as a Colyseus room, with messages only and no synchronised state.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class ForwardingRoom extends Room {
  phones = new Map();

  onCreate() {
    this.onMessage('to-tv', (client, payload) => this.tv.send('from-phone', [client.sessionId, payload]));
    this.onMessage('to-phone', (_, [id, payload]) => this.phones.get(id)?.send('from-tv', payload));
  }

  onJoin(client) {
    if (this.tv) this.phones.set(client.sessionId, client);
    else this.tv = client;
  }
}

const httpServer = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: httpServer }), greet: false });
server.define('room', ForwardingRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${httpServer.address().port}/`);
