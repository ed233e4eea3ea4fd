// Validates an external game's score. The limits bound the time and memory that synthesising it takes.
import * as v from 'valibot';
import type { Layer } from '../../engine/instrument.ts';
import { createRangeSchema } from '../../engine/schemas.ts';
import { DRUM_ROLES, type Part, type Score, type Section } from './score.ts';

const MAX_PART_COUNT = 24;

const createListSchema = <T>(item: v.GenericSchema<unknown, T>, maxLength: number): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(maxLength));

const notationSchema = v.pipe(v.string(), v.maxLength(4000));
const fractionSchema = createRangeSchema(0, 1);
const msSchema = createRangeSchema(0.1, 2000);
const hzSchema = createRangeSchema(0.1, 20_000);
const semitonesSchema = createRangeSchema(-60, 60);
const octavesSchema = createRangeSchema(-10, 10);

const layerSchema: v.GenericSchema<unknown, Layer> = v.object({
  wave: v.picklist(['sine', 'triangle', 'saw', 'square', 'pulse', 'organ', 'noise']),
  level: createRangeSchema(0, 10),
  envelope: v.object({
    attackMs: v.optional(msSchema),
    decayMs: v.optional(msSchema),
    sustain: v.optional(fractionSchema),
    releaseMs: v.optional(msSchema),
  }),
  hz: v.optional(hzSchema),
  semitones: v.optional(semitonesSchema),
  unisonCents: v.optional(createListSchema(createRangeSchema(-4800, 4800), 8)),
  fm: v.optional(v.object({ ratio: createRangeSchema(0, 32), index: createRangeSchema(0, 32), ms: msSchema })),
  bend: v.optional(v.object({ semitones: semitonesSchema, ms: msSchema })),
  vibrato: v.optional(v.object({ hz: hzSchema, semitones: semitonesSchema, afterMs: createRangeSchema(0, 10_000) })),
  filter: v.optional(
    v.object({
      pass: v.picklist(['low', 'band', 'high']),
      hz: hzSchema,
      q: v.optional(createRangeSchema(0.1, 30)),
      sweep: v.optional(v.object({ octaves: octavesSchema, ms: msSchema })),
    }),
  ),
  riseOctaves: v.optional(octavesSchema),
  drive: v.optional(createRangeSchema(0, 20)),
  wide: v.optional(v.boolean()),
  delayMs: v.optional(createRangeSchema(0, 2000)),
});

const partSchema: v.GenericSchema<unknown, Part> = v.object({
  role: v.picklist([...DRUM_ROLES, 'melody', 'bass', 'rhythm', 'stab', 'secret', 'backdrop']),
  patch: createListSchema(layerSchema, 8),
  db: createRangeSchema(-100, 20),
  pan: v.optional(createRangeSchema(-1, 1)),
  reverb: v.optional(fractionSchema),
  echo: v.optional(fractionSchema),
  duck: v.optional(fractionSchema),
  lowest: v.optional(notationSchema),
  gate: v.optional(createRangeSchema(0.01, 2)),
  tension: v.optional(v.picklist(['medium', 'high'])),
});

const sectionSchema: v.GenericSchema<unknown, Section> = v.object({
  name: notationSchema,
  chords: v.pipe(v.string(), v.maxLength(400)),
  energy: fractionSchema,
  transpose: v.optional(semitonesSchema),
  muffled: v.optional(octavesSchema),
  lines: v.record(v.string(), v.optional(notationSchema)),
});

export const scoreSchema: v.GenericSchema<unknown, Score> = v.object({
  bpm: createRangeSchema(30, 300),
  scale: notationSchema,
  reverbMs: createRangeSchema(1, 10_000),
  parts: v.pipe(v.record(v.string(), partSchema), v.maxEntries(MAX_PART_COUNT)),
  sections: createListSchema(sectionSchema, 16),
});

/** Returns the validated `value`. Otherwise throws an error that names the invalid field. */
export function parseScore(value: unknown): Score {
  const result = v.safeParse(scoreSchema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`backgroundScore.${v.getDotPath(issue) ?? ''} is invalid: ${issue.message}`);
}
