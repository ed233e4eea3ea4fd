export interface NetworkConditions {
  /** One-way latency. */
  lagMs: number;
  /** Duration of the outage that occurs every `OUTAGE_INTERVAL_MS`. */
  outageMs: number;
}

export const OUTAGE_INTERVAL_MS = 8000;

/** Delays messages in one direction of a connection and preserves their order, as TCP does. */
class DelayQueue {
  private lastDelivery = Promise.resolve();
  private readonly network: NetworkConditions;
  private readonly phaseMs: number;

  constructor(network: NetworkConditions, phaseMs: number) {
    this.network = network;
    this.phaseMs = phaseMs;
  }

  enqueue(deliver: () => void): void {
    const { lagMs, outageMs } = this.network;
    const remainingOutageMs = Math.max(0, outageMs - ((performance.now() + this.phaseMs) % OUTAGE_INTERVAL_MS));
    const waitMs = lagMs + remainingOutageMs;
    const delay = waitMs > 0 ? new Promise((resolve) => setTimeout(resolve, waitMs)) : null;
    this.lastDelivery = Promise.all([this.lastDelivery, delay]).then(deliver).catch(reportError);
  }
}

/** Returns a WebSocket subclass that applies the current values of `network` to each message. */
export function createDelayedWebSocketClass(network: NetworkConditions): typeof WebSocket {
  // A random phase, so that the phones' outages do not coincide.
  const phaseMs = Math.random() * OUTAGE_INTERVAL_MS;
  return class extends WebSocket {
    private readonly outboundQueue = new DelayQueue(network, phaseMs);
    private readonly inboundQueue = new DelayQueue(network, phaseMs);

    override set onmessage(listener: (event: MessageEvent) => void) {
      this.addEventListener('message', (event) => this.inboundQueue.enqueue(() => listener(event)));
    }

    override send(data: Parameters<WebSocket['send']>[0]): void {
      this.outboundQueue.enqueue(() => this.readyState === WebSocket.OPEN && super.send(data));
    }
  };
}
