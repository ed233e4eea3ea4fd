import type { Options, OptionSpec, Player } from 'swingcast/sdk';
import { msg } from './messages.ts';

export const options: OptionSpec = [
  {
    key: 'mode',
    label: msg('Game'),
    kind: 'choice',
    default: 'frames',
    menu: 'setup',
    choices: [
      { value: 'frames', label: msg('Ten-pin') },
      { value: 'trainer', label: msg('Spare trainer'), note: msg('One ball for each spare, and three lives') },
    ],
  },
  {
    key: 'frames',
    label: msg('Frames'),
    kind: 'number',
    default: 10,
    min: 1,
    max: 10,
    step: 1,
    menu: 'setup',
    applies: ({ mode }) => mode === 'frames',
  },
  {
    key: 'lanes',
    label: msg('Lanes'),
    kind: 'choice',
    default: 'together',
    menu: 'setup',
    choices: [
      { value: 'together', label: msg('One each'), note: msg('Everyone bowls at once') },
      { value: 'turns', label: msg('Take turns'), note: msg('Everyone shares one lane') },
    ],
  },
];

export const seatOptions: OptionSpec = [
  {
    key: 'bumpers',
    label: msg('Bumpers'),
    help: msg('No gutter balls'),
    kind: 'switch',
    default: false,
    menu: 'setup',
  },
];

/** Clears the seat options that bots inherit from the first human: `bumpers` is only for the player who chose it. */
export function configureBots(_: Options, players: Player[]): Player[] {
  if (players.every(({ control }) => control === 'bot')) return players;
  return players.map((player) => (player.control === 'bot' ? { ...player, options: {} } : player));
}
