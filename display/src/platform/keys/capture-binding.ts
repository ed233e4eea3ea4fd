import type { Binding } from '@swingcast/sdk/engine/keys';
import { isBackKey } from '../remote.ts';
import { getConnectedGamepads, PRESS_THRESHOLD, readGamepad, watchGamepads } from './gamepads.ts';

/** Ends the capture on a remote that has no Esc key. */
const CAPTURE_TIMEOUT_MS = 8000;

let isCapturing = false;

export const isCapturingBinding = (): boolean => isCapturing;

/** Returns all active gamepad controls, keyed by gamepad index and binding. */
function getActiveControls(): Map<string, Binding> {
  const activeControls = new Map<string, Binding>();
  for (const gamepad of getConnectedGamepads()) {
    const controls = [
      ...gamepad.buttons.map((_, index): Binding => ({ type: 'button', index })),
      ...gamepad.axes.map((value, index): Binding => ({ type: 'axis', index, sign: value < 0 ? -1 : 1 })),
    ];
    const pressedControls = controls.filter((binding) => readGamepad(gamepad, binding) >= PRESS_THRESHOLD);
    for (const binding of pressedControls) activeControls.set(JSON.stringify([gamepad.index, binding]), binding);
  }
  return activeControls;
}

/** Consumes the next key, button or stick input. Resolves to null on Esc, on abort, or after `CAPTURE_TIMEOUT_MS`. */
export function captureBinding(signal?: AbortSignal): Promise<Binding | null> {
  return new Promise((resolve) => {
    isCapturing = true;
    let previousControls = getActiveControls();
    const stopPolling = watchGamepads(() => {
      const currentControls = getActiveControls();
      const newControl = [...currentControls].find(([controlKey]) => !previousControls.has(controlKey));
      previousControls = currentControls;
      if (newControl) finishCapture(newControl[1]);
    });
    const timer = setTimeout(cancelCapture, CAPTURE_TIMEOUT_MS);
    window.addEventListener('keydown', handleKey, { capture: true });
    signal?.addEventListener('abort', cancelCapture);
    if (signal?.aborted) cancelCapture();

    function handleKey(event: KeyboardEvent): void {
      event.preventDefault();
      event.stopImmediatePropagation();
      const isCancelKey = isBackKey(event) || event.code === 'Escape' || !event.code;
      if (!event.repeat) finishCapture(isCancelKey ? null : { type: 'key', code: event.code });
    }

    function cancelCapture(): void {
      finishCapture(null);
    }

    function finishCapture(binding: Binding | null): void {
      isCapturing = false;
      stopPolling();
      clearTimeout(timer);
      window.removeEventListener('keydown', handleKey, { capture: true });
      signal?.removeEventListener('abort', cancelCapture);
      resolve(binding);
    }
  });
}
