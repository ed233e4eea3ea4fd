import { t } from '@swingcast/shared/language';
import type { GridCell, GridWidget } from '@swingcast/shared/pad';
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../messages.ts';
import { renderArt } from './art.ts';
import { renderIconPath } from './icons.ts';
import { PadWidget } from './pad-widget.ts';
import { SwipeReader } from './touch-gestures.ts';

const TONE_NAMES = {
  marked: msg('marked'),
  raised: msg('raised'),
  prize: msg('prize'),
  warning: msg('warning'),
  danger: msg('danger'),
  dark: msg('dark'),
};

export class PadGrid extends PadWidget<GridWidget> {
  override render(): TemplateResult {
    const { columns, cells, art } = this.widget;
    return html`<div class="grid" .style=${`--columns:${columns}`}>
      ${art ? renderArt(art) : nothing}${cells.map((cell, index) => this.renderCell(cell, index))}
    </div>`;
  }

  private renderCell({ label, picture, note, badge, tone }: GridCell, cellIndex: number): TemplateResult {
    const descriptionId = `about-${this.widget.id.replace(/\s/g, '-')}-${cellIndex}`;
    const descriptions = [note, badge?.name, tone && TONE_NAMES[tone]].map((text) => t(text ?? ''));
    return html`<button
      class="cell ${picture ? 'pictured' : label && note ? 'wordy' : ''}"
      data-tone=${tone ?? nothing}
      aria-label=${label ? nothing : t(msg('Cell {number}', { number: cellIndex + 1 }))}
      aria-describedby=${descriptionId}
      @pointerdown=${(event: PointerEvent) => this.handlePointerDown(event, cellIndex)}
      @click=${(event: MouseEvent) => this.sendOnKeyboardClick(event, { type: 'press', widget: this.widget.id, cell: cellIndex })}
    >
      ${badge ? renderIconPath(badge.path) : nothing}
      ${picture ? html`<span class="picture">${renderIconPath(picture)}</span>` : nothing}
      <span class=${picture ? 'unseen' : 'label'}>${label}</span>
      ${note ? html`<span class="note" aria-hidden="true">${note}</span>` : nothing}
      <span id=${descriptionId} hidden>${descriptions.filter(Boolean).join(', ')}</span>
    </button>`;
  }

  private handlePointerDown(event: PointerEvent, cell: number): void {
    if (event.button !== 0) return;
    const widget = this.widget.id;
    const send = this.port.beginGesture();
    const finger = this.trackFinger(event, {
      onMove: (point) => reader.addPoint(point),
      onEnd: (point, wasLifted) => {
        if (!wasLifted) return;
        const swipe = reader.getSwipe(point);
        send(swipe ? { type: 'swipe', widget, cell, ...swipe } : { type: 'press', widget, cell }, point.atMs);
      },
    });
    const reader = new SwipeReader(finger.start);
  }
}

customElements.define('pad-grid', PadGrid);
