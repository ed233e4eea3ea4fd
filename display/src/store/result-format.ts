// The log entry of a finished match or party.
import { characterSchema } from '@swingcast/sdk/engine/character-schema';
import { finiteNumberSchema, seatSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import type { Character } from '@swingcast/shared/pad';
import { isMessageData, type SerializedText } from '@swingcast/shared/text';
import * as v from 'valibot';
import type { SavedResult } from './records.ts';

/** The `game` of a party's final standings. */
export const PARTY_GAME_ID = 'party';

/** A range of a stored replay, in match time. */
export interface Clip {
  replayId: string;
  title: SerializedText;
  /** The seat of the player who earned it. */
  seat?: number;
  merit: number;
  startMs: number;
  endMs: number;
}

/** A person or bot in a finished match. A person's name and look are those of their profile. */
export interface MatchPlayer {
  id: string;
  seat: number;
  rank: number;
  score: number;
  bot?: { name: string; character: Character };
}

/** What History shows of a match or party. */
export interface MatchSummary {
  /** Wall-clock time. An entry's `atMs` may have been raised by another screen's wrong clock. */
  endedAtMs: number;
  endedEarly?: boolean;
  title: SerializedText;
  players: MatchPlayer[];
  replayId?: string;
  clips: Clip[];
}

export interface ResultChange {
  type: 'result';
  versus: boolean;
  /** One for each person who played the whole match unaided. */
  results: SavedResult[];
  match?: MatchSummary;
}

/** The last time that `Date` can represent. */
const MAX_TIMESTAMP_MS = 8.64e15;
export const timestampSchema = v.pipe(wholeNumberSchema, v.maxValue(MAX_TIMESTAMP_MS));

const textSchema = v.custom<SerializedText>((text) => typeof text === 'string' || isMessageData(text));

const statSchema = v.object({
  key: v.string(),
  label: textSchema,
  value: finiteNumberSchema,
  keep: v.optional(v.picklist(['best', 'lowest', 'total'])),
});

const figureSchema = v.object({
  key: v.string(),
  label: textSchema,
  kind: v.picklist(['map', 'bars']),
  values: v.array(finiteNumberSchema),
  columns: v.optional(wholeNumberSchema),
  labels: v.optional(v.tuple([textSchema, textSchema])),
  keep: v.optional(v.literal('total')),
});

const resultSchema = v.object({
  profileId: v.string(),
  category: v.object({ game: v.string(), categoryId: v.string(), category: textSchema, lowerIsBetter: v.boolean() }),
  rank: finiteNumberSchema,
  score: v.nullable(finiteNumberSchema),
  stats: v.array(statSchema),
  figures: v.array(figureSchema),
  progress: v.optional(v.object({ ratingChange: finiteNumberSchema, earned: v.array(v.string()) })),
});

export const clipSchema: v.GenericSchema<Clip> = v.object({
  replayId: v.string(),
  title: textSchema,
  seat: v.optional(seatSchema),
  merit: finiteNumberSchema,
  startMs: finiteNumberSchema,
  endMs: finiteNumberSchema,
});

const playerSchema = v.object({
  id: v.string(),
  seat: seatSchema,
  rank: finiteNumberSchema,
  score: finiteNumberSchema,
  bot: v.optional(v.object({ name: v.string(), character: characterSchema })),
});

const summarySchema: v.GenericSchema<MatchSummary> = v.object({
  endedAtMs: timestampSchema,
  endedEarly: v.optional(v.boolean()),
  title: textSchema,
  players: v.array(playerSchema),
  replayId: v.optional(v.string()),
  clips: v.array(clipSchema),
});

export const resultChangeSchema = v.object({
  type: v.literal('result'),
  versus: v.boolean(),
  results: v.array(resultSchema),
  match: v.optional(summarySchema),
});
