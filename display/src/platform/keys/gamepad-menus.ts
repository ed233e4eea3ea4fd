import type { Binding } from '@swingcast/sdk/engine/keys';
import { getConnectedGamepads, PAUSE_BUTTON, PRESS_THRESHOLD, readGamepad } from './gamepads.ts';
import type { KeyPress } from './press-key.ts';

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 120;
/** Players may still be pressing buttons when a menu opens, so input is ignored until gamepads are idle this long. */
const IDLE_THRESHOLD_MS = 500;

interface MenuKey {
  key: string;
  keyCode: number;
  controls: Binding[];
}

const createButtonBinding = (index: number): Binding => ({ type: 'button', index });
const createAxisBinding = (index: number, sign: 1 | -1): Binding => ({ type: 'axis', index, sign });

const PAUSE_KEY: MenuKey = { key: 'Escape', keyCode: 27, controls: [createButtonBinding(PAUSE_BUTTON)] };
/** These fire on release, because the press may first seat the gamepad for the game that they start. */
const RELEASE_TRIGGERED_KEYS: MenuKey[] = [
  { key: 'Enter', keyCode: 13, controls: [createButtonBinding(0)] },
  { key: 'Escape', keyCode: 27, controls: [createButtonBinding(1)] },
];
const ARROW_KEYS: MenuKey[] = [
  { key: 'ArrowUp', keyCode: 38, controls: [createButtonBinding(12), createAxisBinding(1, -1)] },
  { key: 'ArrowDown', keyCode: 40, controls: [createButtonBinding(13), createAxisBinding(1, 1)] },
  { key: 'ArrowLeft', keyCode: 37, controls: [createButtonBinding(14), createAxisBinding(0, -1)] },
  { key: 'ArrowRight', keyCode: 39, controls: [createButtonBinding(15), createAxisBinding(0, 1)] },
];

/** Maps any gamepad to remote keys: the D-pad or left stick moves, A selects, B goes back, and Menu pauses. */
export class GamepadMenus {
  /** Next repeat time of each held key. */
  private readonly heldKeys = new Map<MenuKey, number>();
  private ignoreUntilMs = -Infinity;
  private readonly onKeyPress: (keyPress: KeyPress) => void;

  constructor(onKeyPress: (keyPress: KeyPress) => void) {
    this.onKeyPress = onKeyPress;
  }

  /** `isReserved`: the gamepads are in use by a match or a binding capture. Only the Menu button then emits a key. */
  poll(nowMs: number, isReserved: boolean): void {
    const gamepads = getConnectedGamepads();
    const isPressed = (control: Binding): boolean =>
      gamepads.some((gamepad) => readGamepad(gamepad, control) >= PRESS_THRESHOLD);
    if (isReserved || (nowMs < this.ignoreUntilMs && this.isAnyHeld)) this.ignoreUntilMs = nowMs + IDLE_THRESHOLD_MS;
    for (const menuKey of [PAUSE_KEY, ...RELEASE_TRIGGERED_KEYS, ...ARROW_KEYS]) {
      const shouldFire = this.updateKeyState(menuKey, menuKey.controls.some(isPressed), nowMs);
      const isAccepted = gamepads.length > 0 && (menuKey === PAUSE_KEY || nowMs >= this.ignoreUntilMs);
      if (shouldFire && isAccepted) this.onKeyPress({ type: 'keydown', key: menuKey.key, keyCode: menuKey.keyCode });
    }
  }

  private get isAnyHeld(): boolean {
    return [...this.heldKeys.keys()].some((menuKey) => menuKey !== PAUSE_KEY);
  }

  /** Updates the held state of `menuKey` and returns whether it fires now. */
  private updateKeyState(menuKey: MenuKey, isDown: boolean, nowMs: number): boolean {
    const repeatsAtMs = this.heldKeys.get(menuKey);
    if (!isDown) return this.heldKeys.delete(menuKey) && RELEASE_TRIGGERED_KEYS.includes(menuKey);
    if (repeatsAtMs === undefined) {
      this.heldKeys.set(menuKey, nowMs + REPEAT_DELAY_MS);
      return !RELEASE_TRIGGERED_KEYS.includes(menuKey);
    }
    if (nowMs < repeatsAtMs || !ARROW_KEYS.includes(menuKey)) return false;
    this.heldKeys.set(menuKey, nowMs + REPEAT_INTERVAL_MS);
    return true;
  }
}
