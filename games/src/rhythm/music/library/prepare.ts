import { DIFFICULTIES } from '../chart/index.ts';
import { decodeForAnalysis } from '../decode/decode-in-browser.ts';
import type { DecodedAudio } from '../import/chart-source.ts';
import type { NamedFile } from '../import/paths.ts';
import { convertWithAudioFallback, isAudioOnly, type SongSource } from '../import/source.ts';
import { rejectOnAbort, runTask, type TaskOptions } from './run-task.ts';
import { type SongEntry, type StoredSong, toStoredWarnings } from './song-store.ts';

/** The songs of one source, before the storage location of their audio is set. */
interface PreparedSongs {
  id: string;
  songs: StoredSong[];
  /** Undefined if the audio could not be read. */
  audio?: NamedFile;
}

const COVER_SIZE_PX = 320;
const JPEG_QUALITY = 0.8;

/** Returns the centre square of `imageBlob` as a small JPEG data URL, or undefined if it cannot be decoded. */
async function createCoverThumbnail(imageBlob: Blob | undefined): Promise<string | undefined> {
  const image = imageBlob && (await createImageBitmap(imageBlob).catch(() => undefined));
  if (!image) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), { width: COVER_SIZE_PX, height: COVER_SIZE_PX });
  const cropSize = Math.min(image.width, image.height);
  const left = (image.width - cropSize) / 2;
  const top = (image.height - cropSize) / 2;
  canvas.getContext('2d')?.drawImage(image, left, top, cropSize, cropSize, 0, 0, COVER_SIZE_PX, COVER_SIZE_PX);
  image.close();
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}

/** Decodes on the main thread, because Web Audio is unavailable in workers. */
export async function decodeAudio(blob: Blob, signal?: AbortSignal): Promise<DecodedAudio> {
  const metadata = await runTask('inspectAudio', blob, { signal });
  return { metadata, samples: await rejectOnAbort(decodeForAnalysis(blob, metadata), signal) };
}

async function prepareSource(source: SongSource, options: TaskOptions, idOverride?: string): Promise<PreparedSongs> {
  const { audio, exportMetadata, warnings, coverImage } = source;
  const decoded = audio && (await decodeAudio(audio.blob, options.signal));
  const result = await runTask('chart', { source, decoded, corrections: {} }, options);
  const { charts, titles, bpm, otherReading } = result;
  const embeddedImage = decoded?.metadata.coverImage;
  const image = isAudioOnly(source) ? (embeddedImage ?? coverImage) : (coverImage ?? embeddedImage);
  const cover = await createCoverThumbnail(image);
  const id = idOverride ?? result.id;
  const songs = charts.map((chart, index) => {
    const entry: SongEntry = {
      id: index === 0 ? id : `${id}-${index + 1}`,
      title: chart.title,
      ...titles[index],
      artist: chart.artist,
      bpm,
      durationMs: chart.durationMs,
      levels: DIFFICULTIES.filter((difficulty) => chart.levels[difficulty]),
      audio: null,
      corrections: isAudioOnly(source) ? {} : exportMetadata?.corrections,
      otherReading,
      addedAtMs: Date.now(),
      nudgeMs: exportMetadata?.nudgeMs,
      hasCover: cover !== undefined,
      ...toStoredWarnings(warnings),
    };
    return { entry, chart, cover };
  });
  return { id, songs, audio };
}

/** The first song of a file gets `id`; later songs get `id` with a numeric suffix. */
export function prepareSongs(source: SongSource, taskOptions: TaskOptions, id?: string): Promise<PreparedSongs> {
  return convertWithAudioFallback(source, (sourceToChart) => prepareSource(sourceToChart, taskOptions, id));
}

/** Copies the user's title, artist and offset from the existing entry to a re-charted song. */
export function applyUserEdits(song: StoredSong, existingEntries: SongEntry[]): StoredSong {
  const previousEntry = existingEntries.find(({ id }) => id === song.entry.id);
  if (!previousEntry) return song;
  const entry = { ...song.entry, nudgeMs: song.entry.nudgeMs ?? previousEntry.nudgeMs };
  if (!previousEntry.isRenamed) return { ...song, entry };
  const names = { title: previousEntry.title, artist: previousEntry.artist };
  return { ...song, entry: { ...entry, ...names, isRenamed: true }, chart: { ...song.chart, ...names } };
}
