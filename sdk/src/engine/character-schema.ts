import type { Character } from '@swingcast/shared/pad';
import * as v from 'valibot';

const itemIdSchema = v.pipe(v.string(), v.maxLength(64));

/** Accepts unknown IDs, so that an item from a newer version is retained. */
export const characterSchema = v.object({
  shape: itemIdSchema,
  colour: itemIdSchema,
  eyes: itemIdSchema,
  mouth: itemIdSchema,
  hat: itemIdSchema,
  outfit: itemIdSchema,
}) satisfies v.GenericSchema<Character>;

export const optionalCharacterSchema = v.optional(characterSchema);
export const signatureSchema = v.pick(characterSchema, ['colour', 'shape']);
