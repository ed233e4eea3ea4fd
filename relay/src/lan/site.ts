import { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Site } from '@swingcast/shared/protocol';
import { getDefaultDataDirectory } from '../data-directory.ts';
import type { RelayOptions } from '../server/options.ts';
import { type LanAddress, listLanAddresses } from './addresses.ts';
import { type Credentials, loadOrCreateCredentials, matchesHost, readCredentials } from './certificate.ts';

export const formatUrlHost = (host: string): string => (isIP(host) === 6 ? `[${host}]` : host);

/** Returns `host`, or undefined if it is a wildcard address. */
export const getSpecificHost = ({ host }: RelayOptions): string | undefined =>
  host === '0.0.0.0' || host === '::' ? undefined : host;

const isPublicHttps = ({ publicUrl }: RelayOptions): boolean => publicUrl?.startsWith('https:') ?? false;

/** Not cached, because a laptop may join a network after the relay starts. */
function listAddresses(options: RelayOptions): LanAddress[] {
  const host = getSpecificHost(options);
  if (host) return [{ address: host, label: host }];
  try {
    return listLanAddresses((options.interfaces ?? networkInterfaces)());
  } catch {
    // Some sandboxes do not permit listing network interfaces.
    return [];
  }
}

function listHostNames(options: RelayOptions): string[] {
  if (options.publicUrl) return [new URL(options.publicUrl).hostname.replace(/^\[|\]$/g, '')];
  return listAddresses(options).map(({ address }) => address);
}

/** Returns null if a proxy terminates HTTPS and neither `tls` nor `httpsPort` is set. */
export async function resolveCredentials(options: RelayOptions): Promise<Credentials | null> {
  if (options.tls) return readCredentials(options.tls.cert, options.tls.key);
  if (isPublicHttps(options) && options.httpsPort === undefined) return null;
  const dataDir = options.dataDir ?? getDefaultDataDirectory();
  return loadOrCreateCredentials(dataDir, ['localhost', '127.0.0.1', ...listHostNames(options)]);
}

export interface Ports {
  httpPort: number;
  httpsPort: number | null;
}

export function createSiteProvider(options: RelayOptions, credentials: Credentials | null): (ports: Ports) => Site {
  const { publicUrl } = options;
  const certificate = credentials && new X509Certificate(credentials.cert);
  const [name = ''] = listHostNames(options);
  const isTrusted =
    certificate !== null && certificate.issuer !== certificate.subject && matchesHost(certificate, name);
  const isProxied = isPublicHttps(options);
  const listLanOrigins = (port: number): Site['origins'] =>
    listAddresses(options).map(({ address, label }) => ({ url: `http://${formatUrlHost(address)}:${port}`, label }));
  return ({ httpPort, httpsPort }) => ({
    origins: publicUrl ? [{ url: publicUrl, label: name }] : listLanOrigins(httpPort),
    httpsPort: isProxied ? null : httpsPort,
    selfSigned: !isProxied && !isTrusted,
    home: !publicUrl && !options.redis,
  });
}

/** Prepends the tunnel's `url`, if any, to the site's origins. */
export function addTunnelOrigin(site: Site, url: string | undefined): Site {
  return url ? { ...site, origins: [{ url, label: new URL(url).hostname }, ...site.origins] } : site;
}
