import type { IncomingMessage, ServerResponse } from 'node:http';
import type { TunnelState } from '@swingcast/shared/protocol';
import type { NetworkInterfaces } from '../lan/addresses.ts';
import type { GameSource } from '../routes/games.ts';
import type { TunnelProgram } from '../tunnel/cloudflared.ts';
import type { Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { TrustedProxies } from './trusted-proxies.ts';

/** Runs for each GET before the relay's routes. Resolves to true if it sent a response. */
export type RequestInterceptor = (request: IncomingMessage, response: ServerResponse) => Promise<boolean>;

export interface RelayOptions {
  host?: string;
  /** The default, 0, binds any free port. */
  port?: number;
  httpsPort?: number;
  /** An origin, without a trailing slash. */
  publicUrl?: string;
  /** The paths of PEM files. */
  tls?: { cert: string; key: string };
  redis?: string;
  songs?: string;
  /** Serve the songs, or the metrics, to unpaired clients too. */
  publicSongs?: boolean;
  publicMetrics?: boolean;
  games?: GameSource;
  /** The routes that `swingcast dev` adds. */
  intercept?: RequestInterceptor;
  dataDir?: string;
  trustProxy?: TrustedProxies;
  limits?: Partial<Limits>;
  log?: Log;
  interfaces?: () => NetworkInterfaces;
  tunnelProgram?: TunnelProgram;
  onTunnel?: (state: TunnelState) => void;
}
