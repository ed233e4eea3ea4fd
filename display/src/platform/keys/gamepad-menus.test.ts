import { afterEach, expect, test } from 'vitest';
import { setupDevices, teardownDevices } from './devices.fixture.ts';
import { GamepadMenus } from './gamepad-menus.ts';

afterEach(teardownDevices);

function setupMenus() {
  const { gamepad } = setupDevices();
  const keys = [];
  const menus = new GamepadMenus(({ key }) => keys.push(key));
  let nowMs = 0;
  function advanceTime(ms, isReserved = false) {
    for (const endMs = nowMs + ms; nowMs < endMs; nowMs += 20) menus.poll(nowMs, isReserved);
  }
  function tapButton(index, isReserved = false) {
    for (const pressed of [true, false]) {
      gamepad.buttons[index].pressed = pressed;
      advanceTime(100, isReserved);
    }
  }
  return { gamepad, keys, advanceTime, tapButton };
}

test('a held stick repeats after the initial delay, and a held A emits one Enter on release', () => {
  const { gamepad, keys, advanceTime } = setupMenus();
  gamepad.axes[1] = 1;
  advanceTime(380);
  expect(keys).toEqual(['ArrowDown']);
  advanceTime(200);
  expect(keys.splice(0)).toEqual(['ArrowDown', 'ArrowDown', 'ArrowDown']);
  gamepad.axes[1] = 0;
  gamepad.buttons[0].pressed = true;
  advanceTime(2000);
  expect(keys).toEqual([]);
  gamepad.buttons[0].pressed = false;
  advanceTime(100);
  expect(keys).toEqual(['Enter']);
});

test('only Menu emits a key while gamepads are reserved, and presses are ignored afterwards until they are idle', () => {
  const { keys, advanceTime, tapButton } = setupMenus();
  for (const index of [0, 1, 12, 9]) tapButton(index, true);
  for (let count = 0; count < 20; count += 1) tapButton(0);
  expect(keys).toEqual(['Escape']);
  advanceTime(600);
  tapButton(0);
  expect(keys).toEqual(['Escape', 'Enter']);
});

test('disconnecting a gamepad with A held emits no key', () => {
  const { gamepad, keys, advanceTime } = setupMenus();
  gamepad.buttons[0].pressed = true;
  advanceTime(100);
  gamepad.connected = false;
  advanceTime(100);
  expect(keys).toEqual([]);
});
