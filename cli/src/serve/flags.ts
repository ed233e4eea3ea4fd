import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeError, getErrorCode } from '@swingcast/relay/server/errors';
import { isDirectHomeRelay } from '@swingcast/relay/server/ingress';
import { DEFAULT_LIMITS, type Limits } from '@swingcast/relay/server/limits';
import { LOG_LEVELS, type LogLevel } from '@swingcast/relay/server/log';
import type { RelayOptions } from '@swingcast/relay/server/options';
import { parseTrustedProxies } from '@swingcast/relay/server/trusted-proxies';
import { parseIntegerFlag } from '../terminal.ts';

export interface RelayFlags {
  host?: string;
  port: string;
  httpsPort?: string;
  publicUrl?: string;
  cert?: string;
  key?: string;
  redis?: string;
  songs?: string;
  publicSongs?: boolean;
  publicMetrics?: boolean;
  games?: string[];
  dataDir?: string;
  open: boolean;
  tunnel?: boolean;
  trustProxy?: boolean | string;
  logLevel?: string;
  drainSeconds?: string;
  limit?: string[];
}

interface RelayConfig {
  relay: RelayOptions;
  logLevel: LogLevel;
  drainSeconds: number;
}

const HOSTED_DRAIN_SECONDS = 10;

const parseDigitsFlag = (flag: string, text: string | undefined, min: number, max: number): number | undefined =>
  text === undefined ? undefined : parseIntegerFlag(flag, text, min, max, /^\d+$/);

function parsePublicUrl(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  const requirement = 'an http:// or https:// URL with no path, such as https://play.example.com';
  throw new Error(`--public-url must be ${requirement}; got "${value}"`);
}

/** The error message omits `value`, which may contain a password. */
function parseRedisUrl(value: string | undefined): string | undefined {
  if (value === undefined || (URL.canParse(value) && /^rediss?:\/\/./.test(value))) return value;
  throw new Error('--redis must be a redis:// or rediss:// URL, such as redis://127.0.0.1:6379');
}

function resolveSongDirectory(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  try {
    readdirSync(path);
  } catch (error) {
    const cause = getErrorCode(error) === 'ENOTDIR' ? 'it is not a directory' : describeError(error);
    throw new Error(`cannot read the --songs directory ${path}: ${cause}`);
  }
  return resolve(path);
}

function parseLimits(settings: string[] = []): Partial<Limits> {
  const names = Object.keys(DEFAULT_LIMITS);
  const entries = settings.map((setting) => {
    const [name = '', ...value] = setting.split('=');
    if (!names.includes(name)) throw new Error(`unknown --limit "${name}"; choose from ${names.join(', ')}`);
    return [name, parseDigitsFlag(`--limit ${name}`, value.join('='), 1, 1_000_000)] as const;
  });
  return Object.fromEntries(entries);
}

function parseLogLevel(value: string): LogLevel {
  const level = LOG_LEVELS.find((candidate) => candidate === value);
  if (!level) throw new Error(`--log-level must be one of ${LOG_LEVELS.join(', ')}; got "${value}"`);
  return level;
}

/** Validates `flags`, and applies the defaults that depend on other flags. */
export function resolveRelayConfig(flags: RelayFlags): RelayConfig {
  const [emptyKey] = Object.entries(flags).find(([, value]) => value === '') ?? [];
  if (emptyKey) throw new Error(`--${emptyKey.replace(/[A-Z]/g, '-$&').toLowerCase()} needs a value`);
  const { cert, key } = flags;
  if (!cert !== !key) throw new Error('--cert and --key must be given together');

  const relay: RelayOptions = {
    host: flags.host?.replace(/^\[(.*)\]$/, '$1'),
    port: parseDigitsFlag('--port', flags.port, 0, 65_535),
    httpsPort: parseDigitsFlag('--https-port', flags.httpsPort, 0, 65_535),
    publicUrl: parsePublicUrl(flags.publicUrl),
    tls: cert && key ? { cert, key } : undefined,
    redis: parseRedisUrl(flags.redis),
    songs: resolveSongDirectory(flags.songs),
    publicSongs: flags.publicSongs,
    publicMetrics: flags.publicMetrics,
    dataDir: flags.dataDir,
    trustProxy: typeof flags.trustProxy === 'string' ? parseTrustedProxies(flags.trustProxy) : flags.trustProxy,
    limits: parseLimits(flags.limit),
  };
  if (relay.port && relay.port === relay.httpsPort)
    throw new Error(`--port and --https-port must differ; both are ${relay.port}`);
  if (flags.tunnel && !isDirectHomeRelay(relay))
    throw new Error('--tunnel cannot be used with --public-url, --redis or --trust-proxy');
  const isHosted = Boolean(relay.publicUrl ?? relay.redis);
  const logLevel = parseLogLevel(flags.logLevel ?? (isHosted ? 'info' : 'warn'));
  const drainSeconds = parseDigitsFlag('--drain-seconds', flags.drainSeconds, 0, 3600);
  return { relay, logLevel, drainSeconds: drainSeconds ?? (relay.redis ? HOSTED_DRAIN_SECONDS : 0) };
}
