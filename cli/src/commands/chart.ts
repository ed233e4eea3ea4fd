import type { Corrections } from '@swingcast/games/rhythm/music/analysis/corrections';
import { type Chart, CHART_FORMAT } from '@swingcast/games/rhythm/music/chart';
import { BPM_RANGE } from '@swingcast/games/rhythm/music/decode/limits';
import { generateChartsFromPath } from '@swingcast/games/rhythm/music/import/chart-file';
import { createReport, formatReport } from '@swingcast/games/rhythm/music/import/report';
import { writeOutputFile } from '../files.ts';
import { assertOverwritable, type OutputFileType, parseFormatId } from '../overwrite-guard.ts';
import { parseNumberFlag, sanitizeForTerminal } from '../terminal.ts';

const CHART_FILE_TYPE: OutputFileType = {
  description: 'a Swingcast chart',
  matchesPrefix: (prefix) => parseFormatId(prefix) === CHART_FORMAT,
};

export interface ChartFlags {
  bpm?: string;
  nearBpm?: string;
  double?: boolean;
  halve?: boolean;
  shiftHalf?: boolean;
  out?: string;
  json?: boolean;
}

function parseCorrections(flags: ChartFlags): Corrections {
  const parseBpm = (flag: string, text: string | undefined): number | undefined =>
    text === undefined ? undefined : parseNumberFlag(flag, text, BPM_RANGE.min, BPM_RANGE.max);
  return {
    bpm: parseBpm('--bpm', flags.bpm),
    nearBpm: parseBpm('--near-bpm', flags.nearBpm),
    doublings: Number(flags.double ?? 0) - Number(flags.halve ?? 0),
    shiftHalfBeat: flags.shiftHalf,
  };
}

/** Writes each chart to its own file. Files after the first get a numeric suffix: song.json, song-2.json. */
function writeCharts(path: string, charts: Chart[]): string[] {
  const paths = charts.map((_, index) => (index === 0 ? path : path.replace(/(\.chart)?(\.\w+)?$/, `-${index + 1}$&`)));
  for (const outputPath of paths) assertOverwritable(outputPath, CHART_FILE_TYPE);
  for (const [index, outputPath] of paths.entries()) writeOutputFile(outputPath, `${JSON.stringify(charts[index])}\n`);
  return paths;
}

export async function runChart(path: string, flags: ChartFlags): Promise<void> {
  const { songs, warnings } = await generateChartsFromPath(path, parseCorrections(flags));
  const charts = songs.flatMap((song) => song.charts);
  const writtenPaths = flags.out ? writeCharts(flags.out, charts) : [];
  if (flags.json) return console.log(JSON.stringify({ ...createReport(songs), warnings }));
  const reportLines = songs.flatMap((song) => formatReport(createReport([song])));
  const lines = [...reportLines, ...warnings, ...writtenPaths.map((outputPath) => `Wrote ${outputPath}`)];
  console.log(lines.map(sanitizeForTerminal).join('\n'));
}
