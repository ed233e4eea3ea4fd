import { clamp } from '@swingcast/shared/math';
import { joined, numberText, type Text } from '@swingcast/shared/text';
import { msg } from '../messages.ts';

/** The value of a choice, a number or a switch. */
export type OptionValue = string | number | boolean;
/** Option values by option key. */
export type Options = Record<string, OptionValue>;

/** One value that a `choice` option can take. */
export interface Choice {
  /** The value used by the rules and the command line. */
  value: string;
  label: Text;
  /** Drawn beside the label: SVG path data for an outline in a 24 by 24 box, such as one of `LEVEL_PICTURES`. */
  picture?: string;
  note?: Text;
  /** While selected, limits each listed seat option to the listed values. A player gets the nearest allowed one. */
  seatValues?: Record<string, string[]>;
}

interface OptionBase {
  key: string;
  label: Text;
  help?: Text;
  /** Where it appears: beside Start, under "More settings" (the default), or on the command line only. */
  menu?: 'setup' | 'more' | 'none';
  /** For a seat option: the default for a person on a TV. Bots and the command line use `default`. */
  personDefault?: OptionValue;
  /** Return false to hide the option while it has no effect. */
  applies?(options: Options): boolean;
}

/** A setting: a switch, one of several choices, or a number in steps. */
export type Option = OptionBase &
  (
    | { kind: 'switch'; default: boolean }
    /** An `open` choice also accepts values from the game's `listChoices`, which `load` must validate. */
    | { kind: 'choice'; default: string; choices: Choice[]; open?: boolean }
    | { kind: 'number'; default: number; min: number; max: number; step: number; unit?: Text }
  );

/** Settings, in the order that menus show them. */
export type OptionSpec = Option[];

function isValidValue(option: Option, value: unknown): value is OptionValue {
  if (option.kind === 'switch') return typeof value === 'boolean';
  if (option.kind === 'choice') {
    if (typeof value !== 'string') return false;
    return option.open === true || option.choices.some((choice) => choice.value === value);
  }
  if (typeof value !== 'number' || value < option.min || value > option.max) return false;
  return Number.isInteger(option.step) ? Number.isInteger(value) : Number.isFinite(value);
}

/** Returns a value for every option in `spec`: the one in `values` if it is valid, else the default. */
export function resolveOptions(spec: OptionSpec = [], values: Options = {}): Options {
  const resolveValue = (option: Option, value: unknown): OptionValue =>
    isValidValue(option, value) ? value : option.default;
  return Object.fromEntries(spec.map((option) => [option.key, resolveValue(option, values[option.key])]));
}

/** Resolves a person's seat options from `chosenValues`, then `personDefault`, then `default`. */
export function resolvePersonOptions(spec: OptionSpec = [], chosenValues: Options = {}): Options {
  const defaults = Object.fromEntries(spec.map((option) => [option.key, option.personDefault ?? option.default]));
  return resolveOptions(spec, { ...defaults, ...chosenValues });
}

/** Returns `seatSpec` with each option's choices restricted to the `seatValues` that the selected `options` allow. */
export function narrowSeatOptions(spec: OptionSpec, options: Options, seatSpec: OptionSpec = []): OptionSpec {
  const limits = spec.map((option) => {
    const choices = option.kind === 'choice' ? option.choices : [];
    return choices.find(({ value }) => value === options[option.key])?.seatValues ?? {};
  });
  return seatSpec.map((option) => {
    if (option.kind !== 'choice') return option;
    const isAllowed = ({ value }: Choice): boolean =>
      limits.every((limit) => limit[option.key]?.includes(value) ?? true);
    const choices = option.choices.filter(isAllowed);
    return choices.length > 0 ? { ...option, choices } : option;
  });
}

/** Resolves a person's seat options to the nearest choices in `narrowed`. Ties go to the earlier choice. */
export function resolveNearestSeatOptions(spec: OptionSpec = [], narrowed: OptionSpec, values: Options = {}): Options {
  const options = resolvePersonOptions(spec, values);
  spec.forEach((option, index) => {
    const narrowedOption = narrowed[index];
    if (option.kind !== 'choice' || narrowedOption?.kind !== 'choice') return;
    const getChoiceIndex = (value: unknown): number => option.choices.findIndex((choice) => choice.value === value);
    const getDistance = ({ value }: Choice): number =>
      Math.abs(getChoiceIndex(value) - getChoiceIndex(options[option.key]));
    const [nearestChoice] = [...narrowedOption.choices].sort((a, b) => getDistance(a) - getDistance(b));
    if (nearestChoice && !option.open) options[option.key] = nearestChoice.value;
  });
  return options;
}

export function describeRange(option: Option): string {
  if (option.kind === 'switch') return 'true or false';
  if (option.kind === 'number') return `${option.min} to ${option.max}`;
  return option.choices.map((choice) => choice.value).join(', ');
}

const SWITCH_VALUES = new Map(Object.entries({ true: true, on: true, false: false, off: false }));

export function parseOption(option: Option, text: string): OptionValue {
  const numericValue = text.trim() === '' ? NaN : Number(text);
  const value = { switch: SWITCH_VALUES.get(text), number: numericValue, choice: text }[option.kind];
  if (!isValidValue(option, value))
    throw new Error(`${option.key} cannot be "${text}"; it takes ${describeRange(option)}`);
  return value;
}

/** Returns the adjacent value in `direction`. Choices wrap around, and numbers are clamped. */
export function stepOption(option: Option, value: OptionValue, direction: number): OptionValue {
  if (option.kind === 'switch') return !value;
  if (option.kind === 'number') {
    const nextValue = Number((Number(value) + direction * option.step).toFixed(6));
    return clamp(nextValue, option.min, option.max);
  }
  const { choices } = option;
  const index = choices.findIndex((choice) => choice.value === value);
  return choices[(index + direction + choices.length) % choices.length]?.value ?? option.default;
}

export function describeValue(option: Option, value: OptionValue): Text {
  if (option.kind === 'switch') return value ? msg('On') : msg('Off');
  if (option.kind === 'number') return joined([numberText(Number(value)), ...(option.unit ? [option.unit] : [])]);
  return option.choices.find((choice) => choice.value === value)?.label ?? String(value);
}
