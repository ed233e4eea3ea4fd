import type { PeerFactory } from '@swingcast/shared/direct';
import type { Feel } from '@swingcast/shared/pad';
import type { TvMessage } from '@swingcast/shared/protocol';
import type { RelayConnectionOptions } from './relay-connection.ts';
import type { Ticket } from './ticket.ts';

export interface LinkOptions extends RelayConnectionOptions {
  /** Persists `ticket` for the next page load. */
  saveTicket?(ticket: Ticket): void;
  /** Measures the link without requesting a seat. */
  watchOnly?: boolean;
  /** Maximum delay between a swing's or throw's timestamp and its report. */
  swingDelayMs?: number;
  /** If omitted, all messages go through the relay. */
  openPeer?: PeerFactory;
  /** Called when the status, identity, pad or `isWeak` changes. */
  onChange?(): void;
  onHaptic?(haptic: Feel): void;
  /** Called on each new connection to the TV, before the first ping. */
  onOpen?(): void;
  /** Called with every message from the TV. */
  onMessage?(message: TvMessage): void;
}
