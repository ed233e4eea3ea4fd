import { KEYS } from '@swingcast/games/rhythm/keys';
import { english } from '@swingcast/shared/text';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { describeBinding, rebindAction, resolveBindings } from './bindings.ts';
import { captureBinding } from './capture-binding.ts';
import { setupDevices, teardownDevices } from './devices.fixture.ts';

afterEach(teardownDevices);

const formatGestures = ({ gestureEvents }) => gestureEvents.map(({ gesture }) => Object.values(gesture).join(' '));
const getBindingNames = (bindings, action) => bindings[action].map(describeBinding).map(english);

describe('LocalControls with a keyboard', () => {
  it('uses event.timeStamp as the gesture time and ignores key repeats', () => {
    const devices = setupDevices();
    devices.dispatchKey('keydown', 'Space', 1000);
    devices.dispatchKey('keydown', 'Space', 1500, true);
    devices.dispatchKey('keyup', 'Space', 1600);
    expect(devices.gestureEvents).toEqual([
      { device: 'keyboard', gesture: { type: 'press', widget: 'left' }, atMs: 1000 },
      { device: 'keyboard', gesture: { type: 'release', widget: 'left' }, atMs: 1600 },
    ]);
  });

  it('emits press for each key of one stick and release only after the last keyup', () => {
    const devices = setupDevices();
    for (const code of ['ControlRight', 'ShiftRight']) devices.dispatchKey('keydown', code);
    for (const code of ['ControlRight', 'ShiftRight']) devices.dispatchKey('keyup', code);
    expect(formatGestures(devices)).toEqual(['press right', 'press right', 'release right']);
  });

  it('emits a diagonal vector for two keys and lets the newer of two opposite keys win', () => {
    const devices = setupDevices();
    for (const code of ['KeyW', 'KeyD', 'KeyA']) devices.dispatchKey('keydown', code);
    expect(formatGestures(devices)).toEqual(['vector left 0 1', 'vector left 0.7 0.7', 'vector left -0.7 0.7']);
  });

  it('emits no release on button keyup while a direction key of the same stick is held', () => {
    const devices = setupDevices();
    devices.dispatchKey('keydown', 'KeyW');
    devices.dispatchKey('keydown', 'Space');
    devices.dispatchKey('keyup', 'Space');
    expect(formatGestures(devices)).toEqual(['vector left 0 1', 'press left']);
  });

  it('calls preventDefault() only for bound keys', () => {
    const devices = setupDevices();
    expect([
      devices.dispatchKey('keydown', 'Space').defaultPrevented,
      devices.dispatchKey('keydown', 'F5').defaultPrevented,
    ]).toEqual([true, false]);
  });

  it('releases held keys on window blur and on stop()', () => {
    const devices = setupDevices();
    devices.dispatchKey('keydown', 'Space');
    devices.window.dispatchEvent(new Event('blur'));
    devices.dispatchKey('keydown', 'ShiftRight');
    devices.controls.stop();
    devices.dispatchKey('keydown', 'Space');
    expect(formatGestures(devices)).toEqual(['press left', 'release left', 'press right', 'release right']);
  });
});

describe('LocalControls with a gamepad', () => {
  it('uses gamepad.timestamp unless it is on a different clock', () => {
    const devices = setupDevices();
    devices.gamepad.buttons[4].pressed = true;
    devices.pollGamepad(2000);
    devices.gamepad.buttons[4].pressed = false;
    devices.pollGamepad(9e12, 2100);
    expect(devices.gestureEvents.map(({ device, atMs }) => [device, atMs])).toEqual([
      ['gamepad-0', 2000],
      ['gamepad-0', 2100],
    ]);
  });

  it('ignores stick values inside the dead zone and inverts the y axis', () => {
    const devices = setupDevices();
    devices.gamepad.axes = [0.1, -0.08, 0, 0];
    devices.pollGamepad();
    devices.gamepad.axes = [0.05, 0.1, 0.5, -0.8];
    devices.pollGamepad();
    expect(formatGestures(devices)).toEqual(['vector right 0.5 0.8']);
  });

  it('emits release when the gamepad disconnects', () => {
    const devices = setupDevices();
    devices.gamepad.buttons[0].pressed = true;
    devices.pollGamepad();
    devices.gamepad.connected = false;
    devices.pollGamepad();
    expect(formatGestures(devices)).toEqual(['press right', 'release right']);
  });
});

describe('key rebinding', () => {
  it('binds the captured key, retains the gamepad bindings and emits gestures for the new key', async () => {
    const captureDevices = setupDevices();
    const bindingPromise = captureBinding();
    captureDevices.dispatchKey('keydown', 'KeyF');
    const bindings = rebindAction(KEYS.defaults, 'left-press', await bindingPromise);
    expect(getBindingNames(bindings, 'left-press')).toEqual(['LB', 'LT', 'F']);
    const devices = setupDevices(bindings);
    devices.dispatchKey('keydown', 'Space');
    devices.dispatchKey('keydown', 'KeyF');
    expect(formatGestures(devices)).toEqual(['press left']);
  });

  it('ignores a button that was already pressed when the capture started', async () => {
    const devices = setupDevices();
    devices.gamepad.buttons[0].pressed = true;
    const bindingPromise = captureBinding();
    devices.pollGamepad();
    devices.gamepad.buttons[10].pressed = true;
    devices.pollGamepad();
    expect(getBindingNames(rebindAction(KEYS.defaults, 'right-up', await bindingPromise), 'right-up')).toEqual([
      'Up arrow',
      'Left stick click',
    ]);
  });

  it('resolves to null on Escape, on abort and on timeout', async () => {
    const devices = setupDevices();
    const escapeResult = captureBinding();
    devices.dispatchKey('keydown', 'Escape');
    const abortResult = captureBinding(AbortSignal.abort());
    const timeoutResult = captureBinding();
    vi.advanceTimersByTime(10_000);
    expect(await Promise.all([escapeResult, abortResult, timeoutResult])).toEqual([null, null, null]);
  });

  it('restores the default binding where an earlier release stored Enter or Backspace', () => {
    const storedBindings = rebindAction(
      rebindAction(KEYS.defaults, 'left-press', { type: 'key', code: 'Enter' }),
      'left-up',
      {
        type: 'key',
        code: 'Backspace',
      },
    );
    const bindings = resolveBindings(KEYS, storedBindings);
    expect([getBindingNames(bindings, 'left-press'), getBindingNames(bindings, 'left-up').at(-1)]).toEqual([
      ['LB', 'LT', 'Space'],
      'W',
    ]);
    expect(setupDevices(storedBindings).dispatchKey('keydown', 'Enter').defaultPrevented).toBe(false);
  });

  it('swaps bindings on a conflict, so that no action is left unbound', () => {
    const bindings = rebindAction(KEYS.defaults, 'right-press', { type: 'key', code: 'Space' });
    expect(getBindingNames(bindings, 'left-press')).toEqual(['LB', 'LT', 'Right Ctrl', 'Right Shift']);
    expect(getBindingNames(bindings, 'right-press')).toContain('Space');
  });
});
