import type { SuggestedCorrection } from '../analysis/beat-hypothesis.ts';
import type { Corrections } from '../analysis/corrections.ts';
import type { Chart } from '../chart/index.ts';
import { computeRoundedBpm } from '../charting/grid.ts';
import { inspectAudio } from '../decode/inspect-audio.ts';
import { packArchive, readBackupJson } from '../import/archive.ts';
import { type DecodedAudio, generateChartsFromSource } from '../import/chart-source.ts';
import { collectSources } from '../import/collect-sources.ts';
import { readBlobBytes } from '../import/paths.ts';
import type { SongSource } from '../import/source.ts';
import { type SongTitle, toStoredTitle } from '../song.ts';
import { computeFingerprint } from './fingerprint.ts';
import type { SerializedText } from './serialized-text.ts';

interface ChartRequest {
  source: SongSource;
  decoded?: DecodedAudio;
  corrections: Corrections;
}

interface ChartResult {
  charts: [Chart, ...Chart[]];
  titles: SongTitle[];
  bpm: number;
  otherReading?: SuggestedCorrection;
  /** Derived from the content. A chart retains its id when its audio is added later. */
  id: string;
}

async function computeSongId({ audio, score, chart, exportMetadata }: SongSource): Promise<string> {
  if (exportMetadata) return exportMetadata.id;
  const chartContent = score ?? chart;
  const content = audio && !chartContent ? await readBlobBytes(audio.blob) : JSON.stringify(chartContent);
  return `my-${computeFingerprint(content)}`;
}

/** Long-running operations, executed in a worker. */
export const TASKS = {
  collectSources,
  inspectAudio,
  packArchive,
  readBackupJson,
  async chart(request: ChartRequest, onProgress: (progress: number) => void): Promise<ChartResult> {
    const { source, decoded, corrections } = request;
    const song = generateChartsFromSource(source, decoded, corrections, onProgress);
    return {
      charts: song.charts,
      titles: song.titles?.map(toStoredTitle) ?? [],
      bpm: computeRoundedBpm(song.beatsMs),
      otherReading: song.analysis?.otherReading,
      id: await computeSongId(source),
    };
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskMessage = { progress: number } | { output: unknown } | { cause: SerializedText };
