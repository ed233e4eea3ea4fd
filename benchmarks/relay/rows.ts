import { type LoadGenerator, PLAY_TRAFFIC, POSE_TRAFFIC, STREAM_TRAFFIC } from './load-generator.ts';
import type { RunningServer, ServerKind } from './servers.ts';

export type Metrics = Record<string, number>;
export type MedianMetrics = Record<ServerKind, Metrics>;

export interface Scenario {
  serverKinds: ServerKind[];
  measure(loadGenerator: LoadGenerator, server: RunningServer, seconds: number): Promise<Metrics>;
  /** Each metric's key and title, and its optional target. */
  reportLines: [key: string, title: string, target?: string, isMet?: (medians: MedianMetrics) => boolean][];
}

const WARM_UP_SECONDS = 2;
const POSE_ROOM_COUNT = 50;

const createBaselineCheck = (factor: number, key: string) => (medians: MedianMetrics) =>
  medians.Swingcast[key] <= medians.bare[key] * factor;

const stream: Scenario = {
  serverKinds: ['Swingcast', 'bare', 'Colyseus'],
  async measure(loadGenerator, _, seconds) {
    await loadGenerator.ensureRoomCount(10);
    await loadGenerator.sendTraffic(STREAM_TRAFFIC, WARM_UP_SECONDS);
    return loadGenerator.sendTraffic(STREAM_TRAFFIC, seconds);
  },
  reportLines: [
    ['usPerMessage', '40 phones at 60 Hz: CPU a message, µs', '1.25x bare', createBaselineCheck(1.25, 'usPerMessage')],
    ['p50Ms', '40 phones at 60 Hz: phone to TV p50, ms', '1.5x bare', createBaselineCheck(1.5, 'p50Ms')],
  ],
};

const rooms: Scenario = {
  serverKinds: ['Swingcast', 'bare'],
  async measure(loadGenerator, _, seconds) {
    await loadGenerator.ensureRoomCount(500);
    await loadGenerator.sendTraffic(PLAY_TRAFFIC, WARM_UP_SECONDS);
    return loadGenerator.sendTraffic(PLAY_TRAFFIC, seconds);
  },
  reportLines: [
    ['lost', '500 rooms: messages lost, in all runs', 'none', (medians) => medians.Swingcast.lost === 0],
    ['p99Ms', '500 rooms: phone to TV p99, ms', '2x bare', createBaselineCheck(2, 'p99Ms')],
    ['msPerRoomSecond', '500 rooms: CPU a room, ms a second'],
  ],
};

const memory: Scenario = {
  serverKinds: ['Swingcast', 'bare'],
  async measure(loadGenerator, server) {
    const readings = [];
    for (const count of [100, 550, 1000]) {
      await loadGenerator.ensureRoomCount(count);
      await loadGenerator.sendTraffic(PLAY_TRAFFIC, 0.5);
      readings.push(await server.readUsage('memory'));
    }
    const [smallReading, mediumReading, largeReading] = readings;
    return {
      heapKb: (largeReading.heapBytes - smallReading.heapBytes) / 900 / 1000,
      growth: (largeReading.heapBytes - mediumReading.heapBytes) / (mediumReading.heapBytes - smallReading.heapBytes),
      residentKb: (largeReading.residentBytes - smallReading.residentBytes) / 900 / 1000,
    };
  },
  reportLines: [
    ['heapKb', '100 to 1,000 rooms: heap a room, kB', '1.5x bare', createBaselineCheck(1.5, 'heapKb')],
    [
      'residentKb',
      '100 to 1,000 rooms: resident memory a room, kB',
      '1.5x bare',
      createBaselineCheck(1.5, 'residentKb'),
    ],
    [
      'growth',
      "100 to 1,000 rooms: the last 450 rooms' heap over the first 450's",
      '1.1',
      (medians) => medians.Swingcast.growth <= 1.1,
    ],
  ],
};

const poses: Scenario = {
  serverKinds: ['Swingcast', 'bare'],
  async measure(loadGenerator, _, seconds) {
    await loadGenerator.ensureRoomCount(POSE_ROOM_COUNT);
    await loadGenerator.sendTraffic(POSE_TRAFFIC, WARM_UP_SECONDS);
    const metricsWithPoses = await loadGenerator.sendTraffic(POSE_TRAFFIC, seconds / 2);
    const metricsWithoutPoses = await loadGenerator.sendTraffic(PLAY_TRAFFIC, seconds / 2);
    return { posesMs: metricsWithPoses.msPerRoomSecond - metricsWithoutPoses.msPerRoomSecond };
  },
  reportLines: [['posesMs', `${POSE_ROOM_COUNT} rooms: CPU a room added by four phones' poses, ms a second`]],
};

export const RELAY_SCENARIOS: Record<string, Scenario> = { stream, rooms, memory, poses };
