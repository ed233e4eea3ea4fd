import { CanvasTextMetrics, type Renderer } from 'pixi.js';

/** The ascent and descent of the default typeface, in ems. */
const ASCENT = 0.97;
const DESCENT = 0.25;

/** Chrome 76 cannot measure text height, so Pixi would clip descenders without this fallback. */
export function installFontMetricsFallback(): void {
  if ('actualBoundingBoxAscent' in TextMetrics.prototype) return;
  CanvasTextMetrics.measureFont = (font) => {
    const size = Number(/([\d.]+)px/.exec(font)?.[1]);
    return { ascent: size * ASCENT, descent: size * DESCENT, fontSize: size * (ASCENT + DESCENT) };
  };
}

const NO_LINE_START_PATTERN = /[、。，．・：；？！ー」』）ぁぃぅぇぉっゃゅょァィゥェォッャュョ]/;
const NO_LINE_END_PATTERN = /[「『（]/;

/** Prevents line breaks that separate Japanese punctuation and small kana from their neighbours. */
export function installJapaneseLineBreakRules(): void {
  CanvasTextMetrics.canBreakChars = (character, nextCharacter) =>
    !NO_LINE_END_PATTERN.test(character) && !NO_LINE_START_PATTERN.test(nextCharacter);
}

/** Pixi retains an empty entry for every text that it has drawn, and has no public API to delete them. */
export function pruneTextCache({ canvasText }: Renderer): void {
  const activeTextures: Record<string, unknown> = canvasText['_activeTextures'];
  for (const key of Object.keys(activeTextures)) if (!activeTextures[key]) delete activeTextures[key];
}
