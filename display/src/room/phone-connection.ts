import type { Gesture, Pad } from '@swingcast/shared/pad';
import { type Identity, MAX_TV_PAYLOAD_CHARS, type TvMessage } from '@swingcast/shared/protocol';
import { extractMessages } from '@swingcast/shared/text';
import { TokenBucket } from '@swingcast/shared/utilities/token-bucket';
import type { DirectLinks } from './direct-links.ts';
import { GestureInbox } from './gesture-inbox.ts';
import type { RelayLink } from './relay-link.ts';

const MIN_PROBE_INTERVAL_MS = 150;
/** Upper bound on the size of the other fields of a `pad` message. */
const ENVELOPE_CHARS = 100;

export interface Transports {
  relay: RelayLink;
  direct: DirectLinks;
}

/** Connection to one member's phone over its relay socket, its direct link, or both. It outlives either transport. */
export class PhoneConnection {
  /** The relay's ID for the phone's socket, or null while it is disconnected. */
  connectionId: string | null = null;
  isHidden = false;
  inbox = new GestureInbox();
  // The rates are well above a human's, and the capacities cover the backlog after a stall. Every gesture is saved, so
  // a flood would fill the storage.
  private readonly motionBucket = new TokenBucket(60, 10);
  private readonly touchBucket = new TokenBucket(900, 150);
  private lastProbeMs = -Infinity;
  /** Last state sent, so that only changes are transmitted. */
  private lastSentState: { identity?: string; pad?: string } = {};
  private readonly device: string;
  private readonly transports: Transports;
  /** Returns an increasing sequence number, so that a phone can order messages that arrive on different transports. */
  private readonly getNextSequence: () => number;

  constructor(device: string, transports: Transports, getNextSequence: () => number) {
    this.device = device;
    this.transports = transports;
    this.getNextSequence = getNextSequence;
  }

  get isReachable(): boolean {
    return this.connectionId !== null || this.transports.direct.isAlive(this.device);
  }

  /** Returns false if `gesture` exceeds this phone's rate limit. */
  consumeGestureToken({ type }: Gesture, nowMs: number): boolean {
    return (type === 'swing' || type === 'throw' ? this.motionBucket : this.touchBucket).tryConsume(1, nowMs);
  }

  sendState(clock: string, identity: Identity, scene: number, pad: Pad): void {
    const messages = extractMessages(pad);
    const serializedState = { identity: JSON.stringify(identity), pad: JSON.stringify([scene, pad, messages]) };
    if (serializedState.identity !== this.lastSentState.identity)
      this.sendOnAllTransports({ type: 'seated', clock, identity, n: this.getNextSequence() });
    if (serializedState.pad !== this.lastSentState.pad) {
      // If the payload would be too long, omit `messages`; the phone then shows the pad in English.
      const isWithinLimit = serializedState.pad.length + ENVELOPE_CHARS <= MAX_TV_PAYLOAD_CHARS;
      const n = this.getNextSequence();
      this.sendOnAllTransports({ type: 'pad', scene, pad, messages: isWithinLimit ? messages : undefined, n });
    }
    this.lastSentState = serializedState;
  }

  /** Makes the next `sendState` resend everything, for a phone that may have missed messages. */
  invalidateSentState(): void {
    this.lastSentState = {};
  }

  /** Sends a time-sensitive message once, on the fastest available transport. */
  sendUnreliable(message: TvMessage): void {
    const { relay, direct } = this.transports;
    if (direct.isAlive(this.device)) direct.send(this.device, message, 'fast');
    else if (this.connectionId) relay.send(this.connectionId, message);
  }

  sendOnAllTransports(message: TvMessage): void {
    const { relay, direct } = this.transports;
    direct.send(this.device, message, 'reliable');
    if (this.connectionId) relay.send(this.connectionId, message);
  }

  sendProbe(nowMs: number): void {
    if (nowMs - this.lastProbeMs < MIN_PROBE_INTERVAL_MS) return;
    this.lastProbeMs = nowMs;
    this.sendUnreliable({ type: 'probe' });
  }

  /** Call after the phone reloads its page, which restarts its gesture sequence numbers. */
  handlePageReload(): void {
    this.inbox = new GestureInbox();
    this.transports.direct.close(this.device);
  }
}
