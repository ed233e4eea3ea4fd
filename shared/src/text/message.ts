import { ENGLISH_RENDER_OPTIONS, type MessageData, renderMessage } from './render.ts';

/** Player-facing text. A `Message` is translated when it is rendered. A string, such as a name, is never translated. */
export type Text = string | Message;

/** The values of a message's placeholders, by name. */
export type MessageValues = Record<string, Text | number>;

/** An untranslated message. `toString` and `toJSON` return its English. */
export class Message implements MessageData {
  /** The namespace of its translations. */
  readonly area: string;
  /** The English source text, in ICU syntax. */
  readonly id: string;
  readonly values: MessageData['values'] | undefined;

  constructor(area: string, id: string, values?: MessageData['values']) {
    this.area = area;
    this.id = id;
    this.values = values;
  }

  toString(): string {
    return renderMessage(this, ENGLISH_RENDER_OPTIONS);
  }

  /** Returns the formatted English, so that stored or printed JSON contains plain strings. */
  toJSON(): string {
    return this.toString();
  }
}

/** Uses a structural check, because a game may bundle its own copy of the class. */
export function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'area' in value && 'toJSON' in value;
}

/** Returns the `msg` function for `namespace`, a game's id: `msg('{name} wins', { name })`. */
export function messagesOf(namespace: string): (english: string, values?: MessageValues) => Message {
  return (id, values) => new Message(namespace, id, values);
}

/** Returns the English of `text`, for use in an id, a file or a comparison. */
export const english = (text: Text): string => String(text);

/** An error with translatable, player-facing `text`. Its `message` is the English. */
export class TextError extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(english(text));
    this.text = text;
  }
}

/** Returns the player-facing text for any thrown value. */
export function textOf(error: unknown): Text {
  if (!(error instanceof Error)) return String(error);
  return 'text' in error && isMessage(error.text) ? error.text : error.message;
}
