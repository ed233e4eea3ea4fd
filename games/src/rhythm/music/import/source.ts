import type { Text } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import type { Chart } from '../chart/index.ts';
import type { ExportMetadata } from './export-metadata.ts';
import type { ImportedSong, ParseResult } from './imported-song.ts';
import { createFailure, getBaseName, type NamedFile } from './paths.ts';

/** The files of one song: audio alone, another game's chart, or a Swingcast chart. */
export interface SongSource {
  path: string;
  audio?: NamedFile;
  score?: ImportedSong;
  game?: ParseResult['game'];
  chart?: Chart;
  exportMetadata?: ExportMetadata;
  imageName?: string;
  coverImage?: Blob;
  /** Complete sentences that describe skipped content and fallbacks. */
  warnings: Text[];
}

export const isAudioOnly = ({ score, chart }: SongSource): boolean => !score && !chart;
export const getAudioName = ({ score, chart }: SongSource): string => score?.audio ?? chart?.audio ?? '';

/** Attaches `audio` to `source`, adding a warning if `isFallback` is true. */
export function attachAudio(source: SongSource, audio: NamedFile | undefined, isFallback = false): SongSource {
  if (!audio || !isFallback) return { ...source, audio };
  const warning = msg('{wanted} was not found, so {found} is played instead.', {
    wanted: getAudioName(source).slice(0, 80),
    found: getBaseName(audio.path),
  });
  return { ...source, audio, warnings: [...source.warnings, warning] };
}

/** Runs `convertSource`. If a chart's audio is missing or unreadable, converts it without audio and adds a warning. */
export async function convertWithAudioFallback<T>(
  source: SongSource,
  convertSource: (source: SongSource) => Promise<T>,
): Promise<T> {
  if (isAudioOnly(source)) return convertSource(source);
  const convertWithoutAudio = (warning: Text): Promise<T> =>
    convertSource({ ...source, audio: undefined, warnings: [...source.warnings, warning] });
  const { audio } = source;
  if (!audio) return convertWithoutAudio(msg('Converted without audio: none was found with the chart.'));
  return convertSource(source).catch((error: unknown) => {
    const { name, cause } = createFailure(audio.path, error);
    return convertWithoutAudio(msg('Converted without {name}: {cause}.', { name, cause }));
  });
}
