import type { Options, OptionSpec } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const DEFAULT_ROUND_COUNT = 5;

export const isRushMode = ({ mode }: Options): boolean => mode === 'rush';

export const options: OptionSpec = [
  {
    key: 'mode',
    label: msg('Mode'),
    kind: 'choice',
    default: 'turns',
    choices: [
      { value: 'turns', label: msg('Take turns'), note: msg('One puck at a time') },
      { value: 'rush', label: msg('Rush'), note: msg('Everyone drops at once') },
    ],
    menu: 'setup',
  },
  {
    key: 'rounds',
    label: msg('Rounds'),
    kind: 'number',
    default: DEFAULT_ROUND_COUNT,
    min: 1,
    max: 10,
    step: 1,
    menu: 'setup',
  },
  {
    key: 'shoves',
    label: msg('Shoves a turn'),
    kind: 'choice',
    default: '2',
    choices: [
      ...['2', '3', '4', '5'].map((value) => ({ value, label: value })),
      { value: 'unlimited', label: msg('Unlimited'), note: msg('Never upward') },
    ],
  },
  {
    key: 'first',
    label: msg('First to drop'),
    help: msg('Play goes on in seat order'),
    applies: (selectedOptions) => !isRushMode(selectedOptions),
    kind: 'choice',
    default: 'lowest',
    choices: [
      { value: 'lowest', label: msg('First seat') },
      { value: 'drawn', label: msg('Drawn by lot') },
    ],
  },
];
