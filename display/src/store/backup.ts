import { FormatError, parseJson, parseStoredFormat, type StoredFormat } from '@swingcast/sdk/engine/stored-format';
import { BASELINE_PRECEDENCE, generateSecret, type LogEntry } from '@swingcast/shared/protocol';
import type { MessageValues, Text } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../messages.ts';
import { isReadable, logEntrySchema } from './log-entries.ts';
import { Projection } from './projection.ts';
import { type Profile, STORE } from './store-format.ts';

export function createBaselineEntry(store: unknown, precedence: number): LogEntry {
  const entry = { id: generateSecret(crypto), atMs: precedence, type: 'baseline', store };
  return entry;
}

/** A version 1 backup holds a whole store, which has its own format and version. */
export const BACKUP: StoredFormat<{ entries: LogEntry[]; store?: unknown }> = {
  id: 'swingcast-backup',
  noun: msg('backup // a noun in errors'),
  version: 2,
  schema: v.object({ entries: v.array(logEntrySchema) }),
  migrations: {
    1: v.pipe(
      v.object({ store: v.unknown() }),
      v.transform(({ store }) => ({ store, entries: [createBaselineEntry(store, BASELINE_PRECEDENCE.import)] })),
    ),
  },
};

/** Applied only to imports. `version1Chars` is above any browser's `localStorage` quota, which held such a store. */
export const BACKUP_LIMITS = {
  chars: 250_000_000,
  version1Chars: 16_000_000,
  nameChars: 200,
  textChars: 2000,
  numberMagnitude: 1e12,
};

export const serializeBackup = (entries: readonly LogEntry[]): string =>
  JSON.stringify({ format: BACKUP.id, version: BACKUP.version, entries });

function assertWithinLimit(limit: number, actual: number, formatError: (messageValues: MessageValues) => Text): void {
  if (actual > limit) throw new FormatError(formatError({ found: actual, limit }));
}

function validateValueLimits(value: unknown, path: string): void {
  if (typeof value === 'string') {
    assertWithinLimit(BACKUP_LIMITS.textChars, value.length, (values) =>
      msg('the text at {path} has {found, number} characters, and the limit is {limit, number}', { path, ...values }),
    );
  }
  if (typeof value === 'number') {
    assertWithinLimit(BACKUP_LIMITS.numberMagnitude, Math.abs(value), (messageValues) =>
      msg('the number at {path} is {found, number}, and the limit is {limit, number}', { path, ...messageValues }),
    );
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [key, childValue] of Object.entries(value)) validateValueLimits(childValue, path ? `${path}.${key}` : key);
}

export function checkBackupSize(charCount: number, limit = BACKUP_LIMITS.chars): void {
  assertWithinLimit(limit, charCount, (messageValues) =>
    msg('its saved data has {found, number} characters, and the limit is {limit, number}', messageValues),
  );
}

/** Returns the backup's log entries, and the profiles that they alone give. */
export function parseBackup(json: string): { entries: LogEntry[]; profiles: Profile[] } {
  checkBackupSize(json.length);
  const backup = parseStoredFormat(BACKUP, parseJson(json, msg('file // a noun in errors')));
  if ('store' in backup) {
    checkBackupSize(json.length, BACKUP_LIMITS.version1Chars);
    parseStoredFormat(STORE, backup.store);
  }
  const { data } = new Projection(backup.entries.filter(isReadable), '');
  for (const { name } of data.profiles) {
    assertWithinLimit(BACKUP_LIMITS.nameChars, name.length, (messageValues) =>
      msg('a name has {found, number} characters, and the limit is {limit, number}', messageValues),
    );
  }
  validateValueLimits(data, '');
  return { entries: backup.entries, profiles: data.profiles };
}
