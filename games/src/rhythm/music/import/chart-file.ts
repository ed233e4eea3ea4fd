import { openAsBlob } from 'node:fs';
import { access, constants, readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { english, textOf } from 'swingcast/sdk';
import type { Corrections } from '../analysis/corrections.ts';
import { decodeInNode } from '../decode/decode-in-node.ts';
import { inspectAudioBytes, readAudioBytes } from '../decode/inspect-audio.ts';
import { type ChartedSong, type DecodedAudio, generateChartsFromSource } from './chart-source.ts';
import { type CollectedSources, collectSources } from './collect-sources.ts';
import { pairAudioWithCharts } from './pairing.ts';
import {
  createFailure,
  formatSkippedWarning,
  hasAudioExtension,
  type ImportFailure,
  isImportablePath,
  type NamedFile,
  normalizePath,
} from './paths.ts';
import { attachAudio, convertWithAudioFallback, getAudioName, isAudioOnly, type SongSource } from './source.ts';

const MAX_FILES = 10_000;

type ChartingResult = { songs: ChartedSong[]; warnings: string[] };

async function openBlob(path: string): Promise<Blob> {
  const stats = await stat(path).catch(() => null);
  if (!stats) throw new Error('there is no such file');
  if (!stats.isFile()) throw new Error('this is not a regular file');
  await access(path, constants.R_OK).catch(() => {
    throw new Error('there is no permission to read the file');
  });
  return (await openAsBlob(path)) as Blob;
}

/** Lists the paths under `directory`, with forward slashes. Skips hidden files and follows no directory symlink. */
async function listFiles(directory: string, shouldEnter: (prefix: string) => boolean): Promise<string[]> {
  const paths: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    const entries = await readdir(join(directory, prefix), { withFileTypes: true });
    for (const entry of entries.filter(({ name }) => !/^\.(?!\.\.)/.test(name))) {
      const path = prefix + entry.name;
      if (!entry.isDirectory()) paths.push(path);
      else if (shouldEnter(`${path}/`)) prefixes.push(`${path}/`);
    }
  }
  return paths.sort();
}

async function collectDirectorySources(directory: string): Promise<CollectedSources> {
  const paths = (await listFiles(directory, () => true)).filter(isImportablePath);
  if (paths.length > MAX_FILES) throw new Error(`the directory has ${paths.length} files, and the limit is 10,000`);
  const files: NamedFile[] = [];
  const openFailures: ImportFailure[] = [];
  for (const path of paths) {
    await openBlob(join(directory, path)).then(
      (blob) => files.push({ path: `${basename(resolve(directory))}/${path}`, blob }),
      (error: unknown) => openFailures.push(createFailure(path, error)),
    );
  }
  const { sources, failures } = await collectSources(files);
  return { sources, failures: [...openFailures, ...failures] };
}

/** Matches by name only, because the other songs in the chart's directory were not requested. */
async function findAudioOnDisk(chartPath: string, source: SongSource): Promise<SongSource> {
  const name = getAudioName(source).replace(/\\/g, '/');
  const directory = resolve(dirname(chartPath));
  const searchRoot = resolve(directory, /^(\.\.\/)*/.exec(name)?.[0] ?? '');
  const path = resolve(chartPath).slice(searchRoot.length).split(sep).join('/').replace(/^\//, '');
  const shouldEnterDirectory = (prefix: string): boolean =>
    path.startsWith(prefix) || normalizePath(name).includes(normalizePath(prefix));
  const paths = await listFiles(searchRoot, shouldEnterDirectory).catch(() => []);
  const audioFiles = paths.filter(hasAudioExtension).map((audioPath) => ({ path: audioPath, bytes: Infinity }));
  const pair = pairAudioWithCharts([{ path, audio: name }], audioFiles).pairs.get(path);
  if (!pair || pair.isFallback) return source;
  const blob = await openBlob(join(searchRoot, pair.audioFile.path)).catch(() => null);
  return blob ? attachAudio(source, { path: pair.audioFile.path, blob }) : source;
}

async function collectPathSources(path: string): Promise<CollectedSources> {
  if ((await stat(path).catch(() => null))?.isDirectory()) return collectDirectorySources(path);
  const { sources, failures } = await collectSources([{ path: basename(path), blob: await openBlob(path) }]);
  const [firstSource] = sources;
  const isStandaloneChart = firstSource?.path === basename(path) && !isAudioOnly(firstSource);
  return { sources: isStandaloneChart ? [await findAudioOnDisk(path, firstSource)] : sources, failures };
}

/** Reads the file only once, because a long WAV is hundreds of megabytes. */
async function decodeAudioBlob(blob: Blob): Promise<DecodedAudio> {
  const bytes = await readAudioBytes(blob);
  const metadata = await inspectAudioBytes(bytes);
  return { metadata, samples: await decodeInNode(bytes, metadata) };
}

async function decodeAndChart(source: SongSource, corrections: Corrections): Promise<ChartedSong> {
  const decoded = source.audio && (await decodeAudioBlob(source.audio.blob));
  return generateChartsFromSource(source, decoded, corrections);
}

async function generateAllCharts(path: string, corrections: Corrections): Promise<ChartingResult> {
  const { sources, failures } = await collectPathSources(path);
  if (Object.values(corrections).some(Boolean) && !sources.every(isAudioOnly)) {
    throw new Error('a chart file has its own timing; the tempo options are for audio');
  }
  const songs: ChartedSong[] = [];
  for (const source of sources) {
    await convertWithAudioFallback(source, (sourceToChart) => decodeAndChart(sourceToChart, corrections)).then(
      (song) => songs.push(song),
      (error: unknown) => failures.push(createFailure(source.path, error)),
    );
  }
  const warnings = [...songs.flatMap((song) => song.warnings), ...failures.map(formatSkippedWarning)];
  if (songs.length > 0) return { songs, warnings: warnings.map(english) };
  const [failure = createFailure(path, 'no song or chart was found')] = failures;
  const cause = english(failure.cause);
  throw new Error(failure.name === basename(path) ? cause : `${failure.name}: ${cause}`);
}

/** Charts every song in the file or directory `path`. Throws only if there is none; the message starts with `path`. */
export async function generateChartsFromPath(path: string, corrections: Corrections = {}): Promise<ChartingResult> {
  try {
    return await generateAllCharts(resolve(path), corrections);
  } catch (error) {
    throw new Error(`${path}: ${english(textOf(error))}`);
  }
}
