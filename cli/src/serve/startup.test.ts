import { createSiteProvider } from '@swingcast/relay/lan/site';
import { expect, test } from 'vitest';
import { formatStartupBanner } from './startup.ts';

const PORTS = { httpPort: 7700, httpsPort: 8143 };

test('prints a localhost URL for the TV and a LAN URL for phones', () => {
  const options = { interfaces: () => ({ wlan0: [{ address: '192.168.1.9', family: 'IPv4', internal: false }] }) };
  const banner = formatStartupBanner(options, PORTS, createSiteProvider(options, null)(PORTS));
  expect(banner).toMatch(/TV +http:\/\/localhost:7700\//);
  expect(banner).toMatch(/Phones +http:\/\/192.168.1.9:7700\/join/);
});
