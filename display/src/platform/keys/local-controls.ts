import type { Binding, Bindings, KeyMap } from '@swingcast/sdk/engine/keys';
import type { Gesture } from '@swingcast/shared/pad';
import { KEYBOARD_DEVICE } from '../../room/members.ts';
import { isSameBinding, resolveBindings } from './bindings.ts';
import { getConnectedGamepads, getDeviceId, readGamepad, watchGamepads } from './gamepads.ts';
import { Surface } from './surface.ts';

/** A gamepad timestamp that differs from `performance.now()` by more than this is on a different clock. */
const MAX_TIMESTAMP_SKEW_MS = 1000;

export interface LocalControlsListener {
  /** `device` is `keyboard` or `gamepad-<index>`. */
  onGesture(device: string, gesture: Gesture, pageMs: number): void;
}

function isFormFieldEvent({ target }: KeyboardEvent): boolean {
  return ['INPUT', 'TEXTAREA', 'SELECT'].includes((target as Partial<Element> | null)?.tagName ?? '');
}

/** Converts the TV's keyboard and gamepad input to stick surface gestures, with each device's event timestamp. */
export class LocalControls {
  private readonly surfacesByDevice = new Map<string, Surface[]>();
  private readonly pressedKeyCodes = new Set<string>();
  private keyMap: KeyMap | null = null;
  private bindings: Bindings = {};
  private stopPolling: (() => void) | null = null;
  private readonly listener: LocalControlsListener;

  constructor(listener: LocalControlsListener) {
    this.listener = listener;
  }

  /** Prevents the browser's default action for bound keys until `stop` is called. */
  start(keyMap: KeyMap, overrides: Bindings): void {
    if (keyMap !== this.keyMap) this.stop();
    this.keyMap = keyMap;
    this.bindings = resolveBindings(keyMap, overrides);
    if (this.stopPolling) return;
    window.addEventListener('keydown', this.handleKey);
    window.addEventListener('keyup', this.handleKey);
    window.addEventListener('blur', this.releaseKeys);
    this.stopPolling = watchGamepads(this.pollGamepads);
  }

  /** Removes the listeners and releases all held controls. */
  stop(): void {
    window.removeEventListener('keydown', this.handleKey);
    window.removeEventListener('keyup', this.handleKey);
    window.removeEventListener('blur', this.releaseKeys);
    this.stopPolling?.();
    this.stopPolling = null;
    this.pressedKeyCodes.clear();
    for (const device of this.surfacesByDevice.keys()) this.releaseDevice(device);
  }

  private readonly handleKey = (event: KeyboardEvent): void => {
    if (event.type === 'keyup') {
      if (!this.pressedKeyCodes.delete(event.code)) return;
    } else {
      const activeBindings = Object.values(this.bindings).flat();
      const isBound = activeBindings.some((binding) => isSameBinding(binding, { type: 'key', code: event.code }));
      if (isFormFieldEvent(event) || !isBound) return;
      if (!event.repeat) this.pressedKeyCodes.add(event.code);
    }
    event.preventDefault();
    const readBinding = (binding: Binding): number =>
      binding.type === 'key' && this.pressedKeyCodes.has(binding.code) ? 1 : 0;
    this.updateDevice(KEYBOARD_DEVICE, readBinding, event.timeStamp);
  };

  /** A window receives no `keyup` events after losing focus. */
  private readonly releaseKeys = (): void => {
    this.pressedKeyCodes.clear();
    this.releaseDevice(KEYBOARD_DEVICE);
  };

  private readonly pollGamepads = (): void => {
    const nowMs = performance.now();
    const gamepads = new Map(getConnectedGamepads().map((gamepad) => [getDeviceId(gamepad), gamepad]));
    for (const [device, gamepad] of gamepads) {
      const pageMs = Math.abs(nowMs - gamepad.timestamp) < MAX_TIMESTAMP_SKEW_MS ? gamepad.timestamp : nowMs;
      this.updateDevice(device, (binding) => readGamepad(gamepad, binding), pageMs);
    }
    for (const device of this.surfacesByDevice.keys())
      if (device !== KEYBOARD_DEVICE && !gamepads.has(device)) this.releaseDevice(device);
  };

  private releaseDevice(device: string): void {
    this.updateDevice(device, () => 0, performance.now());
    this.surfacesByDevice.delete(device);
  }

  private updateDevice(device: string, readBinding: (binding: Binding) => number, pageMs: number): void {
    const surfaces = this.surfacesByDevice.get(device) ?? (this.keyMap?.sticks ?? []).map(({ id }) => new Surface(id));
    this.surfacesByDevice.set(device, surfaces);
    const gestures = surfaces.flatMap((surface) => surface.update(this.bindings, readBinding));
    for (const gesture of gestures) this.listener.onGesture(device, gesture, pageMs);
  }
}
