import { openPeer, type Peer, type PeerListener } from '@swingcast/shared/direct';
import type { PeerSource } from '../room/direct-links.ts';
import type { TextStorage } from '../store/text-storage.ts';

/** Versioned key. The value is `off` or `starting`, and is absent while direct links are enabled. */
const STORAGE_KEY = 'swingcast.direct-link.1';
const STARTUP_CONFIRMATION_DELAY_MS = 3000;

/**
 * Controls whether this screen uses WebRTC. Some TVs freeze on first use, so `starting` is stored until startup
 * completes, and a page that loads with that value disables direct links.
 */
export class DirectLinkSwitch implements PeerSource {
  readonly isAvailable = typeof RTCPeerConnection !== 'undefined';
  /** True if the previous page started WebRTC but never completed startup. */
  readonly didFreeze: boolean;
  private isRequested: boolean;
  private hasStarted = false;
  private readonly storage: TextStorage;

  constructor(storage: TextStorage) {
    this.storage = storage;
    this.didFreeze = storage.read(STORAGE_KEY) === 'starting';
    this.isRequested = storage.read(STORAGE_KEY) === null;
    if (this.didFreeze) this.saveState('off');
  }

  get isOn(): boolean {
    return this.isAvailable && this.isRequested;
  }

  setEnabled(isEnabled: boolean): void {
    this.isRequested = isEnabled;
    this.saveState(isEnabled ? null : 'off');
  }

  open(listener: PeerListener): Peer {
    if (this.hasStarted) return openPeer(listener);
    const confirmStartup = (): void => {
      if (!this.hasStarted && this.isRequested) this.saveState(null);
      this.hasStarted = true;
    };
    this.saveState('starting');
    // A frozen page runs neither the timer nor the `pagehide` handler.
    setTimeout(confirmStartup, STARTUP_CONFIRMATION_DELAY_MS);
    window.addEventListener('pagehide', confirmStartup);
    return openPeer(listener);
  }

  private saveState(state: 'off' | 'starting' | null): void {
    try {
      this.storage.write(STORAGE_KEY, state);
    } catch {
      // `Store` already reports the storage failure.
    }
  }
}
