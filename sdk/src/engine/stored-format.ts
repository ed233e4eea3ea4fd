import { type Text, TextError } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../messages.ts';

/** Thrown for unreadable stored data. Its message is user-facing. */
export class FormatError extends TextError {}

export interface StoredFormat<T> {
  /** `id` is the value of the data's `format` field, and `noun` is its name in error messages. */
  id: string;
  noun: Text;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** For each earlier version, a schema that validates it and converts it to the current version. */
  migrations?: Record<number, v.GenericSchema<unknown, T>>;
}

export function parseJson(text: string, noun: Text): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    if (text.trim() === '') throw new FormatError(msg('the {noun} is empty', { noun }));
    throw new FormatError(msg('the {noun} is not whole JSON', { noun }));
  }
}

const headerSchema = v.object({ format: v.string(), version: v.number() });

export function getFormatId(value: unknown): string | null {
  return v.is(headerSchema, value) ? value.format : null;
}

/** Validates `value` against a versioned format, and migrates it if its version is earlier. */
export function parseStoredFormat<T>({ id, noun, version, schema, migrations }: StoredFormat<T>, value: unknown): T {
  if (!v.is(headerSchema, value) || value.format !== id)
    throw new FormatError(msg('this is not a Swingcast {noun}', { noun }));
  if (value.version > version) {
    const values = { noun, found: value.version, version };
    throw new FormatError(msg('the {noun} is from a newer Swingcast (format {found}; this reads {version})', values));
  }
  const result = v.safeParse(migrations?.[value.version] ?? schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  if (path === null) throw new FormatError(msg('the {noun} is damaged at its start', { noun }));
  throw new FormatError(msg('the {noun} is damaged at {path}', { noun, path }));
}
