import type { PictureWidget } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { t } from '@swingcast/shared/language';
import { renderIcon } from '../widgets/icons.ts';
import { PadWidget } from '../widgets/pad-widget.ts';
import { drawPicture } from './draw-picture.ts';
import './cards.css';

/** The picture is an `<img>`, so that a long press also offers to add it to the phone's photos. */
export class PadPicture extends PadWidget<PictureWidget> {
  private drawnJson = '';
  private url = '';
  private hasFailed = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    queueMicrotask(() => {
      if (!this.isConnected) URL.revokeObjectURL(this.url);
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { title, label, fileName } = this.widget;
    if (this.hasFailed) return html`<p class="text note">${t(msg('This browser could not draw the picture.'))}</p>`;
    if (!this.url) return nothing;
    return html`<div class="picture">
      <img src=${this.url} alt=${t(title)} @contextmenu=${(event: Event) => event.stopPropagation()} />
      <a class="button" href=${this.url} download=${fileName}>${renderIcon('save')}${label}</a>
    </div>`;
  }

  protected override updated(): void {
    const json = JSON.stringify(this.widget);
    if (json === this.drawnJson) return;
    this.drawnJson = json;
    void this.redraw(json);
  }

  private async redraw(json: string): Promise<void> {
    const blob = await drawPicture(this.widget).catch(() => null);
    if (json !== this.drawnJson) return;
    URL.revokeObjectURL(this.url);
    this.url = blob ? URL.createObjectURL(blob) : '';
    this.hasFailed = !blob;
    this.requestUpdate();
  }
}

customElements.define('pad-picture', PadPicture);
