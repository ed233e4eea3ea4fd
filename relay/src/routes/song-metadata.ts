// Reads the metadata of files in the songs directory, so that the TV can list them without downloading them.
import { open } from 'node:fs/promises';
import { extname } from 'node:path';
import type { IAudioMetadata } from 'music-metadata';

export interface SongMetadata {
  title?: string;
  artist?: string;
  durationMs?: number;
  /** The audio file name that a chart references, or '' if it has none. Undefined if the file is not a chart. */
  audio?: string;
  hasCover?: boolean;
}

export interface CoverImage {
  type: string;
  data: Uint8Array;
}

const CHART_HEADER_BYTES = 8192;
const MAX_NAME_LENGTH = 200;
/** Measuring duration may read the whole file. Only small files need it, to tell a chart's sound effects from songs. */
const MAX_MEASURED_BYTES = 2 ** 20;

export const isChart = (path: string): boolean => /\.(osu|sm|ssc|json)$/i.test(path);
export const isArchive = (path: string): boolean => /\.(osz|zip|smzip)$/i.test(path);

async function readTags(realPath: string, shouldMeasureDuration: boolean): Promise<IAudioMetadata> {
  const { parseFile } = await import('music-metadata');
  return parseFile(realPath, { duration: shouldMeasureDuration });
}

function findCoverImage({ common }: IAudioMetadata): CoverImage | undefined {
  const image = common.picture?.find(({ format }) => /^image\/(jpeg|png|webp)$/.test(format));
  return image && { type: image.format, data: image.data };
}

async function readChartMetadata(realPath: string): Promise<SongMetadata> {
  await using file = await open(realPath);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(CHART_HEADER_BYTES));
  const header = buffer.toString('utf8', 0, bytesRead);
  const findField = (namePattern: string): string | undefined => {
    const name = `(?:${namePattern})`;
    const fieldPattern = new RegExp(`#${name}:([^;\r\n]*)|^${name} *:(.*)|"${name}": *"([^"]*)"`, 'im');
    const [, simfileValue, beatmapValue, jsonValue] = fieldPattern.exec(header) ?? [];
    return (simfileValue ?? beatmapValue ?? jsonValue)?.trim().slice(0, MAX_NAME_LENGTH);
  };
  // Skips values in a legacy encoding. The file name is used instead until the TV parses the whole chart.
  const findUtf8Field = (fieldName: string): string | undefined =>
    [findField(`${fieldName}Unicode`), findField(fieldName)].find((text) => text && !text.includes('\ufffd'));
  const defaultAudioName = extname(realPath) !== '.osu' && /#NOTE/i.test(header) ? '' : undefined;
  const audio = findField('Music|AudioFilename|audio') ?? defaultAudioName;
  return { title: findUtf8Field('Title'), artist: findUtf8Field('Artist'), audio };
}

async function readAudioMetadata(realPath: string, byteCount: number): Promise<SongMetadata> {
  const tags = await readTags(realPath, byteCount < MAX_MEASURED_BYTES);
  return {
    title: tags.common.title?.trim().slice(0, MAX_NAME_LENGTH),
    artist: tags.common.artist?.trim().slice(0, MAX_NAME_LENGTH),
    durationMs: Math.round(1000 * (tags.format.duration ?? 0)) || undefined,
    ...(findCoverImage(tags) && { hasCover: true }),
  };
}

/** Returns `{}` for an unreadable file. The TV reports the error when the file is selected. */
export async function readSongMetadata(realPath: string, byteCount: number): Promise<SongMetadata> {
  if (isArchive(realPath)) return {};
  return (isChart(realPath) ? readChartMetadata(realPath) : readAudioMetadata(realPath, byteCount)).catch(() => ({}));
}

export async function readEmbeddedCover(realPath: string): Promise<CoverImage | undefined> {
  if (isArchive(realPath) || isChart(realPath)) return undefined;
  return readTags(realPath, false).then(findCoverImage, () => undefined);
}
