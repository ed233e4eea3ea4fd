// A message loses its methods when cloned from a worker or a database, and serializes to JSON as its English text only.
import { messagesOf, type Text } from 'swingcast/sdk';

/** A `Text` as plain data, which can be stored or sent and still be translated. */
export type SerializedText = string | { area: string; id: string; values?: Record<string, SerializedText | number> };

/** Applies `transform` to each non-numeric value of a message. */
export function mapMessageValues<Result>(
  { values }: Exclude<SerializedText, string>,
  transform: (text: SerializedText) => Result,
): Record<string, Result | number> | undefined {
  const mapValue = (value: SerializedText | number): Result | number =>
    typeof value === 'number' ? value : transform(value);
  return values && Object.fromEntries(Object.entries(values).map(([name, value]) => [name, mapValue(value)]));
}

export function serializeText(text: SerializedText): SerializedText {
  if (typeof text === 'string') return text;
  return { area: text.area, id: text.id, values: mapMessageValues(text, serializeText) };
}

export function deserializeText(text: SerializedText): Text {
  return typeof text === 'string' ? text : messagesOf(text.area)(text.id, mapMessageValues(text, deserializeText));
}
