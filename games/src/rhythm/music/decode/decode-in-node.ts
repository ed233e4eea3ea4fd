import type { AudioMetadata } from './inspect-audio.ts';
import { checkDecodedDuration, checkDuration } from './limits.ts';
import { mixToMono } from './mono.ts';
import { sliceFromFirstFrame, stripId3Tags } from './mp3-frames.ts';
import { Resampler } from './resampler.ts';

/** Small, because a few kilobytes of compressed silence decode to minutes of audio. */
const CHUNK_BYTES = 16_384;
const SAMPLE_RATE_RANGE = { min: 1000, max: 768_000 };

interface DecodedChunk {
  channelData: Float32Array[];
  sampleRate: number;
  errors?: unknown[];
}

interface StreamDecoder {
  ready?: Promise<void>;
  decode(chunk: Uint8Array): DecodedChunk | Promise<DecodedChunk>;
  flush?(): DecodedChunk | Promise<DecodedChunk>;
}

const createFlacDecoder = async (): Promise<StreamDecoder> =>
  new (await import('@wasm-audio-decoders/flac')).FLACDecoder();

const DECODERS: Record<string, () => Promise<StreamDecoder>> = {
  MP3: async () => new (await import('mpg123-decoder')).MPEGDecoder(),
  'Ogg Vorbis': async () => new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder(),
  'Ogg Opus': async () => new (await import('ogg-opus-decoder')).OggOpusDecoder(),
  'Ogg FLAC': createFlacDecoder,
  FLAC: createFlacDecoder,
  WAV: async () => (await import('@audio/decode-wav')).decoder(),
  AIFF: async () => (await import('@audio/decode-aiff')).decoder(),
};

const PAGE_HEADER_BYTES = 27;

/** The Opus decoder does not need the tags, and fails on tags that span many pages, as cover art does. */
export function stripOpusTags(file: Uint8Array): Uint8Array {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const pageEnds: number[] = [];
  let offset = 0;
  // A page with only headers or a partial packet has a granule position of 0 or less.
  while (offset + PAGE_HEADER_BYTES <= bytes.length && bytes.readBigInt64LE(offset + 6) <= 0) {
    const segmentTableOffset = offset + PAGE_HEADER_BYTES;
    const bodyOffset = segmentTableOffset + bytes.readUInt8(segmentTableOffset - 1);
    offset = bytes.subarray(segmentTableOffset, bodyOffset).reduce((end, size) => end + size, bodyOffset);
    pageEnds.push(offset);
  }
  return Buffer.concat([bytes.subarray(0, pageEnds[0] ?? 0), bytes.subarray(offset)]);
}

/** Suppresses `console.error`, because the MP3 decoder logs each error as well as returning it. */
function runWithoutErrorLog<T>(callback: () => T): T {
  const originalConsoleError = console.error.bind(console);
  console.error = (): void => {};
  try {
    return callback();
  } finally {
    console.error = originalConsoleError;
  }
}

function extractAudioStream(file: Uint8Array, format: string): Uint8Array {
  if (format === 'MP3') return sliceFromFirstFrame(file) ?? new Uint8Array();
  return format === 'Ogg Opus' ? stripOpusTags(stripId3Tags(file)) : stripId3Tags(file);
}

async function* decodeChunks(bytes: Uint8Array, format: string): AsyncGenerator<DecodedChunk> {
  const decoder = await DECODERS[format]?.();
  if (!decoder) throw new Error(`the command cannot decode ${format} audio; try it on the TV, or convert it to MP3`);
  await decoder.ready;
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      yield await runWithoutErrorLog(() => decoder.decode(bytes.subarray(start, start + CHUNK_BYTES)));
    }
    if (decoder.flush) yield await decoder.flush();
  } catch {
    throw new Error(`the ${format} audio is damaged`);
  }
}

/** Returns mono samples at `SAMPLE_RATE`. */
export async function decodeInNode(file: Uint8Array, metadata: AudioMetadata): Promise<Float32Array<ArrayBuffer>> {
  const { format } = metadata;
  let resampler: Resampler | undefined;
  let durationMs = 0;
  let firstErrorMs = Infinity;
  for await (const { channelData, sampleRate, errors = [] } of decodeChunks(extractAudioStream(file, format), format)) {
    const mono = mixToMono(channelData);
    const endMs = durationMs + (mono.length * 1000) / sampleRate;
    if (format === 'MP3' && errors.length > 0) firstErrorMs = Math.min(firstErrorMs, endMs);
    if (mono.length === 0) continue;
    if (!(sampleRate >= SAMPLE_RATE_RANGE.min && sampleRate <= SAMPLE_RATE_RANGE.max)) break;
    durationMs = endMs;
    checkDuration(durationMs);
    resampler ??= new Resampler(sampleRate);
    resampler.push(mono);
  }
  if (!resampler) throw new Error(`the ${format} audio is damaged or holds no sound`);
  // Errors near the end are ignored: they come from trailing tags, parts of which can parse as audio.
  if (firstErrorMs < 0.8 * durationMs)
    throw new Error(`the MP3 audio is damaged at ${Math.round(firstErrorMs / 1000)} seconds`);
  checkDecodedDuration(format, metadata.durationMs, durationMs);
  return resampler.finish();
}
