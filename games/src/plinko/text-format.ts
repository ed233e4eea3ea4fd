import { joined, listOf, nameOf, numberText, type Text } from 'swingcast/sdk';
import { getBucketValue } from './board.ts';
import { msg } from './messages.ts';
import type { Snapshot } from './rules/snapshot.ts';

function formatDecimal(value: number, decimalPlaces: number): Text {
  const [whole = '', fraction = ''] = value.toFixed(decimalPlaces).split('.');
  return msg('{whole}.{fraction} // a decimal number', { whole, fraction });
}

export const formatGain = (points: number): Text => joined(['+', numberText(points)], '');

export const describePoints = (points: number): Text => msg('{points, number} points', { points });

/** Rounds down, consistently with points. */
export function formatMultiplier(multiplier: number): Text {
  return formatDecimal(Math.floor(multiplier * 100 + 1e-6) / 100, 2);
}

/** The multiplier has one decimal place per zero in the bucket value, so that the equation is exact as displayed. */
export function formatScoreEquation({ bucket, points }: { bucket: number; points: number }): Text {
  const value = getBucketValue(bucket);
  const multiplier = formatDecimal(points / value, String(value).length - 1);
  return joined([numberText(value), '×', multiplier, '=', numberText(points)]);
}

export function describeRound({ round, rounds }: { round: number; rounds: number }): Text {
  if (round > rounds) return msg('Tie-break {n}', { n: round - rounds });
  return msg('Round {round} of {rounds}', { round, rounds });
}

export function describeTurn({ isRush, droppers: [dropper], standings }: Snapshot): Text {
  return isRush || !dropper ? msg('Rush!') : msg("{name}'s turn", { name: nameOf(standings, dropper.seat) });
}

export function describeShoves(remainingCount: number | null): Text {
  if (remainingCount === null) return msg('Unlimited shoves');
  if (remainingCount === 0) return msg('No shoves left');
  return msg('{n, plural, one {# shove left} other {# shoves left}}', { n: remainingCount });
}

export function describeWinners(names: string[]): Text {
  if (names.length === 1) return msg('{name} wins!', { name: listOf(names) });
  return msg('{names} share the win!', { names: listOf(names) });
}

export const REFUSAL_MESSAGES = {
  'zone-closed': msg('Too late: below the line'),
  'limit-reached': msg('No shoves left'),
  'too-soon': msg('Too soon after the last'),
  upward: msg('No shoving upward'),
};
