// DNS servers on loopback for the zone of a fake tunnel: one recursive resolver and the authoritative servers.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

const ZONE = 'tunnel.test';
const HOSTNAME = `party.${ZONE}`;
const [TYPE_A, TYPE_NS] = [1, 2];
const [NXDOMAIN, REFUSED] = [3, 5];
const HEADER_LENGTH = 12;

/** The data of each answer record, an error code, or null to send no response. */
type DnsResponse = number[][] | number | null;

const encodeName = (name: string) => [...name.split('.').flatMap((label) => [label.length, ...Buffer.from(label)]), 0];

async function startDnsServer(getResponse: (name: string, type: number) => DnsResponse, address: string, port = 0) {
  const queriedNames: string[] = [];
  const socket = createSocket('udp4', (query, sender) => {
    const labels = [];
    let offset = HEADER_LENGTH;
    for (; query[offset] > 0; offset += query[offset] + 1)
      labels.push(query.toString('ascii', offset + 1, offset + 1 + query[offset]));
    const [name, type] = [labels.join('.').toLowerCase(), query.readUInt16BE(offset + 1)];
    queriedNames.push(name);
    const response = getResponse(name, type);
    if (response === null) return;
    const [errorCode, records] = typeof response === 'number' ? [response, []] : [0, response];
    const header = [query[0], query[1], 0x85, errorCode, 0, 1, 0, records.length, 0, 0, 0, 0];
    // Each record has a pointer to the question's name, the type, class IN and a TTL of 60 s.
    const answers = records.flatMap((data) => [
      0xc0,
      HEADER_LENGTH,
      0,
      type,
      0,
      1,
      0,
      0,
      0,
      60,
      0,
      data.length,
      ...data,
    ]);
    const question = query.subarray(HEADER_LENGTH, offset + 5);
    socket.send(Buffer.from([...header, ...question, ...answers]), sender.port, sender.address);
  });
  await once(socket.bind(port, address), 'listening');
  onTestFinished(() => void socket.close());
  return { port: socket.address().port, queriedNames };
}

/** `intercepted` represents a router that redirects port 53 to its own resolver. */
type NameServerState = 'missing' | 'present' | 'unresponsive' | 'intercepted';

function getNameServerResponse(state: NameServerState, name: string): DnsResponse {
  if (name !== HOSTNAME) return state === 'intercepted' ? [encodeName('ns.test')] : REFUSED;
  if (state === 'unresponsive') return null;
  return state === 'present' ? [[127, 0, 0, 1]] : NXDOMAIN;
}

/** Starts one name server for each of `states`, on 127.0.0.1, 127.0.0.2 and so on. A test may mutate `states`. */
export async function startFakeZone(states: NameServerState[], timeoutMs = 60_000) {
  const serverNames = states.map((_, index) => `ns${index}.provider.test`);
  const resolver = await startDnsServer((name, type) => {
    if (name === ZONE && type === TYPE_NS) return serverNames.map(encodeName);
    return serverNames.includes(name) && type === TYPE_A ? [[127, 0, 0, serverNames.indexOf(name) + 1]] : NXDOMAIN;
  }, '127.0.0.1');
  const nameServers = [];
  for (const index of states.keys()) {
    const getResponse = (name: string) => getNameServerResponse(states[index], name);
    nameServers.push(await startDnsServer(getResponse, `127.0.0.${index + 1}`, nameServers[0]?.port));
  }
  const countHostnameQueries = ({ queriedNames }) => queriedNames.filter((name) => name === HOSTNAME).length;
  return {
    hostname: HOSTNAME,
    states,
    dnsOptions: {
      resolvers: [`127.0.0.1:${resolver.port}`],
      nameServerPort: nameServers[0]?.port ?? resolver.port,
      pollIntervalMs: 10,
      timeoutMs,
    },
    getResolverQueryCount: () => countHostnameQueries(resolver),
    getNameServerQueryCount: () => (nameServers[0] ? countHostnameQueries(nameServers[0]) : 0),
  };
}

export type FakeZone = Awaited<ReturnType<typeof startFakeZone>>;
