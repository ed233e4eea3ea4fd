import type { Text } from '@swingcast/shared/text';

/** A physical key code, a gamepad button, or one direction of an axis. Indices follow the standard gamepad layout. */
export type Binding =
  { type: 'key'; code: string } | { type: 'button'; index: number } | { type: 'axis'; index: number; sign: 1 | -1 };

/** Keyed by action id: a stick's id, a hyphen, and one of `press`, `up`, `down`, `left` and `right`. */
export type Bindings = Record<string, Binding[]>;

/** Maps keyboard and gamepad input to the stick surfaces of a game's pad. */
export interface KeyMap {
  /** The surfaces' widget ids, with their labels on the rebinding screen. */
  sticks: { id: string; label: Text }[];
  /** The bindings used until a player changes them. */
  defaults: Bindings;
}
