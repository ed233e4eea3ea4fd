const VOWELS = 'aeiouyAEIOUY';
const ACCENTED_VOWELS = 'áéíóúýÁÉÍÓÚÝ';
const EXPANSION_RATIO = 0.4;

/** Accents every vowel, so that a plain vowel indicates untranslated text. Padding is distributed across the words. */
export function toPseudoLocale(text: string): string {
  let totalPadding = 0;
  return text
    .replace(/[aeiouy]/gi, (vowel) => ACCENTED_VOWELS.charAt(VOWELS.indexOf(vowel)))
    .replace(/\p{L}+/gu, (word, start: number) => {
      const isLast = !/\p{L}/u.test(text.slice(start + word.length));
      const paddingLength = Math.ceil(EXPANSION_RATIO * (isLast ? text.length : start + word.length)) - totalPadding;
      totalPadding += paddingLength;
      return word + 'ñ'.repeat(paddingLength);
    });
}
