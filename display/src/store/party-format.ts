import type { Award, Replay } from '@swingcast/sdk/engine';
import { optionalCharacterSchema } from '@swingcast/sdk/engine/character-schema';
import { REPLAY_STORED_FORMAT } from '@swingcast/sdk/engine/replay-format';
import { awardSchema, finiteNumberSchema, seatSchema, wholeNumberSchema } from '@swingcast/sdk/engine/schemas';
import type { StoredFormat } from '@swingcast/sdk/engine/stored-format';
import type { Character } from '@swingcast/shared/pad';
import * as v from 'valibot';
import { type Clip, clipSchema } from './result-format.ts';

/** A party participant. `id` is a profile ID or bot ID. */
export interface PartyGuest {
  id: string;
  seat: number;
  name: string;
  avatar: number;
  character?: Character;
}

export interface Round {
  game: string;
  /** Set if the round did not finish, and so awarded no points. */
  unfinished?: 'ended' | 'failed';
  /** IDs of the available members who got no seat in the round. */
  bench?: string[];
  highlight?: Clip;
  places: { guest: PartyGuest; rank: number; points: number; awards: Award[] }[];
}

export interface Party {
  seed: number;
  games: string[];
  roundCount: number;
  rounds: Round[];
}

const guestSchema = v.object({
  id: v.string(),
  seat: seatSchema,
  name: v.string(),
  avatar: wholeNumberSchema,
  character: optionalCharacterSchema,
});
const roundResultSchema = v.object({
  guest: guestSchema,
  rank: wholeNumberSchema,
  points: wholeNumberSchema,
  awards: v.array(awardSchema),
});
const roundSchema = v.object({
  game: v.string(),
  unfinished: v.optional(v.picklist(['ended', 'failed'])),
  bench: v.optional(v.array(v.string())),
  highlight: v.optional(clipSchema),
  places: v.array(roundResultSchema),
});

export const partySchema: v.GenericSchema<Party> = v.object({
  seed: finiteNumberSchema,
  games: v.pipe(v.array(v.string()), v.nonEmpty()),
  roundCount: wholeNumberSchema,
  rounds: v.array(roundSchema),
});

/** A simulated party: the replay of each round, from which the standings are computed. */
export interface PartyReplay {
  format: 'swingcast-party';
  version: 1;
  seed: number;
  roundCount: number;
  rounds: Replay[];
  /** Set if bots outnumber match seats: per round, the room seats of its players, in order, and of the benched bots. */
  heats?: { playing: number[]; bench: number[] }[];
}

export const PARTY_REPLAY: StoredFormat<PartyReplay> = {
  id: 'swingcast-party',
  noun: 'party replay',
  version: 1,
  schema: v.object({
    format: v.literal('swingcast-party'),
    version: v.literal(1),
    seed: finiteNumberSchema,
    roundCount: wholeNumberSchema,
    rounds: v.array(REPLAY_STORED_FORMAT.schema),
    heats: v.optional(v.array(v.object({ playing: v.array(seatSchema), bench: v.array(seatSchema) }))),
  }),
};
