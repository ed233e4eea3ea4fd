// Finds untranslated or clipped text on a TV or phone whose locale is the pseudo-language.
import { listAllNamespaces, readTranslations } from '@swingcast/scripts/messages/namespaces';
import { LANGUAGES, PSEUDO_LANGUAGE, Translator } from '@swingcast/shared/language';
import { Message } from '@swingcast/shared/text';
import { findClippedInPage, findClippedOnStage, readPageTexts, recordCanvasText } from './text-on-screen.ts';

/** Options for `room.join`, `room.createPhone` and `openPhone`. */
export const PSEUDO_PHONE = { locale: PSEUDO_LANGUAGE };
/** The `tv` option of `startBrowserFixture`. */
export const PSEUDO_TV = { ...PSEUDO_PHONE, prepare: (page) => page.addInitScript(recordCanvasText) };

/** Text that is identical in every language: the product name, language names, bot names and URLs. */
const NEVER_TRANSLATED = [
  /swing\s*cast/gi,
  ...Object.values(LANGUAGES),
  /\b(Bolt|Pixel|Gizmo|Sprocket|Widget|Chip|Rivet|Dynamo)\b/g,
  /\S*(localhost|phone\.test|127\.0\.0\.1)\S*/g,
];

/** Translates a message, for locating a button: `translateMessage('de', 'tv', 'Back')`. */
export function translateMessage(language, namespace, englishText, values?) {
  const translator = new Translator(language);
  const namespaceInfo = listAllNamespaces().find(({ name }) => name === namespace);
  if (namespaceInfo) translator.addTranslations(namespace, readTranslations(namespaceInfo, language));
  return translator.translate(new Message(namespace, englishText, values));
}

/** Translates any message into the pseudo-language. */
export const toPseudo = (englishText, values?) => translateMessage(PSEUDO_LANGUAGE, '', englishText, values);

/** Waits until the device shows the message `englishText` in the pseudo-language. */
export const waitForText = ({ page }, englishText, values?) =>
  page.getByText(toPseudo(englishText, values)).first().waitFor();

/**
 * Returns errors for the text in the device's DOM and for all canvas text drawn since the last call.
 * `allowedUntranslated` holds strings or global patterns that need no translation, such as player names and song
 * titles.
 */
export async function findTextErrors({ page }, allowedUntranslated = []) {
  await page.evaluate(() => document.fonts.ready);
  const stripAllowedText = (text) =>
    [...allowedUntranslated, ...NEVER_TRANSLATED].reduce(
      (remainingText, pattern) => remainingText.replaceAll(pattern, ' '),
      text,
    );
  const hasPlainVowel = (word) => word.length > 1 && /[aeiouy]/i.test(word);
  const untranslatedTexts = (await page.evaluate(readPageTexts)).filter((text) =>
    stripAllowedText(text)
      .match(/\p{L}+/gu)
      ?.some(hasPlainVowel),
  );
  const clippingErrors = [...(await page.evaluate(findClippedInPage)), ...(await page.evaluate(findClippedOnStage))];
  return [...new Set([...untranslatedTexts.map((text) => `untranslated: ${text}`), ...clippingErrors])];
}

function applyLargerText(largerText) {
  const { tv } = document.querySelector('tv-page') ?? {};
  tv?.session.data.updateSettings({ largerText });
  tv?.notifyChange();
  document.documentElement.classList.toggle('larger-text', largerText);
}

/** Sets the text size of `devices`. `size` is `larger` or `standard`. */
export function setTextSize(devices, size) {
  return Promise.all(devices.map(({ page }) => page.evaluate(applyLargerText, size === 'larger')));
}

export async function runAtBothTextSizes(devices, callback) {
  for (const size of ['larger', 'standard']) {
    await setTextSize(devices, size);
    await callback(size);
  }
}
