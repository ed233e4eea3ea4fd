import { gestureSchema } from '@swingcast/shared/protocol';
import type { WithStringMessages } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../messages.ts';
import { characterSchema } from './character-schema.ts';
import type { Input, Notice, Setup } from './game.ts';
import type { Outcome } from './outcome.ts';
import {
  finiteNumberSchema,
  lagsSchema,
  optionsSchema,
  outcomeSchema,
  playerSchema,
  seatSchema,
  wholeNumberSchema,
} from './schemas.ts';
import type { StoredFormat } from './stored-format.ts';

export const REPLAY_FORMAT = 'swingcast-replay';
export const REPLAY_VERSION = 1;

/** An input, notice or watermark (`heard`) that the match received after `tick` ticks. */
export type ReplayEntry = { tick: number } & (
  { input: Input } | { notice: Notice } | { heard: { seat: number; untilMs: number } }
);

export interface Replay {
  format: typeof REPLAY_FORMAT;
  version: typeof REPLAY_VERSION;
  game: string;
  gameVersion: number;
  seed: number;
  setup: Setup;
  ticks: number;
  entries: ReplayEntry[];
  /** Null while the match is still being played. */
  outcome: WithStringMessages<Outcome> | null;
  log: string[];
}

/** 24 hours of play. Without a limit, a corrupt file could make playback run indefinitely. */
const MAX_TICKS = 24 * 3600 * 60;

const tickSchema = v.pipe(wholeNumberSchema, v.maxValue(MAX_TICKS));
const seat = seatSchema;
const noticeSchema = v.union([
  v.object({ type: v.picklist(['paused', 'resumed', 'ended']) }),
  v.object({ type: v.picklist(['seat-away', 'seat-back', 'bot-took-over']), seat }),
]);
const inputSchema = v.object({ seat, gesture: gestureSchema, atMs: finiteNumberSchema, arrivedMs: finiteNumberSchema });
export const replayEntrySchema = v.union([
  v.object({ tick: tickSchema, input: inputSchema }),
  v.object({ tick: tickSchema, notice: noticeSchema }),
  v.object({ tick: tickSchema, heard: v.object({ seat, untilMs: finiteNumberSchema }) }),
]);
const playersSchema = v.pipe(
  v.array(playerSchema),
  v.nonEmpty(),
  v.checkItems((player, index, items) => player.seat > (items[index - 1]?.seat ?? -1)),
);

export const REPLAY_STORED_FORMAT: StoredFormat<Replay> = {
  id: REPLAY_FORMAT,
  noun: msg('replay // a noun in errors'),
  version: REPLAY_VERSION,
  schema: v.object({
    format: v.literal(REPLAY_FORMAT),
    version: v.literal(REPLAY_VERSION),
    game: v.string(),
    gameVersion: wholeNumberSchema,
    seed: finiteNumberSchema,
    setup: v.object({
      options: optionsSchema,
      players: playersSchema,
      lags: lagsSchema,
      content: v.unknown(),
      crowd: v.optional(v.array(characterSchema)),
    }),
    ticks: tickSchema,
    entries: v.pipe(
      v.array(replayEntrySchema),
      v.checkItems((item, index, items) => item.tick >= (items[index - 1]?.tick ?? 0)),
    ),
    outcome: v.nullable(outcomeSchema),
    log: v.array(v.string()),
  }),
};
