// MP3 properties that music-metadata does not report: the padding at the start, and sample rate changes.
const ID3_HEADER_BYTES = 10;
/** Number of bytes after the tags that are searched for a frame. */
const SYNC_SEARCH_BYTES = 16_384;
const MPEG1_KBPS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KBPS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG1_RATES = [44_100, 48_000, 32_000];
/** The delay of every MP3 decoder, in samples. */
const DECODER_DELAY_SAMPLES = 529;
/** Sizes of the optional Xing header fields, in the order of their flag bits. */
const XING_FIELD_BYTES = [4, 4, 100, 4];
const VBRI_OFFSET = 36;
const ENCODER_DELAY_OFFSET = 21;

interface FrameHeader {
  byteLength: number;
  sampleCount: number;
  sampleRate: number;
  /** Offset of the frame's data or Xing header. */
  dataOffset: number;
}

function readFourCc(bytes: Uint8Array, start: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + 4));
}

/** Strips leading ID3 tags, whose cover art can parse as audio frames. */
export function stripId3Tags(bytes: Uint8Array): Uint8Array {
  let remainingBytes = bytes;
  while (readFourCc(remainingBytes, 0).startsWith('ID3')) {
    const footerBytes = (remainingBytes[5] ?? 0) & 0x10 ? ID3_HEADER_BYTES : 0;
    const tagBytes = remainingBytes.subarray(6, 10).reduce((size, byte) => size * 128 + (byte & 0x7f), 0);
    remainingBytes = remainingBytes.subarray(ID3_HEADER_BYTES + tagBytes + footerBytes);
  }
  return remainingBytes;
}

function parseFrameHeader(bytes: Uint8Array, start: number): FrameHeader | null {
  const versionByte = bytes[start + 1] ?? 0;
  if (bytes[start] !== 0xff || (versionByte & 0xe6) !== 0xe2) return null;
  const rateByte = bytes[start + 2] ?? 0;
  const rateDivisor = [4, 0, 2, 1][(versionByte >> 3) & 3];
  const isMpeg1 = rateDivisor === 1;
  const kbps = (isMpeg1 ? MPEG1_KBPS : MPEG2_KBPS)[rateByte >> 4];
  const fullRate = MPEG1_RATES[(rateByte >> 2) & 3];
  if (!rateDivisor || !kbps || !fullRate) return null;
  const sampleCount = isMpeg1 ? 1152 : 576;
  const sampleRate = fullRate / rateDivisor;
  const isMono = (bytes[start + 3] ?? 0) >> 6 === 3;
  const sideBytes = (isMpeg1 ? [32, 17] : [17, 9])[Number(isMono)] ?? 0;
  const paddingBytes = (rateByte >> 1) & 1;
  const size = Math.floor((125 * sampleCount * kbps) / sampleRate) + paddingBytes;
  return { byteLength: size, sampleCount, sampleRate, dataOffset: 4 + sideBytes };
}

/** Requires three consecutive frames, since any file contains a byte pair that looks like a frame header. */
export function sliceFromFirstFrame(file: Uint8Array): Uint8Array | null {
  const bytes = stripId3Tags(file);
  const hasConsecutiveFrames = (start: number, frameCount: number): boolean => {
    const frame = parseFrameHeader(bytes, start);
    return frame !== null && (frameCount === 1 || hasConsecutiveFrames(start + frame.byteLength, frameCount - 1));
  };
  const paddingLength = bytes.findIndex((byte) => byte !== 0);
  for (let start = Math.max(0, paddingLength); start < paddingLength + SYNC_SEARCH_BYTES; start += 1) {
    if (hasConsecutiveFrames(start, 3)) return bytes.subarray(start);
  }
  return null;
}

/** Returns the total duration at each sample rate in `file`. Concatenated files may have several. */
export function getDurationsByRateMs(file: Uint8Array): number[] {
  const durationsMs = new Map<number, number>();
  let frameRun = sliceFromFirstFrame(file);
  while (frameRun) {
    let offset = 0;
    for (let frame = parseFrameHeader(frameRun, offset); frame; frame = parseFrameHeader(frameRun, offset)) {
      const { sampleRate, sampleCount } = frame;
      durationsMs.set(sampleRate, (durationsMs.get(sampleRate) ?? 0) + (1000 * sampleCount) / sampleRate);
      offset += frame.byteLength;
    }
    frameRun = sliceFromFirstFrame(frameRun.subarray(offset));
  }
  return [...durationsMs.values()];
}

/** Returns the samples that a browser trims from the start. It trims only if a recognised encoder wrote the delay. */
function countTrimmedSamples(xing: Uint8Array): number {
  const flags = xing[7] ?? 0;
  const fieldBytes = XING_FIELD_BYTES.filter((_, bit) => flags & (1 << bit)).reduce((sum, size) => sum + size, 0);
  const encoder = xing.subarray(8 + fieldBytes);
  if (!['LAME', 'Lavf', 'Lavc'].includes(readFourCc(encoder, 0))) return 0;
  const [high = 0, low = 0] = encoder.subarray(ENCODER_DELAY_OFFSET);
  return DECODER_DELAY_SAMPLES + ((high << 4) | (low >> 4));
}

/**
 * Returns the extra leading silence in StepMania relative to a browser. StepMania trims no encoder delay and skips only
 * a Xing header frame (RageSoundReader_MP3.cpp), whereas a browser skips all three header types.
 */
export function getStepManiaLeadMs(file: Uint8Array): number {
  const bytes = sliceFromFirstFrame(file);
  const frame = bytes && parseFrameHeader(bytes, 0);
  if (!bytes || !frame) return 0;
  const header = readFourCc(bytes, frame.dataOffset);
  const trimmedSampleCount =
    header === 'Xing' || header === 'Info' ? countTrimmedSamples(bytes.subarray(frame.dataOffset)) : 0;
  const skippedSampleCount = header === 'Info' || readFourCc(bytes, VBRI_OFFSET) === 'VBRI' ? frame.sampleCount : 0;
  return (1000 * (trimmedSampleCount + skippedSampleCount)) / frame.sampleRate;
}
