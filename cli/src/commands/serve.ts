import { createLog, type Log } from '@swingcast/relay/server/log';
import { type Relay, startRelay } from '@swingcast/relay/server/start-relay';
import { PAGE_DIRECTORIES } from '../directories.ts';
import { type RelayFlags, resolveRelayConfig } from '../serve/flags.ts';
import {
  formatStartupBanner,
  getTvUrl,
  NO_NETWORK_MESSAGE,
  openInBrowser,
  printTunnelState,
} from '../serve/startup.ts';
import { printWarning } from '../terminal.ts';

/** The first SIGINT or SIGTERM drains the relay and exits. A second one exits immediately. */
function stopOnSignals(relay: Relay, drainSeconds: number, log: Log): void {
  let isStopping = false;
  async function handleSignal(signal: string): Promise<void> {
    if (!isStopping) {
      isStopping = true;
      log('info', 'draining', { signal, seconds: drainSeconds });
      await relay.drain(drainSeconds * 1000);
      await relay.close();
      log('info', 'stopped');
    }
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void handleSignal(signal));
}

export async function runServe(flags: RelayFlags): Promise<void> {
  const config = resolveRelayConfig(flags);
  const log = createLog(config.logLevel, (line) => process.stdout.write(`${line}\n`));
  const games = flags.games && (await import('../serve-games.ts')).openGameDirectories(flags.games);
  const relay = await startRelay({ ...config.relay, pages: PAGE_DIRECTORIES, games, log, onTunnel: printTunnelState });
  stopOnSignals(relay, config.drainSeconds, log);

  const site = relay.getSite();
  process.stdout.write(formatStartupBanner(config.relay, relay, site, relay.pairingCode));
  if (site.origins.length === 0) printWarning(NO_NETWORK_MESSAGE);
  log('info', 'listening', { port: relay.httpPort });
  // Scans now, to report skipped games at startup and to warm the cache for the first TV.
  void games?.();
  if (flags.tunnel) await relay.startTunnel();
  if (flags.open) await openInBrowser(getTvUrl(config.relay, relay));
}
