// A `Message` serializes to its English. For later translation, its data is sent alongside, keyed by path.
import { english, isMessage, Message, type Text } from './message.ts';
import type { MessageData } from './render.ts';

/** `T` with each `Message` replaced by a string. */
export type WithStringMessages<T> = T extends Message
  ? string
  : T extends object
    ? { [Key in keyof T]: WithStringMessages<T[Key]> }
    : T;

/** A `Text` as plain JSON that can still be translated. */
export type SerializedText = string | MessageData;

/** `T` with each `Message` replaced by its data. */
export type WithSerializedMessages<T> = T extends Message
  ? MessageData
  : T extends object
    ? { [Key in keyof T]: WithSerializedMessages<T[Key]> }
    : T;

/** Keyed by paths such as `widgets.0.label`. */
export type MessagesByPath = Record<string, MessageData>;

/** A list nested in a sentence needs a depth of four or five. */
const MAX_MESSAGE_DEPTH = 12;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function mapLeaves(value: unknown, transform: (leaf: unknown, path: string) => unknown, path = ''): unknown {
  if (!isObject(value) || isMessage(value)) return transform(value, path);
  const mapChild = (child: unknown, key: string | number): unknown =>
    mapLeaves(child, transform, path ? `${path}.${key}` : String(key));
  if (Array.isArray(value)) return value.map(mapChild);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapChild(child, key)]));
}

/** Returns a deep copy of `value` with each message replaced by the result of `format`. */
export function mapMessages<T>(value: T, format: (message: Message, path: string) => string): WithStringMessages<T> {
  return mapLeaves(value, (leaf, path) => (isMessage(leaf) ? format(leaf, path) : leaf)) as WithStringMessages<T>;
}

/** Returns a deep copy of `value`, such as a pad or an outcome, with each message replaced by its English string. */
export const inEnglish = <T>(value: T): WithStringMessages<T> => mapMessages(value, english);

function toMessageData({ area, id, values }: MessageData): MessageData {
  const valueEntries = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? toMessageData(value) : value,
  ]);
  return { area, id, values: values && Object.fromEntries(valueEntries) };
}

/** Returns the messages in `value` by path, or undefined if there are none. */
export function extractMessages(value: unknown): MessagesByPath | undefined {
  const entries: [string, MessageData][] = [];
  mapLeaves(value, (leaf, path) => isMessage(leaf) && entries.push([path, toMessageData(leaf)]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function isMessageData(data: unknown, depth = 0): data is MessageData {
  if (!isObject(data) || typeof data.area !== 'string' || typeof data.id !== 'string') return false;
  const isValue = (value: unknown): boolean =>
    typeof value === 'string' || typeof value === 'number' || isMessageData(value, depth + 1);
  const { values = {} } = data;
  return depth < MAX_MESSAGE_DEPTH && isObject(values) && Object.values(values).every(isValue);
}

function isWellFormed(message: Message): boolean {
  try {
    english(message);
    return true;
  } catch {
    return false;
  }
}

/** Restores the messages that `extractMessages` returned. The English string remains wherever a message is invalid. */
export function restoreMessages<T>(value: T, messages: unknown): T {
  if (!isObject(messages)) return value;
  return mapLeaves(value, (leaf, path) => {
    const data = messages[path];
    if (typeof leaf !== 'string' || !isMessageData(data)) return leaf;
    const message = new Message(data.area, data.id, data.values);
    return isWellFormed(message) ? message : leaf;
  }) as T;
}

/** Returns a deep copy of `value` with each message replaced by its data, for storage. */
export const serializeMessages = <T>(value: T): WithSerializedMessages<T> =>
  mapLeaves(value, (leaf) => (isMessage(leaf) ? toMessageData(leaf) : leaf)) as WithSerializedMessages<T>;

/** Returns the message's ID if its values do not match its pattern. */
export function deserializeText(text: SerializedText): Text {
  if (typeof text === 'string') return text;
  const message = new Message(text.area, text.id, text.values);
  return isWellFormed(message) ? message : text.id;
}
