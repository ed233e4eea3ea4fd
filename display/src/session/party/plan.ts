import type { OptionSpec } from '@swingcast/sdk/engine';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import { msg } from '../../messages.ts';
import type { Party } from '../../store/party-format.ts';

/** A round, including its vote and standings, takes about 2.5 minutes. */
const ROUND_COUNT_BY_MINUTES: Record<string, number> = { 10: 4, 20: 8, 30: 12 };

/** Two heats, so that everyone plays, plus the final. */
const MIN_ROUNDS_WITH_HEATS = 3;

export const MIN_PARTY_SIZE = 2;

export const PARTY_OPTIONS: OptionSpec = [
  {
    key: 'minutes',
    label: msg('Length // of a party'),
    kind: 'choice',
    default: '10',
    menu: 'setup',
    choices: [
      { value: 'taster', label: msg('One of each') },
      ...Object.keys(ROUND_COUNT_BY_MINUTES).map((value) => ({
        value,
        label: msg('{minutes} minutes', { minutes: value }),
      })),
    ],
  },
];

export function createParty(seed: number, games: string[], minutes: string, playerCount = 0): Party {
  const minRoundCount = playerCount > SEAT_COUNT ? MIN_ROUNDS_WITH_HEATS : 1;
  const roundCount = Math.max(minRoundCount, ROUND_COUNT_BY_MINUTES[minutes] ?? games.length);
  return { seed, games, roundCount, rounds: [] };
}
