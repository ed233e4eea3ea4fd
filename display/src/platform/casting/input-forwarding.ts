// A cast receiver has no keyboard or gamepad, so the sender page forwards its input.
import { getConnectedGamepads, setRemoteGamepads, watchGamepads } from '../keys/gamepads.ts';
import { pressKey } from '../keys/press-key.ts';
import type { ForwardedInput } from './connection.ts';

const toWallMs = (pageMs: number): number => Date.now() - (performance.now() - pageMs);
const toPageMs = (wallMs: number): number => performance.now() - Math.max(0, Date.now() - wallMs);

/** Browser shortcuts are not forwarded, nor are Tab and Shift+Enter, which operate the sender page's button. */
function isLocalKey({ key, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return metaKey || altKey || /^(F\d+|Tab)$/.test(key) || (shiftKey && key === 'Enter');
}

/** Passes keyboard and gamepad input to `send` and suppresses it locally, until the returned function is called. */
export function forwardInput(send: (input: ForwardedInput) => void): () => void {
  const pressedKeyCodes = new Set<string>();
  let lastGamepadStateJson = '';

  function handleKey(event: KeyboardEvent): void {
    const { key, code, keyCode, repeat } = event;
    const type = event.type === 'keyup' ? 'keyup' : 'keydown';
    // Right Ctrl is a gameplay key, not a shortcut modifier.
    const isShortcut = event.ctrlKey && key !== 'Control' && !pressedKeyCodes.has('ControlRight');
    if (type === 'keyup' ? !pressedKeyCodes.delete(code) : isLocalKey(event) || isShortcut) return;
    if (type === 'keydown') pressedKeyCodes.add(code);
    event.preventDefault();
    event.stopImmediatePropagation();
    send({ type: 'key', press: { type, key, code, keyCode, repeat }, wallMs: toWallMs(event.timeStamp) });
  }

  /** A window receives no `keyup` events after losing focus. */
  function releaseKeys(): void {
    for (const code of pressedKeyCodes) send({ type: 'key', press: { type: 'keyup', code }, wallMs: Date.now() });
    pressedKeyCodes.clear();
  }

  function pollGamepads(): void {
    const gamepads = getConnectedGamepads().map(({ index, timestamp, buttons, axes }) => ({
      index,
      timestamp: toWallMs(timestamp),
      buttons: buttons.map(({ pressed }) => ({ pressed })),
      axes,
    }));
    const gamepadStateJson = JSON.stringify(gamepads.map(({ index, buttons, axes }) => [index, buttons, axes]));
    if (gamepadStateJson !== lastGamepadStateJson) send({ type: 'gamepads', gamepads });
    lastGamepadStateJson = gamepadStateJson;
  }

  const stopPolling = watchGamepads(pollGamepads);
  window.addEventListener('keydown', handleKey, true);
  window.addEventListener('keyup', handleKey, true);
  window.addEventListener('blur', releaseKeys);
  return () => {
    stopPolling();
    window.removeEventListener('keydown', handleKey, true);
    window.removeEventListener('keyup', handleKey, true);
    window.removeEventListener('blur', releaseKeys);
  };
}

/** On the receiver: applies forwarded input as if it were local. */
export function applyForwardedInput(input: ForwardedInput): void {
  if (input.type === 'key') pressKey(input.press, toPageMs(input.wallMs));
  else setRemoteGamepads(input.gamepads.map((gamepad) => ({ ...gamepad, timestamp: toPageMs(gamepad.timestamp) })));
}

/** On the receiver: emulates `:focus` and `focusin`, since the sender's window has the real focus. */
export function emulateFocus(): void {
  const markedElement = document.querySelector('[data-emulated-focus]');
  const focusedElement = document.activeElement;
  if (markedElement === focusedElement) return;
  markedElement?.removeAttribute('data-emulated-focus');
  focusedElement?.setAttribute('data-emulated-focus', '');
  focusedElement?.dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
}

/** On the receiver: releases all forwarded input after the sender disconnects. */
export function releaseForwardedInput(): void {
  setRemoteGamepads([]);
  window.dispatchEvent(new Event('blur'));
}
