import { type Choice, LEVEL_PICTURES, type Options, type OptionSpec, type Setup, TextError } from 'swingcast/sdk';
import { msg } from './messages.ts';
import { RIVALS } from './rivals.ts';
import type { ModeName } from './rules/snapshot.ts';
import { LEVELS, MAX_LEVEL_STEP, TIMING } from './tuning.ts';

const isTeamMode = ({ mode }: Options): boolean => mode !== 'classic' && mode !== 'knockout' && mode !== 'ladder';
const isClassic = ({ mode }: Options): boolean => mode === 'classic';

function createOverrideChoices(minMs: number, maxMs: number): Choice[] {
  const choices: Choice[] = [{ value: 'level', label: msg('By level') }];
  for (let ms = minMs; ms <= maxMs; ms += 50) choices.push({ value: String(ms), label: msg('{ms} ms', { ms }) });
  return choices;
}

const BONUS_SWITCHES = [
  { key: 'spin', label: msg('Spin'), help: msg('Each kind of spin adds 0.1 to your multiplier') },
  { key: 'copyCat', label: msg('Copy Cat'), help: msg('Copy a run of shots for a lasting multiplier') },
  {
    key: 'specialSquares',
    label: msg('Special Squares'),
    help: msg('Golden squares, banana peels, landmines and the shield'),
  },
  { key: 'powerOutage', label: msg('Power Outage'), help: msg('Lean on one shot and your grid goes dark') },
];

export const OPTIONS: OptionSpec = [
  {
    key: 'mode',
    label: msg('Mode'),
    kind: 'choice',
    menu: 'setup',
    default: 'auto',
    choices: [
      { value: 'auto', label: msg('Together'), note: msg('Solo for one player, co-op for more') },
      { value: 'classic', label: msg('Classic'), note: msg('Singles or doubles, first to 11') },
      { value: 'knockout', label: msg('Knockout'), note: msg('Three lives each, and the last one in wins') },
      { value: 'ladder', label: msg('Rivals'), note: msg('Beat eight rivals, one by one') },
      { value: 'solo', label: msg('Solo'), note: msg('You against the wall') },
      { value: 'coop', label: msg('Co-op'), note: msg('One score and shared lives; a bot joins a lone player') },
    ],
  },
  {
    key: 'format',
    label: msg('Sides'),
    kind: 'choice',
    menu: 'setup',
    default: 'auto',
    applies: isClassic,
    choices: [
      { value: 'auto', label: msg('Automatic'), note: msg('Singles for up to two players, doubles for more') },
      { value: 'singles', label: msg('Singles') },
      { value: 'doubles', label: msg('Doubles') },
    ],
  },
  {
    key: 'rival',
    label: msg('Rival'),
    kind: 'choice',
    menu: 'none',
    default: 'next',
    choices: [
      { value: 'next', label: msg('The next one') },
      ...RIVALS.map(({ id, name }) => ({ value: id, label: name })),
    ],
  },
  {
    key: 'partners',
    label: msg('Partners'),
    kind: 'choice',
    default: 'neighbours',
    applies: (options) => isClassic(options) && options.format !== 'singles',
    choices: [
      { value: 'neighbours', label: msg('1 + 2 against 3 + 4') },
      { value: 'alternate', label: msg('1 + 3 against 2 + 4') },
    ],
  },
  ...BONUS_SWITCHES.map((bonus) => ({ ...bonus, kind: 'switch' as const, default: false, applies: isTeamMode })),
  {
    key: 'shrink',
    label: msg('Gets harder'),
    help: msg('Timing tightens as play goes on'),
    kind: 'switch',
    default: true,
  },
  {
    key: 'knockUp',
    label: msg('Free first misses'),
    help: msg('Slow balls for a newcomer, until they return three'),
    kind: 'switch',
    default: true,
  },
  {
    key: 'milliseconds',
    label: msg('Exact timing'),
    help: msg('Says by how many milliseconds a miss was early or late'),
    kind: 'switch',
    default: false,
  },
  {
    key: 'flightMs',
    label: msg('Flight time'),
    help: msg('How long the ball takes to come, on every level'),
    kind: 'choice',
    default: 'level',
    choices: createOverrideChoices(400, 1500),
  },
  {
    key: 'windowMs',
    label: msg('Time to swing'),
    help: msg('How long you have to hit the ball, on every level'),
    kind: 'choice',
    default: 'level',
    choices: createOverrideChoices(300, 1200),
  },
  {
    key: 'soloExtraMs',
    label: msg('Trip to the wall'),
    help: msg('Extra time for the ball when you play alone'),
    kind: 'number',
    default: TIMING.soloExtraMs,
    min: 200,
    max: 800,
    step: 50,
    unit: msg('ms'),
    applies: ({ mode }) => mode === 'auto' || mode === 'solo',
  },
];

export const SEAT_OPTIONS: OptionSpec = [
  {
    key: 'level',
    label: msg('Level'),
    help: msg('How fast the ball comes to you'),
    kind: 'choice',
    menu: 'setup',
    default: 'easy',
    personDefault: 'auto',
    choices: [
      { value: 'auto', label: msg('Auto'), picture: LEVEL_PICTURES.auto, note: msg('Speeds up as you get better') },
      {
        value: 'gentle',
        label: msg('Gentle'),
        picture: LEVEL_PICTURES.gentle,
        note: msg('Slow balls, and swinging early costs no life'),
      },
      { value: 'easy', label: msg('Easy'), picture: LEVEL_PICTURES.easy },
      { value: 'medium', label: msg('Medium'), picture: LEVEL_PICTURES.medium },
      { value: 'hard', label: msg('Hard'), picture: LEVEL_PICTURES.hard },
    ],
  },
  {
    key: 'autoLevel',
    label: msg('Where Auto starts'),
    help: msg('0 is Gentle, 1 Easy, 2 Medium and 3 Hard'),
    kind: 'number',
    menu: 'none',
    default: 0,
    min: 0,
    max: MAX_LEVEL_STEP,
    step: 0.1,
  },
];

export function getPlayerCount({ mode, format }: Options, requestedCount: number): number {
  const errorValues = { wanted: requestedCount };
  if (mode === 'solo' && requestedCount > 1)
    throw new TextError(msg('Solo is for one player, not {wanted}; choose co-op instead', errorValues));
  if (mode === 'ladder' && requestedCount > 2)
    throw new TextError(msg('Rivals is for one player; choose Classic instead'));
  if (mode === 'coop' || mode === 'knockout' || mode === 'ladder') return Math.max(2, requestedCount);
  if (mode !== 'classic') return requestedCount;
  if (format === 'singles' && requestedCount > 2)
    throw new TextError(msg('Singles is for two players, not {wanted}; choose doubles instead', errorValues));
  return format === 'doubles' || requestedCount > 2 ? 4 : 2;
}

export function getMode({ options, players }: Setup): ModeName {
  if (players.length === 1) return 'solo';
  if (options.mode === 'ladder') return 'classic';
  return options.mode === 'classic' || options.mode === 'knockout' ? options.mode : 'coop';
}

export function hasOpponents(setup: Setup): boolean {
  const mode = getMode(setup);
  return mode === 'classic' || mode === 'knockout';
}

type LevelName = 'auto' | (typeof LEVELS)[number]['name'];

export function getLevelName({ level }: Options): LevelName {
  return level === 'auto' ? level : (LEVELS.find(({ name }) => name === level)?.name ?? 'easy');
}

/** Returns the player's initial level step, from 0 (Gentle) to 3 (Hard). */
export function getInitialLevelStep(seatOptions: Options): number {
  const level = getLevelName(seatOptions);
  return level === 'auto' ? Number(seatOptions.autoLevel ?? 0) : LEVELS.findIndex(({ name }) => name === level);
}

/** Returns the seats in hitting order. Adjacent entries are at opposite ends of the table. */
export function getRotation(setup: Setup): number[] {
  const seats = setup.players.map(({ seat }) => seat);
  const hasAdjacentPartners =
    getMode(setup) === 'classic' && seats.length === 4 && setup.options.partners !== 'alternate';
  return hasAdjacentPartners ? [0, 2, 1, 3].flatMap((index) => seats.slice(index, index + 1)) : seats;
}
