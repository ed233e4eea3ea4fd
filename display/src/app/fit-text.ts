// A name or translation may overflow its box, and old TV browsers have no CSS that sizes text to its container.

/** Minimum font size that is legible at TV viewing distance. */
const MIN_FONT_SIZE_PX = 24;
const FONT_SIZE_STEP_PX = 2;

interface SizedText {
  element: HTMLElement;
  sizePx: number;
}

function isOverflowing({ element, sizePx }: SizedText): boolean {
  // With a tight line height, line boxes overflow the element although the glyphs do not.
  const isTooTall = element.scrollHeight > element.clientHeight + sizePx / 5;
  return isTooTall || element.scrollWidth > element.clientWidth;
}

const shouldShrink = (text: SizedText): boolean => text.sizePx > MIN_FONT_SIZE_PX && isOverflowing(text);

/** Shrinks the font of each `.fit` element to fit its box. Any that still overflows gets `data-wraps`, and may wrap. */
export function fitText(root: Element): void {
  const elements = [...root.querySelectorAll<HTMLElement>('.fit')].filter((element) => !element.closest('.unseen'));
  for (const element of elements) {
    element.style.fontSize = '';
    element.removeAttribute('data-wraps');
  }
  const texts = elements.map((element) => ({ element, sizePx: parseFloat(getComputedStyle(element).fontSize) }));
  // Measure all elements before resizing any, so that each step triggers one layout.
  while (texts.some(shouldShrink)) {
    for (const text of texts.filter(shouldShrink)) {
      text.sizePx = Math.max(MIN_FONT_SIZE_PX, text.sizePx - FONT_SIZE_STEP_PX);
      text.element.style.fontSize = `${text.sizePx}px`;
    }
  }
  for (const { element } of texts.filter(isOverflowing)) element.setAttribute('data-wraps', '');
}
