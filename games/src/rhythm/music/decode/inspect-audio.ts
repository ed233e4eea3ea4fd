import { fileTypeFromBuffer } from 'file-type';
import { type IAudioMetadata, parseBuffer, selectCover } from 'music-metadata';
import { TextError } from 'swingcast/sdk';
import { msg } from '../../messages.ts';
import { checkDuration, checkSize } from './limits.ts';
import { getDurationsByRateMs, getStepManiaLeadMs, sliceFromFirstFrame } from './mp3-frames.ts';

/** Display names keyed by file-type's extension, for formats whose name is not the extension in upper case. */
const FORMAT_NAMES: Record<string, string> = {
  ogg: 'Ogg Vorbis',
  opus: 'Ogg Opus',
  oga: 'Ogg FLAC',
  spx: 'Speex',
  aif: 'AIFF',
  asf: 'WMA',
  ape: 'Monkey’s Audio',
  wv: 'WavPack',
  mpc: 'Musepack',
  mid: 'MIDI',
  webm: 'WebM',
  mkv: 'Matroska',
  m4p: 'copy-protected AAC',
};
const AUDIO_MIME_PATTERN = /^(audio|video)\/|ms-asf/;
/** A shorter run at another sample rate is non-audio data that parses as frames. */
const MIN_FRAME_RUN_MS = 1000;

/** Metadata read from an audio file without decoding it. */
export interface AudioMetadata {
  format: string;
  /** 0 if the file does not declare a duration. */
  durationMs: number;
  title: string;
  artist: string;
  coverImage?: Blob;
  stepManiaLeadMs: number;
}

/** Detects the type from the content, because file extensions are often wrong. */
async function detectFileType(bytes: Uint8Array): Promise<{ ext: string; mime: string }> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && AUDIO_MIME_PATTERN.test(type.mime)) return type;
  if (sliceFromFirstFrame(bytes)) return { ext: 'mp3', mime: 'audio/mpeg' };
  if (type) throw new TextError(msg('this is a {kind} file, not a song or a chart', { kind: type.ext.toUpperCase() }));
  throw new TextError(msg('unknown kind of file; use MP3, Ogg, WAV, AIFF, FLAC, .osu, .osz, .sm or .ssc'));
}

function getFormatName(extension: string, codec = ''): string {
  return /AAC|ALAC/.exec(codec)?.[0] ?? FORMAT_NAMES[extension] ?? extension.toUpperCase();
}

/** Throws if the sample rate changes, because a browser would silently decode only the first part. */
function measureMp3DurationMs(bytes: Uint8Array): number {
  const durationsMs = getDurationsByRateMs(bytes);
  if (durationsMs.filter((ms) => ms > MIN_FRAME_RUN_MS).length > 1) {
    throw new TextError(msg('the MP3 changes its sample rate partway, as joined files do; save it again at one rate'));
  }
  return Math.max(0, ...durationsMs);
}

function extractCoverImage(metadata: IAudioMetadata | undefined): Blob | undefined {
  const cover = selectCover(metadata?.common.picture);
  return cover ? new Blob([cover.data as Uint8Array<ArrayBuffer>], { type: cover.format }) : undefined;
}

export async function readAudioBytes(blob: Blob): Promise<Uint8Array> {
  checkSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}

export async function inspectAudio(blob: Blob): Promise<AudioMetadata> {
  return inspectAudioBytes(await readAudioBytes(blob));
}

/** Rejects non-audio files and files over a limit before they are decoded. */
export async function inspectAudioBytes(bytes: Uint8Array): Promise<AudioMetadata> {
  const { ext, mime } = await detectFileType(bytes);
  // An invalid tag does not affect the audio. MP3 duration is measured below; music-metadata may only estimate it.
  const metadata = await parseBuffer(bytes, mime, { duration: ext !== 'mp3' }).catch(() => undefined);
  const format = getFormatName(ext, metadata?.format.codec);
  const declaredMs = format === 'MP3' ? measureMp3DurationMs(bytes) : 1000 * (metadata?.format.duration ?? 0);
  const durationMs = Number.isFinite(declaredMs) ? declaredMs : 0;
  checkDuration(durationMs);
  return {
    format,
    durationMs,
    title: metadata?.common.title?.trim() ?? '',
    artist: metadata?.common.artist?.trim() ?? '',
    coverImage: extractCoverImage(metadata),
    stepManiaLeadMs: format === 'MP3' ? getStepManiaLeadMs(bytes) : 0,
  };
}
