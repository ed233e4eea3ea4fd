// Schemas for what a sandboxed game declares to the menus and the mixer.
import type { Choice, Drawing, HowTo, Music, Sound, Track } from '@swingcast/sdk/engine';
import { createRangeSchema, finiteNumberSchema, optionsSchema } from '@swingcast/sdk/engine/schemas';
import { scoreSchema } from '@swingcast/sdk/audio/notation/score-schema';
import * as v from 'valibot';
import { OPTIONAL_METHODS } from './optional-methods.ts';
import { moveNameSchema, optionalNumberSchema, textSchema } from './output-schemas.ts';

/** The page synthesises a game's sounds on its own thread, so their total length is limited. */
const MAX_TOTAL_SOUND_MS = 300_000;

const optionalStringSchema = v.optional(v.string());
const optionalTextSchema = v.optional(textSchema);

const choiceSchema: v.GenericSchema<Choice> = v.object({
  value: v.string(),
  label: textSchema,
  picture: optionalStringSchema,
  note: optionalTextSchema,
  seatValues: v.optional(v.record(v.string(), v.array(v.string()))),
});

export const choicesSchema = v.record(v.string(), v.array(choiceSchema));

const optionEntries = {
  key: v.string(),
  label: textSchema,
  help: optionalTextSchema,
  menu: v.optional(v.picklist(['setup', 'more', 'none'])),
  personDefault: v.optional(v.union([v.string(), finiteNumberSchema, v.boolean()])),
};
const optionSchema = v.variant('kind', [
  v.object({ ...optionEntries, kind: v.literal('switch'), default: v.boolean() }),
  v.object({
    ...optionEntries,
    kind: v.literal('choice'),
    default: v.string(),
    choices: v.array(choiceSchema),
    open: v.optional(v.boolean()),
  }),
  v.object({
    ...optionEntries,
    kind: v.literal('number'),
    default: finiteNumberSchema,
    min: v.number(),
    max: v.number(),
    step: finiteNumberSchema,
    unit: optionalTextSchema,
  }),
]);

const soundMsSchema = createRangeSchema(0, MAX_TOTAL_SOUND_MS);
const soundSchema: v.GenericSchema<Sound> = v.array(
  v.object({
    wave: v.picklist(['sine', 'triangle', 'square', 'saw', 'noise']),
    hz: finiteNumberSchema,
    toHz: optionalNumberSchema,
    ms: soundMsSchema,
    atMs: v.optional(soundMsSchema),
    attackMs: optionalNumberSchema,
    gain: optionalNumberSchema,
    decay: optionalNumberSchema,
    lowpassHz: optionalNumberSchema,
    vibrato: v.optional(v.object({ hz: finiteNumberSchema, depth: finiteNumberSchema })),
  }),
);

/** Returns the silence before the last tone starts, plus the length of every tone. */
const getSynthesisMs = (sound: Sound): number =>
  sound.reduce((sum, { ms }) => sum + ms, Math.max(0, ...sound.map(({ atMs = 0 }) => atMs)));

const soundsSchema = v.pipe(
  v.record(v.string(), soundSchema),
  v.check(
    (sounds) => Object.values(sounds).reduce((sum, sound) => sum + getSynthesisMs(sound), 0) <= MAX_TOTAL_SOUND_MS,
    `expected at most ${MAX_TOTAL_SOUND_MS} ms in total`,
  ),
);

export const declarationSchema = v.object({
  options: v.array(optionSchema),
  seatOptions: v.optional(v.array(optionSchema)),
  partyOptions: v.optional(optionsSchema),
  turnOptions: v.optional(optionsSchema),
  sounds: soundsSchema,
  soundFiles: v.optional(v.record(v.string(), v.string())),
  backgroundScore: v.optional(scoreSchema),
  /** The keys of the `options` that have `applies`. */
  conditionalKeys: v.array(v.string()),
  methods: v.array(v.picklist(OPTIONAL_METHODS)),
});

const drawingKeySchema = v.object({
  at: finiteNumberSchema,
  x: optionalNumberSchema,
  y: optionalNumberSchema,
  turnDeg: optionalNumberSchema,
  scale: optionalNumberSchema,
  opacity: optionalNumberSchema,
});
/** The page draws it as SVG, where a paint may otherwise be a URL that the page would request. */
const paintSchema = v.optional(v.pipe(v.string(), v.regex(/^(?!.*url)[\w#(),.%/ -]*$/i, 'expected a CSS colour')));
const drawingSchema: v.GenericSchema<Drawing> = v.object({
  path: optionalStringSchema,
  fill: paintSchema,
  stroke: paintSchema,
  width: optionalNumberSchema,
  parts: v.optional(v.array(v.lazy(() => drawingSchema))),
  keys: v.optional(v.array(drawingKeySchema)),
  isEased: v.optional(v.boolean()),
});
const instructionSchema = v.object({
  line: textSchema,
  demonstrations: v.array(v.object({ move: moveNameSchema, onTv: v.optional(v.array(drawingSchema)) })),
});

export const howToSchema: v.GenericSchema<HowTo> = v.object({
  touch: instructionSchema,
  motion: v.optional(instructionSchema),
  note: optionalTextSchema,
});

const samplesSchema = v.custom<Track['channels'][number]>(
  (value) => value instanceof Float32Array && value.length > 0,
  'expected a Float32Array with at least one sample',
);

export const trackSchema: v.GenericSchema<Track> = v.object({
  sampleRate: createRangeSchema(8000, 96_000),
  channels: v.pipe(v.array(samplesSchema), v.minLength(1), v.maxLength(8)),
});

export const musicSchema: v.GenericSchema<Music> = v.object({ track: trackSchema, startsAtMs: finiteNumberSchema });
