// The report of a finished match. It is plain data, apart from its messages, so that it can be saved with the room.
import type { Medal, Options, Outcome, Player, Result } from '@swingcast/sdk/engine';
import { finiteNumberSchema, optionsSchema, outcomeSchema, playerSchema } from '@swingcast/sdk/engine/schemas';
import { CHARACTER_PARTS, listLockedItemIds, type LockedItemId } from '@swingcast/shared/character';
import type { Text } from '@swingcast/shared/text';
import * as v from 'valibot';
import { type Clip, clipSchema } from './result-format.ts';

/** One player's result and its attribution. */
export interface AttributedResult {
  player: Player;
  result: Result;
  /** ID of the person or bot that finished in this slot and gets its party points. Null if the player left the room. */
  holderId: string | null;
  /** True if one player played the whole match unaided, so that its awards and records count for them. */
  isUnassisted: boolean;
  isNewBest?: boolean;
  newMedals?: Medal[];
  isChallengeCompleted?: boolean;
  /** IDs of the things to wear that this match unlocked. */
  unlockedItemIds?: LockedItemId[];
  rating?: { before: number; after: number };
}

export interface MatchReport {
  gameId: string;
  gameTitle: Text;
  options: Options;
  seed: number;
  /** The key of its replay in the `ReplayStore`. */
  replayId: string;
  /** Absent unless the match is recorded and was played to its end. */
  highlight?: Clip;
  isRecorded: boolean;
  endedEarly: boolean;
  /** The error thrown by the game. If set, `outcome` is null. */
  failure: Text | null;
  outcome: Outcome | null;
  attributedResults: AttributedResult[];
  /** Profile IDs of the benched members, and of those who predicted a winner. */
  benchIds: string[];
  correctPredictorIds: string[];
}

const idListSchema = v.array(v.string());
/** Unlike parsing with `outcomeSchema`, this retains a drill's `findings`. */
const isOutcome = (outcome: unknown): boolean => v.is(outcomeSchema, outcome);

const attributedResultSchema = v.object({
  player: playerSchema,
  result: v.custom<Result>((result) => isOutcome({ headline: '', category: '', versus: false, results: [result] })),
  holderId: v.nullable(v.string()),
  isUnassisted: v.boolean(),
  isNewBest: v.optional(v.boolean()),
  newMedals: v.optional(v.array(v.object({ id: v.string(), title: v.string(), goal: v.string() }))),
  isChallengeCompleted: v.optional(v.boolean()),
  unlockedItemIds: v.optional(v.array(v.picklist(CHARACTER_PARTS.flatMap(listLockedItemIds)))),
  rating: v.optional(v.object({ before: finiteNumberSchema, after: finiteNumberSchema })),
});

/** Validates a saved report, in which each message is its English. */
export const matchReportSchema: v.GenericSchema<MatchReport> = v.object({
  gameId: v.string(),
  gameTitle: v.string(),
  options: optionsSchema,
  seed: finiteNumberSchema,
  replayId: v.string(),
  highlight: v.optional(clipSchema),
  isRecorded: v.boolean(),
  endedEarly: v.boolean(),
  failure: v.nullable(v.string()),
  outcome: v.nullable(v.custom<Outcome>(isOutcome)),
  attributedResults: v.array(attributedResultSchema),
  benchIds: idListSchema,
  correctPredictorIds: idListSchema,
});
