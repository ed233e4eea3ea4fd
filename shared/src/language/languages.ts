/** Each language's native name. English is the source language; the others have a file in each `locales` directory. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  de: 'Deutsch',
  fr: 'Français',
  pt: 'Português',
  ja: '日本語',
} as const;

/** Accented English, 40% longer, which reveals untranslated or overflowing text. It is not listed in menus. */
export const PSEUDO_LANGUAGE = 'en-XA';

export type Language = keyof typeof LANGUAGES | typeof PSEUDO_LANGUAGE;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];

/** Returns the path of a page's translated copy, such as `index.de.html`. */
export const getTranslatedPagePath = (path: string, language: Language): string =>
  path.replace(/\.html$/, `.${language}.html`);

/** Returns the first supported language in `tags`, which are BCP 47 tags such as `pt-BR`. */
export function matchLanguage(tags: readonly string[]): Language | undefined {
  const findLanguage = (tag: string): Language | undefined =>
    tag === PSEUDO_LANGUAGE ? tag : LANGUAGE_CODES.find((code) => code === tag.toLowerCase().split('-')[0]);
  return tags.map(findLanguage).find(Boolean);
}
