// Supplies the page's fonts to the sandbox, which cannot fetch them.
import { hasJapanese, loadJapaneseStylesheet } from '@swingcast/sdk/stage/japanese-font';

export interface FontFile {
  family: string;
  bytes: ArrayBuffer;
  descriptors: { weight: string; unicodeRange: string };
}

type FontFaceStyle = CSSFontFaceRule['style'];

const ALL_CODE_POINTS = 'U+0-10FFFF';

function listFontFaceStyles(): FontFaceStyle[] {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  return rules.flatMap((rule) => (rule instanceof CSSFontFaceRule ? rule.style : []));
}

const getUnicodeRange = (style: FontFaceStyle): string => style.getPropertyValue('unicode-range') || ALL_CODE_POINTS;

function includesAnyCodePoint(unicodeRange: string, codePoints: number[]): boolean {
  return unicodeRange.split(',').some((range) => {
    const [first = '', last = first] = range.trim().slice('U+'.length).split('-');
    const [min, max] = [parseInt(first.replace(/\?/g, '0'), 16), parseInt(last.replace(/\?/g, 'f'), 16)];
    return codePoints.some((codePoint) => codePoint >= min && codePoint <= max);
  });
}

async function fetchFontFile(style: FontFaceStyle): Promise<FontFile> {
  const [, url = ''] = /url\("?([^")]+)/.exec(style.getPropertyValue('src')) ?? [];
  return {
    family: style.getPropertyValue('font-family').replace(/["']/g, ''),
    bytes: await (await fetch(url)).arrayBuffer(),
    descriptors: { weight: style.getPropertyValue('font-weight'), unicodeRange: getUnicodeRange(style) },
  };
}

/** Responds to each string on `port` with the font files for its characters. A file is sent only once. */
export function serveFontFiles(port: MessagePort): void {
  const sentFaces = new Set<string>();
  async function fetchNewFiles(text: string): Promise<FontFile[]> {
    if (hasJapanese(text)) await loadJapaneseStylesheet();
    const codePoints = Array.from(text, (character) => character.codePointAt(0) ?? 0);
    const styles = listFontFaceStyles().filter(
      (style) => !sentFaces.has(style.cssText) && includesAnyCodePoint(getUnicodeRange(style), codePoints),
    );
    for (const { cssText } of styles) sentFaces.add(cssText);
    return Promise.all(styles.map(fetchFontFile));
  }
  // Responses are in order, because one may rely on a file that an earlier one contains.
  let responseQueue = Promise.resolve();
  port.onmessage = ({ data, ports: [responsePort] }) => {
    // On failure, the view uses the TV's system fonts.
    const filesPromise = fetchNewFiles(String(data)).catch(() => []);
    responseQueue = responseQueue.then(async () => responsePort?.postMessage(await filesPromise));
  };
}
