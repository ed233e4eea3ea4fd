import { asSentence, inCapitals, joined, numberText, type Text } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { Shot, Spin } from './rules/shots.ts';
import type { Square } from './rules/snapshot.ts';

export const STRENGTH_NAMES = [msg('Soft'), msg('Medium // strength'), msg('Hard // strength')] as const;
export const SHAPE_NAMES = [msg('Lob'), msg('Flat'), msg('Smash')] as const;

/** Indexed by cell, in lower case for use inside a sentence. */
const CELL_NAMES = [
  msg('soft lob'),
  msg('medium lob'),
  msg('hard lob'),
  msg('soft flat'),
  msg('medium flat'),
  msg('hard flat'),
  msg('soft smash'),
  msg('medium smash'),
  msg('hard smash'),
];

export const SPIN_NAMES: Record<Spin, Text> = {
  top: msg('top spin'),
  back: msg('back spin'),
  left: msg('left spin'),
  right: msg('right spin'),
  'top-left': msg('top-left spin'),
  'top-right': msg('top-right spin'),
  'back-left': msg('back-left spin'),
  'back-right': msg('back-right spin'),
};

export const LEVEL_NAMES = {
  auto: msg('Auto'),
  gentle: msg('Gentle'),
  easy: msg('Easy'),
  medium: msg('Medium'),
  hard: msg('Hard'),
  custom: msg('Own timing'),
} as const;

export const SQUARE_NAMES: Record<Square, Text> = {
  golden: msg('Golden Square'),
  banana: msg('Banana Peel'),
  mine: msg('Landmine'),
};

/** Example: "soft lob". */
export const getLowerCaseCellName = (cell: number): Text => CELL_NAMES[cell] ?? '';

/** Example: "Soft lob". */
export const getCellName = (cell: number): Text => asSentence(getLowerCaseCellName(cell));

/** Example: "SOFT LOB (top spin)". */
export function formatShot({ cell, spin }: Shot): Text {
  const name = inCapitals(getLowerCaseCellName(cell));
  return spin ? joined([name, ' (', SPIN_NAMES[spin], ')'], '') : name;
}

/** Example: "too early", or "early by 120 ms" if `showMilliseconds` is true. */
export function formatTimingError(errorMs: number, showMilliseconds: boolean): Text {
  if (!showMilliseconds) return errorMs < 0 ? msg('too early') : msg('too late');
  return errorMs < 0 ? msg('early by {ms} ms', { ms: -errorMs }) : msg('late by {ms} ms', { ms: errorMs });
}

/** Example: "+0.3". */
export const formatBonus = (tenths: number): Text => joined(['+', numberText(tenths / 10, 'tenths')], '');

/** Example: "×1.3". */
export const formatMultiplier = (tenths: number): Text => joined(['×', numberText(tenths / 10, 'tenths')], '');

export const formatPoints = (points: number): Text =>
  msg('{points, plural, one {# point} other {# points}}', { points });

export const formatLives = (lives: number): Text => msg('{lives, plural, one {# life} other {# lives}}', { lives });
