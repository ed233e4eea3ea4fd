import { expect, test } from 'vitest';
import { listLanAddresses } from './addresses.ts';

const DEFAULT_FIELDS = { family: 'IPv4', internal: false, netmask: '255.255.255.0', mac: '02:00:00:00:00:01' } as const;
const createInterface = (address: string, fields = {}) => [{ ...DEFAULT_FIELDS, address, ...fields }];

test.each([
  ['in the same range', '192.168.200.4', {}, 'Wi-Fi', '192.168.1.9'],
  ['in a higher-ranked range', '192.168.200.4', {}, 'Wi-Fi', '172.20.10.2'],
  ['with a /32 netmask', '192.168.200.4', { netmask: '255.255.255.255' }, 'Ethernet', '10.0.0.7'],
  ['with a zero MAC address', '192.168.200.4', { mac: '00:00:00:00:00:00' }, 'Ethernet', '10.0.0.7'],
])('ranks a VPN adapter named "Ethernet 3" %s second', (_, vpnAddress, vpnFields, label, address) => {
  const interfaces = { 'Ethernet 3': createInterface(vpnAddress, vpnFields), [label]: createInterface(address) };
  expect(listLanAddresses(interfaces)).toEqual([
    { address, label },
    { address: vpnAddress, label: 'Ethernet 3' },
  ]);
});

test('ranks Ethernet above a wireless adapter with a link-local address', () => {
  const interfaces = { 'Wi-Fi': createInterface('169.254.3.4'), Ethernet: createInterface('10.0.0.7') };
  expect(listLanAddresses(interfaces)[0].label).toBe('Ethernet');
});
