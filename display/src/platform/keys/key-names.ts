import type { Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';

const KEY_NAMES: Record<string, Text> = {
  Space: msg('Space'),
  Enter: msg('Enter'),
  Backspace: msg('Backspace'),
  Escape: msg('Escape'),
  Tab: msg('Tab'),
  CapsLock: msg('Caps Lock'),
  Insert: msg('Insert // a key'),
  Delete: msg('Delete // a key'),
  Home: msg('Home // a key'),
  End: msg('End // a key'),
  PageUp: msg('Page Up'),
  PageDown: msg('Page Down'),
  ArrowUp: msg('Up arrow'),
  ArrowDown: msg('Down arrow'),
  ArrowLeft: msg('Left arrow'),
  ArrowRight: msg('Right arrow'),
  Comma: msg('Comma'),
  Period: msg('Period'),
  Slash: msg('Slash'),
  Backslash: msg('Backslash'),
  Semicolon: msg('Semicolon'),
  Quote: msg('Quote'),
  Backquote: msg('Backquote'),
  Minus: msg('Minus'),
  Equal: msg('Equal'),
  BracketLeft: msg('Bracket Left'),
  BracketRight: msg('Bracket Right'),
};

const NUMPAD_SYMBOLS: Record<string, string> = { Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.' };

/** In standard gamepad index order. Letters match the labels printed on the gamepad. */
const BUTTON_NAMES: Text[] = [
  ...'A B X Y LB RB LT RT'.split(' '),
  msg('View // a gamepad button'),
  msg('Menu // a gamepad button'),
  msg('Left stick click'),
  msg('Right stick click'),
  msg('D-pad up'),
  msg('D-pad down'),
  msg('D-pad left'),
  msg('D-pad right'),
];

/** Names of the negative and positive direction of each standard gamepad axis. */
const STICK_NAMES: [minus: Text, plus: Text][] = [
  [msg('Left stick left'), msg('Left stick right')],
  [msg('Left stick up'), msg('Left stick down')],
  [msg('Right stick left'), msg('Right stick right')],
  [msg('Right stick up'), msg('Right stick down')],
];

/** Letters, digits and unlisted keys are named after their `code`. */
export function getKeyName(code: string): Text {
  const shortCode = code.replace(/^(Key|Digit)/, '').replace('Control', 'Ctrl');
  const [, modifier, side] = /^(Ctrl|Shift|Alt|Meta)(Left|Right)$/.exec(shortCode) ?? [];
  if (modifier) return side === 'Left' ? msg('Left {key}', { key: modifier }) : msg('Right {key}', { key: modifier });
  const [, numpadKey] = /^Numpad(.+)/.exec(code) ?? [];
  if (numpadKey) return msg('Numpad {key}', { key: NUMPAD_SYMBOLS[numpadKey] ?? getKeyName(numpadKey) });
  return KEY_NAMES[code] ?? shortCode.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export const getButtonName = (index: number): Text => BUTTON_NAMES[index] ?? msg('Button {n}', { n: index + 1 });

export function getAxisName(index: number, sign: number): Text {
  const n = index + 1;
  const [minus, plus] = STICK_NAMES[index] ?? [msg('Axis {n} minus', { n }), msg('Axis {n} plus', { n })];
  return sign > 0 ? plus : minus;
}
