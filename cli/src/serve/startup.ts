// Prints the relay's URLs and tunnel state, and opens the browser.
import { formatUrlHost, getSpecificHost, type Ports } from '@swingcast/relay/lan/site';
import type { RelayOptions } from '@swingcast/relay/server/options';
import type { Site, TunnelFailure, TunnelState } from '@swingcast/shared/protocol';
import { printWarning } from '../terminal.ts';

export const NO_NETWORK_MESSAGE =
  'no network was found, so phones cannot join yet; connect to Wi-Fi, then reload the TV page';

export function getTvUrl(options: RelayOptions, { httpPort }: Ports): string {
  return `http://${formatUrlHost(getSpecificHost(options) ?? 'localhost')}:${httpPort}/`;
}

export function formatStartupBanner(options: RelayOptions, ports: Ports, site: Site, pairingCode?: string): string {
  const localUrl = getTvUrl(options, ports);
  const [primaryOrigin, ...otherOrigins] = site.origins;
  const rows = [['TV', localUrl]];
  if (primaryOrigin && `${primaryOrigin.url}/` !== localUrl)
    rows.push(['', `${primaryOrigin.url}/ from another device`]);
  if (primaryOrigin) rows.push(['Phones', `${primaryOrigin.url}/join or scan the QR code on the TV`]);
  if (primaryOrigin && site.httpsPort !== null) {
    const warning = site.selfSigned ? ' (each phone must accept its certificate)' : '';
    rows.push(['Motion', `https://${new URL(primaryOrigin.url).hostname}:${site.httpsPort}/join${warning}`]);
  }
  for (const { url, label } of otherOrigins) rows.push(['Also at', `${url}/ on ${label}`]);
  if (pairingCode)
    rows.push(['Pairing', `${pairingCode.replace(/^\d{4}/, '$& ')} for a TV on another device, under Settings`]);
  const table = rows.map(([heading = '', description]) => `  ${heading.padEnd(9)}${description}\n`).join('');
  return `Swingcast is running. Press Ctrl+C to stop it.\n${table}`;
}

const TUNNEL_FAILURE_MESSAGES: Record<TunnelFailure, string> = {
  missing:
    'the tunnel needs cloudflared, which is not on the PATH; get it with "brew install cloudflared", "winget install Cloudflare.cloudflared" or from pkg.cloudflare.com',
  refused: 'Cloudflare refused a tunnel; try again in a few minutes',
  unreachable: 'the tunnel could not connect; check that this machine is on the internet',
  lost: 'the tunnel has closed',
};

/** Prints the tunnel's URL when it opens, or a warning when it disconnects or fails. */
export function printTunnelState(state: TunnelState): void {
  const printTunnelWarning = (text: string): void => printWarning(`${text}; phones can use the local address`);
  if (state.status === 'open') process.stdout.write(`  Tunnel   ${state.url}/join from any network, with no warning\n`);
  if (state.status === 'reconnecting') printTunnelWarning('the tunnel has lost its connection, and is trying again');
  if (state.status === 'failed') printTunnelWarning(TUNNEL_FAILURE_MESSAGES[state.cause]);
}

/** Ignores errors, such as a missing browser, because `url` has already been printed. */
export async function openInBrowser(url: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    (await open(url)).on('error', () => undefined);
  } catch {
    return;
  }
}
