// Messages that combine other texts and need no translation of their own.
import { Message, type Text } from './message.ts';

const createCompositeMessage = (id: string, parts: (Text | number)[]): Message =>
  new Message('', id, Object.fromEntries(parts.entries()));

/** Joins `parts` with `separator`, as in "Hard · 3 lives". For a sentence, use one message instead. */
export function joined(parts: (Text | number)[], separator = ' '): Message {
  return createCompositeMessage('joined', parts.flatMap((part) => [separator, part]).slice(1));
}

/** Formats `parts` as a localized list, such as "Ada, Ben and Cleo". */
export const listOf = (parts: Text[]): Message => createCompositeMessage('list', parts);

/** Converts `text` to upper case, in languages that have case. */
export const inCapitals = (text: Text): Message => createCompositeMessage('capitals', [text]);

/** Capitalises the first letter of `text`. */
export const asSentence = (text: Text): Message => createCompositeMessage('sentence', [text]);

/** Formats a localized number: up to 2 decimals (`number`), 0 (`integer`), 1 (`tenths`), or a `percent` of 1. */
export function numberText(value: number, style: 'number' | 'integer' | 'tenths' | 'percent' = 'number'): Message {
  return new Message('', `{value, number, ${style}}`, { value });
}

/** Formats the localized date or time of day of `wallMs`, in the reader's time zone. */
export const dateText = (wallMs: number, style: 'date' | 'time'): Message =>
  new Message('', style === 'date' ? '{value, date, default}' : '{value, time, short}', { value: wallMs });
