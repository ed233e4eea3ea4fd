import { type Text, TextError, textOf } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { CHART_FORMAT, readChart } from '../chart/index.ts';
import { checkCount, checkDuration, checkSize } from '../decode/limits.ts';
import { createTextDecoder } from '../decode/text-encoding.ts';
import { parseExportMetadata } from './export-metadata.ts';
import type { ParseResult } from './imported-song.ts';
import { parseOsu } from './osu.ts';
import { getBaseName, type NamedFile, readBlobBytes } from './paths.ts';
import { parseSm } from './sm.ts';
import type { SongSource } from './source.ts';

const MAX_MEGABYTES = 10;
const MAX_WARNINGS = 5;

type ChartParser = (text: string, path: string) => SongSource;

function toSongSource({ errors, ...parseResult }: ParseResult, path: string): SongSource {
  const name = getBaseName(path);
  const causes = errors.slice(0, MAX_WARNINGS);
  const warnings = causes.map((cause) => msg('Part of {name} was left out: {cause}.', { name, cause }));
  if (errors.length > MAX_WARNINGS) warnings.push(msg('Other parts of {name} were left out too.', { name }));
  return { path, ...parseResult, warnings };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TextError(msg('the chart is not valid JSON: {cause}', { cause: textOf(error) }));
  }
}

/** Runs before schema validation, which is slow on a huge array. A level's arrays are at depth 3. */
function checkArrayLengths(data: unknown, name: Text, depth: number): void {
  if (Array.isArray(data)) return checkCount(data.length, name);
  if (depth === 0 || typeof data !== 'object' || !data) return;
  for (const [key, value] of Object.entries(data)) checkArrayLengths(value, key.slice(0, 20), depth - 1);
}

function parseSwingcastChart(text: string, path: string): SongSource {
  const data = parseJson(text);
  checkArrayLengths(data, msg('entries // what a chart has too many of'), 3);
  const chart = readChart(data);
  checkDuration(chart.durationMs);
  return { path, chart, exportMetadata: parseExportMetadata(data), warnings: [] };
}

const CHART_PARSERS: { contentPattern: RegExp; extensionPattern: RegExp; parse: ChartParser }[] = [
  {
    contentPattern: /^\W*osu file format/i,
    extensionPattern: /\.osu$/i,
    parse: (text, path) => toSongSource(parseOsu(text), path),
  },
  {
    contentPattern: /^[^\w#/]*(\/\/.*\s+)?#(VERSION|TITLE|BPMS|OFFSET):/i,
    extensionPattern: /\.(sm|ssc)$/i,
    parse: (text, path) => toSongSource(parseSm(text), path),
  },
  { contentPattern: /^[^\w{]*\{\s*"/, extensionPattern: /\.json$/i, parse: parseSwingcastChart },
];

/** Other programs store JSON next to songs. A Swingcast chart has its format near the start or is a `.chart.json`. */
export function isUnrelatedJson(path: string, head: string): boolean {
  return /\.json$/i.test(path) && !/\.chart\.json$/i.test(path) && !head.includes(CHART_FORMAT);
}

/** Returns null if the file is not a chart. `head` is the start of its content. */
export async function readChartFile({ path, blob }: NamedFile, head: string): Promise<SongSource | null> {
  const parser =
    CHART_PARSERS.find((candidate) => candidate.contentPattern.test(head)) ??
    CHART_PARSERS.find((candidate) => candidate.extensionPattern.test(path));
  if (!parser) return null;
  checkSize(blob.size);
  if (blob.size > MAX_MEGABYTES * 2 ** 20)
    throw new TextError(msg('the chart is larger than the limit of {most} MB', { most: MAX_MEGABYTES }));
  const bytes = await readBlobBytes(blob);
  return parser.parse(createTextDecoder(bytes)(bytes), path);
}
