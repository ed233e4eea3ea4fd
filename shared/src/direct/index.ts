/// <reference lib="dom" />
// One end of a WebRTC link between a phone and its TV. With no STUN or TURN server, it works only within one network.
import type { Signal } from '../protocol/messages.ts';

export interface PeerListener {
  /** Called with a signal to send to the remote peer through the relay. */
  onSignal(signal: Signal): void;
  onMessage(text: string): void;
  /** `closed` is final. */
  onStateChange(state: 'open' | 'closed'): void;
}

export interface Peer {
  /** Creates an offer. The remote peer responds with an answer when it receives it. */
  sendOffer(): void;
  handleSignal(signal: Signal): void;
  /** Only `reliable` is ordered; `fast` is lossy, with no head-of-line blocking. Drops `text` if not open. */
  send(text: string, channelName: 'fast' | 'reliable'): void;
  close(): void;
}

export type PeerFactory = (listener: PeerListener) => Peer;

/** Matches a UDP host candidate. */
const HOST_CANDIDATE_PATTERN = /^candidate:\S+ \d+ udp \d+ \S+ \d+ typ host\b/i;
const MAX_CANDIDATES = 16;
/** A message queued behind this much unsent data would be stale on arrival. */
const MAX_BUFFERED_BYTES = 64 * 1024;

export function openPeer(listener: PeerListener): Peer {
  const connection = new RTCPeerConnection();
  const channels = {
    fast: connection.createDataChannel('fast', { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 }),
    reliable: connection.createDataChannel('reliable', { negotiated: true, id: 1 }),
  };
  let operationQueue = Promise.resolve();
  let candidateCount = 0;
  let isClosed = false;

  function close(): void {
    isClosed = true;
    connection.close();
  }

  function handleFailure(): void {
    if (isClosed) return;
    close();
    listener.onStateChange('closed');
  }

  /** Serializes operations, because a candidate can be added only after its session description. */
  const enqueue = (operation: () => Promise<void>): void =>
    void (operationQueue = operationQueue.then(operation).catch(handleFailure));

  async function sendLocalDescription(kind: 'offer' | 'answer'): Promise<void> {
    const description = await (kind === 'offer' ? connection.createOffer() : connection.createAnswer());
    listener.onSignal({ kind, sdp: description.sdp ?? '' });
    await connection.setLocalDescription(description);
  }

  async function applyRemoteSignal(signal: Signal): Promise<void> {
    if (signal.kind === 'candidate') {
      if (!HOST_CANDIDATE_PATTERN.test(signal.candidate) || ++candidateCount > MAX_CANDIDATES) return;
      // Ignores an unusable candidate, because another may succeed.
      return connection.addIceCandidate({ candidate: signal.candidate, sdpMLineIndex: 0 }).catch(() => {});
    }
    await connection.setRemoteDescription({ type: signal.kind, sdp: signal.sdp.replace(/^a=candidate:.*\r?\n/gm, '') });
    if (signal.kind === 'offer') await sendLocalDescription('answer');
  }

  connection.addEventListener('icecandidate', ({ candidate }) => {
    if (candidate && HOST_CANDIDATE_PATTERN.test(candidate.candidate))
      listener.onSignal({ kind: 'candidate', candidate: candidate.candidate });
  });
  connection.addEventListener('connectionstatechange', () => {
    if (connection.connectionState === 'failed') handleFailure();
  });
  channels.reliable.addEventListener('open', () => listener.onStateChange('open'));
  for (const channel of Object.values(channels)) {
    channel.addEventListener('message', ({ data }) => {
      if (!isClosed && typeof data === 'string') listener.onMessage(data);
    });
    channel.addEventListener('close', handleFailure);
  }

  return {
    sendOffer: () => enqueue(() => sendLocalDescription('offer')),
    handleSignal: (signal) => enqueue(() => applyRemoteSignal(signal)),
    send(text, channelName) {
      const channel = channels[channelName];
      if (channel.readyState !== 'open') return;
      if (channel.bufferedAmount > MAX_BUFFERED_BYTES) return handleFailure();
      channel.send(text);
    },
    close,
  };
}
