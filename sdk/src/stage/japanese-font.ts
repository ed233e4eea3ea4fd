// The default typeface has no Japanese glyphs, and a TV may have none either. This font is fetched only on demand.
import { FONT } from './theme.ts';

/** Punctuation, kana, kanji and the full-width forms. */
const JAPANESE_PATTERN = /[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef]/g;

/** The characters whose font subset has loaded or failed to load. */
const settledCharacters = new Set<string>();
let stylesheetPromise: Promise<unknown> | null = null;

const findUnloadedCharacters = (text: string): string[] =>
  text.match(JAPANESE_PATTERN)?.filter((character) => !settledCharacters.has(character)) ?? [];

export const hasJapanese = (text: string): boolean => text.match(JAPANESE_PATTERN) !== null;

export const hasUnloadedGlyphs = (text: string): boolean => findUnloadedCharacters(text).length > 0;

/** Once the style sheet has loaded, the browser automatically fetches the font subsets that the page's HTML needs. */
export function loadJapaneseStylesheet(): Promise<unknown> {
  stylesheetPromise ??= new Promise((resolve) => {
    const linkAttributes = { rel: 'stylesheet', href: '/japanese-font.css', onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement('link'), linkAttributes));
  });
  return stylesheetPromise;
}

let loadFontFaces: (characters: string) => Promise<unknown> = loadJapaneseStylesheet;

/** Replaces the style sheet as the source of font faces, in a document that cannot fetch it. */
export function setFontFaceLoader(loader: typeof loadFontFaces): void {
  loadFontFaces = loader;
}

/** Call before drawing `text`, because a canvas does not wait for fonts. On failure, the TV's system fonts are used. */
export async function loadGlyphs(text: string): Promise<void> {
  const characters = [...new Set(findUnloadedCharacters(text))];
  if (characters.length === 0) return;
  await loadFontFaces(characters.join(''));
  await document.fonts.load(`600 24px ${FONT}`, characters.join('')).catch(() => []);
  for (const character of characters) settledCharacters.add(character);
}

/** A player's name or a song's title can be Japanese in any UI language. */
export function watchForJapanese(element: HTMLElement): void {
  const observer = new MutationObserver(() => {
    if (!hasJapanese(element.textContent)) return;
    observer.disconnect();
    void loadJapaneseStylesheet();
  });
  observer.observe(element, { subtree: true, childList: true, characterData: true });
}
