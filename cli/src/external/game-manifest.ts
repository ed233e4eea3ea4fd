// Validates an external game's metadata. The sandbox's runtime imports this module, so it uses no Node API.
import type { ExternalGameManifest, PlainMeta } from '@swingcast/display/external/manifest';
import { bindingsSchema } from '@swingcast/display/store/store-format';
import type { Game } from '@swingcast/sdk/engine';
import { finiteNumberSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import { type IconName, ICONS, SEAT_COUNT } from '@swingcast/shared/pad';
import { extractMessages, inEnglish } from '@swingcast/shared/text';
import * as v from 'valibot';

const MAX_PRINTED_VALUE_CHARS = 80;
const TYPE_DESCRIPTIONS: Partial<Record<string, string>> = {
  string: 'a string',
  number: 'a number',
  boolean: 'a boolean',
  Array: 'an array',
  Object: 'an object',
};

export const GAME_ID_PATTERN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{0,39}$/u;

const iconSchema = v.picklist(Object.keys(ICONS) as IconName[], 'must be the name of an icon');
const seatCountSchema = v.message(
  v.pipe(wholeNumberSchema, v.minValue(1), v.maxValue(SEAT_COUNT)),
  `must be an integer from 1 to ${SEAT_COUNT}`,
);
const optionalBooleanSchema = v.optional(v.boolean());
const optionalColourSchema = v.optional(v.string());
const posterShapeSchema = v.object({
  path: v.string(),
  fill: optionalColourSchema,
  stroke: optionalColourSchema,
  width: v.optional(finiteNumberSchema),
});
const stickSchema = v.object({ id: v.string(), label: v.string() });

const lessonMetaSchema = v.looseObject({
  id: v.pipe(v.string(), v.regex(GAME_ID_PATTERN, 'must be 1 to 40 letters, digits and hyphens')),
  title: v.pipe(v.string(), v.nonEmpty('must not be empty')),
  version: v.message(wholeNumberSchema, 'must be a non-negative integer'),
  tagline: v.string(),
  icon: iconSchema,
  colour: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, 'must be written as #rrggbb')),
  poster: v.optional(v.array(posterShapeSchema)),
  menuOrder: finiteNumberSchema,
  seats: v.pipe(
    v.tuple([seatCountSchema, seatCountSchema]),
    v.check(([minSeats, maxSeats]) => minSeats <= maxSeats, 'must be [min, max] with min <= max'),
  ),
  controls: v.optional(v.array(v.object({ icon: iconSchema, text: v.string() }))),
  eightSeats: optionalBooleanSchema,
  swings: optionalBooleanSchema,
  throws: optionalBooleanSchema,
  rawSwings: optionalBooleanSchema,
  needsCalibration: optionalBooleanSchema,
  localPlay: optionalBooleanSchema,
  keys: v.optional(v.object({ sticks: v.array(stickSchema), defaults: bindingsSchema })),
  countInMs: v.optional(finiteNumberSchema),
  medals: v.optional(v.array(v.looseObject({ id: v.string(), title: v.string(), goal: v.string() }))),
});
const plainMetaSchema: v.GenericSchema<unknown, PlainMeta> = v.looseObject({
  ...lessonMetaSchema.entries,
  extras: v.optional(v.array(lessonMetaSchema)),
});

export const gameManifestSchema = v.object({
  meta: plainMetaSchema,
  messages: v.optional(v.unknown()),
  party: v.boolean(),
});

/** The message for a schema that declares none. */
function formatDefaultRequirement({ type, expected }: v.BaseIssue<unknown>): string {
  if (type === 'finite') return 'must be finite';
  return expected ? `must be ${TYPE_DESCRIPTIONS[expected] ?? expected}` : `must satisfy ${type}`;
}

function formatMetaIssue({ path, input, received, message }: v.BaseIssue<unknown>): string {
  const keys = (path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const field = `meta${keys.join('')}`;
  if (input === undefined) return `${field} is required`;
  const value = typeof input === 'object' || typeof input === 'string' ? JSON.stringify(input) : received;
  return `${field} ${message}; got ${value.slice(0, MAX_PRINTED_VALUE_CHARS)}`;
}

/** Builds a game's manifest. `party` is true if the game defines `partyOptions` and supports `SEAT_COUNT` players. */
export function buildGameManifest({ meta, partyOptions }: Game): ExternalGameManifest {
  const rawMeta = { ...meta, extras: meta.extras?.map((extra) => extra.meta) };
  const result = v.safeParse(plainMetaSchema, inEnglish(rawMeta), { message: formatDefaultRequirement });
  const party = partyOptions !== undefined && meta.seats?.[1] === SEAT_COUNT;
  if (result.success) return { meta: result.output, messages: extractMessages(rawMeta), party };
  throw new Error(formatMetaIssue(result.issues[0]));
}
