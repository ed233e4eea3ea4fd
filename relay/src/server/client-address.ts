import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { isFromTrustedProxy, type TrustedProxies } from './trusted-proxies.ts';

/** The address key of this machine. It is exempt from per-address quotas, for tests and benchmarks. */
export const LOOPBACK = 'loopback';
/** Prevents the address of a tunnel client from matching loopback or a LAN device. */
export const TUNNEL_ADDRESS_PREFIX = 'tunnel ';

/** Returns the /64 prefix of `address`, because one subscriber is assigned a whole /64. */
function getIpv6Prefix(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
}

export function normalizeAddress(address: string): string {
  const unmappedAddress = address.replace(/^::ffff:(?=\d+\.)/i, '');
  if (unmappedAddress === '::1' || unmappedAddress.startsWith('127.')) return LOOPBACK;
  return isIP(unmappedAddress) === 6 ? getIpv6Prefix(unmappedAddress) : unmappedAddress;
}

/** Some proxies append the client's port, as in `192.0.2.1:50123` or `[2001:db8::1]:50123`. */
function removePort(entry: string): string {
  return /^\[(.+)\](?::\d+)?$/.exec(entry)?.[1] ?? /^([^:]+):\d+$/.exec(entry)?.[1] ?? entry;
}

/** Returns the address that limits are keyed by. Trusts only the last X-Forwarded-For entry; others can be forged. */
export function getClientAddress(request: IncomingMessage, trustProxy: TrustedProxies): string {
  const entries = isFromTrustedProxy(request, trustProxy) ? String(request.headers['x-forwarded-for']).split(',') : [];
  const forwardedAddress = removePort(entries.at(-1)?.trim() ?? '');
  return normalizeAddress(isIP(forwardedAddress) ? forwardedAddress : (request.socket.remoteAddress ?? ''));
}

/** Counts sockets or rooms, in total and per address. */
export class AddressQuota {
  private totalCount = 0;
  private readonly countByAddress = new Map<string, number>();
  private readonly maxTotal: number;
  private readonly maxPerAddress: number;
  private readonly maxPerTunnelAddress: number;

  constructor(maxTotal: number, maxPerAddress: number, maxPerTunnelAddress = maxPerAddress) {
    this.maxTotal = maxTotal;
    this.maxPerAddress = maxPerAddress;
    this.maxPerTunnelAddress = Math.min(maxPerAddress, maxPerTunnelAddress);
  }

  add(address: string, delta: 1 | -1): void {
    const count = (this.countByAddress.get(address) ?? 0) + delta;
    if (count === 0) this.countByAddress.delete(address);
    else this.countByAddress.set(address, count);
    this.totalCount += delta;
  }

  /** Returns the remaining quota of `address`; negative if a limit is exceeded. */
  getRemaining(address: string): number {
    const maxCount = address.startsWith(TUNNEL_ADDRESS_PREFIX) ? this.maxPerTunnelAddress : this.maxPerAddress;
    const addressRemaining = address === LOOPBACK ? Infinity : maxCount - (this.countByAddress.get(address) ?? 0);
    return Math.min(addressRemaining, this.maxTotal - this.totalCount);
  }
}
