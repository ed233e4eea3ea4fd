// A resolver caches a failed lookup for up to 30 minutes, so a new tunnel's hostname is never sent to one.
import { Resolver } from 'node:dns/promises';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorCode } from '../server/errors.ts';

export interface DnsOptions {
  /** The recursive resolvers that locate the zone's name servers. Defaults to those of the system. */
  resolvers?: string[];
  nameServerPort: number;
  pollIntervalMs: number;
  timeoutMs: number;
}

const DEFAULT_DNS_OPTIONS: DnsOptions = { nameServerPort: 53, pollIntervalMs: 500, timeoutMs: 20_000 };
const QUERY_TIMEOUT_MS = 2000;
const MISSING_RECORD_CODES = ['ENOTFOUND', 'ENODATA'];

type RecordStatus = 'present' | 'missing' | 'unknown';

/** Uses a new `Resolver` for each query, so that no response is cached. Aborting `signal` cancels the query. */
async function queryRecords(
  method: 'resolve4' | 'resolveNs',
  name: string,
  servers: string[] | undefined,
  signal: AbortSignal,
): Promise<string[]> {
  signal.throwIfAborted();
  const resolver = new Resolver({ timeout: QUERY_TIMEOUT_MS, tries: 1 });
  if (servers) resolver.setServers(servers);
  const cancelQuery = (): void => resolver.cancel();
  signal.addEventListener('abort', cancelQuery);
  return resolver[method](name).finally(() => signal.removeEventListener('abort', cancelQuery));
}

/** Returns `address:port` for each name server of `zone`, or an empty array if they cannot be found. */
async function findNameServers(zone: string, options: DnsOptions, signal: AbortSignal): Promise<string[]> {
  const names = await queryRecords('resolveNs', zone, options.resolvers, signal).catch(() => []);
  const topLevelDomain = zone.slice(zone.lastIndexOf('.') + 1);
  const servers = await Promise.allSettled(
    names.map(async (name) => {
      const [address] = await queryRecords('resolve4', name, options.resolvers, signal);
      const server = `${address}:${options.nameServerPort}`;
      // Some routers redirect port 53 to their own resolver. Only a resolver answers for a name outside `zone`.
      const outsideRecords = await queryRecords('resolveNs', topLevelDomain, [server], signal).catch(() => []);
      return outsideRecords.length > 0 ? [] : [server];
    }),
  );
  return servers.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

function getRecordStatus(hostname: string, server: string, signal: AbortSignal): Promise<RecordStatus> {
  return queryRecords('resolve4', hostname, [server], signal).then(
    () => 'present',
    (error: unknown) => (MISSING_RECORD_CODES.includes(getErrorCode(error)) ? 'missing' : 'unknown'),
  );
}

/**
 * Resolves once every reachable authoritative server of the parent zone has an A record for `hostname`, after
 * `timeoutMs`, or when `stopSignal` aborts. Never rejects, and sends no query for an IP address.
 */
export async function waitForDnsRecord(
  hostname: string,
  overrides: Partial<DnsOptions> | undefined,
  stopSignal: AbortSignal,
): Promise<void> {
  if (isIP(hostname)) return;
  const options = { ...DEFAULT_DNS_OPTIONS, ...overrides };
  const timeoutSignal = AbortSignal.timeout(options.timeoutMs);
  const signal = AbortSignal.any([stopSignal, timeoutSignal]);
  const zone = hostname.slice(hostname.indexOf('.') + 1);
  let servers: string[] = [];
  while (!stopSignal.aborted && !timeoutSignal.aborted) {
    if (servers.length === 0) servers = await findNameServers(zone, options, signal);
    const statuses = await Promise.all(servers.map((server) => getRecordStatus(hostname, server, signal)));
    if (statuses.includes('present') && !statuses.includes('missing')) return;
    await sleep(options.pollIntervalMs, undefined, { signal }).catch(() => undefined);
  }
}
