// `RoomState`: what the screens show of a room, as one serializable value with no secret. It is saved whole, so a new
// field needs only a schema with a default. Not in it: saved data, a match's own state, and facts about connections.
import { BOT_SKILLS } from '@swingcast/sdk/engine';
import { signatureSchema } from '@swingcast/sdk/engine/character-schema';
import { createRangeSchema, seatSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import type { Text } from '@swingcast/shared/text';
import * as v from 'valibot';
import { accessListSchema } from './access-format.ts';
import { partySchema } from './party-format.ts';
import { matchReportSchema } from './report-format.ts';

const idListSchema = v.array(v.string());
/** A message is stored as its English, and restored from `SavedRoom.messages`. */
const textSchema: v.GenericSchema<Text> = v.string();

const memberSchema = v.object({
  profileId: v.string(),
  seat: seatSchema,
  device: v.string(),
  control: v.picklist(['motion', 'touch', 'local']),
  /** ID of the phone's latest page load. */
  page: v.string(),
  sharesPhone: v.boolean(),
});

/** Identity of one match player. Each ID is a profile ID or bot ID. */
const playerSchema = v.object({
  seat: seatSchema,
  starterId: v.string(),
  /** Equals `starterId` unless the captain has reassigned the slot. */
  holderId: v.string(),
});

export const matchStateSchema = v.object({
  players: v.array(playerSchema),
  /** The seat that each spectator predicted to win, keyed by profile ID. */
  predictions: v.optional(v.record(v.string(), seatSchema)),
});

/** Players are identified by profile ID. */
const benchSchema = v.object({
  rotation: v.optional(v.picklist(['turns', 'winner-stays']), 'turns'),
  /** Members who have played, least recent first. */
  playedOrder: v.optional(idListSchema, []),
  /** Winners of the last match. */
  winners: v.optional(idListSchema, []),
  /** Number of correct winner predictions per profile. */
  calls: v.optional(v.record(v.string(), wholeNumberSchema), {}),
  /** Members who skip the next match. */
  sittingOut: v.optional(idListSchema, []),
});

/** A party between rounds. The preceding step stays current while a round is played. */
const partyStepSchema = v.variant('kind', [
  v.object({ kind: v.literal('vote'), gameIds: idListSchema }),
  v.object({ kind: v.literal('ready'), gameId: v.string() }),
  v.object({ kind: v.literal('standings'), headline: textSchema }),
  v.object({ kind: v.literal('podium') }),
]);

const partyProgressSchema = v.object({
  step: partyStepSchema,
  /** Null for a step with no countdown. */
  remainingSeconds: v.nullable(wholeNumberSchema),
  /** Game IDs, keyed by profile ID. */
  votes: v.record(v.string(), v.string()),
  /** Devices, so that one tap covers all members who share a phone. */
  readyDevices: idListSchema,
});

/** Identifies an open screen by what opened it. A screen with no source cannot be reopened after a reload. */
const screenSourceSchema = v.object({
  activity: v.optional(v.string()),
  route: v.optional(v.looseObject({ to: v.string(), gameId: v.optional(v.string()) })),
  /** ID of an item of the screen below. */
  itemId: v.optional(v.string()),
});

const botSettingsSchema = v.object({ count: wholeNumberSchema, skill: createRangeSchema(0, 1) });

export const roomStateSchema = v.object({
  /** In join order. */
  members: v.optional(v.array(memberSchema), []),
  /** The colour and shape of each member whose own are in use, keyed by profile ID. */
  variants: v.optional(v.record(v.string(), signatureSchema), {}),
  locked: v.optional(v.boolean(), false),
  guestList: v.optional(accessListSchema, {}),
  bench: v.optional(benchSchema, {}),
  bots: v.optional(botSettingsSchema, { count: 0, skill: BOT_SKILLS.normal }),
  match: v.nullish(matchStateSchema, null),
  /** The last match's results or failure, until dismissed. */
  report: v.fallback(v.nullish(matchReportSchema, null), null),
  party: v.nullish(partySchema, null),
  partyProgress: v.nullish(partyProgressSchema, null),
  /** The TV's screens above the lobby, topmost last. */
  screens: v.optional(v.array(screenSourceSchema), []),
  /** The screens that are open on a phone only, keyed by device. */
  phoneScreens: v.optional(v.record(v.string(), v.array(screenSourceSchema)), {}),
});

export type RoomState = v.InferOutput<typeof roomStateSchema>;
export type SavedMember = v.InferOutput<typeof memberSchema>;
export type SavedPlayer = v.InferOutput<typeof playerSchema>;
export type MatchState = v.InferOutput<typeof matchStateSchema>;
export type BenchState = v.InferOutput<typeof benchSchema>;
export type Rotation = BenchState['rotation'];
export type BotSettings = v.InferOutput<typeof botSettingsSchema>;
export type PartyStep = v.InferOutput<typeof partyStepSchema>;
export type PartyProgress = v.InferOutput<typeof partyProgressSchema>;
export type ScreenSource = v.InferOutput<typeof screenSourceSchema>;

export const createRoomState = (): RoomState => v.parse(roomStateSchema, {});
