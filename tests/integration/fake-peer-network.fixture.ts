/** In-memory replacement for WebRTC direct links, with fault injection. */
export class FakePeerNetwork {
  isOn = true;
  isPartitioned = false;
  /** Returns the delay of each delivered copy of a `fast` packet. An empty array drops the packet. */
  getDeliveryDelaysMs = () => [0];
  private readonly endpoints = [];

  open = (listener) => {
    const endpoint = { listener, peer: null, isClosed: false };
    const endpointId = String(this.endpoints.push(endpoint) - 1);
    const deliverMessage = (text) =>
      this.isPartitioned || endpoint.peer.isClosed || endpoint.peer.listener.onMessage(text);
    return {
      sendOffer: () => queueMicrotask(() => listener.onSignal({ kind: 'offer', sdp: endpointId })),
      handleSignal: ({ kind, sdp }) => {
        if (this.isPartitioned) return;
        endpoint.peer = this.endpoints[Number(sdp)];
        if (kind === 'offer') listener.onSignal({ kind: 'answer', sdp: endpointId });
        else for (const side of [endpoint.peer, endpoint]) side.listener.onStateChange('open');
      },
      send: (text, channel) => {
        if (endpoint.isClosed || !endpoint.peer?.peer) return;
        for (const delayMs of channel === 'fast' ? this.getDeliveryDelaysMs() : [0])
          setTimeout(deliverMessage, delayMs, text);
      },
      close: () => (endpoint.isClosed = true),
    };
  };
}
