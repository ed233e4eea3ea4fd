// A raw socket.io client that sends disruptive traffic to a room until stopped.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROTOCOL_VERSION } from '@swingcast/shared/protocol';
import { io } from 'socket.io-client';

const createHello = (name) => ({ type: 'hello', name, mode: 'touch', page: randomBytes(4).toString('hex') });

/** Each behaviour receives `joinRoom`, which opens a socket in the room by code or by room id. */
const MISBEHAVIOURS = {
  async 'requests a seat by room id'(joinRoom) {
    (await joinRoom('roomId')).sendMessage(createHello('Stranger'));
  },
  async 'floods with pings'(joinRoom) {
    const { sendMessage } = await joinRoom('code');
    for (let count = 0; count < 300; count += 1) sendMessage({ type: 'ping', sentMs: count });
  },
  async 'opens idle sockets'(joinRoom) {
    for (let count = 0; count < 8; count += 1) await joinRoom('code');
  },
  async 'requests a room move'(joinRoom) {
    (await joinRoom('roomId')).sendMessage({ type: 'move-request' });
  },
  async 'sends a name to display'(joinRoom) {
    (await joinRoom('roomId')).sendMessage({ type: 'hopping', name: 'Unwanted' });
  },
};

export function startMisbehavingClient(port, code, random, stats) {
  let isStopped = false;
  let roomId;
  const sockets = [];
  const closeSockets = () => sockets.splice(0).forEach((socket) => socket.close());

  async function joinRoom(joinMethod) {
    const options = {
      auth: { protocol: PROTOCOL_VERSION },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    };
    const socket = io(`http://127.0.0.1:${port}`, options);
    sockets.push(socket);
    const target = joinMethod === 'roomId' && roomId ? { roomId } : { code };
    const reply = await socket
      .timeout(2000)
      .emitWithAck('join', { secret: randomBytes(16).toString('hex'), ...target });
    roomId = reply.roomId ?? roomId;
    if (isStopped) closeSockets();
    return { sendMessage: (message) => socket.emit('to-tv', JSON.stringify(message)) };
  }

  async function runLoop() {
    while (!isStopped) {
      // A relay that is down or full does not respond, so ignore the timeout and continue.
      const hasResponse = await (roomId ? random.pick(Object.values(MISBEHAVIOURS))(joinRoom) : joinRoom('code')).then(
        () => true,
        () => false,
      );
      if (hasResponse) stats.misbehaviourCount += 1;
      await sleep(300);
      closeSockets();
    }
  }
  void runLoop();

  return {
    stop() {
      isStopped = true;
      closeSockets();
    },
  };
}
