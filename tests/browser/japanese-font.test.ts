import { listBuiltInNamespaces, readTranslations } from '@swingcast/scripts/messages/namespaces';
import { expect, onTestFinished, test } from 'vitest';
import { leaveMatch } from './stage.fixture.ts';
import { saveScreenshot, startBrowserFixture } from './support/browser-fixture.ts';
import { translateMessage } from './support/languages.ts';

const FONT_FAMILY = 'M PLUS Rounded 1c';
/** No translation contains these kanji, so only this name loads their font subsets. */
const KANJI_NAME = '鷹之丞';

/** Runs in the page. Records all Japanese canvas text, grouped by whether its font had loaded. */
function recordJapaneseText(family) {
  window.textsByFontState = { loaded: new Set(), unloaded: new Set() };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...coordinates) {
      const japaneseText = text.match(/[\u3000-\u9fff]/g)?.join('');
      const isDeclared = this.font.includes(family) && [...document.fonts].some((face) => face.family.includes(family));
      if (japaneseText)
        window.textsByFontState[
          isDeclared && document.fonts.check(this.font, japaneseText) ? 'loaded' : 'unloaded'
        ].add(text);
      fillText.call(this, text, ...coordinates);
    };
  }
}

/** Runs in the page. A character is missing from `family` if it renders identically with the fallback font alone. */
async function findMissingGlyphs([family, characters]) {
  await document.fonts.load(`24px "${family}"`, characters.join(''));
  const context = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
  const countPaintedBytes = (character, font) => {
    context.reset();
    context.font = font;
    context.strokeText(character, 2, 26);
    return context.getImageData(0, 0, 32, 32).data.filter(Boolean).length;
  };
  const isGlyphMissing = (character) =>
    countPaintedBytes(character, `24px "${family}", serif`) === countPaintedBytes(character, '24px serif');
  return characters.filter((character) => character.trim() && isGlyphMissing(character));
}

async function openRoom(locale) {
  const room = await startBrowserFixture({
    tv: { locale, prepare: (page) => page.addInitScript(recordJapaneseText, FONT_FAMILY) },
  });
  onTestFinished(() => room.close());
  return room;
}

const getDrawnTexts = ({ page }, fontState) => page.evaluate((key) => [...window.textsByFontState[key]], fontState);
const getFetchedFonts = ({ page }) =>
  page.evaluate(() => performance.getEntries().flatMap(({ name }) => /japanese-font|m-plus.*/.exec(name)?.[0] ?? []));

/** Returns the fonts that the browser actually used for the element's text. */
async function getRenderedFonts({ page }, selector) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('DOM.enable');
  await cdp.send('CSS.enable');
  const { root } = await cdp.send('DOM.getDocument');
  const { nodeId } = await cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  const { fonts } = await cdp.send('CSS.getPlatformFontsForNode', { nodeId });
  return fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName : 'system font'));
}

const expectBundledFont = (tv, selector) =>
  expect
    .poll(async () => [...new Set(await getRenderedFonts(tv, selector))].filter((name) => !name.startsWith('Fredoka')))
    .toEqual([expect.stringMatching(/^Rounded M\+? ?(plus )?1c/i)]);

async function startPlinko(tv, phone) {
  await phone.tap(await phone.translate('plinko', 'Plinko'));
  await phone.tap(await phone.translate('tv', 'Start'));
  await tv.waitForFirstFrames();
}

test('a Japanese TV loads the font for menus and games, and a Japanese phone fetches none', async () => {
  const room = await openRoom('ja');
  const { tv } = room;
  const phone = await room.join(KANJI_NAME, 'touch', { locale: 'ja' });
  await expectBundledFont(tv, '.prompt');
  await saveScreenshot(tv, 'japanese-lobby');

  await startPlinko(tv, phone);
  await saveScreenshot(tv, 'japanese-plinko');
  expect(await getDrawnTexts(tv, 'loaded')).toEqual(
    expect.arrayContaining([KANJI_NAME, translateMessage('ja', 'plinko', "{name}'s turn", { name: KANJI_NAME })]),
  );
  expect(await getDrawnTexts(tv, 'unloaded')).toEqual([]);
  expect(await getFetchedFonts(phone)).toEqual([]);

  // Text textures are painted once, so every glyph that a game can use must be loaded before it starts.
  const translations = listBuiltInNamespaces().flatMap((namespace) => Object.values(readTranslations(namespace, 'ja')));
  const characters = [...new Set(translations.join('').match(/[\u3000-\uffef]/g))];
  const isLoaded = ([family, text]) => document.fonts.check(`24px "${family}"`, text);
  expect(await tv.page.evaluate(isLoaded, [FONT_FAMILY, characters.join('')])).toBe(true);
  // A subset's unicode-range can include a character that the typeface lacks.
  expect(await tv.page.evaluate(findMissingGlyphs, [FONT_FAMILY, characters])).toEqual([]);
  expect(await tv.page.evaluate(findMissingGlyphs, [FONT_FAMILY, ['あ', '한']])).toEqual(['한']);
  expect(room.errors).toEqual([]);
});

test('a Spanish TV fetches no Japanese font until it shows Japanese, and a label renders only after its glyphs load', async () => {
  const room = await openRoom('es');
  const { tv } = room;
  const ada = await room.join('Ada');
  await startPlinko(tv, ada);
  expect(await getFetchedFonts(tv)).toEqual([]);

  await tv.page.evaluate(() => {
    const [root] = document.querySelector('tv-page').media.presenter.stage.activeScene.world.children;
    const collectLabels = (node) => (typeof node.text === 'string' ? [node] : node.children.flatMap(collectLabels));
    const Label = collectLabels(root)[0].constructor;
    root.addChild(new Label('ふるい', { size: 90 }).at(960, 540).show('あたらしい'));
  });
  await expect.poll(() => getDrawnTexts(tv, 'loaded')).toEqual(['あたらしい']);
  expect(await getDrawnTexts(tv, 'unloaded')).toEqual([]);
  await leaveMatch(tv);

  await tv.page.reload();
  await tv.page.locator('tv-page .prompt').waitFor();
  expect(await getFetchedFonts(tv)).toEqual([]);
  await ada.join(room.joinUrl, KANJI_NAME, 'touch');
  await tv.page.locator('.prompt').getByText(KANJI_NAME).waitFor();
  await expectBundledFont(tv, '.prompt');
  await saveScreenshot(tv, 'japanese-name');
  expect(room.errors).toEqual([]);
});
