import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { finiteNumberSchema, seatSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import type { StoredFormat } from '@swingcast/sdk/engine/stored-format';
import { english } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../messages.ts';
import type { JournalTail } from './match-journal.ts';
import { type MatchState, matchStateSchema, type RoomState, roomStateSchema } from './room-state.ts';
import { getVersion1AwardId } from './version-1-ids.ts';

export type { BotSettings, SavedPlayer } from './room-state.ts';

export interface SavedMatch extends MatchState {
  journal: JournalTail;
}

/** A `RoomState` with the credentials to host it again. Contains the room secret, so it is never exported. */
export interface SavedRoom extends RoomState {
  format: 'swingcast-room';
  version: 3;
  /** Wall-clock time, used only to detect a stale room. */
  savedAt: number;
  secret: string;
  /** Key of the screen that opened the room, never included in a handover, and whether it has reclaimed the room. */
  owner?: { key: string; exclusive: boolean };
  code?: string;
  match: SavedMatch | null;
  /** The `{id, values}` of each translatable text in the state, keyed by path. */
  messages?: unknown;
  /** True if the room moved to another screen after this save, so its match and party may have continued there. */
  movedAway: boolean;
}

export const getBotId = (botNumber: number): string => `bot ${botNumber}`;

const secretSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

const matchSchemaV1 = v.object({
  replay: REPLAY_STORED_FORMAT.schema,
  people: v.array(v.object({ seat: seatSchema, profileId: v.string() })),
});
const roomSchemaV1 = v.looseObject({
  party: roomStateSchema.entries.party,
  seats: v.array(v.looseObject({ index: seatSchema })),
  match: v.fallback(v.nullable(matchSchemaV1), null),
});

function migrateMatchFromVersion1({ replay, people }: v.InferOutput<typeof matchSchemaV1>): SavedMatch {
  const players = replay.setup.players.map(({ seat, control }) => {
    const savedPerson = control === 'bot' ? undefined : people.find((candidate) => candidate.seat === seat);
    const id = savedPerson?.profileId ?? getBotId(seat);
    return { seat, starterId: id, holderId: id };
  });
  return { journal: { id: '', storedParts: 0, pendingParts: [replay], ticks: replay.ticks }, players };
}

function migrateRoomFromVersion1({ seats, match, ...room }: v.InferOutput<typeof roomSchemaV1>): unknown {
  const awards = room.party?.rounds.flatMap(({ places }) => places.flatMap((roundResult) => roundResult.awards)) ?? [];
  for (const award of awards) award.id = getVersion1AwardId(english(award.title));
  const members = seats.map(({ index, ...fields }) => ({ ...fields, seat: index, page: '', sharesPhone: false }));
  return { ...room, version: 2, members, match: match && migrateMatchFromVersion1(match), movedAway: false };
}

const roomSchemaV2 = v.looseObject({ partyMessages: v.fallback(v.record(v.string(), v.unknown()), {}) });

function migrateRoomFromVersion2({ partyMessages, ...room }: v.InferOutput<typeof roomSchemaV2>): unknown {
  const messageEntries = Object.entries(partyMessages).map(([path, message]) => [`party.${path}`, message]);
  return { ...room, version: 3, messages: Object.fromEntries(messageEntries) };
}

const journalTailSchema = v.object({
  id: v.string(),
  storedParts: wholeNumberSchema,
  pendingParts: v.array(v.unknown()),
  ticks: wholeNumberSchema,
});

const roomSchema = v.object({
  ...roomStateSchema.entries,
  format: v.literal('swingcast-room'),
  version: v.literal(3),
  savedAt: finiteNumberSchema,
  secret: secretSchema,
  owner: v.optional(v.object({ key: secretSchema, exclusive: v.boolean() })),
  code: v.optional(v.string()),
  // An invalid match must not invalidate the room.
  match: v.fallback(v.nullable(v.object({ ...matchStateSchema.entries, journal: journalTailSchema })), null),
  messages: v.optional(v.unknown()),
  movedAway: v.boolean(),
});
const migrationFromVersion2 = v.pipe(roomSchemaV2, v.transform(migrateRoomFromVersion2), roomSchema);

export const SAVED_ROOM: StoredFormat<SavedRoom> = {
  id: 'swingcast-room',
  noun: msg('saved room // a noun in errors'),
  version: 3,
  schema: roomSchema,
  migrations: {
    1: v.pipe(roomSchemaV1, v.transform(migrateRoomFromVersion1), migrationFromVersion2),
    2: migrationFromVersion2,
  },
};
