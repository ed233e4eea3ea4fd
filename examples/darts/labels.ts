// Player-facing text for beds and throws, shared by the TV view and the pad.
import type { Text } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { Mode } from './options.ts';
import { type Bed, BULL } from './rules/board.ts';
import type { ThrowError } from './rules/flight.ts';
import { getClockTarget } from './rules/scoring.ts';

export function formatBed({ number, multiplier }: Bed): Text {
  if (number === 0) return msg('Miss');
  if (number === BULL) return multiplier === 2 ? msg('Bullseye') : msg('Bull');
  if (multiplier === 1) return String(number);
  return multiplier === 2 ? msg('Double {number}', { number }) : msg('Treble {number}', { number });
}

export const formatAimHint = (bed: Bed): Text => msg('Aim for {bed}', { bed: formatBed(bed) });

/** Formats the remaining points, or the next target number in Around the Clock. */
export function formatProgress(mode: Mode, remaining: number): Text {
  if (remaining === 0) return msg('Done');
  return mode.kind === 'clock' ? formatBed({ number: getClockTarget(remaining), multiplier: 1 }) : String(remaining);
}

export const THROW_ERROR_HINTS: Record<ThrowError, Text> = {
  soft: msg('Throw a little harder'),
  hard: msg('Throw more gently'),
  left: msg('That pulled left'),
  right: msg('That pulled right'),
};
