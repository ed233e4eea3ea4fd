// Timer-based fake of socket.io and the relay, for simulating minutes of network stalls under fake timers. A socket's
// URL is its name.
import { EventEmitter } from 'node:events';

const ONE_WAY_DELAY_MS = 10;
const HEARTBEAT_INTERVAL_MS = 2000;

const sockets = new Map();
const stalledUntilMs = new Map();

export const network = {
  frozenUntilMs: 0,
  reset() {
    sockets.clear();
    stalledUntilMs.clear();
    network.frozenUntilMs = 0;
  },
  /** Buffers the socket's messages for `ms`, then delivers them in order, as TCP would. */
  stall: (name, ms) => stalledUntilMs.set(name, performance.now() + ms),
  freezeTv(ms) {
    network.frozenUntilMs = performance.now() + ms;
    network.stall('tv', ms);
  },
};

function scheduleDelivery(senderName, recipientName, ...event) {
  const stallEndMs = Math.max(
    performance.now(),
    stalledUntilMs.get(senderName) ?? 0,
    stalledUntilMs.get(recipientName) ?? 0,
  );
  setTimeout(
    () => sockets.get(recipientName)?.emitter.emit(...event),
    stallEndMs - performance.now() + ONE_WAY_DELAY_MS,
  );
}

export function connect(name) {
  const emitter = new EventEmitter();
  const manager = Object.assign(new EventEmitter(), { engine: { transport: { name: 'websocket' } } });
  const handlers = {
    host: (_claim, reply) =>
      reply({ ok: true, roomId: 'room', secret: '0'.repeat(32), code: 'BCFH', site: { origins: [] } }),
    join(_request, reply) {
      scheduleDelivery(name, 'tv', 'phone-joined', name, name);
      reply({ ok: true, roomId: 'room', tvPresent: true });
    },
    'to-tv': (payload) => scheduleDelivery(name, 'tv', 'from-phone', name, payload),
    'to-phone': (phone, payload) => scheduleDelivery('tv', phone, 'from-tv', payload),
  };
  const socket = {
    emitter,
    io: manager,
    connected: true,
    on: emitter.on.bind(emitter),
    emit: (event, ...values) => handlers[event]?.(...values),
  };
  sockets.set(name, socket);
  setTimeout(() => emitter.emit('connect'), ONE_WAY_DELAY_MS);
  setInterval(() => manager.emit('ping'), HEARTBEAT_INTERVAL_MS);
  return socket;
}
