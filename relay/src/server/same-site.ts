import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

/** Whether a socket request is from one of this relay's pages or from a non-browser client. */
export function isSameSite(request: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = request.headers;
  if (origin !== undefined) return origin === publicUrl || origin === `http://${host}` || origin === `https://${host}`;
  // A cross-site image or script request has no Origin header.
  const fetchSite = request.headers['sec-fetch-site'];
  return fetchSite !== 'cross-site' && fetchSite !== 'same-site';
}

/** Single-label names and reserved suffixes, which cannot be publicly registered. */
const PRIVATE_HOSTNAME_PATTERN = /^[^.]+$|\.(local|localhost|localdomain|lan|home|home\.arpa|internal|test|example)$/;

const getHostName = ({ headers }: IncomingMessage): string =>
  (headers.host ?? 'localhost').toLowerCase().replace(/\.?(:\d+)?$/, '');

/** Whether the Host header is `localhost` or an IP address, which no name server can redirect. */
export function isLiteralHostHeader(request: IncomingMessage): boolean {
  const name = getHostName(request);
  return name === 'localhost' || isIP(name.replace(/^\[(.*)\]$/, '$1')) !== 0;
}

/**
 * Whether the Host header is an IP address, a private name, `boundHost` or this machine's whole hostname. This prevents DNS
 * rebinding, in which another site resolves its name to a LAN address and its pages appear same-site.
 */
export function isLocalHostHeader(request: IncomingMessage, boundHost: string | undefined): boolean {
  const name = getHostName(request);
  if (isLiteralHostHeader(request) || PRIVATE_HOSTNAME_PATTERN.test(name)) return true;
  return name === boundHost?.toLowerCase() || name === hostname().toLowerCase();
}

const MAX_LOGGED_ORIGIN_LENGTH = 100;

/** Returns the log fields for a rejected origin. The usual cause is a proxy that rewrites the Host header. */
export function getOriginLogFields({ headers }: IncomingMessage): { origin: string; cure: string } {
  return {
    origin: headers.origin?.slice(0, MAX_LOGGED_ORIGIN_LENGTH) ?? 'another site',
    cure: 'if the origin is yours, set it as --public-url, or configure the proxy to forward the Host header',
  };
}
