import type { Peer, PeerFactory } from '@swingcast/shared/direct';
import { MAX_DIRECT_MESSAGES, MAX_PHONE_PAYLOAD_CHARS, type Signal, type TvMessage } from '@swingcast/shared/protocol';

/** A phone pings at 4 Hz, so a link with no packet for this long is treated as down. */
const LIVENESS_TIMEOUT_MS = 1200;
/** Direct traffic bypasses the relay's rate limit, so this page enforces its own. */
const MAX_PACKETS_PER_SECOND = 600;
/** Each offer creates a peer connection. A well-behaved phone retries far less often. */
const MIN_OFFER_INTERVAL_MS = 500;
const MDNS_HOSTNAME_PATTERN = / [\w-]+\.local /;

/** Creates WebRTC peers, if enabled in the settings. */
export interface PeerSource {
  readonly isOn: boolean;
  open: PeerFactory;
}

export interface DirectLinkListener {
  /** Called with a signal to send through the relay. */
  onSignal(owner: string, attempt: number, signal: Signal): void;
  /** Called with the messages of one packet. */
  onMessages(owner: string, payloads: string[]): void;
  onStateChange(owner: string, state: 'open' | 'closed'): void;
  /** Returns this page's network addresses, as reported by the relay. */
  getLocalAddresses(): string[];
}

interface PeerLink {
  peer: Peer;
  attempt: number;
  offeredAtMs: number;
  lastReceivedMs: number;
  rateWindow: { startMs: number; packetCount: number };
}

/** TV side of the WebRTC links, one per owner that sends an offer. */
export class DirectLinks {
  private readonly links = new Map<string, PeerLink>();
  private readonly source: PeerSource | undefined;
  private readonly now: () => number;
  private readonly listener: DirectLinkListener;

  constructor(source: PeerSource | undefined, now: () => number, listener: DirectLinkListener) {
    this.source = source;
    this.now = now;
    this.listener = listener;
  }

  get isOn(): boolean {
    return this.source?.isOn ?? false;
  }

  get owners(): string[] {
    return [...this.links.keys()];
  }

  isAlive(owner: string): boolean {
    return this.now() - (this.links.get(owner)?.lastReceivedMs ?? -Infinity) < LIVENESS_TIMEOUT_MS;
  }

  handleSignal(owner: string, attempt: number, signal: Signal): void {
    const existingLink = this.links.get(owner);
    if (signal.kind === 'offer' && this.now() - (existingLink?.offeredAtMs ?? -Infinity) >= MIN_OFFER_INTERVAL_MS)
      this.open(owner, attempt);
    const link = this.links.get(owner);
    if (link?.attempt === attempt) link.peer.handleSignal(signal);
  }

  send(owner: string, message: TvMessage, channel: 'fast' | 'reliable'): void {
    this.links.get(owner)?.peer.send(JSON.stringify(message), channel);
  }

  close(owner: string): void {
    this.links.get(owner)?.peer.close();
    this.links.delete(owner);
  }

  private open(owner: string, attempt: number): void {
    this.close(owner);
    if (!this.source?.isOn) return;
    const peer = this.source.open({
      onSignal: (localSignal) => {
        for (const signal of this.expandMdnsCandidate(localSignal)) this.listener.onSignal(owner, attempt, signal);
      },
      onMessage: (text) => this.handlePacket(owner, text),
      onStateChange: (state) => {
        if (state === 'closed') this.close(owner);
        this.listener.onStateChange(owner, state);
      },
    });
    const rateWindow = { startMs: 0, packetCount: 0 };
    this.links.set(owner, { peer, attempt, offeredAtMs: this.now(), lastReceivedMs: -Infinity, rateWindow });
  }

  /** Adds a candidate per local address: browsers mask the address with an mDNS hostname, which many networks block. */
  private expandMdnsCandidate(signal: Signal): Signal[] {
    if (signal.kind !== 'candidate' || !MDNS_HOSTNAME_PATTERN.test(signal.candidate)) return [signal];
    const addresses = this.listener.getLocalAddresses();
    const ipCandidates = addresses.map((address) => signal.candidate.replace(MDNS_HOSTNAME_PATTERN, ` ${address} `));
    return [...ipCandidates, signal.candidate].map((candidate) => ({ kind: 'candidate', candidate }));
  }

  private handlePacket(owner: string, text: string): void {
    const link = this.links.get(owner);
    if (!link) return;
    const nowMs = this.now();
    link.lastReceivedMs = nowMs;
    if (nowMs - link.rateWindow.startMs > 1000) link.rateWindow = { startMs: nowMs, packetCount: 0 };
    link.rateWindow.packetCount += 1;
    const isOversized = text.length > MAX_DIRECT_MESSAGES * MAX_PHONE_PAYLOAD_CHARS;
    if (link.rateWindow.packetCount > MAX_PACKETS_PER_SECOND || isOversized) {
      this.close(owner);
      return this.listener.onStateChange(owner, 'closed');
    }
    this.listener.onMessages(owner, text.split('\n', MAX_DIRECT_MESSAGES));
  }
}
