/** Runs in the page. Browsers cannot emulate a gamepad, so this fakes one until `window.gamepad` is set to null. */
export function connectFakeGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.gamepad = { index: 0, connected: true, timestamp: performance.now(), axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.gamepad];
}

/** Runs in the page. The page polls more often than every 60 ms, so it detects both edges under any load. */
export async function pressGamepadButton(buttonIndex) {
  for (const isPressed of [true, false]) {
    gamepad.buttons[buttonIndex].pressed = isPressed;
    gamepad.timestamp = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
}

export const GAMEPAD_BUTTONS = { a: 0, b: 1, menu: 9, up: 12, down: 13, left: 14, right: 15 };
