import type { IncomingMessage } from 'node:http';
import { isOwnMachineRequest } from './ingress.ts';
import type { RelayOptions } from './options.ts';
import { isFromTrustedProxy } from './trusted-proxies.ts';

/**
 * Returns the URL to redirect a plain HTTP request to, if the relay itself serves an HTTPS `publicUrl`. Returns null for
 * a health check, and for a request from this machine or a trusted proxy.
 */
export function getHttpsRedirect(
  request: IncomingMessage,
  { tls, publicUrl, trustProxy }: RelayOptions,
): string | null {
  if (!tls || !publicUrl?.startsWith('https:')) return null;
  if (request.url === '/healthz' || isOwnMachineRequest(request) || isFromTrustedProxy(request, trustProxy))
    return null;
  return publicUrl + (request.url?.startsWith('/') ? request.url : '/');
}
