import type { Binding, Bindings, KeyMap } from '@swingcast/sdk/engine/keys';
import { joined, type Text } from '@swingcast/shared/text';
import { msg } from '../../messages.ts';
import { PAUSE_BUTTON } from './gamepads.ts';
import { getAxisName, getButtonName, getKeyName } from './key-names.ts';

const STICK_ACTION_LABELS = {
  press: msg('tap // what a key does'),
  up: msg('up // what a key does'),
  down: msg('down // what a key does'),
  left: msg('left // what a key does'),
  right: msg('right // what a key does'),
};
/** Keys reserved for menu navigation, which stays active during keyboard play. */
const MENU_KEYS = ['Enter', 'NumpadEnter', 'Backspace', 'Escape', 'Tab', 'BrowserBack', 'MediaPlayPause'];

export function isMenuKey(binding: Binding): boolean {
  if (binding.type === 'key') return MENU_KEYS.includes(binding.code);
  return binding.type === 'button' && binding.index === PAUSE_BUTTON;
}

export function listBindableActions({ sticks }: KeyMap): { id: string; label: Text }[] {
  const actions = Object.entries(STICK_ACTION_LABELS);
  return sticks.flatMap((stick) =>
    actions.map(([name, label]) => ({ id: `${stick.id}-${name}`, label: joined([stick.label, label], ': ') })),
  );
}

/** Returns the game's default bindings with `overrides` applied. Any unused default replaces a stored menu key. */
export function resolveBindings(keys: KeyMap, overrides: Bindings): Bindings {
  const actionIds = listBindableActions(keys).map(({ id }) => id);
  const getRequestedBindings = (id: string): Binding[] => overrides[id] ?? keys.defaults[id] ?? [];
  const isFree = (binding: Binding): boolean =>
    !actionIds.flatMap(getRequestedBindings).some((otherBinding) => isSameBinding(otherBinding, binding));
  const getFreeDefaults = (id: string, { type }: Binding): Binding[] =>
    (keys.defaults[id] ?? []).filter((binding) => binding.type === type && isFree(binding));
  const getUsableBindings = (id: string): Binding[] =>
    getRequestedBindings(id).flatMap((binding) => (isMenuKey(binding) ? getFreeDefaults(id, binding) : binding));
  return Object.fromEntries(actionIds.map((id) => [id, getUsableBindings(id)]));
}

export function describeBinding(binding: Binding): Text {
  if (binding.type === 'key') return getKeyName(binding.code);
  return binding.type === 'button' ? getButtonName(binding.index) : getAxisName(binding.index, binding.sign);
}

export function isSameBinding(a: Binding, b: Binding): boolean {
  if (a.type === 'key') return b.type === 'key' && a.code === b.code;
  if (a.type === 'button') return b.type === 'button' && a.index === b.index;
  return b.type === 'axis' && a.index === b.index && a.sign === b.sign;
}

/**
 * Makes `binding` the only binding of `action` on its device type (keyboard or gamepad). Another action that thereby
 * loses its last binding on that device receives the previous bindings of `action`, so that none is left unbound.
 */
export function rebindAction(bindings: Bindings, action: string, binding: Binding): Bindings {
  const isSameDeviceType = ({ type }: Binding): boolean => (type === 'key') === (binding.type === 'key');
  const replacedBindings = (bindings[action] ?? []).filter(isSameDeviceType);
  const updatedBindings = { ...bindings };
  for (const [id, previousBindings] of Object.entries(bindings)) {
    const retainedBindings = previousBindings.filter((other) => !isSameBinding(other, binding));
    const hasLostLastBinding =
      retainedBindings.length < previousBindings.length && !retainedBindings.some(isSameDeviceType);
    if (id === action) updatedBindings[id] = [...retainedBindings.filter((other) => !isSameDeviceType(other)), binding];
    else updatedBindings[id] = hasLostLastBinding ? [...retainedBindings, ...replacedBindings] : retainedBindings;
  }
  return updatedBindings;
}
