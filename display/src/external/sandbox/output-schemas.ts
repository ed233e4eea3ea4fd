// Schemas for what a sandboxed match and its view send to the page.
import type { Cue, Outcome } from '@swingcast/sdk/engine';
import type { MatchEvent, MatchRecords, MatchState } from '@swingcast/sdk/engine/match-messages';
import { replayEntrySchema } from '@swingcast/sdk/engine/replay-format';
import {
  createRangeSchema,
  finiteNumberSchema,
  LAG_LIMITS,
  lagsSchema,
  outcomeSchema,
  seatSchema,
  wholeNumberSchema,
} from '@swingcast/sdk/engine/schemas';
import type { Box, Prompt } from '@swingcast/sdk/engine/view';
import { swingStyleSchema } from '@swingcast/sdk/swing-style/swing-style';
import type { Pad } from '@swingcast/shared/pad';
import { MAX_TV_PAYLOAD_CHARS } from '@swingcast/shared/protocol';
import { inEnglish, isMessage, type Text, TextError } from '@swingcast/shared/text';
import * as v from 'valibot';
import { msg } from '../../messages.ts';

/** The TV adds its Pause button and a message envelope to a game's pad. */
const MAX_PAD_CHARS = MAX_TV_PAYLOAD_CHARS - 384;
const MAX_TEXT_CHARS = 10_000;
const MAX_PACE = 100;

/** Returns the validated `value`. Otherwise throws an error that names the invalid field under `name`. */
export function parseOutput<T>(name: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new TextError(msg('its {field} is invalid: {cause} // a game', { field, cause: issue.message }));
}

export const textSchema = v.custom<Text>(
  (value) => isMessage(value) || (typeof value === 'string' && value.length <= MAX_TEXT_CHARS),
  `expected a message or a string of at most ${MAX_TEXT_CHARS} characters`,
);
export const optionalNumberSchema = v.optional(finiteNumberSchema);
export const errorSchema = v.object({ text: v.union([textSchema, v.string()]), stack: v.string() });
export const moveNameSchema = v.picklist([
  'swing',
  'point',
  'throw-underarm',
  'throw-overarm',
  'tilt',
  'flick',
  'tap',
  'drag',
  'swipe-up',
  'swipe-across',
]);

/** A phone displays a number as it does a string. */
const labelSchema = v.union([textSchema, finiteNumberSchema]);
const idEntry = { id: v.string() };
const leafWidgetSchemas = [
  v.looseObject({ ...idEntry, type: v.literal('text'), text: labelSchema }),
  v.looseObject({ ...idEntry, type: v.picklist(['button', 'surface', 'pointer', 'throw']), label: labelSchema }),
  v.looseObject({ ...idEntry, type: v.literal('stepper'), label: labelSchema, value: labelSchema }),
  v.looseObject({ ...idEntry, type: v.literal('slider'), label: labelSchema, value: finiteNumberSchema }),
  v.looseObject({
    ...idEntry,
    type: v.literal('grid'),
    columns: wholeNumberSchema,
    cells: v.array(v.looseObject({ label: labelSchema })),
  }),
] as const;
const rowSchema = v.looseObject({
  ...idEntry,
  type: v.literal('row'),
  widgets: v.array(v.variant('type', leafWidgetSchemas)),
});
/** Checks what the TV and a phone need in order to lay out each widget. Optional fields only affect appearance. */
const padSchema = v.looseObject({ widgets: v.array(v.variant('type', [...leafWidgetSchemas, rowSchema])) });

function parsePad(value: unknown): Pad {
  const pad = parseOutput('pad', padSchema, value) as Pad;
  const { length } = JSON.stringify(pad);
  if (length <= MAX_PAD_CHARS) return pad;
  const values = { length, max: MAX_PAD_CHARS };
  throw new TextError(msg('its pad is too large for a phone: {length} characters, and the limit is {max}', values));
}

const seatsSchema = v.array(v.object({ seat: seatSchema, pad: v.unknown(), isRequired: v.boolean() }));

export const parseSeats = (value: unknown): MatchState['seats'] =>
  parseOutput('seats', seatsSchema, value).map((seatState) => ({ ...seatState, pad: parsePad(seatState.pad) }));

const seatFindingsSchema = v.object({
  seat: seatSchema,
  swingStyle: v.optional(swingStyleSchema),
  inputOffsetMs: v.optional(createRangeSchema(...LAG_LIMITS.inputOffsetMs)),
});
const findingsSchema = v.object({ lags: v.optional(lagsSchema), seats: v.optional(v.array(seatFindingsSchema)) });

/** `findings` change the TV's settings and the players' profiles, so only a lesson may have them. */
export function parseOutcome(value: unknown, isLesson: boolean): Outcome {
  parseOutput('outcome', outcomeSchema, inEnglish(value));
  const { findings, ...outcome } = value as Outcome;
  return isLesson && findings ? { ...outcome, findings: parseOutput('findings', findingsSchema, findings) } : outcome;
}

const optionalSeatSchema = v.optional(seatSchema);
const highlightEntries = {
  title: textSchema,
  seat: optionalSeatSchema,
  merit: finiteNumberSchema,
  beforeMs: optionalNumberSchema,
  afterMs: optionalNumberSchema,
};
const cueSchema: v.GenericSchema<unknown, Cue> = v.variant('type', [
  v.object({
    type: v.literal('sound'),
    name: v.string(),
    pitch: optionalNumberSchema,
    gain: optionalNumberSchema,
    pan: optionalNumberSchema,
  }),
  v.object({
    type: v.literal('buzz'),
    seat: seatSchema,
    feel: v.picklist(['tick', 'hit', 'big', 'miss', 'turn', 'win']),
  }),
  v.object({ type: v.literal('log'), line: textSchema, seat: optionalSeatSchema }),
  v.object({ type: v.literal('highlight'), ...highlightEntries }),
]);

const eventsSchema: v.GenericSchema<unknown, MatchEvent[]> = v.array(
  v.object({ tick: wholeNumberSchema, event: v.optional(v.unknown(), null), cues: v.array(cueSchema) }),
);

const recordsSchema: v.GenericSchema<unknown, MatchRecords> = v.object({
  ticks: wholeNumberSchema,
  entries: v.array(replayEntrySchema),
  log: v.array(v.object({ line: v.string(), text: textSchema, seat: optionalSeatSchema })),
  highlights: v.array(v.object({ ...highlightEntries, atMs: finiteNumberSchema })),
});

/** The response to a batch of commands. It has `error` instead of `state` if the game threw. */
export const matchOutputSchema = v.object({
  records: recordsSchema,
  events: eventsSchema,
  awaitedSeats: v.array(seatSchema),
  error: v.optional(errorSchema),
  state: v.optional(
    v.object({
      snapshot: v.optional(v.unknown(), null),
      outcome: v.optional(v.unknown(), null),
      isDecided: v.boolean(),
      pace: createRangeSchema(0, MAX_PACE),
      tension: finiteNumberSchema,
      /** Omitted if it has not changed. */
      seats: v.optional(v.unknown()),
    }),
  ),
});

export const boxSchema: v.GenericSchema<Box> = v.object({
  x: finiteNumberSchema,
  y: finiteNumberSchema,
  width: finiteNumberSchema,
  height: finiteNumberSchema,
});

const promptSchema: v.GenericSchema<Prompt> = v.object({ box: boxSchema, moves: v.optional(v.array(moveNameSchema)) });

export const drawResultSchema = v.object({
  prompts: v.array(v.object({ seat: seatSchema, prompt: promptSchema })),
  wasContextLost: v.boolean(),
});
