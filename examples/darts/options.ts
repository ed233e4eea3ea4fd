import type { Options, OptionSpec } from 'swingcast/sdk';
import { msg } from './messages.ts';

const isClockMode = (options: Options): boolean => options.mode === 'clock';

export const OPTIONS: OptionSpec = [
  {
    key: 'mode',
    label: msg('Game'),
    menu: 'setup',
    kind: 'choice',
    default: '501',
    choices: [
      { value: '501', label: '501', note: msg('Count down to exactly 0') },
      { value: '301', label: '301', note: msg('A shorter countdown') },
      { value: '101', label: '101', note: msg('A quick countdown') },
      { value: 'clock', label: msg('Around the Clock'), note: msg('Hit 1 to 20, then the middle') },
    ],
  },
  {
    key: 'doubleOut',
    label: msg('End on a double'),
    help: msg('The last dart must hit the outer ring or the bullseye.'),
    kind: 'switch',
    default: false,
    applies: (options) => !isClockMode(options),
  },
  {
    key: 'jumps',
    label: msg('Rings jump ahead'),
    help: msg('A double moves you on two numbers, and a treble three.'),
    kind: 'switch',
    default: true,
    applies: isClockMode,
  },
  { key: 'rounds', label: msg('Most rounds'), kind: 'number', default: 20, min: 3, max: 40, step: 1 },
  {
    key: 'seconds',
    label: msg('Time for a dart'),
    kind: 'number',
    default: 30,
    min: 10,
    max: 120,
    step: 5,
    unit: msg('s // seconds'),
  },
];

export const PARTY_OPTIONS: Options = { mode: '101', rounds: 3, seconds: 15 };

export type Mode = { kind: 'countdown'; startScore: number; doubleOut: boolean } | { kind: 'clock'; jumps: boolean };

export function parseMode(options: Options): Mode {
  if (isClockMode(options)) return { kind: 'clock', jumps: options.jumps === true };
  return { kind: 'countdown', startScore: Number(options.mode), doubleOut: options.doubleOut === true };
}
