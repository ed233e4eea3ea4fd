import { type Claim, type LinkListener, type RelayAddress, RelayLink } from './relay-link.ts';

type LinkEvent = (listener: LinkListener) => void;

/** A relay link opened before the `Room` exists. Queues events and replays them in order to the attached listener. */
export class EarlyLink {
  readonly link: RelayLink;
  private readonly pendingEvents: LinkEvent[] = [];
  private listener: LinkListener | null = null;

  constructor(relay: RelayAddress, claim: Claim, onChange: () => void) {
    const dispatchEvent = (event: LinkEvent): void =>
      this.listener ? event(this.listener) : void this.pendingEvents.push(event);
    this.link = new RelayLink(relay, claim, {
      onChange: () => (this.listener ? this.listener.onChange() : onChange()),
      onPhoneJoined: (...args) => dispatchEvent((listener) => listener.onPhoneJoined(...args)),
      onPhoneLeft: (connection) => dispatchEvent((listener) => listener.onPhoneLeft(connection)),
      onPhoneMessage: (...args) => dispatchEvent((listener) => listener.onPhoneMessage(...args)),
      onDisconnect: () => dispatchEvent((listener) => listener.onDisconnect()),
    });
  }

  attachListener(listener: LinkListener): RelayLink {
    // Deferred, since this is called from the `Room` constructor.
    queueMicrotask(() => {
      this.listener = listener;
      for (const event of this.pendingEvents.splice(0)) event(listener);
      listener.onChange();
    });
    return this.link;
  }
}
