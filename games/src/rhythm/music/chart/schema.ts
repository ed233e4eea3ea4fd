import { english, type Text } from 'swingcast/sdk';
import * as v from 'valibot';
import { msg } from '../../messages.ts';
import { CHART_FORMAT, CHART_VERSION, DIRECTIONS, MAX_OFFSET_MS } from './format.ts';

const MAX_SONG_MS = 2 * 60 * 60_000;
const MAX_BEATS = 100_000;

/** Translatable messages keyed by their English text, because a valibot issue can hold only a string. */
export const VALIDATION_MESSAGES = new Map<string, Text>();

function registerMessage(text: Text): string {
  VALIDATION_MESSAGES.set(english(text), text);
  return english(text);
}

const createRangeSchema = (min: number, max: number): v.GenericSchema<number> => {
  const message = registerMessage(msg('must be a number from {low} to {high}', { low: min, high: max }));
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
};
const positiveCheck = v.check((value: number) => value > 0, registerMessage(msg('must be more than 0')));
const createPositiveSchema = (max: number): v.GenericSchema<number> => v.pipe(createRangeSchema(0, max), positiveCheck);
const createTypeMessage = (others: string, last: string): string =>
  registerMessage(msg('must be {others} or {last}', { others, last }));

const beat = createRangeSchema(-MAX_BEATS, MAX_BEATS);
const length = createPositiveSchema(MAX_BEATS);
const directionMessage = registerMessage(msg('must be one of {choices}', { choices: DIRECTIONS.join(', ') }));
const direction = v.picklist(DIRECTIONS, directionMessage);
const directions = v.strictTuple([direction, direction], registerMessage(msg('must be two directions')));
const coordinateSchema = createRangeSchema(-1e6, 1e6);
const pointSchema = v.strictTuple([coordinateSchema, coordinateSchema], registerMessage(msg('must be [x, y]')));
const stringSchema = v.string(registerMessage(msg('must be text')));

const noteSchema = v.variant(
  'type',
  [
    v.object({ type: v.picklist(['tap', 'critical', 'ad-lib']), beat }),
    v.object({ type: v.picklist(['hold', 'critical-hold', 'scratch', 'beat']), beat, length }),
    v.object({ type: v.literal('slide'), beat, direction }),
    v.object({ type: v.literal('slide-hold'), beat, direction, length }),
    v.object({ type: v.literal('dual-slide'), beat, directions }),
  ],
  createTypeMessage('tap, hold, slide, slide-hold, scratch, beat, critical, critical-hold, dual-slide', 'ad-lib'),
);

const endBeat = length;
const points = v.pipe(v.array(pointSchema), v.nonEmpty(registerMessage(msg('must hold a point'))));
const controls = v.strictTuple([pointSchema, pointSchema], registerMessage(msg('must be two points')));
const segmentSchema = v.variant(
  'type',
  [
    v.object({ type: v.literal('line'), endBeat, to: pointSchema }),
    v.object({ type: v.literal('spline'), endBeat, points }),
    v.object({ type: v.literal('bezier'), endBeat, controls, to: pointSchema }),
    v.object({ type: v.literal('arc'), endBeat, centre: pointSchema, degrees: createRangeSchema(-3600, 3600) }),
  ],
  createTypeMessage('line, spline, bezier', 'arc'),
);

const easingFields = { beat, length: v.optional(createRangeSchema(0, MAX_BEATS), 0) };
const colourMessage = registerMessage(msg('must be a colour such as #45c4ff'));
const colour = v.pipe(stringSchema, v.regex(/^#[0-9a-f]{6}$/i, colourMessage));
const eventSchema = v.variant(
  'type',
  [
    v.object({ type: v.literal('zoom'), ...easingFields, scale: createRangeSchema(0.25, 4) }),
    v.object({ type: v.literal('pan'), ...easingFields, offset: pointSchema }),
    v.object({ type: v.literal('rotate'), ...easingFields, degrees: createRangeSchema(-3600, 3600) }),
    v.object({ type: v.literal('colour'), ...easingFields, colour }),
    v.object({ type: v.literal('speed'), ...easingFields, factor: createRangeSchema(0.25, 4) }),
  ],
  createTypeMessage('zoom, pan, rotate, colour', 'speed'),
);

const levelSchema = v.optional(
  v.object({
    notes: v.pipe(v.array(noteSchema), v.nonEmpty(registerMessage(msg('must hold a note')))),
    path: v.optional(v.array(segmentSchema), []),
    events: v.optional(v.array(eventSchema), []),
  }),
);

const tempoSchema = v.object({ beat, bpm: createPositiveSchema(1e9) });
export const chartSchema = v.object({
  format: v.literal(CHART_FORMAT),
  version: v.literal(CHART_VERSION, registerMessage(msg('must be {value}', { value: CHART_VERSION }))),
  title: v.pipe(stringSchema, v.nonEmpty(registerMessage(msg('must not be empty')))),
  artist: v.optional(stringSchema, ''),
  audio: v.optional(stringSchema, ''),
  durationMs: createPositiveSchema(MAX_SONG_MS),
  previewMs: v.optional(createRangeSchema(0, MAX_SONG_MS), 0),
  offsetMs: v.optional(createRangeSchema(-MAX_OFFSET_MS, MAX_OFFSET_MS)),
  timing: v.object({
    beatZeroMs: createRangeSchema(-MAX_SONG_MS, MAX_SONG_MS),
    tempos: v.pipe(v.array(tempoSchema), v.nonEmpty(registerMessage(msg('must hold a tempo')))),
    stops: v.optional(v.array(v.object({ beat, ms: createPositiveSchema(MAX_SONG_MS) })), []),
  }),
  levels: v.strictObject({ easy: levelSchema, normal: levelSchema, hard: levelSchema, expert: levelSchema }),
});
