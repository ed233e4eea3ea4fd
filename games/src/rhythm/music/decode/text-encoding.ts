import { analyse } from 'chardet';

/** Detection is slow, so it uses only this many bytes, centred on the first non-ASCII byte. */
const SAMPLE_BYTES = 16_384;
/** chardet's confidence for valid, mostly ASCII UTF-8. It scores Windows-1252 higher if the text is English. */
const MIN_UTF8_CONFIDENCE = 80;

/** Returns a decoder for the most likely encoding of `sample`. */
export function createTextDecoder(sample: Uint8Array): (bytes: Uint8Array) => string {
  const from = Math.max(0, sample.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  const candidates = analyse(sample.subarray(from, from + SAMPLE_BYTES));
  const encoding =
    candidates.find(({ name, confidence }) => name === 'UTF-8' && confidence >= MIN_UTF8_CONFIDENCE) ?? candidates[0];
  return (bytes) => new TextDecoder(encoding?.name).decode(bytes);
}
