import { randomBytes } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { PROTOCOL_VERSION } from '@swingcast/shared/protocol';
import { io } from 'socket.io-client';
import type { RunningServer } from './servers.ts';

export const PHONES_PER_ROOM = 4;
const OPEN_BATCH_SIZE = 10;

export interface BenchRoom {
  sendToTv(seat: number, payload: string): void;
  sendToPhone(seat: number, payload: string): void;
  close(): void;
}

/** `seat` is the seat of the phone that sent the payload. */
export interface MessageListeners {
  onTvMessage(room: BenchRoom, seat: number, payload: string): void;
  onPhoneMessage(payload: string): void;
}

const runConcurrently = <T>(count: number, task: () => Promise<T>) => Promise.all(Array.from({ length: count }, task));

async function openSocketRoom(url: string, listeners: MessageListeners): Promise<BenchRoom> {
  async function connectClient(event: string, request: object) {
    const socket = io(url, {
      auth: { protocol: PROTOCOL_VERSION },
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    const reply = await socket
      .timeout(30_000)
      .emitWithAck(event, { secret: randomBytes(16).toString('hex'), ...request });
    if (reply.error) throw new Error(`${event} was refused: ${reply.error}`);
    return { socket, roomId: reply.roomId };
  }
  const { socket: tv, roomId } = await connectClient('host', {});
  const phones = await runConcurrently(PHONES_PER_ROOM, async () => (await connectClient('join', { roomId })).socket);
  const ids = phones.map(({ id }) => id);
  const room: BenchRoom = {
    sendToTv: (seat, payload) => phones[seat].emit('to-tv', payload),
    sendToPhone: (seat, payload) => tv.emit('to-phone', ids[seat], payload),
    close: () => [tv, ...phones].forEach((socket) => socket.close()),
  };
  tv.on('from-phone', (id, payload) => listeners.onTvMessage(room, ids.indexOf(id), payload));
  for (const phone of phones) phone.on('from-tv', (payload) => listeners.onPhoneMessage(payload));
  return room;
}

async function openColyseusRoom(url: string, listeners: MessageListeners): Promise<BenchRoom> {
  const client = new Client(url);
  const tv = await client.create('room');
  const phones = await runConcurrently(PHONES_PER_ROOM, () => client.joinById(tv.roomId));
  const ids = phones.map(({ sessionId }) => sessionId);
  for (const member of [tv, ...phones]) member.reconnection.enabled = false;
  const room: BenchRoom = {
    sendToTv: (seat, payload) => phones[seat].send('to-tv', payload),
    sendToPhone: (seat, payload) => tv.send('to-phone', [ids[seat], payload]),
    close: () => [tv, ...phones].forEach((member) => member.connection.close()),
  };
  tv.onMessage('from-phone', ([id, payload]) => listeners.onTvMessage(room, ids.indexOf(id), payload));
  for (const phone of phones) phone.onMessage('from-tv', (payload) => listeners.onPhoneMessage(payload));
  return room;
}

export async function openRooms({ serverKind, url }: RunningServer, count: number, listeners: MessageListeners) {
  const openRoom = serverKind === 'Colyseus' ? openColyseusRoom : openSocketRoom;
  const rooms: BenchRoom[] = [];
  while (rooms.length < count) {
    rooms.push(
      ...(await runConcurrently(Math.min(OPEN_BATCH_SIZE, count - rooms.length), () => openRoom(url, listeners))),
    );
  }
  return rooms;
}
