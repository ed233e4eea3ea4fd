// Ladder mode: eight opponents, played in order. Each has a recognisable style and a weakness.
import { type Character, type Options, type Player, type Setup, type Text, TextError } from 'swingcast/sdk';
import { msg } from './messages.ts';
import type { Spin } from './rules/shots.ts';

/** A bot's strategy in modes with opponents. */
export interface BotStyle {
  /** Grid cells to pick from. If omitted, the shot depends on the incoming ball. */
  cells?: readonly number[];
  /** If set, every shot uses one of these spins. */
  spins?: readonly Spin[];
  /** Aim distance from the centre, from 0 to 1 (the side line). */
  width: number;
  /** If true, aims at the full `width` even when the hit window leaves no safety margin. */
  ignoresRisk?: boolean;
}

interface Rival {
  id: string;
  name: string;
  avatar: number;
  character: Character;
  habit: Text;
  advice: Text;
  skill: number;
  /** The challenger's minimum level step, from 0 (Gentle) to 3 (Hard). */
  minLevelStep: number;
  style: BotStyle;
}

export const RIVALS: readonly [Rival, ...Rival[]] = [
  {
    id: 'pip',
    name: 'Pip',
    avatar: 0,
    character: { shape: 'drop', colour: 'green', eyes: 'dots', mouth: 'teeth', hat: 'sprout', outfit: 'dungarees' },
    habit: msg('Pip pats every ball to the middle'),
    advice: msg('Swing early or late to make Pip run'),
    skill: 0,
    minLevelStep: 0,
    style: { cells: [3], width: 0 },
  },
  {
    id: 'lofty',
    name: 'Lofty',
    avatar: 6,
    character: { shape: 'ghost', colour: 'blue', eyes: 'dreamy', mouth: 'oh', hat: 'propeller', outfit: 'stripes' },
    habit: msg('Lofty lobs everything'),
    advice: msg('Smash the high balls'),
    skill: 0.66,
    minLevelStep: 0,
    style: { cells: [0, 1, 2], width: 0.6 },
  },
  {
    id: 'basher',
    name: 'Basher',
    avatar: 5,
    character: {
      shape: 'square',
      colour: 'red',
      eyes: 'fierce',
      mouth: 'fangs',
      hat: 'viking-helmet',
      outfit: 'karate',
    },
    habit: msg('Basher smashes everything'),
    advice: msg('Keep it low, and Basher hits the net'),
    skill: 0.62,
    minLevelStep: 0.3,
    style: { cells: [7, 8], width: 0.2 },
  },
  {
    id: 'twirl',
    name: 'Twirl',
    avatar: 4,
    character: { shape: 'flower', colour: 'pink', eyes: 'lashes', mouth: 'whiskers', hat: 'bow', outfit: 'tutu' },
    habit: msg('Twirl bends the ball with spin'),
    advice: msg('Watch the ring, not the curve'),
    skill: 0.62,
    minLevelStep: 0.6,
    style: { cells: [3, 4], spins: ['left', 'right', 'top-left', 'top-right'], width: 0.3 },
  },
  {
    id: 'brick',
    name: 'Brick',
    avatar: 3,
    character: { shape: 'shield', colour: 'orange', eyes: 'cyclops', mouth: 'flat', hat: 'cap', outfit: 'robot' },
    habit: msg('Brick never takes a risk'),
    advice: msg('Send Brick from corner to corner'),
    skill: 0.82,
    minLevelStep: 0.9,
    style: { cells: [4, 5], width: 0 },
  },
  {
    id: 'edge',
    name: 'Edge',
    avatar: 2,
    character: {
      shape: 'diamond',
      colour: 'violet',
      eyes: 'wink',
      mouth: 'smirk',
      hat: 'pirate-hat',
      outfit: 'skeleton',
    },
    habit: msg('Edge goes for the lines'),
    advice: msg('Play safe, and Edge hits it out'),
    skill: 0.88,
    minLevelStep: 1.5,
    style: { cells: [4, 5], width: 0.78, ignoresRisk: true },
  },
  {
    id: 'zigzag',
    name: 'Zigzag',
    avatar: 1,
    character: { shape: 'star', colour: 'yellow', eyes: 'visor', mouth: 'tongue', hat: 'mohawk', outfit: 'bee' },
    habit: msg('Zigzag runs you from side to side'),
    advice: msg('Make Zigzag run first'),
    skill: 0.84,
    minLevelStep: 2,
    style: { cells: [4, 5], width: 0.7 },
  },
  {
    id: 'maestro',
    name: 'Maestro',
    avatar: 7,
    character: {
      shape: 'hexagon',
      colour: 'white',
      eyes: 'monocle',
      mouth: 'moustache',
      hat: 'top-hat',
      outfit: 'tuxedo',
    },
    habit: msg('Maestro sends you wide, then smashes'),
    advice: msg('Never give Maestro a high ball'),
    skill: 0.88,
    minLevelStep: 2.4,
    style: { width: 0.75 },
  },
];

/** Returns the persistent achievement id for beating the rival. */
export const getRivalAchievementId = ({ id }: Rival): string => `beat-${id}`;

/** Returns the requested rival if unlocked, otherwise the first unbeaten one, or the last if all are beaten. */
export function selectRival(options: Options, players: Player[]): Rival {
  const earned = players.find(({ history }) => history)?.history?.earned;
  const requestedRival = RIVALS.find(({ id }) => id === options.rival);
  if (!earned) return requestedRival ?? RIVALS[0];
  const nextRival = RIVALS.find((rival) => rival === requestedRival || !earned.includes(getRivalAchievementId(rival)));
  return nextRival ?? RIVALS[RIVALS.length - 1] ?? RIVALS[0];
}

/** Returns the rival of a ladder match with the seat of the last bot, or null in other modes. */
export function findMatchRival(setup: Pick<Setup, 'options' | 'players'>): (Rival & { seat: number }) | null {
  const { options, players } = setup;
  const bot = players.filter(({ control }) => control === 'bot').pop();
  return options.mode === 'ladder' && bot ? { ...selectRival(options, players), seat: bot.seat } : null;
}

/** 1-based position in `RIVALS`. */
export const getRivalNumber = ({ id }: Rival): number => 1 + RIVALS.findIndex((rival) => rival.id === id);

export const formatRivalTitle = (rival: Rival): Text =>
  msg('Rival {rung} of {rungs}', { rung: getRivalNumber(rival), rungs: RIVALS.length });

export function configureBots(options: Options, players: Player[]): Player[] {
  const rival = findMatchRival({ options, players });
  if (options.mode === 'ladder' && !rival) throw new TextError(msg('Rivals is for one player; choose Classic instead'));
  const hasHumanPlayers = players.some(({ control }) => control !== 'bot');
  return players.map((player) => {
    if (player.seat === rival?.seat)
      return { ...player, name: rival.name, avatar: rival.avatar, character: rival.character, skill: rival.skill };
    // The `auto` level would cancel out the difference between weak and strong bots.
    const inheritedAutoLevel = hasHumanPlayers && player.control === 'bot' && player.options.level === 'auto';
    return inheritedAutoLevel ? { ...player, options: { level: 'easy' } } : player;
  });
}
