import { LANGUAGE_CODES, LANGUAGES, pageLanguage, t } from '@swingcast/shared/language';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderIcon } from '../widgets/icons.ts';

function renderLanguageOption(code: keyof typeof LANGUAGES | null): TemplateResult {
  function handleClick({ target }: Event): void {
    (target as Element).closest('details')?.removeAttribute('open');
    void pageLanguage.selectLanguage(code);
  }
  const isSelected = pageLanguage.selectedLanguage === code;
  return html`<button type="button" lang=${code ?? nothing} aria-pressed=${isSelected} @click=${handleClick}>
    ${isSelected ? renderIcon('check') : nothing}${code ? LANGUAGES[code] : t(msg('Automatic'))}
  </button>`;
}

/**
 * Each language is labelled in that language, and the globe icon identifies the picker without text. It uses buttons
 * because, with a form field on the page, swinging an iPhone opens the shake-to-undo dialog.
 */
export function renderLanguagePicker(): TemplateResult {
  return html`<details class="language">
    <summary class="link">${renderIcon('globe')}${t(msg('Language'))}</summary>
    <div class="languages">${[null, ...LANGUAGE_CODES].map(renderLanguageOption)}</div>
  </details>`;
}
