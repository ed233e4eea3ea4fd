import { waitForDnsRecord } from '@swingcast/relay/tunnel/authoritative-dns';
import { expect, test } from 'vitest';
import { openRelay } from './relay.fixture.ts';
import { type FakeZone, startFakeZone } from './tunnel-dns.fixture.ts';
import { createFakeTunnel } from './tunnel.fixture.ts';
import { waitUntil } from './wait.fixture.ts';

/** Other systems configure only 127.0.0.1 as a loopback address. */
const isLinux = process.platform === 'linux';

async function startTunnel(zone: FakeZone) {
  const fakeTunnel = await createFakeTunnel('work', 60_000, zone);
  const statuses: string[] = [];
  const relay = await openRelay({ tunnelProgram: fakeTunnel.program, onTunnel: ({ status }) => statuses.push(status) });
  await relay.startTunnel();
  return { fakeTunnel, relay, statuses };
}

/** Waits for two more queries, by which time the relay has handled the response to the first. */
function waitForPoll(zone: FakeZone) {
  const expectedCount = zone.getNameServerQueryCount() + 2;
  return waitUntil(() => zone.getNameServerQueryCount() >= expectedCount, 'two DNS queries');
}

test.runIf(isLinux)('the tunnel stays starting until every authoritative server has its hostname', async () => {
  const zone = await startFakeZone(['missing', 'missing']);
  const { relay, statuses } = await startTunnel(zone);
  await waitForPoll(zone);
  zone.states[0] = 'present';
  await waitForPoll(zone);
  expect(statuses).toEqual(['starting']);
  expect(relay.getSite().origins).toMatchObject([{ url: relay.url }]);

  zone.states[1] = 'present';
  await expect.poll(() => statuses).toEqual(['starting', 'open']);
  expect(relay.getSite().origins[0].label).toBe(zone.hostname);
  expect(zone.getResolverQueryCount()).toBe(0);
});

test('the tunnel opens after timeoutMs if its hostname never resolves', async () => {
  const { statuses } = await startTunnel(await startFakeZone(['missing'], 200));
  await expect.poll(() => statuses).toEqual(['starting', 'open']);
});

test('a tunnel that exits during the DNS check fails and never opens', async () => {
  const zone = await startFakeZone(['missing']);
  const { fakeTunnel, statuses } = await startTunnel(zone);
  await waitForPoll(zone);
  fakeTunnel.signal('SIGKILL');
  await expect.poll(() => statuses).toEqual(['starting', 'failed']);
});

test.each([
  ['the zone has no name server', []],
  ['port 53 is redirected to a resolver', ['intercepted']],
] as const)('waitForDnsRecord sends the hostname to no resolver when %s', async (_, states) => {
  const zone = await startFakeZone([...states], 200);
  await waitForDnsRecord(zone.hostname, zone.dnsOptions, new AbortController().signal);
  expect(zone.getResolverQueryCount()).toBe(0);
  expect(zone.getNameServerQueryCount()).toBe(0);
});

test('waitForDnsRecord resolves when stopSignal aborts during a query', async () => {
  const zone = await startFakeZone(['unresponsive'], 600_000);
  const stopController = new AbortController();
  const waitPromise = waitForDnsRecord(zone.hostname, zone.dnsOptions, stopController.signal);
  await waitUntil(() => zone.getNameServerQueryCount() > 0, 'a DNS query');
  stopController.abort();
  await expect(waitPromise).resolves.toBeUndefined();
});
