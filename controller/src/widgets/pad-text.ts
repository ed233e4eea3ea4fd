import { t } from '@swingcast/shared/language';
import type { TextWidget } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';
import { renderArt } from './art.ts';
import { renderIcon } from './icons.ts';
import { PadWidget } from './pad-widget.ts';

/** Large text longer than this uses the next smaller font size. */
const MAX_SHORT_TEXT_LENGTH = 14;

export class PadText extends PadWidget<TextWidget> {
  override render(): TemplateResult {
    const { text, size = 'body', art } = this.widget;
    return html`<p class="text ${size} ${t(text).length > MAX_SHORT_TEXT_LENGTH ? 'long' : ''}">
      ${art && size === 'hero' ? renderArt(art) : nothing}${renderIcon(this.widget.icon)}<span>${text}</span>
    </p>`;
  }
}

customElements.define('pad-text', PadText);
