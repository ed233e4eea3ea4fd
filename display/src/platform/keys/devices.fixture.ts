import { KEYS } from '@swingcast/games/rhythm/keys';
import { vi } from 'vitest';
import { setRemoteGamepads } from './gamepads.ts';
import { LocalControls } from './local-controls.ts';

/** Stubs a window with a keyboard and one gamepad under fake timers, and records the resulting gestures. */
export function setupDevices(bindings = {}) {
  vi.useFakeTimers();
  const window = new EventTarget();
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const gamepad = { index: 0, connected: true, timestamp: 0, axes: [0, 0, 0, 0], buttons };
  let nowMs = 0;
  vi.stubGlobal('window', window);
  vi.stubGlobal('navigator', { getGamepads: () => [gamepad, null] });
  vi.stubGlobal('performance', { now: () => nowMs });
  const gestureEvents = [];
  const controls = new LocalControls({
    onGesture: (device, gesture, atMs) => gestureEvents.push({ device, gesture, atMs }),
  });
  controls.start(KEYS, bindings);
  return {
    controls,
    gestureEvents,
    window,
    gamepad,
    dispatchKey(type, code, timeStamp = 0, repeat = false) {
      const event = Object.assign(new Event(type, { cancelable: true }), { code, repeat });
      nowMs = timeStamp + 30;
      window.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
      return event;
    },
    /** By default the poll runs 3 ms after the gamepad's `timestamp`. */
    pollGamepad(timestamp = 0, pageMs = timestamp + 3) {
      gamepad.timestamp = timestamp;
      nowMs = pageMs;
      vi.advanceTimersByTime(4);
    },
  };
}

export function teardownDevices() {
  setRemoteGamepads(null);
  vi.clearAllTimers();
  vi.unstubAllGlobals();
  vi.useRealTimers();
}
