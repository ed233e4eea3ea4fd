import { asSentence, type Text } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { Call, Format } from './rules/progress.ts';

const STRIKE_STREAK_NAMES: Record<number, Text> = {
  1: msg('Strike!'),
  2: msg('Double!'),
  3: msg('Turkey!'),
  12: msg('Perfect game!'),
};
const CALL_NAMES = {
  spare: msg('Spare!'),
  'split-spare': msg('What a spare!'),
  split: msg('Split!'),
  miss: msg('Missed'),
  gutter: msg('Gutter'),
};

export const describePins = (pinCount: number): Text => msg('{n, plural, one {# pin} other {# pins}}', { n: pinCount });

export function getCallName({ kind, streak, pins }: Call): Text {
  if (kind === 'strike') return STRIKE_STREAK_NAMES[streak] ?? msg('{run} in a row!', { run: streak });
  return kind === 'pins' ? describePins(pins) : CALL_NAMES[kind];
}

export const toKilometresPerHour = (speedMps: number): number => Math.round(speedMps * 3.6);

export const describeSpeed = (speedMps: number): Text => msg('{speed} km/h', { speed: toKilometresPerHour(speedMps) });

/** Returns lower-case text, for use inside a log line. */
export function getHookName(hook: number): Text {
  if (Math.abs(hook) < 0.05) return msg('straight');
  if (Math.abs(hook) < 0.6) return hook < 0 ? msg('curve left') : msg('curve right');
  return hook < 0 ? msg('big curve left') : msg('big curve right');
}

export const describeHook = (hook: number): Text => asSentence(getHookName(hook));

export const describeTurn = (name: string): Text => msg("{name}'s turn", { name });

type Leader = { name: string; score: number };

export function describeFinish(leaders: Leader[], isVersus: boolean, mode: Format['mode']): Text {
  const [{ name, score } = { name: '', score: 0 }] = leaders;
  if (!isVersus)
    return mode === 'trainer' ? msg('{n, plural, one {# spare} other {# spares}}', { n: score }) : describePins(score);
  return leaders.length > 1 ? msg("It's a tie!") : msg('{name} wins!', { name });
}
