const MAX_PING_COUNT = 32;
const MIN_PING_COUNT = 5;
/** Timer resolution and drift can make the two one-way delays sum to slightly less than zero. */
const JUMP_TOLERANCE_MS = 10;

/** `sentMs` and `receivedMs` are on the local clock; `remoteMs` is the reply time on the remote clock. */
export interface PingExchange {
  sentMs: number;
  remoteMs: number;
  receivedMs: number;
}

export interface ClockEstimate {
  /** Remote time minus local time. */
  offsetMs: number;
  /** The maximum error of `offsetMs`, reached only if all the delay is in one direction. */
  boundMs: number;
}

/**
 * Estimates a remote clock's offset from the minimum outbound and minimum inbound delays of recent pings. They may come
 * from different pings, so this converges much faster than using the fastest round trip.
 */
export class ClockEstimator {
  private exchanges: PingExchange[] = [];

  get pingCount(): number {
    return this.exchanges.length;
  }

  /** Null until `MIN_PING_COUNT` pings have completed. */
  get estimate(): ClockEstimate | null {
    return this.pingCount < MIN_PING_COUNT ? null : computeEstimate(this.exchanges);
  }

  add(exchange: PingExchange): void {
    const recentExchanges = [...this.exchanges, exchange].slice(-MAX_PING_COUNT);
    // Delays cannot be negative, so a negative bound means that a clock jumped, as after system sleep.
    const hasClockJumped = computeEstimate(recentExchanges).boundMs < -JUMP_TOLERANCE_MS;
    this.exchanges = hasClockJumped ? [exchange] : recentExchanges;
  }
}

function computeEstimate(exchanges: PingExchange[]): ClockEstimate {
  const outboundMs = Math.min(...exchanges.map(({ sentMs, remoteMs }) => remoteMs - sentMs));
  const inboundMs = Math.min(...exchanges.map(({ remoteMs, receivedMs }) => receivedMs - remoteMs));
  return { offsetMs: (outboundMs - inboundMs) / 2, boundMs: (outboundMs + inboundMs) / 2 };
}
