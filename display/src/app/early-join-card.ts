// Renders the lobby's QR code in its final position before the rest of the TV bundle is fetched.
import { html, nothing, render } from 'lit';
import { EarlyLink } from '../room/early-link.ts';
import { getOpenTunnelUrl } from '../room/relay-link.ts';
import { renderLogo } from '../screens/components/graphics.ts';
import { renderJoinCard } from '../screens/components/join-card.ts';
import { createClaim } from '../session/claim.ts';
import { ORIGIN_KEY, type TextStorage } from '../store/text-storage.ts';
import { findTabRoom, type TabRoom } from './tab-room.ts';

export class EarlyJoinCard {
  readonly earlyLink: EarlyLink;
  /** Resolves on the first link state change: the relay responded or is unreachable. */
  readonly relayResponse: Promise<void>;
  /** Cleared when another tab writes to storage. */
  preloadedRoom: TabRoom | undefined;
  private readonly element = document.createElement('main');

  constructor(screen: HTMLElement, storage: TextStorage) {
    const room = findTabRoom(storage);
    const data = { settings: { origin: storage.read(ORIGIN_KEY) } };
    this.preloadedRoom = room;
    window.addEventListener('storage', () => (this.preloadedRoom = undefined), { once: true });
    const { savedRoom, polite } = room;
    let resolveRelayResponse: () => void;
    this.relayResponse = new Promise((resolve) => (resolveRelayResponse = resolve));
    this.earlyLink = new EarlyLink({ url: location.origin }, createClaim(savedRoom, polite), () => {
      const { link } = this.earlyLink;
      const tunnel = { url: getOpenTunnelUrl(link.site) };
      const accessList = { locked: savedRoom?.locked ?? false };
      const card = renderJoinCard({ link, tunnel, data, accessList });
      const lobby = html`<div class="screen at-home">
        <section class="lobby"><div class="lobby-join">${renderLogo()}${card}</div></section>
      </div>`;
      render(link.state.status === 'hosting' ? lobby : nothing, this.element);
      resolveRelayResponse();
    });
    screen.append(this.element);
  }

  remove(): void {
    this.element.remove();
  }
}
