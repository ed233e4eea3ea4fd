import { createInterface } from 'node:readline';
import type { TunnelFailure } from '@swingcast/shared/protocol';
import { getErrorCode } from '../server/errors.ts';
import { type DnsOptions, waitForDnsRecord } from './authoritative-dns.ts';
import { spawnCloudflared } from './cloudflared-process.ts';

/** The command that runs `cloudflared`. Tests substitute a fake. */
export interface TunnelProgram {
  command: string;
  args: string[];
  /** Applies at startup and after each disconnection. */
  connectTimeoutMs: number;
  dns?: Partial<DnsOptions>;
}

export interface CloudflaredListener {
  /** The tunnel is connected, and the hostname of `url` resolves or the wait for that has timed out. */
  onConnect(url: string): void;
  /** The process is still running and is reconnecting. */
  onDisconnect(): void;
  onEnd(cause: TunnelFailure): void;
}

export const CLOUDFLARED: TunnelProgram = { command: 'cloudflared', args: [], connectTimeoutMs: 45_000 };

/** Matches the tunnel's URL, the only one in cloudflared's output that has no path. */
const TUNNEL_URL_PATTERN = /\s(https:\/\/[\w.-]+(?::\d+)?)(?:\s|$)/;
const CONNECTED_PATTERN = /\bregistered\b/i;
const DISCONNECTED_PATTERN = /Unregistered tunnel connection|Connection terminated|Retrying connection/;
const REFUSED_PATTERN = /quick tunnel provisioning failed|Too Many Requests|(unmarshal|parse) quick Tunnel/i;

/** Runs a quick tunnel to `port` on loopback. Returns a stop function, after which `listener` is not called. */
export function runCloudflared(program: TunnelProgram, port: number, listener: CloudflaredListener): () => void {
  const stopController = new AbortController();
  const { signal } = stopController;
  const child = spawnCloudflared(program, port, signal);
  let url: string | undefined;
  let isConnected = false;
  let dnsState: 'unchecked' | 'pending' | 'ready' = 'unchecked';
  let likelyCause: TunnelFailure = 'unreachable';
  let connectTimer = setTimeout(() => failTunnel(likelyCause), program.connectTimeoutMs);

  function stopProcess(): void {
    stopController.abort();
    clearTimeout(connectTimer);
    process.off('exit', stopProcess);
  }

  function failTunnel(cause: TunnelFailure): void {
    if (signal.aborted) return;
    stopProcess();
    listener.onEnd(cause);
  }

  async function reportConnection(tunnelUrl: string): Promise<void> {
    if (dnsState === 'pending') return;
    if (dnsState === 'unchecked') {
      dnsState = 'pending';
      await waitForDnsRecord(new URL(tunnelUrl).hostname, program.dns, signal);
      dnsState = 'ready';
    }
    if (isConnected && !signal.aborted) listener.onConnect(tunnelUrl);
  }

  function handleOutputLine(line: string): void {
    if (signal.aborted) return;
    url ??= TUNNEL_URL_PATTERN.exec(line)?.[1];
    if (!url && REFUSED_PATTERN.test(line)) likelyCause = 'refused';
    if (url && !isConnected && CONNECTED_PATTERN.test(line)) {
      isConnected = true;
      likelyCause = 'lost';
      clearTimeout(connectTimer);
      reportConnection(url).catch(() => failTunnel('unreachable'));
    } else if (isConnected && DISCONNECTED_PATTERN.test(line)) {
      isConnected = false;
      connectTimer = setTimeout(() => failTunnel(likelyCause), program.connectTimeoutMs);
      if (dnsState === 'ready') listener.onDisconnect();
    }
  }

  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', handleOutputLine);
  const isMissingProgram = (error: Error): boolean => ['ENOENT', 'EACCES'].includes(getErrorCode(error));
  child.on('error', (error) => failTunnel(isMissingProgram(error) ? 'missing' : likelyCause));
  child.on('close', () => failTunnel(likelyCause));
  process.on('exit', stopProcess);
  return stopProcess;
}
