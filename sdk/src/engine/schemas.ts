// Schemas for the engine's values as stored in replays, profiles and saved rooms.
import { ROOM_SEAT_COUNT } from '@swingcast/shared/pad';
import type { WithStringMessages } from '@swingcast/shared/text';
import * as v from 'valibot';
import { swingStyleSchema } from '../swing-style/swing-style.ts';
import { optionalCharacterSchema } from './character-schema.ts';
import type { Lags, Player } from './game.ts';
import type { Options } from './options.ts';
import type { Award, Figure, Outcome, Stat } from './outcome.ts';

/** The minimum and maximum of each lag setting. */
export const LAG_LIMITS = { screenLagMs: [0, 500], audioLagMs: [-1000, 1000], inputOffsetMs: [-500, 500] } as const;

export const createRangeSchema = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
export const finiteNumberSchema = v.pipe(v.number(), v.finite());
export const wholeNumberSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const seatSchema = v.pipe(wholeNumberSchema, v.maxValue(ROOM_SEAT_COUNT - 1));

const optionValueSchema = v.union([v.string(), finiteNumberSchema, v.boolean()]);
export const optionsSchema: v.GenericSchema<Options> = v.record(v.string(), optionValueSchema);

export const lagsSchema: v.GenericSchema<Lags> = v.object({
  screenLagMs: createRangeSchema(...LAG_LIMITS.screenLagMs),
  audioLagMs: createRangeSchema(...LAG_LIMITS.audioLagMs),
});

export const playerSchema: v.GenericSchema<Player> = v.object({
  seat: seatSchema,
  name: v.string(),
  avatar: wholeNumberSchema,
  character: optionalCharacterSchema,
  control: v.picklist(['motion', 'touch', 'local', 'bot']),
  options: optionsSchema,
  inputOffsetMs: createRangeSchema(...LAG_LIMITS.inputOffsetMs),
  swingStyle: v.optional(swingStyleSchema),
  skill: v.optional(createRangeSchema(0, 1)),
  history: v.optional(v.object({ played: wholeNumberSchema, rating: finiteNumberSchema, earned: v.array(v.string()) })),
});

export const statSchema: v.GenericSchema<WithStringMessages<Stat>> = v.object({
  key: v.string(),
  label: v.string(),
  value: finiteNumberSchema,
  keep: v.optional(v.picklist(['best', 'lowest', 'total'])),
});

export const figureSchema: v.GenericSchema<WithStringMessages<Figure>> = v.object({
  key: v.string(),
  label: v.string(),
  kind: v.picklist(['map', 'bars']),
  values: v.array(finiteNumberSchema),
  columns: v.optional(wholeNumberSchema),
  labels: v.optional(v.tuple([v.string(), v.string()])),
  keep: v.optional(v.literal('total')),
});

export const awardSchema: v.GenericSchema<WithStringMessages<Award>> = v.object({
  id: v.optional(v.string()),
  title: v.string(),
  detail: v.string(),
  merit: finiteNumberSchema,
});

export const outcomeSchema: v.GenericSchema<WithStringMessages<Outcome>> = v.object({
  headline: v.string(),
  category: v.string(),
  categoryId: v.optional(v.string()),
  lowerIsBetter: v.optional(v.boolean()),
  suggests: v.optional(v.array(v.string())),
  versus: v.boolean(),
  ratingWeight: v.optional(createRangeSchema(0, 1)),
  results: v.array(
    v.object({
      seat: seatSchema,
      rank: wholeNumberSchema,
      score: finiteNumberSchema,
      grade: v.optional(v.string()),
      scoreLabel: v.optional(v.string()),
      noRecord: v.optional(v.boolean()),
      note: v.optional(v.string()),
      category: v.optional(v.string()),
      categoryId: v.optional(v.string()),
      earned: v.optional(v.array(v.string())),
      skillShown: v.optional(finiteNumberSchema),
      seatOptions: v.optional(optionsSchema),
      stats: v.array(statSchema),
      figures: v.optional(v.array(figureSchema)),
      awards: v.array(awardSchema),
    }),
  ),
});
