import type { Binding } from '@swingcast/sdk/engine/keys';

const POLL_INTERVAL_MS = 4;

/** Minimum stick deflection that counts as a button press. */
export const PRESS_THRESHOLD = 0.5;

/** Index of Menu (Start) in the standard gamepad layout. */
export const PAUSE_BUTTON = 9;

/** The subset of `Gamepad` that is read here. */
export interface GamepadState extends Pick<Gamepad, 'index' | 'timestamp' | 'axes'> {
  readonly buttons: readonly { pressed: boolean }[];
}

let remoteGamepads: GamepadState[] | null = null;
const pollCallbacks = new Set<() => void>();

/** Replaces this page's gamepads with those forwarded by another page. Null restores the local ones. */
export function setRemoteGamepads(gamepads: GamepadState[] | null): void {
  remoteGamepads = gamepads;
  // Poll immediately: a busy page may receive a press and its release with no timer callback in between.
  for (const poll of pollCallbacks) poll();
}

/** Calls `poll` every `intervalMs` and on each remote gamepad change. Returns a function that stops polling. */
export function watchGamepads(poll: () => void, intervalMs = POLL_INTERVAL_MS): () => void {
  const timer = setInterval(poll, intervalMs);
  pollCallbacks.add(poll);
  return () => {
    clearInterval(timer);
    pollCallbacks.delete(poll);
  };
}

/** Returns the gamepad's `Member.device` value. */
export const getDeviceId = ({ index }: GamepadState): string => `gamepad-${index}`;

export function getConnectedGamepads(): GamepadState[] {
  if (remoteGamepads) return remoteGamepads;
  // Some browsers expose gamepads only in a secure context.
  if (typeof navigator.getGamepads !== 'function') return [];
  return Array.from(navigator.getGamepads()).filter((gamepad): gamepad is Gamepad => gamepad?.connected === true);
}

/** Returns the value of the bound control, from 0 to 1. */
export function readGamepad(gamepad: GamepadState, binding: Binding): number {
  if (binding.type === 'button') return gamepad.buttons[binding.index]?.pressed ? 1 : 0;
  return binding.type === 'axis' ? Math.max(0, (gamepad.axes[binding.index] ?? 0) * binding.sign) : 0;
}
