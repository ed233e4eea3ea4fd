// Validates a namespace's translations against its messages.
import { LANGUAGE_CODES } from '@swingcast/shared/language';
import { removeTranslatorNote } from '@swingcast/shared/text/render';
import parse from 'format-message-parse';
import { type Namespace, readTranslations } from './namespaces.ts';
import { findMessages, type MessageUsage } from './source.ts';

export const TARGET_LANGUAGES = LANGUAGE_CODES.filter((code) => code !== 'en');

const PLACEHOLDER_TYPES = ['number', 'plural', 'selectordinal', 'select'];
const NUMBER_STYLES = ['number', 'integer', 'tenths', 'percent'];

function collectPlaceholders(parts: parse.AST): string[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string' || part[0] === '#') return [];
    const [name, placeholderType] = part;
    const lastElement = part[part.length - 1];
    if (placeholderType && !PLACEHOLDER_TYPES.includes(placeholderType))
      throw new Error(`the type of {${name}} must be one of ${PLACEHOLDER_TYPES.join(', ')}; got "${placeholderType}"`);
    if (placeholderType === 'number' && !NUMBER_STYLES.includes(lastElement as string))
      throw new Error(`the number style of {${name}} must be one of ${NUMBER_STYLES.join(', ')}`);
    if (placeholderType?.match(/plural|ordinal/) && part[2] !== 0)
      throw new Error(`{${name}} must have no plural offset`);
    return [name, ...(typeof lastElement === 'object' ? Object.values(lastElement).flatMap(collectPlaceholders) : [])];
  });
}

const formatNameSet = (names: string[]): string => `{${[...new Set(names)].sort().join(', ')}}`;

/** Returns an error message if `pattern` is invalid or its placeholders differ from `expectedNames`; otherwise null. */
function findPatternError(pattern: string, expectedNames: string[] | null): string | null {
  try {
    const actualNames = formatNameSet(collectPlaceholders(parse(pattern)));
    if (!expectedNames || actualNames === formatNameSet(expectedNames)) return null;
    return `expected the placeholders ${formatNameSet(expectedNames)}; got ${actualNames}`;
  } catch (error) {
    return (error as Error).message;
  }
}

export function findTranslationError(id: string, translation: string): string | null {
  const pattern = removeTranslatorNote(id);
  return findPatternError(pattern, null) ?? findPatternError(translation, collectPlaceholders(parse(pattern)));
}

function findCallErrors({ id, valueNames, location }: MessageUsage): string[] {
  if (id === null) return [`${location}: the first argument of msg must be a string literal`];
  const error = findPatternError(removeTranslatorNote(id), valueNames);
  return error ? [`${location}: ${error}`] : [];
}

export interface TranslationReport {
  ids: string[];
  /** Ids of the messages that lack a translation in at least one language. */
  missingIds: string[];
  /** Ids of the translations whose message is no longer in the source. */
  unusedIds: string[];
  errors: string[];
}

export function checkNamespace(namespace: Namespace): TranslationReport {
  const calls = findMessages(namespace);
  const ids = [...new Set(calls.flatMap(({ id }) => id ?? []))];
  const files = TARGET_LANGUAGES.map((language) => ({
    language,
    translations: new Map<string, string>(Object.entries(readTranslations(namespace, language))),
  }));
  const translationErrors = files.flatMap(({ language, translations }) =>
    [...translations].flatMap(([id, translation]) => {
      const error = findTranslationError(id, translation);
      return error ? [`${language} of "${id}": ${error}`] : [];
    }),
  );
  const translatedIds = new Set(files.flatMap(({ translations }) => [...translations.keys()]));
  return {
    ids,
    missingIds: ids.filter((id) => files.some(({ translations }) => !translations.get(id))),
    unusedIds: [...translatedIds].filter((id) => !ids.includes(id)),
    errors: [...calls.flatMap(findCallErrors), ...translationErrors],
  };
}
