// Separate from text.ts, so that a phone's first load omits the grapheme tables.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { MAX_NAME_CODE_UNITS, MAX_NAME_LENGTH } from './limits.ts';
import { sanitizeText } from './text.ts';

const TRAILING_SEPARATOR_PATTERN = /(?: |\u200c|\u200d)+$/u;

/** Counts grapheme clusters: a flag, a family emoji or an accented letter is one. */
export function countGraphemes(name: string): number {
  return Array.from(splitGraphemes(name)).length;
}

/** Returns the first `maxLength` grapheme clusters of `name`, or fewer if they would exceed `MAX_NAME_CODE_UNITS`. */
export function truncateName(name: string, maxLength: number): string {
  let result = '';
  for (const grapheme of Array.from(splitGraphemes(name)).slice(0, maxLength)) {
    if (result.length + grapheme.length > MAX_NAME_CODE_UNITS) break;
    result += grapheme;
  }
  return result.replace(TRAILING_SEPARATOR_PATTERN, '');
}

/** Returns the name as it is displayed and stored. The result may be empty. */
export function sanitizeName(input: string): string {
  return truncateName(sanitizeText(input), MAX_NAME_LENGTH);
}
