import type { Peer, PeerFactory } from '@swingcast/shared/direct';
import type { PhoneMessage, Signal, TvMessage } from '@swingcast/shared/protocol';
import { parseTvMessage } from './relay-connection.ts';
import { TvClock } from './tv-clock.ts';

/** The connection is pinged four times a second, so this long without a message indicates a failure. */
const IDLE_TIMEOUT_MS = 1200;
/** Backoff bounds. A new offer replaces one that has not opened, or a channel that has been idle, for this long. */
const OFFER_TIMEOUT_MS = { initial: 5000, max: 60_000 };

export interface DirectConnectionListener {
  /** The listener must forward `signal` through the relay. */
  onSignal(attemptId: number, signal: Signal): void;
  onMessage(message: TvMessage): void;
  /** Called when the connection opens or closes. */
  onStateChange(): void;
}

/** The phone's end of the WebRTC link. It retries for as long as the TV supports one. */
export class DirectConnection {
  /** Separate from the socket's clock, because the two paths have independent delays. */
  clock = new TvClock(0);
  isOpen = false;
  private peer: Peer | null = null;
  private attemptId = 0;
  private offerTimeoutMs = OFFER_TIMEOUT_MS.initial;
  private nextOfferAtMs = -Infinity;
  private lastMessageAtMs = -Infinity;
  private readonly openPeer: PeerFactory | undefined;
  private readonly now: () => number;
  private readonly listener: DirectConnectionListener;

  constructor(openPeer: PeerFactory | undefined, now: () => number, listener: DirectConnectionListener) {
    this.openPeer = openPeer;
    this.now = now;
    this.listener = listener;
  }

  /** True if open and a message arrived within `IDLE_TIMEOUT_MS`. */
  get isAlive(): boolean {
    return this.isOpen && this.now() - this.lastMessageAtMs < IDLE_TIMEOUT_MS;
  }

  /** Sends an offer unless the link is up or the last offer is pending. Call it only while the relay is connected. */
  connectIfDue(): void {
    if (!this.openPeer || this.now() < this.nextOfferAtMs) return;
    this.close();
    this.nextOfferAtMs = this.now() + this.offerTimeoutMs;
    this.offerTimeoutMs = Math.min(OFFER_TIMEOUT_MS.max, 2 * this.offerTimeoutMs);
    const attemptId = ++this.attemptId;
    this.clock = new TvClock(this.now());
    this.peer = this.openPeer({
      onSignal: (signal) => this.listener.onSignal(attemptId, signal),
      onMessage: (text) => this.handlePacket(text),
      onStateChange: (state) => {
        this.isOpen = state === 'open';
        this.listener.onStateChange();
      },
    });
    this.peer.sendOffer();
  }

  handleSignal(attemptId: number, signal: Signal): void {
    if (attemptId === this.attemptId) this.peer?.handleSignal(signal);
  }

  /** Sends `messages` as one newline-delimited packet. */
  send(messages: PhoneMessage[], channel: 'fast' | 'reliable'): void {
    if (this.isOpen && messages.length > 0)
      this.peer?.send(messages.map((message) => JSON.stringify(message)).join('\n'), channel);
  }

  /** Call after a device sleep, during which the page's clock may have stopped. */
  resetClock(): void {
    this.clock = new TvClock(this.now());
  }

  /** Closes the connection and resets the backoff, so that the next offer is immediate. */
  reset(): void {
    this.close();
    this.nextOfferAtMs = -Infinity;
    this.offerTimeoutMs = OFFER_TIMEOUT_MS.initial;
  }

  private close(): void {
    this.peer?.close();
    this.peer = null;
    this.isOpen = false;
  }

  private handlePacket(text: string): void {
    const message = parseTvMessage(text);
    if (!message) return;
    this.lastMessageAtMs = this.now();
    this.offerTimeoutMs = OFFER_TIMEOUT_MS.initial;
    this.nextOfferAtMs = this.lastMessageAtMs + this.offerTimeoutMs;
    this.listener.onMessage(message);
  }
}
