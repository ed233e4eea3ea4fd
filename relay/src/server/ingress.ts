import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import { parseCookie } from 'cookie';
import type { PairedScreens } from '../pairing/paired-screens.ts';
import { getClientAddress, LOOPBACK, normalizeAddress } from './client-address.ts';
import type { RelayOptions } from './options.ts';
import { isLiteralHostHeader, isLocalHostHeader } from './same-site.ts';

/** The network that a request came from. Only an unproxied home relay reports `localhost` or `lan`. */
export type NetworkZone = 'localhost' | 'lan' | 'tunnel' | 'external';

export interface ClientInfo {
  /** The address that limits are keyed by. */
  address: string;
  zone: NetworkZone;
  /** Whether the client may use the saved copy, the songs, the metrics and the tunnel switch. */
  isPaired: boolean;
}

/** An entry point to the relay: its own ports, or the tunnel's listener. */
export interface Ingress {
  getPublicUrl(): string | undefined;
  identifyClient(request: IncomingMessage): ClientInfo;
}

const PROXY_HEADER_PATTERN = /^(forwarded|via|x-real-ip|x-forwarded-.*|cf-.*)$/;

function createPrivateNetworkList(): BlockList {
  const networks = new BlockList();
  networks.addSubnet('10.0.0.0', 8);
  networks.addSubnet('172.16.0.0', 12);
  networks.addSubnet('192.168.0.0', 16);
  networks.addSubnet('169.254.0.0', 16);
  networks.addSubnet('fc00::', 7, 'ipv6');
  networks.addSubnet('fe80::', 10, 'ipv6');
  return networks;
}
const PRIVATE_NETWORKS = createPrivateNetworkList();

/** No browser uses HTTP/1.0, but nginx uses it for upstream requests by default. */
export function isLikelyProxied({ headers, httpVersion }: IncomingMessage): boolean {
  return httpVersion === '1.0' || Object.keys(headers).some((name) => PROXY_HEADER_PATTERN.test(name));
}

/** Detects a port forwarder that adds no header: the Host header's port then differs from the listening port. */
function matchesLocalPort({ headers, socket }: IncomingMessage): boolean {
  const [, port] = /:(\d+)$/.exec(headers.host ?? '') ?? [];
  return Number(port ?? ('encrypted' in socket ? 443 : 80)) === socket.localPort;
}

/** Whether the relay supports a tunnel and a backup. */
export const isDirectHomeRelay = ({ publicUrl, redis, trustProxy }: RelayOptions): boolean =>
  !publicUrl && !redis && !trustProxy;

function isFromOwnAddress({ socket: { remoteAddress = '', localAddress } }: IncomingMessage): boolean {
  return normalizeAddress(remoteAddress) === LOOPBACK || remoteAddress === localAddress;
}

/** Whether the request is direct, from this machine, and addressed to `localhost` or an IP address. */
export const isOwnMachineRequest = (request: IncomingMessage): boolean =>
  isFromOwnAddress(request) && !isLikelyProxied(request) && matchesLocalPort(request) && isLiteralHostHeader(request);

export const SCREEN_COOKIE_NAME = 'swingcast-screen';

export const readScreenToken = ({ headers }: IncomingMessage): string | undefined =>
  parseCookie(headers.cookie ?? '')[SCREEN_COOKIE_NAME];

function isPairedRequest(request: IncomingMessage, pairedScreens: PairedScreens): boolean {
  const token = readScreenToken(request);
  return isOwnMachineRequest(request) || (token !== undefined && pairedScreens.has(token));
}

function getNetworkZone(request: IncomingMessage, options: RelayOptions): NetworkZone {
  if (!isDirectHomeRelay(options) || isLikelyProxied(request) || !isLocalHostHeader(request, options.host))
    return 'external';
  if (isFromOwnAddress(request)) return matchesLocalPort(request) ? 'localhost' : 'external';
  const { remoteAddress = '' } = request.socket;
  return PRIVATE_NETWORKS.check(remoteAddress, isIPv6(remoteAddress) ? 'ipv6' : 'ipv4') ? 'lan' : 'external';
}

export function createDirectIngress(options: RelayOptions, pairedScreens: PairedScreens): Ingress {
  return {
    getPublicUrl: () => options.publicUrl,
    identifyClient: (request) => ({
      address: getClientAddress(request, options.trustProxy ?? false),
      zone: getNetworkZone(request, options),
      isPaired: isPairedRequest(request, pairedScreens),
    }),
  };
}
