// Browser integration for `PhoneLink`, which itself uses no DOM API.
import { openPeer, type PeerFactory } from '@swingcast/shared/direct';
import type { PhoneLink } from '../link/index.ts';

/** Updates `link` on page lifecycle events: screen lock, backgrounding, the bfcache and network changes. */
export function bindPageLifecycle(link: PhoneLink, onBeforeHide?: () => void): void {
  let isHidden = false;
  const setHidden = (isNowHidden: boolean): void => {
    if (isNowHidden === isHidden) return;
    isHidden = isNowHidden;
    if (!isHidden) return link.show();
    onBeforeHide?.();
    link.hide();
  };
  document.addEventListener('visibilitychange', () => setHidden(document.visibilityState === 'hidden'));
  window.addEventListener('pagehide', () => setHidden(true));
  window.addEventListener('pageshow', () => setHidden(document.visibilityState === 'hidden'));
  window.addEventListener('online', () => link.reconnect());
}

/** Returns undefined if WebRTC is unsupported or disabled. */
export const getPeerFactory = (): PeerFactory | undefined =>
  typeof RTCPeerConnection === 'undefined' ? undefined : openPeer;

/** The size of a browser's connection pool for one host. */
const POOL_SIZE = 6;
const PROBE_TIMEOUT_MS = 500;

/**
 * A browser reuses idle connections without testing them, so after a device sleep each dead one would hang a whole join
 * attempt. This sends a request on every pooled connection at once; aborting a request closes its connection.
 */
export function dropDeadConnections(): void {
  const abortController = new AbortController();
  setTimeout(() => abortController.abort(), PROBE_TIMEOUT_MS);
  for (let index = 0; index < POOL_SIZE; index++) {
    fetch(`/site?${index}`, { method: 'HEAD', cache: 'no-store', signal: abortController.signal }).catch(() => {});
  }
}
