// The entries of the saved-data log. Each one is a `Change` with an ID and a timestamp.
import type { Lags } from '@swingcast/sdk/engine';
import { optionalCharacterSchema } from '@swingcast/sdk/engine/character-schema';
import { lagsSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import type { Character } from '@swingcast/shared/pad';
import { LOG_ENTRY_ID_PATTERN, type LogEntry } from '@swingcast/shared/protocol';
import * as v from 'valibot';
import { type ResultChange, resultChangeSchema, timestampSchema } from './result-format.ts';
import { type DeviceLink, type Profile, profileSchema, type Settings, settingsSchema } from './store-format.ts';

export type ProfileChanges = Partial<
  Pick<Profile, 'name' | 'avatar' | 'character' | 'swingStyle' | 'inputOffsetMs' | 'seatOptions'>
>;
/** Lags have their own entry, because they differ for each screen. */
export type SettingChanges = Partial<Omit<Settings, 'lags' | 'calibrated' | 'castLags'>>;

export type Change =
  /** `store` is a whole version 1 or 2 store. */
  | { type: 'baseline'; store: unknown }
  | ResultChange
  /** An empty `name` creates a placeholder, for a member whose profile this copy has not received. */
  | { type: 'create-profile'; profileId: string; name: string; avatar: number; character?: Character }
  /** Here and in `settings`, a field that is keyed by game or action changes only the given keys. */
  | { type: 'update-profile'; profileId: string; changes: ProfileChanges }
  | { type: 'merge-profiles'; targetId: string; sourceId: string }
  /** `discard-profile` is automatic, and applies only to a profile with no records. */
  | { type: 'delete-profile' | 'discard-profile'; profileId: string }
  | { type: 'undo'; entryId: string }
  | ({ type: 'link-device' } & DeviceLink)
  | { type: 'settings'; changes: SettingChanges }
  | { type: 'lags'; screenId: string; lags: Lags };

export const logEntrySchema: v.GenericSchema<unknown, LogEntry> = v.looseObject({
  id: v.pipe(v.string(), v.regex(LOG_ENTRY_ID_PATTERN)),
  atMs: timestampSchema,
});

const profileChangesSchema = v.partial(
  v.pick(profileSchema, ['name', 'avatar', 'character', 'swingStyle', 'inputOffsetMs', 'seatOptions']),
);
const settingChangesSchema = v.partial(v.omit(settingsSchema, ['lags', 'calibrated', 'castLags']));

export const changeSchema = v.variant('type', [
  resultChangeSchema,
  v.object({ type: v.literal('baseline'), store: v.unknown() }),
  v.object({
    type: v.literal('create-profile'),
    profileId: v.string(),
    name: v.string(),
    avatar: wholeNumberSchema,
    character: optionalCharacterSchema,
  }),
  v.object({ type: v.literal('update-profile'), profileId: v.string(), changes: profileChangesSchema }),
  v.object({ type: v.literal('merge-profiles'), targetId: v.string(), sourceId: v.string() }),
  v.object({ type: v.picklist(['delete-profile', 'discard-profile']), profileId: v.string() }),
  v.object({ type: v.literal('undo'), entryId: v.string() }),
  v.object({ type: v.literal('link-device'), device: v.string(), profileId: v.string(), typedName: v.string() }),
  v.object({ type: v.literal('settings'), changes: settingChangesSchema }),
  v.object({ type: v.literal('lags'), screenId: v.string(), lags: lagsSchema }),
]);

/** False for a corrupt entry, or one of a type that a newer version added. */
export const isReadable = (entry: LogEntry): entry is LogEntry & Change => v.is(changeSchema, entry);

export const compareEntries = (a: LogEntry, b: LogEntry): number => a.atMs - b.atMs || (a.id < b.id ? -1 : 1);
