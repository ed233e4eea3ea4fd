// Menu items generated from a game's option specs, plus the bot count and bot skill items.
import {
  BOT_SKILLS,
  describeValue,
  type Game,
  type Option,
  type Options,
  type OptionSpec,
  resolveNearestSeatOptions,
  stepOption,
} from '@swingcast/sdk/engine';
import { LEVEL_PICTURES } from '@swingcast/sdk/level-pictures';
import { createStepperItem, type StepperItem, wrapIndex } from '@swingcast/sdk/menus';
import { SEAT_COUNT } from '@swingcast/shared/pad';
import { joined, type Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { TvSession } from '../session/tv-session.ts';

const BOT_SKILL_LEVELS = [
  { label: msg('Easy'), skill: BOT_SKILLS.easy, picture: LEVEL_PICTURES.easy },
  { label: msg('Normal'), skill: BOT_SKILLS.normal, picture: LEVEL_PICTURES.medium },
  { label: msg('Hard'), skill: BOT_SKILLS.hard, picture: LEVEL_PICTURES.hard },
];

function createOptionItem(id: string, option: Option, options: Options, save: (changes: Options) => void): StepperItem {
  const { key, label, help } = option;
  const value = options[key] ?? option.default;
  const handleStep = (direction: number): void => save({ [key]: stepOption(option, value, direction) });
  const { picture } = (option.kind === 'choice' && option.choices.find((choice) => choice.value === value)) || {};
  return createStepperItem(`${id} ${key}`, label, describeValue(option, value), handleStep, { help, picture });
}

export function createOptionItems(
  { data }: TvSession,
  game: string,
  spec: OptionSpec,
  menu: Option['menu'],
): StepperItem[] {
  const options = data.getGameOptions(game, spec);
  const saveOptions = (changes: Options): void => data.setGameOptions(game, { ...options, ...changes });
  return spec
    .filter((option) => (option.menu ?? 'more') === menu && (option.applies?.(options) ?? true))
    .map((option) => createOptionItem('option', option, options, saveOptions));
}

/** `allowedSpec` is the game's seat option spec, narrowed by the selected game options. */
export function createSeatOptionItems(
  { profiles }: TvSession,
  member: Member,
  game: Game,
  allowedSpec = game.seatOptions ?? [],
): StepperItem[] {
  const { id } = game.meta;
  const storedOptions = profiles.getForMember(member).seatOptions[id];
  const options = resolveNearestSeatOptions(game.seatOptions, allowedSpec, storedOptions);
  const saveSeatOptions = (changedOptions: Options): void =>
    profiles.setSeatOptions(member.profileId, id, { ...storedOptions, ...changedOptions });
  return allowedSpec
    .filter(({ menu }) => menu !== 'none')
    .map((option) => createOptionItem('own', option, options, saveSeatOptions));
}

/** Formats the first seat option for display under a name. A switch includes its label, since "On" is ambiguous. */
export function formatSeatOptionNote([firstItem]: StepperItem[], { seatOptions = [] }: Game): Text | undefined {
  const isSwitch = seatOptions.some(({ key, kind }) => kind === 'switch' && firstItem?.id === `own ${key}`);
  return firstItem && isSwitch ? joined([firstItem.label, firstItem.value], ': ') : firstItem?.value;
}

export function createBotCountItem(session: TvSession, minCount = 0): StepperItem {
  const maxCount = Math.max(0, SEAT_COUNT - session.bench.queue.length);
  const clampCount = (count: number): number => Math.min(maxCount, Math.max(minCount, count));
  const count = clampCount(session.bots.count);
  const handleStep = (direction: number): void => session.updateBotSettings({ count: clampCount(count + direction) });
  const value = count === 0 ? msg('None // bots') : String(count);
  return createStepperItem('bots', msg('Bots'), value, handleStep, { help: msg('Bots fill empty seats.') });
}

export function createBotSkillItem(session: TvSession): StepperItem {
  const skills = BOT_SKILL_LEVELS.map(({ skill }): number => skill);
  const index = Math.max(0, skills.indexOf(session.bots.skill));
  const handleStep = (direction: number): void =>
    session.updateBotSettings({ skill: skills[wrapIndex(index, direction, skills.length)] ?? BOT_SKILLS.normal });
  const { label = '', picture } = BOT_SKILL_LEVELS[index] ?? {};
  return createStepperItem('bot-skill', msg('Bot strength'), label, handleStep, { picture });
}
