import type { Binding } from '@swingcast/sdk/engine';
import type { PairingCommand, PairingStatus } from '@swingcast/shared/protocol';
import { TextError } from '@swingcast/shared/text';
import { msg } from '../messages.ts';

/** Browser capabilities available to screens. Injected by an entry point; tests pass a stub. */
export interface Platform {
  downloadFile(name: string, content: string | Blob): void;
  /** Browsers open the file picker only from a trusted click on the page. */
  pickFiles(accept: string, onSelect: (files: File[]) => void, multiple?: boolean): void;
  toggleFullScreen(): Promise<void>;
  /** Runs `command`, if any, on the relay, and returns this screen's status. */
  fetchPairingStatus(command?: PairingCommand): Promise<PairingStatus>;
  reloadPage(): void;
  /** Resolves to the next key, button or stick input, or null on timeout or cancellation. */
  captureBinding(signal: AbortSignal): Promise<Binding | null>;
  directLink: { readonly isAvailable: boolean; readonly isOn: boolean; setEnabled(isEnabled: boolean): void };
  casting: { readonly isAvailable: boolean; readonly isActive: boolean; start(): Promise<void>; stop(): void };
}

const REVOKE_DELAY_MS = 60_000;

export function downloadFile(name: string, content: string | Blob): void {
  const blob = typeof content === 'string' ? new Blob([content], { type: 'application/json' }) : content;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}

export function pickFiles(accept: string, onSelect: (files: File[]) => void, multiple = false): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.addEventListener('change', () => onSelect([...(input.files ?? [])]));
  input.click();
}

export async function toggleFullScreen(): Promise<void> {
  if (!document.fullscreenEnabled)
    throw new TextError(msg('this browser has no full screen for pages; try its own menu'));
  await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}
