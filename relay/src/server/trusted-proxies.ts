import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

/** The peers whose X-Forwarded-For header is trusted. `true` selects loopback. */
export type TrustedProxies = boolean | BlockList;

const getFamily = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Parses the value of `--trust-proxy`: IP addresses and CIDR ranges, separated by commas. */
export function parseTrustedProxies(text: string): BlockList {
  const proxies = new BlockList();
  for (const entry of text.split(',')) {
    const [, address = '', prefix] = /^([^/]+)(?:\/(\d+))?$/.exec(entry.trim()) ?? [];
    const maxPrefixLength = isIPv6(address) ? 128 : 32;
    const prefixLength = Number(prefix ?? maxPrefixLength);
    if (!isIP(address) || prefixLength > maxPrefixLength) {
      throw new Error(`--trust-proxy must list IP addresses or CIDR ranges, such as 10.0.0.5,fd00::/8; got "${entry}"`);
    }
    proxies.addSubnet(address, prefixLength, getFamily(address));
  }
  return proxies;
}

const LOOPBACK_PROXIES = parseTrustedProxies('127.0.0.0/8,::1');

export function isFromTrustedProxy({ socket }: IncomingMessage, proxies: TrustedProxies = false): boolean {
  const { remoteAddress = '' } = socket;
  return proxies && (proxies === true ? LOOPBACK_PROXIES : proxies).check(remoteAddress, getFamily(remoteAddress));
}
