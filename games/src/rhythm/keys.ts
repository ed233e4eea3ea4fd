import type { Binding, KeyMap } from 'swingcast/sdk';
import { msg } from './messages.ts';

const createKeyBinding = (code: string): Binding => ({ type: 'key', code });
const createButtonBinding = (index: number): Binding => ({ type: 'button', index });
const createAxisBinding = (index: number, sign: 1 | -1): Binding => ({ type: 'axis', index, sign });

const RIGHT_PRESS_KEYS = [createKeyBinding('ControlRight'), createKeyBinding('ShiftRight')];

export const KEYS: KeyMap = {
  sticks: [
    { id: 'left', label: msg('Left') },
    { id: 'right', label: msg('Right') },
  ],
  defaults: {
    'left-press': [createKeyBinding('Space'), createButtonBinding(4), createButtonBinding(6)],
    'left-up': [createKeyBinding('KeyW'), createAxisBinding(1, -1), createButtonBinding(12)],
    'left-down': [createKeyBinding('KeyS'), createAxisBinding(1, 1), createButtonBinding(13)],
    'left-left': [createKeyBinding('KeyA'), createAxisBinding(0, -1), createButtonBinding(14)],
    'left-right': [createKeyBinding('KeyD'), createAxisBinding(0, 1), createButtonBinding(15)],
    'right-press': [...RIGHT_PRESS_KEYS, ...[5, 7, 0, 1, 2, 3].map(createButtonBinding)],
    'right-up': [createKeyBinding('ArrowUp'), createAxisBinding(3, -1)],
    'right-down': [createKeyBinding('ArrowDown'), createAxisBinding(3, 1)],
    'right-left': [createKeyBinding('ArrowLeft'), createAxisBinding(2, -1)],
    'right-right': [createKeyBinding('ArrowRight'), createAxisBinding(2, 1)],
  },
};
