import { type Figure, type Lags, NO_LAGS, type Options, type Stat } from '@swingcast/sdk/engine';
import { optionalCharacterSchema } from '@swingcast/sdk/engine/character-schema';
import type { Bindings } from '@swingcast/sdk/engine/keys';
import {
  createRangeSchema,
  figureSchema,
  finiteNumberSchema,
  LAG_LIMITS,
  lagsSchema,
  optionsSchema,
  statSchema,
  wholeNumberSchema,
} from '@swingcast/sdk/engine/schemas';
import type { StoredFormat } from '@swingcast/sdk/engine/stored-format';
import { type SwingStyle, swingStyleSchema } from '@swingcast/sdk/swing-style/swing-style';
import type { Character } from '@swingcast/shared/pad';
import type { SerializedText, WithSerializedMessages } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../messages.ts';
import { getVersion1CategoryId } from './version-1-ids.ts';

export type SavedStat = WithSerializedMessages<Stat>;
export type SavedFigure = WithSerializedMessages<Figure>;

/** One profile's history in one category of one game. */
export interface GameRecord {
  game: string;
  categoryId: string;
  /** Category name at the time it was last played. In a version 1 or 2 store, this and all labels are English. */
  category: SerializedText;
  lowerIsBetter: boolean;
  played: number;
  wins: number;
  losses: number;
  /** Null if no match has had a score that counts. */
  bestScore: number | null;
  stats: SavedStat[];
  figures: SavedFigure[];
}

/** One profile's progress in one game. */
export interface Progress {
  rating: number;
  /** IDs of earned medals and other unlocks. */
  earned: string[];
}

export interface Profile {
  id: string;
  /** IDs of profiles merged into this one, so that importing a backup of one never double-counts. */
  formerIds: string[];
  name: string;
  avatar: number;
  /** Undefined in a profile from before characters existed, whose character derives from `avatar`. */
  character?: Character;
  swingStyle: SwingStyle;
  inputOffsetMs: number;
  /** Per-player options, such as difficulty, keyed by game ID. */
  seatOptions: Record<string, Options>;
  records: GameRecord[];
  /** Keyed by game ID. */
  progress: Record<string, Progress>;
}

/** Links a phone to a person who has used it. Only its owner's link has a `typedName`: the name that they joined with. */
export interface DeviceLink {
  device: string;
  profileId: string;
  typedName: string;
}

export interface Settings {
  lags: Lags;
  calibrated: boolean;
  /** Calibration of the cast receiver, which has no persistent storage. */
  castLags: Lags | null;
  musicVolume: number;
  effectsVolume: number;
  announcer: boolean;
  largerText: boolean;
  highContrast: boolean;
  /** Origin selected for the QR code, or null for the relay's first. */
  origin: string | null;
  gameOptions: Record<string, Options>;
  /** User overrides of the games' default key bindings. */
  bindings: Bindings;
}

/** The data that derives from the log. Releases before the log stored it whole, in the `STORE` format. */
export interface StoreData {
  format: 'swingcast-store';
  version: 2;
  settings: Settings;
  profiles: Profile[];
  devices: DeviceLink[];
}

export function createEmptyStore(): StoreData {
  const settings: Settings = {
    lags: NO_LAGS,
    calibrated: false,
    castLags: null,
    musicVolume: 0.7,
    effectsVolume: 0.8,
    announcer: true,
    largerText: false,
    highContrast: false,
    origin: null,
    gameOptions: {},
    bindings: {},
  };
  return { format: 'swingcast-store', version: 2, settings, profiles: [], devices: [] };
}

const optionsByGameSchema = v.record(v.string(), optionsSchema);

const bindingSchema = v.variant('type', [
  v.object({ type: v.literal('key'), code: v.string() }),
  v.object({ type: v.literal('button'), index: wholeNumberSchema }),
  v.object({ type: v.literal('axis'), index: wholeNumberSchema, sign: v.picklist([1, -1]) }),
]);
export const bindingsSchema: v.GenericSchema<Bindings> = v.record(v.string(), v.array(bindingSchema));

const recordSchemaV1 = v.object({
  game: v.string(),
  category: v.string(),
  played: wholeNumberSchema,
  wins: wholeNumberSchema,
  losses: wholeNumberSchema,
  bestScore: finiteNumberSchema,
  stats: v.array(statSchema),
  figures: v.array(figureSchema),
});

const profileSchemaV1 = v.object({
  id: v.string(),
  name: v.string(),
  avatar: wholeNumberSchema,
  swingStyle: swingStyleSchema,
  inputOffsetMs: createRangeSchema(...LAG_LIMITS.inputOffsetMs),
  seatOptions: optionsByGameSchema,
  records: v.array(recordSchemaV1),
});

export const settingsSchema = v.object({
  lags: lagsSchema,
  calibrated: v.boolean(),
  castLags: v.nullable(lagsSchema),
  musicVolume: createRangeSchema(0, 1),
  effectsVolume: createRangeSchema(0, 1),
  announcer: v.optional(v.boolean(), true),
  largerText: v.optional(v.boolean(), false),
  highContrast: v.optional(v.boolean(), false),
  origin: v.nullable(v.string()),
  gameOptions: optionsByGameSchema,
  bindings: bindingsSchema,
});

const storeSchemaV1 = v.object({
  format: v.literal('swingcast-store'),
  settings: settingsSchema,
  profiles: v.array(profileSchemaV1),
  devices: v.array(v.object({ device: v.string(), profileId: v.string(), typedName: v.string() })),
});

export const profileSchema = v.object({
  ...profileSchemaV1.entries,
  character: optionalCharacterSchema,
  formerIds: v.array(v.string()),
  records: v.array(v.object({ ...recordSchemaV1.entries, categoryId: v.string(), lowerIsBetter: v.boolean() })),
  progress: v.record(v.string(), v.object({ rating: finiteNumberSchema, earned: v.array(v.string()) })),
});

function migrateStoreFromVersion1(oldData: v.InferOutput<typeof storeSchemaV1>): StoreData {
  const profiles = oldData.profiles.map((oldProfile) => {
    const records = oldProfile.records.map((record) => ({
      ...record,
      categoryId: getVersion1CategoryId(record.game, record.category),
      lowerIsBetter: false,
    }));
    return { ...oldProfile, formerIds: [], records, progress: {} };
  });
  // Version 1 linked a phone to its borrower. `typedName` identifies the real owner, unless the linked profile is a
  // suffixed duplicate of that name.
  const devices = oldData.devices.map((link) => {
    const lowerCaseName = link.typedName.toLowerCase();
    const linkedProfile = profiles.find(({ id }) => id === link.profileId);
    const nameMatchedProfile = profiles.find(({ name }) => name.toLowerCase() === lowerCaseName);
    const [, baseName] = /^(.+) \d+$/.exec(linkedProfile?.name.toLowerCase() ?? '') ?? [];
    const isDuplicateName = baseName !== undefined && lowerCaseName.startsWith(baseName);
    return nameMatchedProfile && !isDuplicateName ? { ...link, profileId: nameMatchedProfile.id } : link;
  });
  return { ...oldData, version: 2, profiles, devices };
}

export const STORE: StoredFormat<StoreData> = {
  id: 'swingcast-store',
  noun: msg('saved data // a noun in errors'),
  version: 2,
  schema: v.object({ ...storeSchemaV1.entries, version: v.literal(2), profiles: v.array(profileSchema) }),
  migrations: { 1: v.pipe(storeSchemaV1, v.transform(migrateStoreFromVersion1)) },
};
