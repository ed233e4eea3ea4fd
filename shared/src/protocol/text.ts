import { SECRET_BYTES } from './limits.ts';

/** Whitespace and characters that render as blank, such as Hangul fillers and the blank braille cell. */
const BLANK_PATTERN = /[\s\u115f\u1160\u3164\uffa0\u2800\ufffc\u{1d159}]/gu;
/** Invisible characters, except the joiners, marks and tags that shape words and emoji. */
const INVISIBLE_PATTERN =
  /(?!\u200c|\u200d|[\p{M}\u{e0020}-\u{e007f}])[\p{Cc}\p{Cs}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const ORPHAN_MARKS_PATTERN = /(^| )[\p{M}\p{Cf}]+/gu;
/** Tibetan and Burmese use up to four combining marks per letter. More would only overlap adjacent text. */
const EXCESS_MARKS_PATTERN = /((?:[\p{Mn}\p{Me}][\p{Mc}\p{Cf}]*){4})[\p{Mn}\p{Me}][\p{M}\p{Cf}]*/gu;

/**
 * Collapses whitespace, removes invisible and bidirectional control characters, and normalizes to NFC. The result may
 * be empty. For idempotence, normalization follows the removal of invisible characters, which can block composition.
 */
export function sanitizeText(input: string): string {
  return input
    .replace(BLANK_PATTERN, ' ')
    .replace(INVISIBLE_PATTERN, '')
    .replace(ORPHAN_MARKS_PATTERN, '$1')
    .normalize('NFC')
    .replace(EXCESS_MARKS_PATTERN, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

/** Upper-cases a typed room code and removes spaces and dashes. O, 0 and U are never valid, and map to Q, Q and V. */
export function normalizeRoomCode(input: string): string {
  return input.toUpperCase().replace(/[\s-]/g, '').replace(/[O0]/g, 'Q').replace(/U/g, 'V');
}

/** Pass the page's `crypto` as `source`. `getRandomValues` is also available in insecure contexts. */
export function generateSecret(source: { getRandomValues(bytes: Uint8Array<ArrayBuffer>): Uint8Array }): string {
  const bytes = source.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
