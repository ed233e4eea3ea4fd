// Serializes the values that cross the sandbox's boundary. Translatable messages remain translatable.
import { deserializeText, isMessage, isMessageData } from '@swingcast/shared/text';

/** `attachments` has the values that JSON cannot represent, such as audio samples and `Infinity`. */
export interface EncodedValue {
  json: string;
  attachments: unknown[];
}

const MAX_DEPTH = 200;
const TAG_PREFIX = '{"$swingcast';

const ATTACHMENT_TYPES = [ArrayBuffer, Blob, Map, Set, Date];

function isAttachment(value: object | number): boolean {
  if (typeof value === 'number') return !Number.isFinite(value);
  if (value.constructor === Object) return false;
  return ArrayBuffer.isView(value) || ATTACHMENT_TYPES.some((type) => value instanceof type);
}

/** A replacer for `JSON.stringify` would be slower, because `toJSON` would first format every message. */
function tagValues(value: unknown, attachments: unknown[], depth = 0): unknown {
  if (depth > MAX_DEPTH) throw new Error(`a value contains itself, or is nested more than ${MAX_DEPTH} levels deep`);
  if (typeof value !== 'number' && (typeof value !== 'object' || value === null)) return value;
  if (Array.isArray(value)) return value.map((item) => tagValues(item, attachments, depth + 1));
  if (isAttachment(value)) return { $swingcastAttachment: attachments.push(value) - 1 };
  if (typeof value === 'number') return value;
  if (isMessage(value))
    return {
      $swingcastMessage: { area: value.area, id: value.id, values: tagValues(value.values, attachments, depth + 1) },
    };
  const taggedObject: Record<string, unknown> = {};
  for (const [key, child] of Object.entries(value)) taggedObject[key] = tagValues(child, attachments, depth + 1);
  return taggedObject;
}

/** Omits functions. Throws if `value` contains itself. */
export function encodeValue(value: unknown): EncodedValue {
  const attachments: unknown[] = [];
  return { json: JSON.stringify(tagValues(value, attachments)) ?? 'null', attachments };
}

export function decodeValue({ json, attachments }: EncodedValue): unknown {
  function reviveValue(_key: string, value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if ('$swingcastAttachment' in value) return attachments[Number(value.$swingcastAttachment)];
    if (!('$swingcastMessage' in value)) return value;
    if (isMessageData(value.$swingcastMessage)) return deserializeText(value.$swingcastMessage);
    throw new Error(
      `a message's values must be strings, numbers or messages; got ${JSON.stringify(value.$swingcastMessage)}`,
    );
  }
  return JSON.parse(json, json.includes(TAG_PREFIX) ? reviveValue : undefined);
}
