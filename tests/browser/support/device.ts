import type { Page } from 'playwright-core';
import { translateMessage } from './languages.ts';

export class Device {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Translates a message into the language of the page's `lang` attribute. */
  async translate(namespace, englishText, values?) {
    return translateMessage(await this.page.locator('html').getAttribute('lang'), namespace, englishText, values);
  }

  /** Simulates a locked phone or hidden tab by overriding `document.hidden` and `visibilityState`. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }
}
