// Pairs audio files with charts and identifies standalone songs. Shared by file drops, the songs directory and the CLI.
import { groupBy } from '../analysis/statistics.ts';
import { getBaseName, getDirectoryName, getStem, normalizePath, resolveFromChart } from './paths.ts';

const EFFECT_NAME_PATTERN =
  /^((taiko-)?(normal|soft|drum)-(hit|slider)\w*|spinner(spin|bonus)|combo(break|burst)[\d-]*|section(pass|fail)|applause|failsound|pause-loop|nightcore-\w+)$/i;
/** Audio next to a chart is a sound effect if shorter than `maxMs`, or than `maxKeysoundMs` in a keysounded chart. */
const EFFECT_LIMITS = { maxMs: 5000, maxKeysoundMs: 30_000, minKeysoundCount: 10, maxUnreadableBytes: 20_000 };

export interface AudioFileInfo {
  path: string;
  bytes: number;
  /** Undefined if the file cannot be parsed. */
  durationMs?: number;
}

export interface ChartFile {
  path: string;
  /** The audio file name that the chart references, if any. Null if the chart cannot be parsed. */
  audio: string | null;
}

export interface AudioMatch<S> {
  audioFile: S;
  /** True if the chart names another file but this is its directory's only song. It also stays a standalone song. */
  isFallback: boolean;
}

/** Returns a predicate that tests whether a path is in the directory of one of `chartPaths`, or one level below it. */
export function createNearChartPredicate(chartPaths: string[]): (path: string) => boolean {
  const directories = new Set(chartPaths.map(getDirectoryName));
  return (path) =>
    directories.has(getDirectoryName(path)) || directories.has(getDirectoryName(getDirectoryName(path).slice(0, -1)));
}

export const hasEffectName = (path: string): boolean => EFFECT_NAME_PATTERN.test(getStem(path));

function findSoundEffects<S extends AudioFileInfo>(audioFiles: S[]): S[] {
  const isShorterThan = (ms: number, { durationMs, bytes }: AudioFileInfo): boolean =>
    durationMs ? durationMs < ms : bytes < EFFECT_LIMITS.maxUnreadableBytes;
  const shortFiles = audioFiles.filter((audioFile) => isShorterThan(EFFECT_LIMITS.maxMs, audioFile));
  const isKeysounded = shortFiles.length >= EFFECT_LIMITS.minKeysoundCount;
  const maxMs = isKeysounded ? EFFECT_LIMITS.maxKeysoundMs : EFFECT_LIMITS.maxMs;
  return audioFiles.filter((audioFile) => hasEffectName(audioFile.path) || isShorterThan(maxMs, audioFile));
}

const isAscii = (name: string): boolean => /^[ -~]*$/.test(name);
const getOnlyItem = <Item>(items: Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);
const getStemKey = (path: string): string => normalizePath(getDirectoryName(path) + getStem(path));

class AudioFileIndex<S extends AudioFileInfo> {
  private readonly byPath: Map<string, S>;
  private readonly byStem: Map<string, S>;
  private readonly songsByDirectory: Map<string, S[]>;

  constructor(audioFiles: S[], songs: S[]) {
    this.byPath = new Map(audioFiles.map((audioFile) => [normalizePath(audioFile.path), audioFile]));
    this.byStem = new Map(audioFiles.map((audioFile) => [getStemKey(audioFile.path), audioFile]));
    this.songsByDirectory = groupBy(songs, ({ path }) => normalizePath(getDirectoryName(path)));
  }

  /** Finds the file that the chart names, else the same stem in another format, else a file with the chart's stem. */
  findByName(chartPath: string, name: string): S | undefined {
    const resolvedPath = resolveFromChart(chartPath, name);
    const candidatePaths = name ? [resolvedPath, getDirectoryName(chartPath) + getBaseName(name)] : [];
    const exactMatches = candidatePaths.map((path) => this.byPath.get(normalizePath(path)));
    const stemMatches = [...candidatePaths, chartPath].map((path) => this.byStem.get(getStemKey(path)));
    const match = [...exactMatches, ...stemMatches].find(Boolean);
    return match ?? (isAscii(name) ? undefined : this.findByMisencodedName(resolvedPath));
  }

  findOnlySiblingSong(chartPath: string): S | undefined {
    return getOnlyItem(this.songsByDirectory.get(normalizePath(getDirectoryName(chartPath))) ?? []);
  }

  /** A legacy code page in the chart or zip can corrupt a name, so this matches the directory's only non-ASCII one. */
  private findByMisencodedName(path: string): S | undefined {
    const siblingSongs = this.songsByDirectory.get(normalizePath(getDirectoryName(path))) ?? [];
    return getOnlyItem(siblingSongs.filter((audioFile) => !isAscii(getBaseName(audioFile.path))));
  }
}

/** Returns each chart's audio, keyed by the chart's path, and the audio files that are standalone songs. */
export function pairAudioWithCharts<S extends AudioFileInfo>(
  charts: ChartFile[],
  audioFiles: S[],
): { pairs: Map<string, AudioMatch<S>>; songs: S[] } {
  const isNearChart = createNearChartPredicate(charts.map(({ path }) => path));
  const nearbyFiles = audioFiles.filter(({ path }) => isNearChart(path));
  const filesByDirectory = groupBy(nearbyFiles, ({ path }) => getDirectoryName(path));
  const effects = new Set([...filesByDirectory.values()].flatMap(findSoundEffects));
  const songs = new Set(audioFiles.filter((audioFile) => !effects.has(audioFile)));
  const audioIndex = new AudioFileIndex(audioFiles, [...songs]);
  const pairs = new Map<string, AudioMatch<S>>();
  for (const { path, audio } of charts) {
    if (audio === null) continue;
    const namedFile = audioIndex.findByName(path, audio);
    const audioFile = namedFile ?? audioIndex.findOnlySiblingSong(path);
    const isFallback = !namedFile && audio !== '';
    if (audioFile) pairs.set(path, { audioFile, isFallback });
    if (audioFile && !isFallback) songs.delete(audioFile);
  }
  return { pairs, songs: [...songs] };
}
