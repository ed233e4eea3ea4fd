import { expect, test } from 'vitest';
import type { NetworkInterfaces } from './addresses.ts';
import { createSiteProvider } from './site.ts';

const PORTS = { httpPort: 7700, httpsPort: 8143 };

function createInterfaces(addresses: Record<string, string>): NetworkInterfaces {
  const entries = Object.entries(addresses).map(([name, address]) => [
    name,
    [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: name === 'lo' }],
  ]);
  return Object.fromEntries(entries);
}

test.each([
  { lo: '127.0.0.1', docker0: '172.17.0.1', tun0: '10.8.0.2', virbr0: '192.168.122.1', wlp2s0: '10.0.0.7' },
  { utun4: '100.90.1.2', bridge100: '192.168.64.1', en5: '169.254.3.4', en0: '172.20.10.2' },
  { 'vEthernet (WSL)': '172.25.0.1', 'Ethernet 2': '192.168.56.1', NordLynx: '10.5.0.2', WLAN: '10.1.1.9' },
  { 'vEthernet (Default Switch)': '192.168.96.1', 'vEthernet (External)': '192.168.1.9' },
  { eth0: 'fe80::1', wg0: '192.168.2.2', 'br-5f2a': '192.168.16.1', br0: '192.168.1.9' },
])('ranks the LAN interface, listed last, first among %o', (addresses) => {
  const site = createSiteProvider({ interfaces: () => createInterfaces(addresses) }, null)(PORTS);
  const [label, address] = Object.entries(addresses).at(-1)!;
  expect(site.origins[0]).toEqual({ label, url: `http://${address}:7700` });
  expect(site.origins.length).toBeGreaterThan(1);
});

test('includes an interface that comes up after startup', () => {
  const addresses: Record<string, string> = { lo: '127.0.0.1' };
  const getSite = createSiteProvider({ host: '0.0.0.0', interfaces: () => createInterfaces(addresses) }, null);
  expect(getSite(PORTS).origins).toEqual([]);
  addresses.wlan0 = '192.168.1.9';
  expect(getSite(PORTS).origins).toHaveLength(1);
});

test('wraps an IPv6 host in brackets', () => {
  expect(createSiteProvider({ host: 'fd00::9' }, null)(PORTS).origins[0]?.url).toBe('http://[fd00::9]:7700');
});
