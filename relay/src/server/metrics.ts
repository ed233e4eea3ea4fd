import { performance } from 'node:perf_hooks';
import type { Log } from './log.ts';

const REFUSAL_REASONS = [
  'origin',
  'protocol',
  'draining',
  'sockets',
  'rooms',
  'phones',
  'crowded-out',
  'malformed',
  'flood',
  'backlog',
  'wrong-code',
  'guessing',
  'tunnel',
] as const;
export type RefusalReason = (typeof REFUSAL_REASONS)[number];

export interface Gauges {
  socketCount: number;
  roomCount: number;
  isDraining: boolean;
  /** Null without a shared store. */
  store: { isUp: boolean; publishedCount: number } | null;
}

function formatMetricFamily(name: string, help: string, samples: number | Record<string, number>): string {
  const type = name.endsWith('_total') ? 'counter' : 'gauge';
  const labelledSamples = Object.entries(typeof samples === 'number' ? { '': samples } : samples);
  const lines = labelledSamples.map(([labels, value]) => `${name}${labels} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}

export class Metrics {
  toTvCount = 0;
  toPhoneCount = 0;
  private readonly refusalCounts = new Map<RefusalReason, number>(REFUSAL_REASONS.map((reason) => [reason, 0]));
  private readonly log: Log;

  constructor(log: Log) {
    this.log = log;
  }

  recordRefusal(reason: RefusalReason, address: string, fields?: Record<string, string>): void {
    this.refusalCounts.set(reason, (this.refusalCounts.get(reason) ?? 0) + 1);
    // Mistyped codes, outdated pages and draining are routine, so they are logged at `info`.
    const isRoutine = reason === 'wrong-code' || reason === 'protocol' || reason === 'draining';
    this.log(isRoutine ? 'info' : 'warn', 'refused', { reason, address, ...fields });
  }

  /** Renders the metrics in the Prometheus text format. */
  render({ socketCount, roomCount, isDraining, store }: Gauges): string {
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    const refusalEntries = [...this.refusalCounts].map(([reason, count]) => [`{reason="${reason}"}`, count] as const);
    const refusalSamples = Object.fromEntries(refusalEntries);
    const messageSamples = { '{to="tv"}': this.toTvCount, '{to="phone"}': this.toPhoneCount };
    const busySeconds = performance.eventLoopUtilization().active / 1000;
    return [
      formatMetricFamily('swingcast_sockets', 'Open connections.', socketCount),
      formatMetricFamily('swingcast_rooms', 'Rooms on this relay, including those without a TV.', roomCount),
      formatMetricFamily('swingcast_messages_total', 'Payloads received from phones and TVs.', messageSamples),
      formatMetricFamily('swingcast_refusals_total', 'Requests and connections refused.', refusalSamples),
      formatMetricFamily('swingcast_draining', 'Whether the relay is shutting down.', Number(isDraining)),
      store && formatMetricFamily('swingcast_store_up', 'Whether the shared store is reachable.', Number(store.isUp)),
      store &&
        formatMetricFamily('swingcast_store_messages_total', 'Messages sent through the store.', store.publishedCount),
      formatMetricFamily('swingcast_busy_seconds_total', 'Time in which the event loop was not idle.', busySeconds),
      formatMetricFamily('process_cpu_seconds_total', 'User and system CPU time.', (user + system) / 1e6),
      formatMetricFamily('process_resident_memory_bytes', 'Resident memory.', rss),
      formatMetricFamily('nodejs_heap_size_used_bytes', 'JavaScript heap in use.', heapUsed),
    ].join('');
  }
}
