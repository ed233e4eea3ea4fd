import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { groupBy } from '../analysis/statistics.ts';
import { inspectAudio } from '../decode/inspect-audio.ts';
import { checkSize } from '../decode/limits.ts';
import { isBackup, unpackArchive } from './archive.ts';
import { retimeChart } from './imported-song.ts';
import {
  type AudioFileInfo,
  type ChartFile,
  createNearChartPredicate,
  hasEffectName,
  pairAudioWithCharts,
} from './pairing.ts';
import {
  createFailure,
  getDirectoryName,
  getStem,
  hasArchiveExtension,
  hasAudioExtension,
  hasChartExtension,
  hasImageExtension,
  type ImportFailure,
  isImportablePath,
  type NamedFile,
  normalizePath,
  readBlobBytes,
  resolveFromChart,
} from './paths.ts';
import { isUnrelatedJson, readChartFile } from './read-chart-file.ts';
import { attachAudio, getAudioName, type SongSource } from './source.ts';

const HEAD_BYTES = 2048;
/** Unrelated files that are included when all the files of a directory are selected. */
const IGNORED_FILE_PATTERN =
  /\.(old|bak|dwi|osb|txt|nfo|ini|db|log|cue|lrc|m3u8?|lua|pdf|gif|bmp|avi|mpg|flv|ds_store)$|~$/i;
const COVER_NAME_PATTERN = /^(cover|folder|front|album|jacket)/i;

export interface CollectedSources {
  sources: SongSource[];
  failures: ImportFailure[];
}

class FileClassifier {
  readonly charts: SongSource[] = [];
  readonly invalidCharts: ChartFile[] = [];
  readonly audioFiles: NamedFile[] = [];
  readonly imageFiles: NamedFile[] = [];
  readonly failures: ImportFailure[] = [];

  /** If `isOnlyFile`, the file is never skipped, so that an unsupported file is rejected with a cause. */
  async add(file: NamedFile, isOnlyFile: boolean): Promise<void> {
    const { path } = file;
    if (!isOnlyFile && (getDirectoryName(path) ? !isImportablePath(path) : IGNORED_FILE_PATTERN.test(path))) return;
    try {
      if (!isOnlyFile && hasImageExtension(path)) this.imageFiles.push(file);
      else if (getDirectoryName(path) && hasAudioExtension(path)) this.audioFiles.push(file);
      else await this.addByContent(file, isOnlyFile);
    } catch (error) {
      this.failures.push(createFailure(path, error));
      if (hasChartExtension(path)) this.invalidCharts.push({ path, audio: null });
    }
  }

  private async addByContent(file: NamedFile, isOnlyFile: boolean): Promise<void> {
    // Removing zero bytes makes the start of UTF-16 text recognisable too.
    const head = String.fromCharCode(...(await readBlobBytes(file.blob.slice(0, HEAD_BYTES))).filter(Boolean));
    if (head.startsWith('PK') || hasArchiveExtension(file.path)) return this.addArchive(file, isBackup(head));
    if (!isOnlyFile && isUnrelatedJson(file.path, head)) return;
    if (/\.dwi$/i.test(file.path))
      throw new TextError(msg('a DWI chart cannot be read; save it from StepMania as .sm or .ssc'));
    const chart = await readChartFile(file, head);
    if (chart) this.charts.push(chart);
    else this.audioFiles.push(file);
  }

  private async addArchive(archive: NamedFile, isSizeLimitExempt: boolean): Promise<void> {
    if (!isSizeLimitExempt) checkSize(archive.blob.size);
    // A nested archive without an archive extension would bypass the limits of the outer archive.
    if (getDirectoryName(archive.path) && !hasArchiveExtension(archive.path))
      throw new TextError(msg('this is an archive, not a chart'));
    const initialCount = this.countResults();
    const { files, failures } = await unpackArchive(archive, isSizeLimitExempt);
    this.failures.push(...failures);
    for (const file of files) await this.add(file, false);
    if (this.countResults() === initialCount && !isSizeLimitExempt)
      throw new TextError(msg('the archive holds no chart or song'));
  }

  private countResults(): number {
    return this.charts.length + this.audioFiles.length + this.failures.length;
  }
}

/** A beatmap set has one file per level. Each may have its own timing, so all notes are retimed to the first file's. */
function mergeBeatmapSet([firstSource, ...otherSources]: SongSource[]): SongSource[] {
  if (!firstSource?.score) return firstSource ? [firstSource] : [];
  const { timing } = firstSource.score;
  const retimedCharts = otherSources.flatMap(
    ({ score }) => score?.steps.map((importedChart) => retimeChart(importedChart, score.timing, timing)) ?? [],
  );
  const warnings = [firstSource, ...otherSources].flatMap((source) => source.warnings);
  const steps = [...firstSource.score.steps, ...retimedCharts];
  return [{ ...firstSource, score: { ...firstSource.score, steps }, warnings }];
}

/** StepMania saves a song in both its formats, and then reads only the .ssc. */
function mergeCharts(charts: SongSource[]): SongSource[] {
  const getSongKey = ({ path, score, game }: SongSource): string =>
    score && (score.audio || score.title)
      ? JSON.stringify([game, getDirectoryName(path), normalizePath(score.audio), score.title])
      : path;
  return [...groupBy(charts, getSongKey).values()].flatMap((group) => {
    if (group[0]?.game === 'osu') return mergeBeatmapSet(group);
    const sscSources = group.filter(({ path }) => /\.ssc$/i.test(path));
    return sscSources.length > 0 ? sscSources : group;
  });
}

/** Only audio near a chart can be one of its sound effects, so other files are not inspected yet. */
async function measureAudioFiles(files: NamedFile[], charts: ChartFile[]): Promise<(NamedFile & AudioFileInfo)[]> {
  const isNearChart = createNearChartPredicate(charts.map(({ path }) => path));
  const audioFiles: (NamedFile & AudioFileInfo)[] = [];
  for (const file of files) {
    const metadata = isNearChart(file.path) ? await inspectAudio(file.blob).catch(() => null) : null;
    audioFiles.push({ ...file, bytes: file.blob.size, durationMs: metadata?.durationMs });
  }
  return audioFiles;
}

/**
 * Short audio next to a chart is classified as a sound effect. That is uncertain if it has no directory, is unreadable,
 * or has no valid chart nearby. If two of these hold, it is treated as a song, so that its error is reported.
 */
function findUncertainEffects<S extends AudioFileInfo>(effects: S[], validCharts: SongSource[]): S[] {
  const isNearValidChart = createNearChartPredicate(validCharts.map(({ path }) => path));
  return effects.filter(({ path, durationMs }) => {
    const conditions = [!getDirectoryName(path), !durationMs, !isNearValidChart(path)];
    return !hasEffectName(path) && conditions.filter(Boolean).length >= 2;
  });
}

/** Attaches the image that a chart references, or else the cover image in its directory. */
function attachCoverImages(sources: SongSource[], imageFiles: NamedFile[]): SongSource[] {
  const imagesByPath = new Map(imageFiles.map(({ path, blob }) => [normalizePath(path), blob]));
  const covers = imageFiles.filter(({ path }) => COVER_NAME_PATTERN.test(getStem(path)));
  const coversByDirectory = new Map(covers.map(({ path, blob }) => [getDirectoryName(path), blob]));
  return sources.map((source) => {
    const referencedImage = imagesByPath.get(normalizePath(resolveFromChart(source.path, source.imageName ?? '')));
    return { ...source, coverImage: referencedImage ?? coversByDirectory.get(getDirectoryName(source.path)) };
  });
}

/** Groups `files` into songs: unpacks archives, parses charts and pairs each chart with its audio. */
export async function collectSources(files: NamedFile[]): Promise<CollectedSources> {
  const classifier = new FileClassifier();
  for (const file of files) await classifier.add(file, files.length === 1 && !getDirectoryName(file.path));
  const charts = mergeCharts(classifier.charts);
  const validChartFiles = charts.map((source) => ({ path: source.path, audio: getAudioName(source) }));
  const chartFiles = [...validChartFiles, ...classifier.invalidCharts];
  const audioFiles = await measureAudioFiles(classifier.audioFiles, chartFiles);
  const { pairs, songs } = pairAudioWithCharts(chartFiles, audioFiles);
  const usedAudioFiles = new Set([...songs, ...[...pairs.values()].map(({ audioFile }) => audioFile)]);
  const effects = audioFiles.filter((audioFile) => !usedAudioFiles.has(audioFile));
  const chartSources = charts.map((source) => {
    const pair = pairs.get(source.path);
    return attachAudio(source, pair?.audioFile, pair?.isFallback);
  });
  const songFiles = [...songs, ...findUncertainEffects(effects, charts)];
  const sources = [...chartSources, ...songFiles.map((audio) => ({ path: audio.path, audio, warnings: [] }))];
  return { sources: attachCoverImages(sources, classifier.imageFiles), failures: classifier.failures };
}
