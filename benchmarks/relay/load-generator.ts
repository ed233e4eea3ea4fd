import { setTimeout as sleep } from 'node:timers/promises';
import { getQuantile } from '../report.ts';
import { type BenchRoom, openRooms, PHONES_PER_ROOM } from './clients.ts';
import type { RunningServer } from './servers.ts';

/**
 * Returns a JSON fragment for a payload of about `charCount` characters. It includes quotes because socket.io must
 * escape them.
 */
const createBody = (charCount: number) => '"key":0.25,'.repeat(Math.round((charCount - 40) / 11));
const BODIES = {
  stream: createBody(100),
  ping: createBody(100),
  pong: createBody(80),
  gesture: createBody(260),
  pad: createBody(700),
  pose: createBody(60),
};
type MessageKind = keyof typeof BODIES;

/** Messages per second per room. The TV also sends a pong for each ping. */
export type TrafficRates = Partial<Record<Exclude<MessageKind, 'pong'>, number>>;
export const STREAM_TRAFFIC: TrafficRates = { stream: 60 * PHONES_PER_ROOM };
export const PLAY_TRAFFIC: TrafficRates = { ping: PHONES_PER_ROOM, gesture: 2, pad: 2 };
export const POSE_TRAFFIC = { ...PLAY_TRAFFIC, pose: 20 * PHONES_PER_ROOM };

const DELIVERY_TIMEOUT_MS = 5000;

/** All clients run in this process, so send and receive times use the same clock. */
export class LoadGenerator {
  private rooms: BenchRoom[] = [];
  private sentCount = 0;
  private receivedCount = 0;
  private toTvLatenciesMs: number[] = [];
  private readonly server: RunningServer;

  constructor(server: RunningServer) {
    this.server = server;
  }

  async ensureRoomCount(count: number) {
    const onTvMessage = (room: BenchRoom, seat: number, payload: string) => {
      this.receivedCount++;
      this.toTvLatenciesMs.push(performance.now() - parseFloat(payload.slice(payload.lastIndexOf(':') + 1)));
      if (payload.startsWith('{"type":"ping"')) this.sendMessage(room, seat, 'pong');
    };
    const listeners = { onTvMessage, onPhoneMessage: () => this.receivedCount++ };
    this.rooms.push(...(await openRooms(this.server, count - this.rooms.length, listeners)));
  }

  /** Sends `traffic` evenly across time, rooms and seats for `seconds`, then waits for delivery. */
  async sendTraffic(traffic: TrafficRates, seconds: number) {
    [this.sentCount, this.receivedCount, this.toTvLatenciesMs] = [0, 0, []];
    const { rooms } = this;
    const streams = Object.entries(traffic).map(([kind, rate]) => ({ kind: kind as MessageKind, rate, sentCount: 0 }));
    const startUsage = await this.server.readUsage('cpu');
    const startMs = performance.now();
    for (let elapsedSeconds = 0; elapsedSeconds < seconds; await sleep(1)) {
      elapsedSeconds = Math.min(seconds, (performance.now() - startMs) / 1000);
      for (const stream of streams) {
        for (; stream.sentCount < elapsedSeconds * stream.rate * rooms.length; stream.sentCount++) {
          this.sendMessage(
            rooms[stream.sentCount % rooms.length],
            Math.floor(stream.sentCount / rooms.length) % PHONES_PER_ROOM,
            stream.kind,
          );
        }
      }
    }
    const deadlineMs = performance.now() + DELIVERY_TIMEOUT_MS;
    while (this.receivedCount < this.sentCount && performance.now() < deadlineMs) await sleep(1);
    const cpuUs = (await this.server.readUsage('cpu')).cpuUs - startUsage.cpuUs;
    return {
      lost: this.sentCount - this.receivedCount,
      usPerMessage: cpuUs / this.sentCount,
      msPerRoomSecond: cpuUs / 1000 / rooms.length / seconds,
      p50Ms: getQuantile(this.toTvLatenciesMs, 0.5),
      p99Ms: getQuantile(this.toTvLatenciesMs, 0.99),
    };
  }

  close() {
    for (const room of this.rooms) room.close();
  }

  private sendMessage(room: BenchRoom, seat: number, kind: MessageKind) {
    this.sentCount++;
    const payload = `{"type":"${kind}",${BODIES[kind]}"sentMs":${performance.now().toFixed(3)}}`;
    if (kind === 'pong' || kind === 'pad') room.sendToPhone(seat, payload);
    else room.sendToTv(seat, payload);
  }
}
