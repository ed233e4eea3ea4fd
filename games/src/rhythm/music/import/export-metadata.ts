import * as v from 'valibot';
import type { Corrections } from '../analysis/corrections.ts';
import { MAX_OFFSET_MS } from '../chart/index.ts';
import { BPM_RANGE } from '../decode/limits.ts';

/** Stored under `library` in an exported chart, so that re-importing it restores the same song. */
export interface ExportMetadata {
  id: string;
  /** Present if the chart was generated from audio, and so can be regenerated. */
  corrections?: Corrections;
  nudgeMs?: number;
}

const bpmSchema = v.optional(v.pipe(v.number(), v.minValue(BPM_RANGE.min), v.maxValue(BPM_RANGE.max)));
const correctionsSchema = v.object({
  bpm: bpmSchema,
  nearBpm: bpmSchema,
  doublings: v.optional(v.picklist([-3, -2, -1, 0, 1, 2, 3])),
  shiftHalfBeat: v.optional(v.boolean()),
});
const nudgeMsSchema = v.pipe(v.number(), v.minValue(-MAX_OFFSET_MS), v.maxValue(MAX_OFFSET_MS));
const exportedChartSchema = v.object({
  library: v.object({
    id: v.pipe(v.string(), v.regex(/^my-[\w-]{1,40}$/)),
    corrections: v.optional(correctionsSchema),
    nudgeMs: v.optional(nudgeMsSchema),
  }),
});

export function parseExportMetadata(data: unknown): ExportMetadata | undefined {
  const result = v.safeParse(exportedChartSchema, data);
  return result.success ? result.output.library : undefined;
}
