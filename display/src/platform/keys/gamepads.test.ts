import { afterEach, describe, expect, test, vi } from 'vitest';
import { captureBinding } from './capture-binding.ts';
import { setupDevices, teardownDevices } from './devices.fixture.ts';
import { setRemoteGamepads, watchGamepads } from './gamepads.ts';

afterEach(teardownDevices);

function tapRemoteButton(index) {
  for (const isDown of [true, false]) {
    const buttons = Array.from({ length: 17 }, (_, buttonIndex) => ({ pressed: isDown && buttonIndex === index }));
    setRemoteGamepads([{ index: 0, timestamp: 0, axes: [], buttons }]);
  }
}

describe('remote gamepad tap between two polls', () => {
  test('emits press and release gestures', () => {
    const { controls, gestureEvents } = setupDevices();
    tapRemoteButton(4);
    expect(gestureEvents.map(({ gesture }) => gesture)).toEqual([
      { type: 'press', widget: 'left' },
      { type: 'release', widget: 'left' },
    ]);
    controls.stop();
  });

  test('is captured by captureBinding()', async () => {
    setupDevices().controls.stop();
    const bindingPromise = captureBinding();
    tapRemoteButton(3);
    vi.runAllTimers();
    expect(await bindingPromise).toEqual({ type: 'button', index: 3 });
  });

  test('does not invoke a stopped watchGamepads() callback', () => {
    const poll = vi.fn();
    watchGamepads(poll)();
    tapRemoteButton(3);
    expect(poll).not.toHaveBeenCalled();
  });
});
